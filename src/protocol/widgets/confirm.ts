import * as z from "zod/mini";
import type { WidgetRules } from "./rules.js";

export const confirmRules: WidgetRules<undefined, boolean> = {
  // It has no data, and any that a newer server sends is ignored.
  data: z.catch(z.undefined(), undefined),
  value: z.boolean(),
};
