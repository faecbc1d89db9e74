import * as Dialog from "radix-ui/dialog";
import { useState } from "react";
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

export const SCENARIOS = {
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
