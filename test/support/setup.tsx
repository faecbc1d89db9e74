import { render } from "@testing-library/react";
import { StrictMode } from "react";
import { SubakoKitProvider } from "subako-kit";
import { createMockSubako } from "subako-kit/mock";

/** A mock with one session, and `show` to render under a provider that is wired to it. */
export function setup({
  client: clientOptions = {},
  mock: mockOptions = {},
  session: sessionOptions = {},
} = {}) {
  const mock = createMockSubako(mockOptions);
  const session = mock.createSession(sessionOptions);
  const requests = [];
  const fetch = (url, init) => {
    requests.push({ url, at: Date.now(), ...init });
    return (clientOptions.fetch ?? mock.fetch)(url, init);
  };
  const client = mock.createClient({ ...clientOptions, fetch });

  const show = (children, props = {}) => {
    const wrap = (inner, more = {}) => (
      <StrictMode>
        <SubakoKitProvider client={client} {...props} {...more}>
          {inner}
        </SubakoKitProvider>
      </StrictMode>
    );
    const view = render(wrap(children));
    return { ...view, rerender: (next, more) => view.rerender(wrap(next, more)) };
  };
  const bodies = () => mock.posted.map(({ body }) => body);
  return { mock, session, client, requests, show, bodies };
}
