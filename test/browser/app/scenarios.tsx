import * as Dialog from "radix-ui/dialog";
import { useEffect, useRef, useState } from "react";
import { createPortal } from "react-dom";
import {
  PendingRequests,
  RequestCard,
  RequestInbox,
  RequestsPopover,
  useApproval,
  useRequests,
} from "subako-kit";

function Transcript({ sessionId }) {
  return useRequests(sessionId).map(({ event }) => (
    <RequestCard key={event.seq} sessionId={sessionId} event={event} />
  ));
}

function Headless({ sessionId, event }) {
  const { rootProps, allowProps } = useApproval({ sessionId, event });
  return (
    <div {...rootProps}>
      <button {...allowProps}>Allow</button>
    </div>
  );
}

function HeadlessList({ sessionId }) {
  return useRequests(sessionId).map(({ event }) => (
    <Headless key={event.seq} sessionId={sessionId} event={event} />
  ));
}

function Switch({ sessionId }) {
  const [on, setOn] = useState(false);
  return (
    <>
      <button id="switch" onClick={() => setOn(!on)}>
        Switch
      </button>
      {on && <PendingRequests sessionId={sessionId} />}
    </>
  );
}

/** Draws its children in a same-origin frame, or in a popup. */
function InWindow({ kind, children }) {
  const [body, setBody] = useState();
  const adopt = (view) => {
    const stylesheet = document.querySelector("link[href$=css]");
    view.document.head.append(Object.assign(stylesheet.cloneNode(), { href: stylesheet.href }));
    setBody(view.document.body);
  };
  return (
    <>
      {kind === "frame" && <iframe title="Cards" width="600" height="700" />}
      <button
        onClick={() => adopt(kind === "frame" ? frames[0] : open("", "", "width=600,height=700"))}
      >
        Open
      </button>
      {body && createPortal(children, body)}
    </>
  );
}

function InModal({ native, children }) {
  const dialog = useRef(null);
  useEffect(() => {
    if (native) dialog.current.showModal();
  }, [native]);
  // As MUI does it: with no `<dialog>`, and `aria-hidden` on all that is beside it.
  const Tag = native ? "dialog" : "div";
  return (
    <Tag ref={dialog} id="modal" role={native ? undefined : "dialog"} aria-label="Host">
      {children}
    </Tag>
  );
}

export const SCENARIOS = {
  inWindow: ({ sessionId, kind }) => (
    <InWindow kind={kind}>
      <PendingRequests sessionId={sessionId} />
    </InWindow>
  ),
  inModal: ({ sessionId, kind }) => (
    <InModal native={kind === "native"}>
      <PendingRequests sessionId={sessionId} />
    </InModal>
  ),
  framing: ({ src }) => (
    <>
      <input aria-label="Message" />
      <iframe title="Cards" src={src} width="600" height="600" />
    </>
  ),
  chat: ({ sessionId }) => (
    <>
      <div id="above" />
      <Transcript sessionId={sessionId} />
      <div id="below" />
    </>
  ),
  inFormInDialog: ({ sessionId }) => (
    <Dialog.Root defaultOpen>
      <Dialog.Content aria-describedby={undefined}>
        <Dialog.Title>Host</Dialog.Title>
        <form action="/submitted">
          <input name="own" aria-label="Own" />
          <Transcript sessionId={sessionId} />
          <button>Save</button>
        </form>
      </Dialog.Content>
    </Dialog.Root>
  ),
  switch: Switch,
  popover: RequestsPopover,
  inHeader: ({ sessionId }) => (
    <>
      <header className="clipping dark">
        <RequestsPopover sessionId={sessionId} />
      </header>
      <aside className="side-bar" />
    </>
  ),
  popoverInModal: ({ sessionId, kind }) => (
    <InModal native={kind === "native"}>
      <div className="clipping">
        <RequestsPopover sessionId={sessionId} />
      </div>
    </InModal>
  ),
  popoverOverList: ({ sessionId }) => (
    <>
      <RequestsPopover sessionId={sessionId} />
      <div style={{ height: 150 }} />
      <PendingRequests id="list" sessionId={sessionId} />
    </>
  ),
  split: ({ sessionId }) => (
    <RequestInbox layout="split" sessions={[{ id: sessionId, label: "Order 1042" }]} />
  ),
  many: ({ ids }) => ids.split(",").map((id) => <PendingRequests key={id} sessionId={id} />),
  inbox: ({ ids }) => <RequestInbox sessions={ids.split(",").map((id) => ({ id, label: id }))} />,
  list: ({ sessionId }) => (
    <>
      <input aria-label="Message" />
      <iframe title="Elsewhere" height="30" />
      <PendingRequests sessionId={sessionId} />
    </>
  ),
  transcript: Transcript,
  headless: HeadlessList,
  atBottom: ({ sessionId }) => <PendingRequests className="bottom" sessionId={sessionId} />,
  inScroller: ({ sessionId }) => (
    <div className="scroller">
      <div className="tall" />
      <PendingRequests sessionId={sessionId} />
    </div>
  ),
};
