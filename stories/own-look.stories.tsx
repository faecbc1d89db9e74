import type { Meta, StoryObj } from "@storybook/react-vite";
import { Dialog } from "radix-ui";
import { expect } from "storybook/test";
import {
  Approval,
  ApprovalCard,
  FormRenderer,
  SafeText,
  useApproval,
  useInputForm,
  useQuestion,
  type FormState,
} from "subako-kit";
import { inputRequested, textQuestion } from "subako-kit/mock";
import { wordsOf } from "./language.js";
import "./own-look.css";
import { booking, email, onDecide, onRespond, refund } from "./samples.js";

export default { title: "Your own look" } satisfies Meta;

/** Five `--sbk-*` variables and a font, set on an ancestor. */
export const Variables: StoryObj = {
  render: () => (
    <div className="columns brand">
      <ApprovalCard event={refund} onDecide={onDecide} />
      <FormRenderer event={booking} onRespond={onRespond} />
    </div>
  ),
};

const mail = email({ to: "billing\u200B@example.com", subject: "Invoice 1042" });

function TerminalApproval() {
  const approval = useApproval({ event: mail, onDecide });
  const { rootProps, allowProps, event, argumentsText, warnings, failure, status, open, reason } =
    approval;
  const { messages } = approval.locale;
  return (
    <div {...rootProps} className="terminal">
      <div dir="ltr">
        $ <SafeText>{event.tool}</SafeText> <SafeText>{argumentsText ?? ""}</SafeText>
      </div>
      {warnings.map((warning) => (
        <div key={warning} className="terminal-warning">
          ! {messages[warning]}
        </div>
      ))}
      {failure && <div role="alert">{messages[failure.kind]}</div>}
      {approval.rejectedPress && <div>{messages[approval.rejectedPress]}</div>}
      {open ? (
        <div className="row">
          <button {...allowProps}>{messages.allow}</button>
          <button {...reason.confirmProps}>{messages.deny}</button>
        </div>
      ) : (
        <div>[{status}]</div>
      )}
    </div>
  );
}

function TerminalQuestion({ form, index }: { form: FormState; index: number }) {
  const {
    question,
    value = "",
    onChange,
    error,
    labelId,
    errorId,
    inputProps,
    frameProps,
  } = useQuestion(form, index);
  return (
    <div {...frameProps} className="row">
      <span id={labelId}>
        <SafeText>{question.prompt}</SafeText>
      </span>
      <input
        {...inputProps}
        type="text"
        value={typeof value === "string" ? value : ""}
        onChange={({ target }) => onChange(target.value)}
      />
      {error && (
        <span id={errorId} className="terminal-warning">
          {error.text}
        </span>
      )}
    </div>
  );
}

const hostName = inputRequested({ questions: [textQuestion({ prompt: "hostname?" })] });

function TerminalForm() {
  const form = useInputForm({ event: hostName, onRespond });
  return (
    <div {...form.rootProps} className="terminal">
      {form.open ? <TerminalQuestion form={form} index={0} /> : <div>[{form.status}]</div>}
    </div>
  );
}

/** Only the hooks. The press guard, drafts and Enter all still work. */
export const Hooks: StoryObj = {
  render: () => (
    <div className="stack">
      <TerminalApproval />
      <TerminalForm />
    </div>
  ),
  play: async ({ canvas, userEvent }) => {
    await userEvent.type(canvas.getByRole("textbox", { name: "hostname?" }), "db-1{Enter}");
    await expect(await canvas.findByText("[submitted]")).toBeInTheDocument();
  },
};

/** The parts, in a Radix dialog. Escape closes the reason first, and only then the dialog. */
export const InADialog: StoryObj = {
  name: "In a dialog",
  render: () => (
    <Dialog.Root defaultOpen>
      <Dialog.Trigger className="host-button">Review the refund</Dialog.Trigger>
      <Dialog.Overlay className="dialog-overlay">
        <Dialog.Content className="dialog stack" aria-describedby={undefined}>
          <div className="row">
            <Dialog.Title className="dialog-title">Refund this order?</Dialog.Title>
            <Dialog.Close className="host-button">Later</Dialog.Close>
          </div>
          <Approval.Root event={refund} onDecide={onDecide}>
            <Approval.Title />
            <Approval.Warnings />
            <Approval.Arguments />
            <Approval.Reason />
            <Approval.Receipt />
            <Approval.Actions>
              <Approval.Alert />
              <Approval.Deny />
              <Approval.Allow>Refund</Approval.Allow>
              <Approval.Back />
              <Approval.ConfirmDeny />
            </Approval.Actions>
          </Approval.Root>
        </Dialog.Content>
      </Dialog.Overlay>
    </Dialog.Root>
  ),
  parameters: { a11y: { context: "[role=dialog]" } },
  play: async ({ globals, canvas, userEvent }) => {
    await userEvent.click(await canvas.findByRole("button", { name: wordsOf(globals).deny }));
    await userEvent.keyboard("{Escape}");
    await expect(canvas.getByRole("button", { name: "Refund" })).toBeInTheDocument();
  },
};
