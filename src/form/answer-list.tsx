import { Fact } from "../card/receipt.js";
import type { CompleteLocale } from "../locales/en.js";
import type { Outcome } from "../protocol/bodies.js";
import { hasUnsafeNumber } from "../protocol/json.js";
import { outcomesIn } from "../protocol/recorded-answers.js";
import { parseWidget } from "../protocol/widgets/index.js";
import { useFaultReporter } from "../provider/faults.js";
import { ErrorBoundary, tryCall } from "../ui/error-boundary.js";
import { SafeText } from "../ui/text/safe-text.js";
import { summarize } from "./built-in/index.js";
import { useInputFormState } from "./context.js";
import { widgetOf, type Field } from "./fields.js";
import { getInternals } from "./form-internals.js";

/** An answer that no widget describes, as text, as Yes or No, as lines, or else as JSON. */
function inWords(value: unknown, locale: CompleteLocale): string {
  const types = ["text", "confirm", "select"] as const;
  const words = types.map((type) => summarize(type, value, locale)).find(Boolean);
  return words ?? tryCall(() => JSON.stringify(value)) ?? "";
}

function Answer({ field, outcome }: { field: Field; outcome: Outcome | undefined }) {
  const form = useInputFormState();
  const reportFault = useFaultReporter(form);
  const { locale } = form;
  const { messages } = locale;
  if (outcome?.type !== "answered") {
    return (
      <span className="sbk-faint">
        {outcome?.type === "unsupported" ? messages.notShown : messages.skipped}
      </span>
    );
  }

  const { value } = outcome.data;
  if (hasUnsafeNumber(value)) return <span className="sbk-faint">{messages.inexactAnswer}</span>;
  const widget = widgetOf(field, getInternals(form).widgets);
  const onError = (cause: unknown) =>
    reportFault("widget_failed", widget?.id ?? "", cause, "summary");
  const builtIn = parseWidget(field.question);
  const summary =
    field.kind === "custom"
      ? tryCall(() => widget?.summary?.(value, locale, field.readProps()), onError)
      : builtIn && builtIn.type !== "custom"
        ? summarize(builtIn.type, value, locale)
        : undefined;
  const text = (
    <SafeText lines={12}>{typeof summary === "string" ? summary : inWords(value, locale)}</SafeText>
  );
  if (summary === undefined || summary === null || typeof summary === "string") return text;
  return (
    <ErrorBoundary fallback={text} onError={onError}>
      {summary}
    </ErrorBoundary>
  );
}

/** Each question with its answer, as the log has it. */
export function AnswerList() {
  const form = useInputFormState();
  if (form.status !== "submitted" || !form.settledBy) return null;
  const outcomes = outcomesIn(form.settledBy);
  return (
    <dl className="sbk-facts">
      {getInternals(form).fields.map((field) => {
        const { id, header, prompt } = field.question;
        return (
          <Fact key={id} name={<SafeText lines={4}>{header || prompt}</SafeText>}>
            <Answer field={field} outcome={outcomes.get(id)} />
          </Fact>
        );
      })}
    </dl>
  );
}

/** What was asked, unless the answers already say it word for word. */
export function PromptList() {
  const { event, status, held } = useInputFormState();
  const { questions } = event.request;
  if (status === "submitted" && !held && !questions.some(({ header }) => header)) return null;
  return questions.map(({ id, prompt }) => (
    <div key={id} className="sbk-text">
      <SafeText lines={12}>{prompt}</SafeText>
    </div>
  ));
}
