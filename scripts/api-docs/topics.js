// The sections of each entry point, in the page's order. An export goes under the first topic whose
// `files` matches its path in src, or else under the topic that has no `files`.
const TOPICS = {
  "subako-kit": [
    {
      title: "Provider",
      files: /^provider\/(provider|settings|components)|notifier|draft-store/,
      guides: ["sessions", "components"],
    },
    {
      title: "Cards",
      files: /approval-card|form-renderer|request-card|provider\/use-request|props-source/,
      guides: ["approvals", "forms"],
    },
    { title: "Lists", files: /^lists\/|session-hooks|connection/, guides: ["lists"] },
    { title: "Parts and hooks", guides: ["parts"] },
    { title: "Tools", files: /\btools?\b|safe-text/, guides: ["tools", "calls"] },
    { title: "Custom widgets", files: /widget|answer-rules/, guides: ["widgets"] },
    { title: "Messages and languages", files: /^locales\//, guides: ["accessibility"] },
  ],
  "subako-kit/client": [
    { title: "Client", files: /^client\//, guides: ["client"] },
    { title: "Errors", files: /error/ },
    { title: "Events and requests" },
    { title: "Answers", files: /bodies/ },
    { title: "Agent configuration", files: /ask-user|widgets/, guides: ["widgets"] },
  ],
  "subako-kit/widgets": [{ guides: ["widgets"] }],
  "subako-kit/server": [{ guides: ["server"] }],
  "subako-kit/mock": [
    { title: "Mock server", guides: ["testing"] },
    { title: "Event builders", files: /builders/ },
  ],
};

const KINDS = ["component", "parts", "function", "class", "constant", "object", "union", "alias"];

/** Components first, then functions, each followed by the types that its file declares. */
function inReadingOrder(items) {
  const byKind = items.toSorted(
    (a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || a.name.localeCompare(b.name, "en"),
  );
  const files = new Set(byKind.map(({ file }) => file));
  return [...files].flatMap((file) => byKind.filter((item) => item.file === file));
}

/** An entry point's exports, by topic. */
export function topicsOf({ path, items }) {
  const topics = TOPICS[path] ?? [{}];
  const topicOf = ({ file }) =>
    topics.find(({ files }) => files?.test(file)) ?? topics.find(({ files }) => !files);
  return topics.map((topic) => ({
    ...topic,
    items: inReadingOrder(items.filter((item) => topicOf(item) === topic)),
  }));
}
