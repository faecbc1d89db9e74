import Form from "@rjsf/core";
import validator from "@rjsf/validator-ajv8";
import { getEvent, start } from "./app.js";

function formOf({ request }) {
  const [days, extras] = request.questions.map(({ widget }) =>
    widget.data?.options?.map(({ label }) => label),
  );
  const properties = {
    day: { type: "string", enum: days },
    extras: { type: "array", uniqueItems: true, items: { type: "string", enum: extras } },
    name: { type: "string" },
    reminder: { type: "boolean" },
  };
  const radio = { "ui:widget": "radio" };
  const uiSchema = { day: radio, extras: { "ui:widget": "checkboxes" }, reminder: radio };
  return <Form schema={{ type: "object", properties }} {...{ uiSchema, validator }} />;
}

start(getEvent().then(formOf));
