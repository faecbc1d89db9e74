import { fieldsWidget } from "subako-kit/widgets";
import * as z from "zod";

export const address = fieldsWidget({
  id: "address",
  description: "Ask for a delivery address.",
  answer: z.object({
    street: z.string().meta({ title: "Street" }),
    postcode: z
      .string()
      .regex(/^\d{5}$/, "A postcode has five digits.")
      .meta({ title: "Postcode" }),
    floor: z.int().min(0).max(200).optional().meta({ title: "Floor" }),
    country: z.enum(["France", "Germany", "Spain"]).meta({ title: "Country" }),
    from: z.iso
      .date()
      .optional()
      .meta({ title: "Deliver from", description: "Leave it blank for any day." }),
    lift: z.boolean().meta({ title: "Is there a lift?" }),
  }),
});
