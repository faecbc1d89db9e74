export { dateWidget } from "./date.js";
export { numberWidget } from "./number.js";
