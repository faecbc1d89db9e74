import { useKeyed } from "../provider/use-keyed.js";
import { SafeText } from "../ui/text/safe-text.js";
import type { QuestionError } from "./describe-issue.js";

/** An error under a field. It keeps its line once mended, so that Submit stays where the person is heading. */
export function FieldError({
  id,
  error,
}: {
  id: string | undefined;
  error: QuestionError | undefined;
}) {
  const hasHadError = useKeyed<boolean>([!error], (before) => before === true || !!error);
  if (!hasHadError) return null;
  return (
    <div className="sbk-error sbk-field-error" id={id}>
      {error && <div>{error.text}</div>}
      {error?.detail && <SafeText lines={6}>{error.detail}</SafeText>}
    </div>
  );
}
