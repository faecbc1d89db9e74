// Prints types and signatures on one line. The source's own text is preferred: it keeps alias names.
import { Node, TypeFormatFlags } from "ts-morph";

const FLAGS = TypeFormatFlags.NoTruncation | TypeFormatFlags.UseAliasDefinedOutsideCurrentScope;

function oneLine(text) {
  return text
    .replace(/\/\*\*.*?\*\//gs, "")
    .replace(/\s+/g, " ")
    .replace(/(^ ?|\( ?)\| /g, "$1")
    .replace(/([(<]) /g, "$1")
    .replace(/,? ([)>])/g, "$1")
    .replace(/; }/g, " }")
    .trim();
}

/** A type as the source writes it. */
export const writtenType = (node) => oneLine(node.getText());

/** A type as the compiler resolves it. */
export const resolvedType = (type, flags = 0) => oneLine(type.getText(undefined, FLAGS | flags));

/** Drops the `| undefined` that the `?` of an optional member already implies. */
export function withoutUndefined(text) {
  return text.replace(/^\((\(.* => .*)\) \| undefined$/, "$1").replace(/ \| undefined$/, "");
}

/** Such as `<Props, Value>`, without constraints. Empty if the declaration is not generic. */
export function typeParameters(node) {
  const names = node.getTypeParameters().map((parameter) => parameter.getName());
  return names.length > 0 ? `<${names.join(", ")}>` : "";
}

/** A destructured parameter has no name, so it takes the last word of its type's. */
function parameterName(parameter, type) {
  if (Node.isIdentifier(parameter.getNameNode())) return parameter.getName();
  return /[A-Z][a-z]+$/.exec(type)?.[0].toLowerCase() ?? "options";
}

/** Such as `(options?: Options)`. */
export function parameters(node) {
  const list = node.getParameters().map((parameter) => {
    const type = parameter.getTypeNode();
    const text = type ? writtenType(type) : resolvedType(parameter.getType());
    return `${parameterName(parameter, text)}${parameter.isOptional() ? "?" : ""}: ${text}`;
  });
  return `${typeParameters(node)}(${list.join(", ")})`;
}

/** What a function or a method returns. */
export function returnType(node) {
  const written = node.getReturnTypeNode();
  return written ? writtenType(written) : resolvedType(node.getReturnType());
}

/** What a type stands for. One that is derived from a schema or a constant is spelled out. */
export function definition(node) {
  const written = Node.isTypeAliasDeclaration(node) && writtenType(node.getTypeNode());
  if (written && !/\b(z\.infer|typeof|EventOf|Position)\b/.test(written)) return written;
  // A generic one has no shape until it is given an argument.
  if (typeParameters(node)) return undefined;
  const type = node.getType();
  if (type.isUnion()) return resolvedType(type, TypeFormatFlags.InTypeAlias);
  const fields = type.getProperties().map((field) => {
    const text = resolvedType(field.getTypeAtLocation(node));
    const name = field.getName();
    return field.isOptional() ? `${name}?: ${withoutUndefined(text)}` : `${name}: ${text}`;
  });
  return `{ ${fields.join("; ")} }`;
}
