import { createProxy } from "subako-kit/server";

/** A proxy in front of the mock, which lets everything through. */
export const proxyTo = ({ fetch, apiKey }) =>
  createProxy({
    baseUrl: "http://subako.invalid",
    fetch,
    apiKey,
    authorize: () => true,
    authorizeSettle: () => true,
  });
