import { memo, useContext, useEffect, type ReactNode } from "react";
import { CallLine, CallTitle } from "../../approval/call-summary.js";
import { findTool } from "../../approval/tools/find-tool.js";
import { appearanceOf } from "../../card/appearance.js";
import { TimeLeft } from "../../card/time.js";
import type { RequestController } from "../../core/request/request-controller.js";
import { needsAttention } from "../../core/request/request-state.js";
import { SettingsContext, useLocale } from "../../provider/settings.js";
import { useRequestState } from "../../provider/use-store.js";
import { Icon } from "../../ui/icon.js";
import { stillness } from "../../ui/stillness.js";
import { shorten } from "../../ui/text/lines.js";
import { MarkedText } from "../../ui/text/marked-text.js";

const LONGEST_PROMPT = 120;

interface RowProps {
  controller: RequestController;
  label: ReactNode;
  isSelected: boolean;
  /** It is the one row that Tab stops at. */
  isTabStop: boolean;
  onSelect: (controller: RequestController) => void;
}

function useDescription({ event, sessionId }: RequestController) {
  const { tools = [] } = useContext(SettingsContext);
  const { messages } = useLocale();
  if (event.type === "approval_requested") {
    const call = { event, sessionId, tool: findTool(tools, event) };
    return {
      icon: "shield",
      title: <CallTitle {...call} />,
      line: <CallLine {...call} />,
    } as const;
  }
  const { questions } = event.request;
  const prompt = shorten(
    questions[0]?.prompt || messages.formHeading(questions.length),
    LONGEST_PROMPT,
  );
  return {
    icon: "chat",
    title: <MarkedText text={prompt} />,
    line: messages.questions(questions.length),
  } as const;
}

/** One request in the split inbox. */
export const Row = /* @__PURE__ */ memo(function Row({
  controller,
  label,
  isSelected,
  isTabStop,
  onSelect,
}: RowProps) {
  const { messages } = useLocale();
  const state = useRequestState(controller);
  const { icon, title, line } = useDescription(controller);
  const ending = appearanceOf(state);
  const isAlert = needsAttention(state);
  // A row that waits holds the page still, as its card would.
  useEffect(() => (ending ? undefined : stillness.addWaiting(controller)), [controller, ending]);
  return (
    <li className="sbk-inbox-item">
      <button
        type="button"
        className="sbk-inbox-row"
        data-request-row={controller.event.call_id}
        data-ended={ending && !isAlert ? "" : undefined}
        aria-current={isSelected || undefined}
        tabIndex={isTabStop ? 0 : -1}
        onClick={() => onSelect(controller)}
      >
        <span className="sbk-row-icon" data-tone={isAlert ? "danger" : ending?.tone}>
          <Icon name={isAlert ? "warning" : (ending?.icon ?? icon)} />
        </span>
        <span className="sbk-one-line sbk-row-title">{title}</span>{" "}
        {isAlert || ending ? (
          <span className={isAlert ? "sbk-error" : "sbk-muted"}>
            {isAlert ? messages.needsALook : ending && messages[ending.label]}
          </span>
        ) : (
          <TimeLeft createdAt={controller.event.created_at} />
        )}{" "}
        <span className="sbk-one-line sbk-muted sbk-row-line">
          <span>{label}</span> · {line}
        </span>
      </button>
    </li>
  );
});
