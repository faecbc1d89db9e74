import { render, waitFor } from "@testing-library/react";
import { StrictMode } from "react";
import { ApprovalCard, FormRenderer } from "subako-kit";
import { approvalRequested, inputRequested } from "subako-kit/mock";
import { expect, vi } from "vitest";

/** One approval with a callback. `args` is an object, or exact JSON text. */
export function showApproval(args, props = {}) {
  const onDecide = vi.fn();
  const event = approvalRequested({ arguments: args });
  return {
    onDecide,
    event,
    ...render(<ApprovalCard event={event} onDecide={onDecide} {...props} />),
  };
}

/** One form with a callback. `sent()` is what it sent, as a value or an outcome's type by id. */
export function showForm(questions, props = {}) {
  const onRespond = vi.fn();
  const event = inputRequested({ questions });
  const view = render(<FormRenderer event={event} onRespond={onRespond} {...props} />, {
    wrapper: StrictMode,
  });
  const sent = async () => {
    await waitFor(() => expect(onRespond).toHaveBeenCalledOnce());
    return onRespond.mock.calls[0][0].data.answers.map(({ question_id, outcome }) => [
      question_id,
      outcome.type === "answered" ? outcome.data.value : `(${outcome.type})`,
    ]);
  };
  return { onRespond, event, sent, ...view };
}

/** The decisions that an `onDecide` spy has received. */
export const decisions = (onDecide) => onDecide.mock.calls.map(([decision]) => decision);

export const noop = () => {};

export const refundTool = (fields) => [{ server: "fn:billing", tool: "issue_refund", ...fields }];
