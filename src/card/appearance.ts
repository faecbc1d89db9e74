import { isOpen, type CardStatus, type RequestState } from "../core/request/request-state.js";
import type { Messages } from "../locales/en.js";
import { wasNotShown } from "../protocol/recorded-answers.js";
import type { IconName } from "../ui/icon.js";

interface Appearance {
  icon: IconName;
  tone?: "success" | "danger";
  /** The message that explains the status. */
  detail?: keyof Messages & `${string}Detail`;
}

/** How a receipt shows each status. */
const APPEARANCES: Record<Exclude<CardStatus, "pending" | "sending">, Appearance> = {
  loading: { icon: "dots" },
  sent: { icon: "dots", detail: "sentDetail" },
  allowed: { icon: "check", tone: "success" },
  submitted: { icon: "check", tone: "success" },
  denied: { icon: "cross" },
  declined: { icon: "cross" },
  expired: { icon: "clock", detail: "expiredDetail" },
  voided: { icon: "stop", detail: "voidedDetail" },
  superseded: { icon: "swap", detail: "supersededDetail" },
  closed: { icon: "stop", detail: "closedDetail" },
};

/** How a request has ended, with the message that is its label. Undefined while it is open. */
export function appearanceOf({
  status,
  result,
  settledBy,
}: Pick<RequestState, "status" | "result" | "settledBy">):
  | (Appearance & {
      label: Exclude<CardStatus, "pending" | "sending" | "loading"> | "checking" | "notShown";
    })
  | undefined {
  if (isOpen(status)) return undefined;
  if (status === "allowed" && result?.is_error)
    return { icon: "warning", tone: "danger", label: status };
  if (wasNotShown(settledBy)) return { icon: "swap", label: "notShown", detail: "notShownDetail" };
  return { ...APPEARANCES[status], label: status === "loading" ? "checking" : status };
}
