import { http, type HttpHandler } from "msw";
import { SUBAKO_URL } from "../client/create-client.js";
import type { MockSubako } from "./create-mock.js";

/** Options of `subakoHandlers`. */
export interface HandlerOptions {
  /** The `baseUrl` of your client. Default: `https://api.us.cloud.subako.ai`. */
  baseUrl?: string;
  /** Act as a proxy that adds the credential, for a client with no `getToken`. Default: `false`. */
  addCredential?: boolean;
}

/** MSW handlers that answer Subako's routes from the mock, in Node or in a browser. */
export function subakoHandlers(mock: MockSubako, options: HandlerOptions = {}): HttpHandler[] {
  const base = (options.baseUrl ?? SUBAKO_URL).replace(/\/+$/, "");
  return [
    http.all(`${base}/v1/*`, ({ request }) => {
      if (options.addCredential) request.headers.set("Authorization", `Bearer ${mock.apiKey}`);
      return mock.handle(request);
    }),
  ];
}
