import { Button } from "@/components/ui/button";
import { Input } from "@/components/ui/input";
import { Textarea } from "@/components/ui/textarea";
import type { ChoiceProps, Components } from "subako-kit";

const VARIANTS = { primary: "default", danger: "destructive", secondary: "outline" } as const;

// A native input, since the kit gives each choice by itself and not as part of a `RadioGroup`.
function Choice({ label, description, ...input }: ChoiceProps) {
  return (
    <label className="flex items-start gap-2 py-1 text-sm">
      <input {...input} className="accent-primary mt-0.5 size-4 shrink-0" />
      <span className="grid">
        {label}
        <span className="text-muted-foreground">{description}</span>
      </span>
    </label>
  );
}

export const components: Components = {
  Button: ({ variant, busy, className = "", ...props }) => (
    <Button
      {...props}
      variant={variant === "quiet" ? "ghost" : VARIANTS[variant]}
      size={props["data-size"] ? "xs" : "default"}
      className={`aria-disabled:opacity-50 ${busy ? "animate-pulse" : ""} ${className}`}
    />
  ),
  Input,
  Textarea,
  Radio: Choice,
  Checkbox: Choice,
};
