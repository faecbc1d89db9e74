export * from "./client/index.js";

export { SubakoKitProvider, type SubakoKitProviderProps } from "./session/provider.js";
export {
  useConnection,
  usePendingRequests,
  useRequests,
  type Connection,
} from "./session/hooks.js";

export { PendingRequests, type PendingRequestsProps } from "./requests/pending-requests.js";
export { RequestCard, type RequestCardProps } from "./requests/request-card.js";
export { RequestHistory, type RequestHistoryProps } from "./requests/request-history.js";
export {
  RequestInbox,
  type InboxSession,
  type RequestInboxProps,
} from "./requests/request-inbox.js";
export { RequestsPopover, type RequestsPopoverProps } from "./requests/requests-popover.js";

export { ApprovalCard, type ApprovalCardProps } from "./approval/approval-card.js";
export { useApprovalState } from "./approval/context.js";
export * as Approval from "./approval/parts.js";
export { useApproval, type ApprovalOptions, type ApprovalState } from "./approval/use-approval.js";

export { useInputFormState } from "./form/context.js";
export { defineWidget } from "./form/define-widget.js";
export { FormRenderer, type FormRendererProps } from "./form/form-renderer.js";
export * as Form from "./form/parts.js";
export { useInputForm, type FormOptions, type FormState } from "./form/use-input-form.js";
export { useQuestion, type QuestionState } from "./form/use-question.js";

export { SafeText } from "./card/safe-text.js";
export type { Settings, Tool } from "./card/settings.js";
export type { CardStatus } from "./card/standing.js";
export type { CardState } from "./card/use-card.js";
export type { Controls, Widget, WidgetDefinition, WidgetProps } from "./card/widget.js";
export { clearDrafts } from "./drafts/store.js";
export { en, type Locale, type Messages } from "./locales/en.js";
export { refusalOf, type Refusal } from "./protocol/answer-rules.js";
