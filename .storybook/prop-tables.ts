import type { ArgTypesEnhancer } from "storybook/internal/types";

const CONTROLS: Record<string, "text" | "boolean" | "number"> = {
  string: "text",
  boolean: "boolean",
  number: "number",
};

/** Shows each prop's type as the source has it. Storybook's own reading of `T | undefined` is "union". */
export const withSourceTypes: ArgTypesEnhancer = ({ argTypes, component }) => {
  const documented = Reflect.get(Object(component), "__docgenInfo")?.props ?? {};
  const entries = Object.entries(argTypes).map(([name, argType]) => {
    const type = documented[name]?.tsType;
    if (!type) return [name, argType];
    const summary = String(type.raw ?? type.name).replace(/ \| undefined$/, "");
    const control = CONTROLS[summary] ? { type: CONTROLS[summary] } : argType.control;
    return [name, { ...argType, control, table: { ...argType.table, type: { summary } } }];
  });
  return Object.fromEntries(entries);
};
withSourceTypes.secondPass = true;
