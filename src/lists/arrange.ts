import type { RequestController } from "../core/request/request-controller.js";

/** Cards of one group, such as a session, that stand together. A group has more than one only after late arrivals. */
export interface Section {
  key: number;
  group: string;
  controllers: readonly RequestController[];
}

/** What one group should show, in order. */
export interface WantedCards {
  group: string;
  controllers: readonly RequestController[];
  /** It has a line about its connection, and so a section even with no cards. */
  hasLine: boolean;
}

/** Puts a card right after the listed request that it has replaced, and says whether there was one. */
function insertReplacement(sections: Mutable[], group: string, card: RequestController): boolean {
  for (const section of sections.filter((each) => each.group === group)) {
    const index = section.controllers.findIndex(
      (other) => other.getSnapshot().settledBy === card.event,
    );
    if (index === -1) continue;
    section.controllers.splice(index + 1, 0, card);
    return true;
  }
  return false;
}

type Mutable = Section & { controllers: RequestController[] };

function isSameLayout(a: readonly Section[], b: readonly Section[]): boolean {
  const flatten = (sections: readonly Section[]) =>
    sections.flatMap(({ key, controllers }) => [key, ...controllers]);
  const [left, right] = [flatten(a), flatten(b)];
  return left.length === right.length && left.every((item, index) => item === right[index]);
}

/**
 * Lays out the cards that are wanted, with their groups in the order given. While the page
 * `isStill`, nothing changes places and new cards go last. A card never leaves its section, since
 * React would remount it. Returns `previous` if nothing has changed.
 */
export function arrange(
  previous: readonly Section[],
  wanted: readonly WantedCards[],
  isStill: boolean,
): readonly Section[] {
  const groups = new Map(wanted.map((each, rank) => [each.group, { ...each, rank }]));
  const ranks = new Map(
    wanted.flatMap(({ controllers }) => controllers.map((card, rank) => [card, rank] as const)),
  );
  const listed = new Set(previous.flatMap(({ controllers }) => controllers));
  const sections: Mutable[] = previous.map((section) => ({
    ...section,
    controllers: [...section.controllers],
  }));
  const lastOf = new Map(sections.map((section) => [section.group, section]));
  let nextKey = previous.reduce((most, { key }) => Math.max(most, key + 1), 0);

  const addSection = (group: string) => {
    const section: Mutable = { key: nextKey++, group, controllers: [] };
    sections.push(section);
    lastOf.set(group, section);
    return section;
  };
  for (const { group, controllers, hasLine } of wanted) {
    for (const card of controllers.filter((each) => !listed.has(each))) {
      if (card.getSnapshot().askedAgain && insertReplacement(sections, group, card)) continue;
      const last = lastOf.get(group);
      (last && (!isStill || last === sections.at(-1)) ? last : addSection(group)).controllers.push(
        card,
      );
    }
    if (hasLine && !lastOf.has(group)) addSection(group);
  }

  for (const section of sections) {
    section.controllers = section.controllers.filter((card) => ranks.has(card));
    if (!isStill) section.controllers.sort((a, b) => (ranks.get(a) ?? 0) - (ranks.get(b) ?? 0));
  }
  const next = sections.filter(
    (section) =>
      section.controllers.length > 0 ||
      (groups.get(section.group)?.hasLine && lastOf.get(section.group) === section),
  );
  const rankOf = ({ group }: Section) => groups.get(group)?.rank ?? 0;
  if (!isStill) next.sort((a, b) => rankOf(a) - rankOf(b));
  if (isSameLayout(previous, next)) return previous;
  // A section that has not changed stays the same object, so that it does not render again.
  const before = new Map(previous.map((section) => [section.key, section]));
  return next.map((section) => {
    const old = before.get(section.key);
    return old && isSameLayout([old], [section]) ? old : section;
  });
}
