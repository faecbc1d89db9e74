import { memo, useDeferredValue, useMemo, useRef, useState } from "react";
import type { CompleteLocale } from "../../locales/en.js";
import type { Tool } from "../../provider/tool.js";
import { Button } from "../../ui/button.js";
import { CopyButton } from "../../ui/copy-button.js";
import { rememberedState } from "../../ui/use-remembered.js";
import type { Fields } from "../tools/fields.js";
import type { ShownCall } from "./call.js";
import { heightOf } from "./layout/heights.js";
import { SCREEN } from "./layout/openings.js";
import { Shapes } from "./layout/shapes.js";
import { ViewerContext, type Viewer } from "./views/context.js";
import { FindBar } from "./views/find-bar.js";
import { JsonView } from "./views/json-view.js";
import { useColumns } from "./views/use-columns.js";
import { useFind } from "./views/use-find.js";
import { drawShape } from "./views/value.js";

/** A call that is shorter than both of these can be taken in at a glance, and has no Find. */
const GLANCE = { lines: 14, characters: 400 };

const useIsJson = /* @__PURE__ */ rememberedState(false);

interface ViewerProps {
  call: ShownCall;
  fields: Fields;
  toolFields: Tool["fields"];
  isRefused: boolean;
  locale: CompleteLocale;
  onViewError: Viewer["onViewError"];
}

/** The inside of the arguments box: its heading and tools, and the call laid out or as JSON. */
export const ArgumentsViewer = /* @__PURE__ */ memo(function ArgumentsViewer(props: ViewerProps) {
  const { call, fields, toolFields, isRefused, locale, onViewError } = props;
  const { messages } = locale;
  const body = useRef<HTMLDivElement>(null);
  const findButton = useRef<HTMLButtonElement>(null);
  const columns = useColumns(body);
  const shapes = useMemo(() => new Shapes(fields), [fields]);
  const [prefersJson, setPrefersJson] = useIsJson(call);
  const [hasCopied, setHasCopied] = useState(false);

  const find = useFind(call.root, fields, body);
  const { found } = find;
  const isFinding = find.query !== undefined;
  const isJson = prefersJson && !isFinding;
  // The other view may have hundreds of unfolded rows to draw again.
  const showsJson = useDeferredValue(isJson);
  const viewer = useMemo(
    () => ({ call, shapes, columns, locale, toolFields, isRefused, onViewError, found }),
    [call, shapes, columns, locale, toolFields, isRefused, onViewError, found],
  );
  const shape = shapes.of(call.root);
  const laidOut = useMemo(() => drawShape(shape, SCREEN), [shape]);
  const canFind =
    call.text.length > GLANCE.characters || heightOf(viewer, shape, GLANCE.lines) > GLANCE.lines;

  const closeFind = () => {
    find.search(undefined);
    findButton.current?.focus();
  };
  const toggleJson = () => {
    find.search(undefined);
    setPrefersJson(!isJson);
  };
  return (
    <ViewerContext.Provider value={viewer}>
      <div className="sbk-tools">
        <span className="sbk-tools-title">{messages.arguments}</span>
        {(canFind || isFinding) && (
          <Button
            ref={findButton}
            look="link"
            aria-expanded={isFinding}
            onClick={isFinding ? closeFind : () => find.search("")}
          >
            {messages.find}
          </Button>
        )}
        <Button look="link" aria-pressed={isJson} onClick={toggleJson}>
          {messages.json}
        </Button>
        <CopyButton text={call.text} messages={messages} onCopy={() => setHasCopied(true)} />
      </div>
      {fields.conceals(call.root) && (
        <output className="sbk-notes">{hasCopied && messages.copiedSecret}</output>
      )}
      {isFinding && <FindBar find={find} onClose={closeFind} />}
      <div ref={body} className="sbk-arguments" dir="ltr" translate="no">
        {showsJson ? (
          <JsonView />
        ) : call.root.children.length > 0 ? (
          laidOut
        ) : (
          <div className="sbk-notes">{messages.noArguments}</div>
        )}
      </div>
    </ViewerContext.Provider>
  );
});
