// Reads the members of an interface, an object type or a class: the rows of its table.
import { Node, SyntaxKind } from "ts-morph";
import { readComment } from "./comments.js";
import {
  parameters,
  resolvedType,
  returnType,
  withoutUndefined,
  writtenType,
} from "./type-text.js";

const isOurs = (node) => !node.getSourceFile().isInNodeModules();
const namesOf = (node) =>
  node
    .getType()
    .getProperties()
    .map((member) => member.getName());

/** The public types that a type is built on, nearest first. */
function basesOf(node, publicTypes) {
  const clauses = Node.isTypeAliasDeclaration(node)
    ? [node.getTypeNode()].filter((type) => !Node.isMappedTypeNode(type))
    : node.getHeritageClauses();
  const direct = clauses
    .flatMap((clause) => clause.getDescendantsOfKind(SyntaxKind.Identifier))
    .filter((name) => !name.getFirstAncestorByKind(SyntaxKind.TypeLiteral))
    .flatMap((name) => publicTypes.get(name.getText()) ?? []);
  return [...new Set([...direct, ...direct.flatMap((base) => basesOf(base, publicTypes))])];
}

function usesTypeParameter(typeNode) {
  return typeNode
    .getDescendantsOfKind(SyntaxKind.Identifier)
    .some((name) => Node.isTypeParameterDeclaration(name.getSymbol()?.getDeclarations()[0]));
}

function typeOf(member, owner) {
  const [node, ...others] = member.getDeclarations();
  if (Node.isMethodSignature(node) || Node.isMethodDeclaration(node))
    return `${parameters(node)} => ${returnType(node)}`;
  const written = node && isOurs(node) && others.length === 0 ? node.getTypeNode?.() : undefined;
  // An inherited `event: Event` has to show the argument that its base was given.
  const isSubstituted = written && node.getParent() !== owner && usesTypeParameter(written);
  const text =
    written && !isSubstituted && !Node.isIndexedAccessTypeNode(written)
      ? writtenType(written)
      : resolvedType(member.getTypeAtLocation(owner));
  // In `() => string | undefined`, the `undefined` belongs to the result.
  return member.isOptional() && !Node.isFunctionTypeNode(written) ? withoutUndefined(text) : text;
}

/**
 * A type's members, without those of the DOM. Unless `flatten` is set, the members of a public base
 * type are left out too, and that type is named in `includes`.
 */
export function readMembers(node, publicTypes, { flatten }) {
  const bases = basesOf(node, publicTypes);
  const tagged = new Map([node, ...bases].flatMap((type) => readComment(type).properties));
  const shownOf = (type) =>
    type
      .getType()
      .getProperties()
      .filter((member) => !member.getName().startsWith("#"))
      .filter((member) => tagged.has(member.getName()) || member.getDeclarations().every(isOurs));

  const names = new Set(namesOf(node));
  const isIncluded = (base) => {
    const shown = shownOf(base);
    return shown.length > 0 && shown.every((member) => names.has(member.getName()));
  };
  const included = flatten ? [] : bases.filter(isIncluded);
  const inherited = new Set(included.flatMap(namesOf));
  const isDeclaredHere = (member) => member.getDeclarations()[0]?.getParent() === node;

  const members = shownOf(node)
    .filter((member) => isDeclaredHere(member) || !inherited.has(member.getName()))
    .map((member) => ({
      name: member.getName(),
      optional: member.isOptional(),
      type: typeOf(member, node),
      ...(tagged.get(member.getName()) ??
        member
          .getDeclarations()
          .map(readComment)
          .find(({ description }) => description)),
    }));
  return {
    members: members.toSorted((a, b) => a.optional - b.optional),
    includes: included.map((base) => base.getName()),
  };
}
