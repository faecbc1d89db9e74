import { useState } from "react";
import type { Question } from "../protocol/events.js";
import { useKeyed } from "../provider/use-keyed.js";
import type { Widget } from "../provider/widget.js";
import { createField, type Field } from "./fields.js";

/** Whether a question can be answered here. */
export type Availability = "ready" | "loading" | "unsupported";

/** A form's fields, and whether each can be answered. An app's control reports that as it loads or throws. */
export function useFields(key: string, questions: readonly Question[], widgets: readonly Widget[]) {
  // By ids, so that widgets which an app defines anew at each render count as the same.
  const fields = useKeyed([key, widgets.map(({ id }) => id).join()], () =>
    questions.map((question) => createField(question, widgets)),
  );
  const [reports, setReports] = useState<ReadonlyMap<Field, Availability>>(new Map());
  const availability = fields.map((field) =>
    field.kind === "unsupported" ? "unsupported" : (reports.get(field) ?? "ready"),
  );
  const setAvailability = (index: number, next: Availability) =>
    setReports((all) => {
      const field = fields[index];
      // A control that has thrown stays unsupported, whatever it reports while it unmounts.
      if (!field || all.get(field) === "unsupported") return all;
      return new Map([...all].filter(([other]) => fields.includes(other))).set(field, next);
    });
  return { fields, availability, setAvailability };
}
