// The app that the simulated person uses. Its mock runs in the page, on the page's clock.
import { Fragment, useLayoutEffect, useRef, useSyncExternalStore } from "react";
import { createRoot } from "react-dom/client";
import {
  PendingRequests,
  RequestCard,
  RequestInbox,
  RequestsPopover,
  SubakoKitProvider,
  useRequests,
} from "subako-kit";
import "subako-kit/styles.css";
import { createEyes } from "./eyes.js";
import { createOthers } from "./others.js";
import "./page.css";

const { surface, anchor, host, seed } = Object.fromEntries(new URLSearchParams(location.search));
const others = createOthers({
  seed: Number(seed),
  sessionCount: surface === "inbox" || surface === "split" ? 4 : 1,
  hostInserts: host === "busy",
});
const sessionId = others.sessions[0].id;

const sessions = others.sessions.map(({ id }, at) => ({ id, label: `Order ${at}` }));

function Transcript() {
  return useRequests(sessionId).map(({ event }) => (
    <RequestCard key={event.seq} sessionId={sessionId} event={event} />
  ));
}

const SURFACES = {
  list: <PendingRequests sessionId={sessionId} />,
  transcript: <Transcript />,
  popover: (
    <RequestsPopover
      sessionId={sessionId}
      align="start"
      side={anchor === "top" ? "bottom" : "top"}
    />
  ),
  inbox: <RequestInbox sessions={sessions} />,
  split: <RequestInbox layout="split" sessions={sessions} />,
};

const Block = ({ height }) => <div style={{ height }}>{height > 0 && "From the app"}</div>;

/** Like a chat, it stays at its end for as long as the person leaves it there. */
function useStickToBottom(scroller) {
  useLayoutEffect(() => {
    if (anchor !== "bottom") return undefined;
    const box = scroller.current;
    let height = box.scrollHeight;
    const observer = new MutationObserver(() => {
      if (box.scrollTop + box.clientHeight >= height - 2) box.scrollTop = box.scrollHeight;
      height = box.scrollHeight;
    });
    observer.observe(box, { subtree: true, childList: true, attributes: true });
    return () => observer.disconnect();
  }, [scroller]);
}

function App() {
  const { above, below } = useSyncExternalStore(others.subscribe, others.getBlocks);
  const scroller = useRef(null);
  useStickToBottom(scroller);
  // The popover would follow its button in the next real frame, which the page's clock does not wait for.
  useLayoutEffect(() => void dispatchEvent(new Event("resize")), [above, below]);
  return (
    <div ref={scroller} className={anchor}>
      <Block height={above} />
      <div className="content">{SURFACES[surface]}</div>
      <Block height={below} />
    </div>
  );
}

// Not every browser keeps its place when the content above it changes.
if (Number(seed) % 5 < 3) document.body.className = "unanchored";
window.eyes = createEyes({ others, isBottomAnchored: anchor === "bottom" });

export function start({ components, Wrapper = Fragment } = {}) {
  createRoot(document.querySelector("main")).render(
    <Wrapper>
      <SubakoKitProvider client={others.client} components={components} onError={() => {}}>
        <App />
      </SubakoKitProvider>
    </Wrapper>,
  );
}
