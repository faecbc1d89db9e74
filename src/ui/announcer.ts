// One live region for the page. A region that arrives with its text is not read out, so it is made
// first and filled a moment later. That moment also gathers what happens together into one message.
import { hasLayout } from "./dom.js";

const GATHER_MS = 150;
const CLEAR_MS = 5000;
const MOST_AT_ONCE = 3;

let region: HTMLElement | undefined;
let unplaced: Pick<Announcement, "lang" | "source"> | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
let users = 0;
let gathered: string[] = [];
const said = new Set<string>();

function speak(): void {
  region?.replaceChildren(gathered.slice(-MOST_AT_ONCE).join(" "));
  timer = gathered.length > 0 ? setTimeout(speak, CLEAR_MS) : undefined;
  gathered = [];
}

/** While a modal dialog is open, all that is outside it is inert, a live region too. */
function containerFor(source: Element | null | undefined): Element {
  const page = source?.ownerDocument ?? document;
  const modals = [...page.querySelectorAll("dialog[open], [aria-modal=true]")].filter(hasLayout);
  const around = source?.closest("dialog[open], [role=dialog]:not(.sbk-panel), [role=alertdialog]");
  return modals.at(-1) ?? around ?? page.body;
}

interface Announcement {
  text: string;
  lang: string;
  /** The element that it is about, which says in which window and dialog to speak. */
  source: Element | null | undefined;
  /** It is said once for each key, however many cards ask. */
  key?: string;
}

function placeRegion(): void {
  if (!unplaced) return;
  const container = containerFor(unplaced.source);
  if (region?.parentNode !== container) {
    region?.remove();
    region = container.appendChild(container.ownerDocument.createElement("div"));
    region.setAttribute("aria-live", "polite");
    // Set through the CSSOM, which a strict CSP allows, and which needs no stylesheet.
    region.style.cssText = "position:fixed;top:0;width:1px;height:1px;overflow:hidden;opacity:0";
  }
  region.lang = unplaced.lang;
  unplaced = undefined;
}

/** Says something politely. */
export function announce({ text, lang, source, key }: Announcement): void {
  if (key !== undefined && said.has(key)) return;
  if (key !== undefined) said.add(key);
  // Once for all that one render announces, since finding the place searches the whole page.
  if (!unplaced) queueMicrotask(placeRegion);
  unplaced = { lang, source };
  if (gathered.push(text) > 1) return;
  clearTimeout(timer);
  timer = setTimeout(speak, GATHER_MS);
}

/** Keeps the region for as long as somebody may use it. Returns the way to let go. */
export function retainAnnouncer(): () => void {
  users++;
  return () => {
    if (--users > 0) return;
    clearTimeout(timer);
    region?.remove();
    region = unplaced = undefined;
    gathered = [];
    said.clear();
  };
}
