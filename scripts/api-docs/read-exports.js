// Reads what each entry point of package.json exports, as plain data.
import { posix } from "node:path";
import { Node, Project } from "ts-morph";
import { readComment } from "./comments.js";
import { readMembers } from "./read-members.js";
import { definition, parameters, returnType, typeParameters } from "./type-text.js";

/** Types that would fill a screen if they were spelled out. Their descriptions stand alone. */
const TOO_LONG = new Set(["SubakoEvent"]);

const isType = (node) => Node.isInterfaceDeclaration(node) || Node.isTypeAliasDeclaration(node);
const pathOf = (node) => node.getSourceFile().getFilePath().split("/src/").at(-1);

/** The name and declaration of each export, but for those that come through an `export *`. */
function exportsOf(source) {
  const names = [...source.getSymbol().compilerSymbol.exports.keys()];
  const declarations = source.getExportedDeclarations();
  return names.flatMap(
    (name) =>
      declarations
        .get(name)
        ?.slice(0, 1)
        .map((n) => [name, n]) ?? [],
  );
}

/** The parts in a namespace such as `Approval`, with those that it imports last. */
function readParts(namespace, source) {
  const isOwn = (node) => node.getSourceFile() === source;
  return exportsOf(source)
    .toSorted(([, a], [, b]) => isOwn(b) - isOwn(a))
    .map(([name, node]) => ({
      name: `${namespace}.${name}`,
      file: pathOf(node),
      element: node.getType().getText().includes("HTMLButtonElement") ? "button" : "div",
      ...readComment(node),
    }));
}

function readType(name, node, { publicTypes, publicNames }) {
  // Its type would be two hundred times `string`. The English says what each key is for.
  if (name === "Messages") {
    const english = node.getSourceFile().getVariableDeclarationOrThrow("messages");
    return { kind: "union", source: english.getInitializer().getText() };
  }
  const generics = typeParameters(node);
  const isAlias = Node.isTypeAliasDeclaration(node);
  const isWireType = pathOf(node) === "protocol/events.ts";
  if (isAlias ? /(Props|Options)$/.test(name) : !isWireType) {
    // A component's table is complete, so that nobody has to follow links to learn its props.
    const flatten = name.endsWith("Props") && publicNames.has(name.slice(0, -"Props".length));
    const table = readMembers(node, publicTypes, { flatten });
    if (table.members.length > 0) return { kind: "object", generics, ...table };
  }
  // The comments on a union's variants would be lost on one line.
  if (node.getText().includes("/**") && isAlias)
    return { kind: "union", source: node.getText().replace(/^export /, "") };
  return { kind: "alias", generics, definition: TOO_LONG.has(name) ? "" : definition(node) };
}

function readValue(name, node, { publicTypes, publicNames }) {
  if (publicNames.has(`${name}Props`))
    return { kind: "component", signature: `${name}(props: ${name}Props)` };
  if (Node.isFunctionDeclaration(node))
    return { kind: "function", signature: `${name}${parameters(node)}: ${returnType(node)}` };
  if (!Node.isClassDeclaration(node)) return { kind: "constant" };
  // A constructor with no doc comment is internal.
  const constructor = node.getConstructors().find((each) => readComment(each).description);
  return {
    kind: "class",
    signature: constructor && `new ${name}${parameters(constructor)}`,
    ...readMembers(node, publicTypes, { flatten: true }),
  };
}

function readItem(name, node, entry, context) {
  const item = { name, file: pathOf(node) };
  if (!Node.isSourceFile(node)) {
    const read = isType(node) ? readType : readValue;
    return { ...item, ...readComment(node), ...read(name, node, context) };
  }
  const statement = entry.getExportDeclaration(
    (each) => each.getModuleSpecifierSourceFile() === node,
  );
  return { ...item, ...readComment(statement), kind: "parts", parts: readParts(name, node) };
}

/** Each entry point's import path, its own exports, and the entry points that it re-exports. */
export function readEntries(manifest) {
  const project = new Project({ tsConfigFilePath: "tsconfig.build.json" });
  const entries = Object.entries(manifest.exports)
    .filter(([, target]) => /\.(js|css)$/.test(target))
    .map(([subpath, target]) => {
      const file = target.replace("./dist/", "src/").replace(/\.js$/, ".ts");
      const source = file.endsWith(".ts") ? project.getSourceFileOrThrow(file) : undefined;
      const exports = source ? exportsOf(source) : [];
      return { path: posix.join(manifest.name, subpath), source, exports };
    });

  const all = entries.flatMap(({ exports }) => exports);
  const context = {
    publicNames: new Set(all.map(([name]) => name)),
    publicTypes: new Map(all.filter(([, node]) => isType(node))),
  };
  return entries.map(({ path, source, exports }) => {
    const starred = (source?.getExportDeclarations() ?? [])
      .filter((each) => !each.hasNamedExports() && !each.getNamespaceExport())
      .map((each) => entries.find((entry) => entry.source === each.getModuleSpecifierSourceFile()));
    if (starred.includes(undefined))
      throw new Error(`${path} may only export * from an entry point.`);
    return {
      path,
      reexports: starred.map((entry) => entry.path),
      items: exports.map(([name, node]) => readItem(name, node, source, context)),
    };
  });
}
