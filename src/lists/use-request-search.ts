import { useContext, useMemo } from "react";
import { summarizeCall } from "../approval/call-summary.js";
import { findTool } from "../approval/tools/find-tool.js";
import { inspectCall } from "../approval/tools/inspect-call.js";
import { appearanceOf } from "../card/appearance.js";
import type { RequestedEvent } from "../protocol/events.js";
import { insideOf, walkTree } from "../protocol/json-tree.js";
import { outcomesIn, reasonIn } from "../protocol/recorded-answers.js";
import type { SubakoRequest } from "../protocol/requests.js";
import { SettingsContext, useLocale } from "../provider/settings.js";
import type { Tool } from "../provider/tool.js";
import { useKeyed } from "../provider/use-keyed.js";
import { useLatestCallback } from "../provider/use-latest.js";
import { foldForSearch, wordMatcher } from "../ui/text/search.js";

/** All that a request says, but for its secrets. */
function textsOf(event: RequestedEvent, tools: readonly Tool[]): unknown[] {
  if (event.type === "input_requested") {
    return event.request.questions.flatMap(({ header, prompt }) => [header, prompt]);
  }
  const tool = findTool(tools, event);
  const { call, fields } = inspectCall(event, tool);
  const texts: unknown[] = [event.tool, event.server, tool?.title, summarizeCall({ event, tool })];
  if (!call) return texts;
  walkTree(
    call.root,
    (node) =>
      texts.push(node.key, insideOf(node).length === 0 && !fields.isSecret(node) && node.content),
    (node) => (fields.isSecret(node) ? [] : insideOf(node)),
  );
  return texts;
}

function answersOf({ settledBy }: Partial<SubakoRequest>): unknown[] {
  const values = [...outcomesIn(settledBy).values()].map(
    (outcome) => "data" in outcome && JSON.stringify(outcome.data.value),
  );
  return [reasonIn(settledBy), ...values];
}

const join = (texts: unknown[]) =>
  foldForSearch(texts.filter((text) => typeof text === "string").join(" "));

/** Reads each request once, however often it is searched. */
function textReader(tools: readonly Tool[]): (event: RequestedEvent) => string {
  const known = new WeakMap<RequestedEvent, string>();
  return (event) => {
    const text = known.get(event) ?? join([event.call_id, ...textsOf(event, tools)]);
    known.set(event, text);
    return text;
  };
}

type Searched = Pick<SubakoRequest, "event"> & Partial<SubakoRequest>;

export type RequestMatcher = (request: Searched, label?: unknown) => boolean;

/** A test for whether a request has every word of a query. Undefined if the query has none. */
export function useRequestSearch(query: string): RequestMatcher | undefined {
  const { tools } = useContext(SettingsContext);
  // By name, so that tools which are written inline do not start the search again at each render.
  const names = JSON.stringify(
    tools?.map(({ server, tool, title, fields = {} }) => [
      server,
      tool,
      title,
      Object.keys(fields),
    ]),
  );
  const getText = useKeyed([names], () => textReader(tools ?? []));
  const { messages } = useLocale();
  const outcomeOf = useLatestCallback(({ status = "pending", settledBy }: Searched) => {
    const appearance = appearanceOf({ status, settledBy, result: undefined });
    return appearance && messages[appearance.label];
  });
  return useMemo(() => {
    const matches = wordMatcher(query);
    if (!matches) return undefined;
    // A list filters all of its requests again whenever one changes.
    const known = new WeakMap<Searched, { label: unknown; isMatch: boolean }>();
    return (request, label) => {
      const last = known.get(request);
      if (last && last.label === label) return last.isMatch;
      const rest = join([label, outcomeOf(request), ...answersOf(request)]);
      const isMatch = matches(`${getText(request.event)} ${rest}`);
      known.set(request, { label, isMatch });
      return isMatch;
    };
  }, [query, getText, outcomeOf]);
}
