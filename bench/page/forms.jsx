// One form in three libraries: a select, a select of several, a line of text and a confirm.
import RjsfForm from "@rjsf/core";
import validator from "@rjsf/validator-ajv8";
import { useForm } from "react-hook-form";
import { FormRenderer } from "subako-kit";
import { confirmQuestion, inputRequested, selectQuestion, textQuestion } from "subako-kit/mock";
import { expectShown } from "./controls.js";
import { afterFrame, layOut, main, nextTask, render, time, typeInto, until } from "./timing.js";

const EXTRAS = ["Tea", "Coffee", "Cake"];

function Floor({ labels }) {
  const { register } = useForm();
  const choices = (name, type, all) => (
    <fieldset>
      <legend>{name}</legend>
      {all.map((label) => (
        <label key={label}>
          <input type={type} value={label} {...register(name)} />
          {label}
        </label>
      ))}
    </fieldset>
  );
  return (
    <form>
      {choices("day", "radio", labels)}
      {choices("extras", "checkbox", EXTRAS)}
      <label>
        Your name <input type="text" {...register("name")} />
      </label>
      {choices("reminder", "radio", ["Yes", "No"])}
      <button>Submit</button>
    </form>
  );
}

const FORMS = {
  floor: (labels) => <Floor labels={labels} />,
  kit(labels, props) {
    const extras = selectQuestion({ id: "extras", options: EXTRAS, multiple: true });
    const questions = [
      selectQuestion({ options: labels }),
      extras,
      textQuestion(),
      confirmQuestion(),
    ];
    const event = inputRequested({ seq: 1, created_at: new Date().toISOString(), questions });
    return <FormRenderer event={event} onRespond={() => {}} {...props} />;
  },
  rjsf(labels) {
    const properties = {
      day: { type: "string", enum: labels },
      extras: { type: "array", uniqueItems: true, items: { type: "string", enum: EXTRAS } },
      name: { type: "string" },
      reminder: { type: "boolean" },
    };
    const radio = { "ui:widget": "radio" };
    const uiSchema = { day: radio, extras: { "ui:widget": "checkboxes" }, reminder: radio };
    return (
      <RjsfForm schema={{ type: "object", properties }} uiSchema={uiSchema} validator={validator} />
    );
  },
};

function formOf({ library, options, japanese, props }) {
  const labels = Array.from({ length: options }, (_, at) =>
    japanese ? `第${at}営業所` : `Office ${at}`,
  );
  return FORMS[library](labels, props);
}

/** From render to layout. Unless it is `warm`, the page has never drawn a form before. */
export async function mount(options) {
  for (let earlier = 0; options.warm && earlier < 3; earlier++) {
    render(formOf(options));
    await afterFrame();
    render(null);
  }
  const form = formOf(options);
  const ms = await time(() => [render(form), layOut()]);
  expectShown(options.japanese ? "第3営業所" : "Office 3", "label");
  return ms;
}

export async function keystroke(options) {
  render(formOf(options));
  await afterFrame();
  const input = main.querySelector("input[type=text], input:not([type])");
  const total = await time(async () => {
    for (let typed = 1; typed <= 100; typed++) {
      typeInto(input, "a".repeat(typed));
      await nextTask();
      layOut();
    }
  });
  // React would have put back the old value of a field whose change it had not taken.
  if (input.value.length !== 100) throw new Error("The form did not take the keystrokes.");
  return total / 100;
}

/** From the first press of Submit, which starts the validation, to its errors. */
export async function submit(options) {
  render(formOf(options));
  await afterFrame();
  const shown = until(() => main.querySelector("[aria-invalid=true]"));
  return time(() => (main.querySelector("[data-variant=primary]").click(), shown));
}

/** The slowest of several changes to the filter, each to its next frame. */
export async function filter(options) {
  render(formOf({ ...options, library: "kit" }));
  await afterFrame();
  const times = [];
  for (const query of ["1", "12", "営業 9", "off", ""]) {
    times.push(
      await time(() => (typeInto(main.querySelector("[type=search]"), query), afterFrame())),
    );
  }
  return Math.max(...times);
}
