// shadcn/ui is copied into an app from a website, and is not a package. These stand in for those
// copies: the same props, on the same libraries, and with no `ref`, as on React 18.
import { cva } from "class-variance-authority";
import type { ComponentPropsWithoutRef } from "react";

const classesFor = cva(
  "inline-flex shrink-0 items-center justify-center gap-2 rounded-md font-medium",
  {
    variants: {
      variant: {
        default: "bg-primary text-primary-foreground",
        destructive: "bg-destructive text-white",
        outline: "border-border hover:bg-muted border",
        ghost: "hover:bg-muted",
      },
      size: { default: "h-9 px-4 text-sm", xs: "h-6 px-2 text-xs" },
    },
  },
);

interface ButtonProps extends ComponentPropsWithoutRef<"button"> {
  variant: "default" | "destructive" | "outline" | "ghost";
  size: "default" | "xs";
}

export function Button({ variant, size, className, ...props }: ButtonProps) {
  return (
    <button data-slot="button" className={classesFor({ variant, size, className })} {...props} />
  );
}
