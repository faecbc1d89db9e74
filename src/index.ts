export * from "./client/index.js";

export { SubakoKitProvider, type SubakoKitProviderProps } from "./provider/provider.js";
export {
  useConnection,
  usePendingRequests,
  useRequests,
  type Connection,
} from "./provider/session-hooks.js";

export { PendingRequests, type PendingRequestsProps } from "./lists/pending-requests.js";
export { RequestCard, type RequestCardProps } from "./lists/request-card.js";
export { RequestHistory, type RequestHistoryProps } from "./lists/request-history.js";
export { RequestInbox, type InboxSession, type RequestInboxProps } from "./lists/request-inbox.js";
export { RequestsPopover, type RequestsPopoverProps } from "./lists/requests-popover.js";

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

export { SafeText } from "./ui/safe-text.js";
export type { Settings, Tool } from "./provider/settings.js";
export type { CardStatus } from "./core/request/request-state.js";
export type { CardState } from "./card/use-card.js";
export type { Controls, Widget, WidgetDefinition, WidgetProps } from "./provider/widget.js";
export { clearDrafts } from "./core/drafts/draft-store.js";
export { en, type Locale, type Messages } from "./locales/en.js";
export { refusalOf, type Refusal } from "./protocol/answer-rules.js";
