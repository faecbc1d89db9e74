// Two people, one session, and a bad network. `npm run simulate` runs 10,000 seeds.
import { cleanup, render } from "@testing-library/react";
import { useEffect } from "react";
import {
  SubakoKitProvider,
  useApproval,
  useConnection,
  useInputForm,
  useRequests,
} from "subako-kit";
import { createMockSubako } from "subako-kit/mock";
import { expect, test, vi } from "vitest";
import { proxyTo } from "../support/proxy.js";
import { createRandom } from "../support/random.js";
import { advanceTimers } from "../support/timers.js";
import { MAX_LATENCY_MS, createFlakyFetch } from "./network.js";
import { expectedRequests } from "./reference-model.js";

const SEEDS = Number(process.env.SEEDS ?? 200);
const BATCH = 100;
/** Every other batch goes through the proxy. */
const isProxied = (seed) => Math.floor(seed / BATCH) % 2 === 1;

function useShown(screen, card) {
  useEffect(() => {
    screen.set(card.event.seq, card);
    return () => screen.delete(card.event.seq);
  });
  return null;
}
const Approval = ({ screen, ...props }) => useShown(screen, useApproval(props));
const Form = ({ screen, ...props }) => useShown(screen, useInputForm(props));

function Page({ sessionId, screen }) {
  // Two 401s in a row are final, and the person presses Retry. No other fault may need that.
  const { status, error, retry } = useConnection(sessionId);
  useEffect(() => {
    if (status === "failed" && error.status === 401) retry();
  }, [status, error, retry]);
  return useRequests(sessionId).map(({ event }) => {
    const Card = event.type === "input_requested" ? Form : Approval;
    return <Card key={event.seq} {...{ sessionId, event, screen }} />;
  });
}

function connectUser(mock, session, rng, network) {
  const person = { screen: new Map(), choices: [], effects: [], handlerCalls: [] };
  const fetch = createFlakyFetch(network.fetch, rng, network, (effect) =>
    person.effects.push(effect),
  );
  const client = mock.createClient({
    fetch,
    pollIntervalMs: 5000,
    maxStreams: rng.pick([0, 2, 2]),
  });
  const record = (name) => (request) => person.handlerCalls.push(`${name} ${request.event.seq}`);
  render(
    <SubakoKitProvider
      client={client}
      onRequest={record("request")}
      onSettled={record("settled")}
      onError={() => {}}
    >
      <Page sessionId={session.id} screen={person.screen} />
    </SubakoKitProvider>,
  );
  return person;
}

function choose({ screen, choices }, rng) {
  const card = rng.pick([...screen.values()].filter(({ status }) => status === "pending"));
  if (!card) return;
  const message = rng.pick(["No.", "Later."]);
  const [body, press] = card.decline
    ? [{ type: "declined", data: { message } }, () => card.decline(message)]
    : rng.chance(0.7)
      ? [{ decision: "allow" }, () => card.allow({ isTrusted: false })]
      : [{ decision: "deny", message }, () => card.deny(message)];
  choices.push({
    seq: card.event.seq,
    callId: card.event.call_id,
    body: JSON.stringify(body),
    at: Date.now(),
  });
  press();
  if (rng.chance(0.3)) press();
}

/** Each answer that took effect needs a choice of its own, just before, for the request that it settled. */
function unintendedAnswers({ choices, effects }, expected, requestedAt, seen) {
  return effects.filter(({ seq, body, sentAt }) => {
    const settled = expected.find(({ endedBy }) => endedBy === seq);
    const open = choices.filter(
      (choice) =>
        !choice.used && choice.body === body && choice.at <= sentAt && sentAt <= choice.at + 10_000,
    );
    const unknowable = requestedAt.get(settled.seq) >= sentAt - MAX_LATENCY_MS;
    const choice =
      open.find((each) => each.seq === settled.seq) ??
      open.find((each) => unknowable && each.callId === settled.callId);
    if (choice) choice.used = true;
    seen[choice?.seq === settled.seq ? "chosen" : "raced"]++;
    return !choice;
  });
}

async function simulate(seed, seen) {
  const rng = createRandom(seed);
  vi.stubGlobal("Math", Object.create(Math, { random: { value: rng.next } }));
  const mock = createMockSubako();
  const session = mock.createSession();
  const network = { unreliable: true, fetch: isProxied(seed) ? proxyTo(mock) : mock.fetch };
  const requestedAt = new Map();
  const addRequest = () => {
    const call_id = rng.pick(["a", "a", "b", "form"]);
    const { event } =
      call_id === "form"
        ? session.requestInput({ call_id })
        : session.requestApproval({ call_id, arguments: { n: rng.below(3) } });
    requestedAt.set(event.seq, Date.now());
  };
  const timeOut = () => {
    const pending = rng.pick(
      expectedRequests(session.events).filter(({ status }) => status === "pending"),
    );
    if (pending) session.timeOut(pending.callId);
  };

  // One run, so that each person reads all of it, on however many pages.
  for (let earlier = rng.below(3); earlier > 0; earlier--) {
    addRequest();
    session.skipRows(rng.pick([0, 250]));
  }
  const people = [0, 1].map(() => connectUser(mock, session, rng, network));
  const anyone = () => choose(rng.pick(people), rng);
  const actions = [
    ...Array(4).fill(addRequest),
    ...Array(6).fill(anyone),
    timeOut,
    () => session.endRun(rng.pick(["completed", "failed", "cancelled"])),
    () => rng.pick([() => session.expireTokens(), () => mock.advanceTime(24 * 3_600_000)])(),
    () => rng.pick([() => session.dropStreams(), () => session.stallStreams()])(),
  ];
  for (let step = 0; step < 20; step++) {
    rng.pick(actions)();
    await advanceTimers(rng.pick([0, 100, 400, 400, 1500, 4000]));
  }
  network.unreliable = false;
  await advanceTimers(11_000);
  session.dropStreams();
  await advanceTimers(60_000);

  const expected = expectedRequests(session.events);
  for (const person of people) {
    // A person who connected late need not hold what had ended, pages back, by then.
    const oldest = Math.min(...person.screen.keys());
    const due = expected.filter(({ seq, status }) => seq >= oldest || status === "pending");
    const shown = [...person.screen.values()].map(({ event, status, settledBy }) => ({
      seq: event.seq,
      callId: event.call_id,
      status,
      endedBy: settledBy?.seq,
    }));
    expect(
      shown.toSorted((a, b) => a.seq - b.seq),
      `seed ${seed}: the screen`,
    ).toEqual(due);
    expect(
      unintendedAnswers(person, expected, requestedAt, seen),
      `seed ${seed}: answers that nobody chose`,
    ).toEqual([]);
    expect(person.handlerCalls, `seed ${seed}: handlers`).toEqual([
      ...new Set(person.handlerCalls),
    ]);
  }
  cleanup();
  mock.reset();
  vi.clearAllTimers();
  vi.unstubAllGlobals();
}

const batches = Array.from({ length: SEEDS / BATCH }, (_, index) => index * BATCH);
test.each(batches)(
  "both screens match the log, and only what was chosen is settled, once (seeds from %i)",
  async (first) => {
    vi.useFakeTimers();
    const seen = { chosen: 0, raced: 0 };
    for (let seed = first; seed < first + BATCH; seed++) await simulate(seed, seen);
    expect(seen.chosen).toBeGreaterThan(BATCH);
    expect(seen.raced).toBeLessThan(seen.chosen / 4);
  },
);
