// Lays the exports out as Markdown.
import { readFileSync } from "node:fs";
import { topicsOf } from "./topics.js";

const INTRODUCTION = `<!-- Generated from the doc comments in src. Edit those, then run: npm run docs:api -->

# API reference

A \`?\` after a name means that it is optional. Cards, lists and parts also take \`ref\` and the props of their DOM element, such as \`className\`. Those are passed through, and the tables leave them out.`;

const code = (text) => `\`${text}\``;
const anchor = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");
const link = (heading) => `[${heading}](#${anchor(heading)})`;
const blocks = (...list) => list.flat().filter(Boolean).join("\n\n");

/** A table without the columns that are empty in every row. */
function table(headers, rows) {
  if (rows.length === 0) return "";
  const columns = [...headers.keys()].filter((column) => rows.some((row) => row[column]));
  const line = (row) =>
    `| ${columns.map((column) => (row[column] ?? "").replaceAll("|", "\\|")).join(" | ")} |`;
  return [headers, headers.map(() => "---"), ...rows].map(line).join("\n");
}

/** Code in which each public type is a link. Backticks cannot hold one, so that takes HTML. */
function linkedCode(text, types) {
  if (!text) return "";
  const pieces = text.split(/(?<![\w.])([A-Z]\w*)/);
  if (!pieces.some((piece) => types.has(piece)))
    return text.includes("`") ? `\`\` ${text} \`\`` : code(text);
  const escape = (piece) => piece.replace(/[<[\]*`$]/g, "\\$&");
  return `<code>${pieces.map((piece) => (types.has(piece) ? `[${piece}](#${types.get(piece)})` : escape(piece))).join("")}</code>`;
}

/** Where each public type is on the page. */
function typeAnchors(items) {
  const isType = ({ kind }) => ["object", "union", "alias", "class"].includes(kind);
  // Anchors ignore case, so `AskUserConfig` cannot have that of `askUserConfig`.
  const taken = new Set(items.filter((item) => !isType(item)).map(({ name }) => anchor(name)));
  return new Map(
    items
      .filter(isType)
      .map(({ name }) => [name, anchor(taken.has(anchor(name)) ? `${name} type` : name)]),
  );
}

function renderItem(item, level, publicTypes) {
  const { name, generics, signature, description, throws, source } = item;
  const { members = [], includes = [], parts = [] } = item;
  // A type parameter hides a public type of the same name.
  const hidden = (generics ?? /^\w+<.+?>/.exec(signature ?? "")?.[0] ?? "").split(/\W+/);
  const types = new Map([...publicTypes].filter(([type]) => !hidden.includes(type)));
  const id = publicTypes.get(name);
  return blocks(
    id && id !== anchor(name) && `<a id="${id}"></a>`,
    `${level} ${code(name)}`,
    linkedCode(signature, types),
    description,
    generics && `Type parameters: ${code(generics)}.`,
    throws && `**Throws:** ${throws}`,
    // Not `ts`, which check-docs.js would compile as an example.
    source && `\`\`\`typescript\n${source}\n\`\`\``,
    table(
      ["Name", "Type", "Default", "Description"],
      members.map((member) => [
        code(member.name + (member.optional ? "?" : "")),
        linkedCode(member.type, types),
        member.defaultValue,
        member.description,
      ]),
    ),
    includes.length > 0 && `Also has the members of ${includes.map(code).map(link).join(", ")}.`,
    table(
      ["Part", "Element", "Description"],
      parts.map((part) => [code(part.name), code(`<${part.element}>`), part.description]),
    ),
  );
}

function guideLink(page) {
  const [, title] = /^# (.+)/m.exec(readFileSync(`docs/${page}.md`, "utf8"));
  return `[${title}](${page}.md)`;
}

function renderTopic({ title, guides, items }, types) {
  const level = title ? "####" : "###";
  const aliases = items.filter(({ kind }) => kind === "alias");
  return blocks(
    title && `### ${title}`,
    guides && `Guide: ${guides.map(guideLink).join("; ")}.`,
    items.filter((item) => !aliases.includes(item)).map((item) => renderItem(item, level, types)),
    aliases.length > 0 && `${level} Other types`,
    table(
      ["Name", "Type", "Description"],
      aliases.map(({ name, generics, definition, description }) => [
        `<a id="${types.get(name)}"></a>${code(name + generics)}`,
        linkedCode(definition, types),
        description,
      ]),
    ),
  );
}

function renderEntry(entry, types) {
  return blocks(
    `## ${code(entry.path)}`,
    entry.reexports.map((path) => `Also exports everything in ${link(code(path))}.`),
    topicsOf(entry).map((topic) => renderTopic(topic, types)),
  );
}

/** An entry point's row in the contents: its topics, or else its functions and constants. */
function contentsRow(entry) {
  const titles = topicsOf(entry).flatMap(({ title }) => title ?? []);
  const values = entry.items.filter(({ kind }) => kind === "function" || kind === "constant");
  const headings = titles.length > 0 ? titles : values.map(({ name }) => code(name));
  return [link(code(entry.path)), headings.map(link).join(", ")];
}

/** The whole page. */
export function renderPage(entries) {
  const locales = entries.filter(({ path }) => path.includes("/locales/"));
  const styles = entries.filter(({ path }) => path.endsWith(".css"));
  const modules = entries.filter((entry) => !locales.includes(entry) && !styles.includes(entry));
  const types = typeAnchors(modules.flatMap(({ items }) => items));
  return blocks(
    INTRODUCTION,
    table(
      ["Import", "Contents"],
      [
        ...modules.map(contentsRow),
        [code("subako-kit/locales/*"), link("Locales")],
        [styles.map(({ path }) => code(path)).join(", "), guideLink("theming")],
      ],
    ),
    modules.map((entry) => renderEntry(entry, types)),
    "## Locales",
    `Each is a ${link(code("CompleteLocale"))}, for the \`locale\` prop. English is built in.`,
    table(
      ["Import", "Export", "Language"],
      locales.flatMap(({ path, items }) =>
        items.map(({ name, description }) => [code(path), code(name), description]),
      ),
    ),
  );
}
