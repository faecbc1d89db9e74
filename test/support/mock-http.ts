import { createMockSubako } from "subako-kit/mock";

export const HOUR = 3_600_000;

/** A mock with one session, and `send` to call its routes with no client. */
export function setupMock(options = {}) {
  const mock = createMockSubako(options);
  const session = mock.createSession();
  const send = (path, secret = session.token, init = {}) =>
    mock.fetch(`http://subako.invalid/v1/sessions/${session.id}/${path}`, {
      ...init,
      headers: { Authorization: `Bearer ${secret}`, ...init.headers },
    });
  const statusOf = async (...args) => (await send(...args)).status;
  return { mock, session, send, statusOf, client: mock.createClient({ maxRetries: 0 }) };
}

export const typesIn = (session) => session.events.map(({ type }) => type);
