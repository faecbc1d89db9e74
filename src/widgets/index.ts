export { dateWidget } from "./date/index.js";
export { fieldsWidget, type FieldsWidgetSpec } from "./fields/index.js";
export { numberWidget } from "./number/index.js";
