// What the person can see of the page, and a record of what their presses did. It uses only the DOM.
import { flushSync } from "react-dom";

const cards = () => [...document.querySelectorAll("[data-call-id]")];
const buttonIn = (card, ...names) =>
  [...card.querySelectorAll("button")].find((button) => names.includes(button.textContent));
const stateOf = (card) => ({ status: card.dataset.status, hasReason: !!buttonIn(card, "Back") });

function isShowing(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  const card = element.closest("[data-call-id]");
  return [y + 1, y + height - 1].every((top) =>
    card.contains(document.elementFromPoint(x + width / 2, top)),
  );
}

export function createEyes({ others, isBottomAnchored }) {
  const { hostMoves } = others;
  const seen = new WeakSet();
  let toldAt = -1;
  new MutationObserver((changes) => {
    const said = changes
      .filter(({ target }) => target.ariaLive)
      .map(({ target }) => target.textContent);
    if (said.join().includes("press again")) toldAt = performance.now();
    const arrivals = cards().filter((card) => !seen.has(card));
    arrivals.forEach((card) => seen.add(card));
    if (isBottomAnchored && arrivals.length > 0) hostMoves.push(performance.now());
  }).observe(document.body, { subtree: true, childList: true });

  let card;
  let button;
  let before;
  let isNewlyOpened = false;
  return {
    /** Picks the next button, mostly going down the cards, and scrolls to it. Undefined if there is none. */
    choose({ skip, refuses }) {
      isNewlyOpened = false;
      document.querySelector("[aria-haspopup][aria-expanded=false]")?.click();
      const rows = [...document.querySelectorAll("[data-request-row]:not([data-ended])")];
      if (rows.length > 0 && !cards().some(({ dataset }) => dataset.status === "pending")) {
        flushSync(() => rows[(skip ?? 0) % rows.length].click());
        // Opening a row is their own doing, and they take in the card before they aim.
        isNewlyOpened = true;
      }
      const waiting = cards().filter(({ dataset }) => dataset.status === "pending");
      const next = waiting.find(
        (other) => card?.compareDocumentPosition(other) === Node.DOCUMENT_POSITION_FOLLOWING,
      );
      const isHalfDone = waiting.includes(card) && stateOf(card).hasReason;
      if (!isHalfDone)
        card = skip === undefined ? (next ?? waiting[0]) : waiting[skip % waiting.length];
      const names = refuses ? ["Deny", "Decline"] : ["Allow", "Submit"];
      button = card && buttonIn(card, ...names, "Deny request", "Decline to answer");
      if (button && !isShowing(button)) {
        window.dispatchEvent(new Event("wheel"));
        button.scrollIntoView({ block: "center" });
        // The browser's own comes with its next real frame, which the page's clock does not wait for.
        document.dispatchEvent(new Event("scroll"));
      }
      return button && { isNewlyOpened };
    },

    aim({ across, down }) {
      if (!button.isConnected || !isShowing(button)) return undefined;
      const { x, y, width, height } = button.getBoundingClientRect();
      return {
        x: x + width * across,
        y: y + height * down,
        at: performance.now(),
        label: button.textContent,
      };
    },

    beforePress() {
      before = new Map(cards().map((each) => [each, stateOf(each)]));
      return {
        at: performance.now(),
        isPending: card.isConnected && card.dataset.status === "pending",
      };
    },

    /** What the press did to the card that it was aimed at, and to any other. */
    afterPress() {
      const effects = [...before].flatMap(([each, was]) => {
        const now = stateOf(each);
        if (was.status !== "pending" || !each.isConnected) return [];
        const effect =
          now.status !== "pending" ? "sent" : now.hasReason !== was.hasReason && "stepped";
        return effect ? [{ effect, isAimedAt: each === card }] : [];
      });
      const hints = [...document.querySelectorAll(".sbk-hint:not(:empty)")];
      return { effects, showsHint: hints.some(isShowing), hostMoves };
    },

    wasToldSince: (time) => toldAt >= time,
  };
}
