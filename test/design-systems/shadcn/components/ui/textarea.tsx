import type { ComponentPropsWithoutRef } from "react";

export function Textarea(props: ComponentPropsWithoutRef<"textarea">) {
  return (
    <textarea
      data-slot="textarea"
      className="border-border aria-invalid:border-destructive field-sizing-content min-h-16 py-2 w-full rounded-md border px-3 text-sm"
      {...props}
    />
  );
}
