// Reads a call back from what the viewer has drawn, as a list of [path, value] for each leaf.
// An index is a number, a key a string, and a string's value is in quotes.

const childrenOf = (element, selector) => [...element.querySelectorAll(`:scope > ${selector}`)];
const textIn = (element) =>
  [...element.querySelectorAll("bdi")].map((part) => part.textContent).join("");

function readPath(holder) {
  const steps = childrenOf(holder.querySelector(".sbk-path"), ":is(bdi, .sbk-index)");
  return steps.map((step) => (step.matches("bdi") ? step.textContent : Number(step.textContent)));
}

function readScalar(scalar) {
  return scalar.dataset.type === "literal" ? textIn(scalar) : `"${textIn(scalar)}"`;
}

/** Both texts of a diff: what is not inserted, and what is not deleted. */
function readTextDiff(diff, paths) {
  const lines = [...diff.querySelectorAll(".sbk-side-text")];
  return ["ins", "del"].map((other, side) => [
    paths[side],
    `"${lines
      .filter((line) => !line.matches(other))
      .map(textIn)
      .join("")}"`,
  ]);
}

const headingsOf = (table) => childrenOf(table, "thead > tr > th").map(readPath);
const rowsOf = (table) => childrenOf(table, "tbody > tr:has(> th)");

function readTable(table, path) {
  const headings = headingsOf(table);
  return rowsOf(table).flatMap(({ cells: [index, ...cells] }) =>
    cells.flatMap((cell, column) =>
      readValue(cell, [...path, Number(index.textContent), ...(headings[column] ?? [])]),
    ),
  );
}

function readObjectDiff(table, path) {
  return rowsOf(table).flatMap(({ cells: [key, ...cells] }) => {
    const paths = headingsOf(table).map((side) => [...path, ...side, ...readPath(key)]);
    if (cells.length === 1) return readTextDiff(cells[0], paths);
    return cells.flatMap((cell, side) =>
      readValue(childrenOf(cell, `.sbk-side > ${side ? "ins" : "del"}`)[0] ?? cell, paths[side]),
    );
  });
}

function readDiff(holder, path) {
  const [part] = childrenOf(holder, ".sbk-part");
  if (part) return readDiff(part, path);
  const [table] = childrenOf(holder, "div > table");
  if (table) return readObjectDiff(table, path);
  const keys = childrenOf(holder, ".sbk-legend > *");
  return readTextDiff(
    holder,
    keys.map((key) => [...path, ...readPath(key)]),
  );
}

function readRow(row, path) {
  if (row.dataset.layout === "diff") return readDiff(row, path);
  const [key, value] = row.children;
  return readValue(value, [...path, ...readPath(key)]);
}

export function readValue(holder, path = []) {
  return [...holder.children].flatMap((drawn) => {
    if (drawn.matches(".sbk-scalar")) return [[path, readScalar(drawn)]];
    if (drawn.matches(".sbk-short-list")) {
      return childrenOf(drawn, ".sbk-scalar").map((item, at) => [[...path, at], readScalar(item)]);
    }
    if (drawn.matches(".sbk-rows"))
      return childrenOf(drawn, "ul > li").flatMap((row) => readRow(row, path));
    if (drawn.matches(".sbk-embedded")) return readValue(drawn, [...path, "(JSON)"]);
    if (drawn.matches(".sbk-part")) return readValue(drawn, path);
    return childrenOf(drawn, "table").flatMap((table) => readTable(table, path));
  });
}
