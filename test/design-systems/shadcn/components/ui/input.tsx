import type { ComponentPropsWithoutRef } from "react";

export function Input(props: ComponentPropsWithoutRef<"input">) {
  return (
    <input
      data-slot="input"
      className="border-border aria-invalid:border-destructive h-9 w-full rounded-md border px-3 text-sm"
      {...props}
    />
  );
}
