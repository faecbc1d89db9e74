export { createProxy } from "./create-proxy.js";
export type { AuthorizeContext, ProxyOptions, SettleContext, SettledContext } from "./options.js";
