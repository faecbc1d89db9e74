export * from "./client/index.js";

export { SubakoKitProvider, type SubakoKitProviderProps } from "./provider/provider.js";
export { useConnection, usePendingRequests, useRequests } from "./provider/session-hooks.js";
export type { ProviderSettings, Settings } from "./provider/settings.js";
export type {
  ButtonProps,
  ChoiceProps,
  Components,
  InputProps,
  ListedCardProps,
  TextareaProps,
} from "./provider/components.js";
export type {
  ArgumentValue,
  BeforeAllowContext,
  Tool,
  ToolField,
  View,
  ViewProps,
} from "./provider/tool.js";
export type { RequestProps } from "./provider/use-request.js";
export type {
  Controls,
  InputMeaning,
  Widget,
  WidgetDefinition,
  WidgetIssue,
  WidgetProps,
} from "./provider/widget.js";

export type { ListProps } from "./lists/list.js";
export { PendingRequests, type PendingRequestsProps } from "./lists/pending-requests.js";
export { RequestCard, type RequestCardProps } from "./lists/request-card.js";
export { RequestHistory, type RequestHistoryProps } from "./lists/request-history.js";
export { RequestInbox, type RequestInboxProps } from "./lists/request-inbox.js";
export type { InboxSession } from "./lists/inbox/use-inbox.js";
export { useRequestList, type ListedRequest, type RequestList } from "./lists/use-request-list.js";
export { RequestsPopover, type RequestsPopoverProps } from "./lists/requests-popover.js";

export { ApprovalCard, type ApprovalCardProps } from "./approval/approval-card.js";
export type { CallProblem, CallWarning } from "./approval/arguments/call.js";
export { useApprovalState } from "./approval/context.js";
/**
 * The parts of an approval card, for a layout of your own. Each takes `PartProps`, and renders only
 * when it has something to show.
 */
export * as Approval from "./approval/parts.js";
export { defineTool } from "./approval/tools/define-tool.js";
export { dateTimeView, type DateTimeViewOptions } from "./approval/tools/views/date-time.js";
export { diffView, secretView } from "./approval/tools/views/layout-views.js";
export { moneyView, type MoneyViewOptions } from "./approval/tools/views/money.js";
export { useApproval, type ApprovalOptions, type ApprovalState } from "./approval/use-approval.js";

export { useInputFormState } from "./form/context.js";
export { defineWidget } from "./form/define-widget.js";
export { FormRenderer, type FormRendererProps } from "./form/form-renderer.js";
/**
 * The parts of a form, for a layout of your own. Each takes `PartProps`, and renders only when it
 * has something to show.
 */
export * as Form from "./form/parts.js";
export type { QuestionProps } from "./form/question.js";
export { useInputForm, type FormOptions, type FormState } from "./form/use-input-form.js";
export { useQuestion, type QuestionState } from "./form/use-question.js";
export type { Availability } from "./form/use-fields.js";
export type { QuestionError } from "./form/describe-issue.js";

export type { ReasonState } from "./card/reason.js";
export type { CardRootProps, CardState } from "./card/use-card.js";

export type { CardButtonProps } from "./ui/guard/use-press-guard.js";
export type { Press } from "./ui/guard/press-guard.js";
export type { RejectedPress } from "./ui/guard/card-controls.js";
export type { PartProps } from "./ui/part.js";
export { SafeText, type SafeTextProps } from "./ui/text/safe-text.js";

export { clearDrafts } from "./core/drafts/draft-store.js";
export type { ControlledProps } from "./core/request/props-source.js";
export type { CardStatus, Notice } from "./core/request/request-state.js";
export type { SendFailure } from "./core/request/send-failure.js";
export type { Connection, ConnectionState, FailingConnection } from "./core/session/connection.js";
export type { Handlers, SettledRequest } from "./core/session/notifier.js";

export { en, type CompleteLocale, type Locale, type Messages } from "./locales/en.js";
export type { AnswerKind } from "./protocol/bodies.js";
export { refusalOf } from "./protocol/answer-rules.js";
export type { Refusal } from "./protocol/widgets/rules.js";
