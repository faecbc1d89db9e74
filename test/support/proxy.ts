import { createProxy } from "subako-kit/server";

/** A `fetch` to a proxy in front of the mock. By default it lets everything through. */
export function proxyTo(mock, options = {}) {
  const handler = createProxy({
    apiKey: mock.apiKey,
    baseUrl: "http://subako.invalid",
    fetch: mock.fetch,
    authorize: () => true,
    authorizeSettle: () => true,
    ...options,
  });
  return (url, init) => handler(new Request(url, init));
}
