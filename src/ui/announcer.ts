// One live region for the page. A region that arrives with its text is not read out, so it is made
// first and filled a moment later. That moment also gathers what happens together into one message.
const GATHER_MS = 150;
const CLEAR_MS = 5000;
const MOST_AT_ONCE = 3;

let region: HTMLElement | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
let users = 0;
let gathered: string[] = [];
const said = new Set<string>();

function speak(): void {
  region?.replaceChildren(gathered.slice(-MOST_AT_ONCE).join(" "));
  timer = gathered.length > 0 ? setTimeout(speak, CLEAR_MS) : undefined;
  gathered = [];
}

/** Says something politely, once for each key, however many cards ask. */
export function announce(key: string, text: string, lang: string): void {
  if (said.has(key)) return;
  said.add(key);
  if (!region) {
    region = document.body.appendChild(document.createElement("div"));
    region.setAttribute("aria-live", "polite");
    // Set through the CSSOM, which a strict CSP allows, and which needs no stylesheet.
    region.style.cssText = "position:fixed;top:0;width:1px;height:1px;overflow:hidden;opacity:0";
  }
  region.lang = lang;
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
    region = undefined;
    gathered = [];
    said.clear();
  };
}
