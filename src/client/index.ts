export {
  declinedBody,
  deniedBody,
  submittedBody,
  unsupportedBody,
  type Answer,
  type Decision,
  type InputResponse,
  type Outcome,
} from "../protocol/bodies.js";
export { SubakoError, type ErrorCode, type SubakoErrorOptions } from "../protocol/error.js";
export {
  textOf,
  type ApprovalRequested,
  type ApprovalResolved,
  type ContentBlock,
  type InputRequested,
  type InputResolved,
  type Logged,
  type RequestedEvent,
  type ResolvedEvent,
  type RunEnded,
  type SubakoEvent,
  type ToolResult,
  type UnreadableResolution,
} from "../protocol/events.js";
export { parseEvent, type EventPage } from "../protocol/parse-event.js";
export type { SelectData, SelectOption } from "../protocol/widgets/select.js";
export type { TextData } from "../protocol/widgets/text.js";
export type { Json } from "../protocol/json.js";
export type { Question } from "../protocol/events.js";
export { requestsFrom } from "../protocol/fold.js";
export type { EndingEvent, RequestStatus, SubakoRequest } from "../protocol/requests.js";
export {
  createClient,
  type ClientOptions,
  type CommonClientOptions,
  type StreamOptions,
  type SubakoClient,
} from "./create-client.js";
export type { ListOptions } from "./pages.js";
export type { LogUpdate } from "./log-reader.js";
export type { SettleOptions } from "./settle.js";
export type { GetToken } from "./tokens.js";
export {
  askUserConfig,
  type AskUserConfig,
  type JsonSchema,
  type WidgetSpec,
} from "../protocol/ask-user.js";
export type { BuiltInData, BuiltInType, BuiltInValue } from "../protocol/widgets/index.js";
export type { Priority } from "./read-queue.js";
