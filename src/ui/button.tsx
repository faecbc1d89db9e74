import { Slot } from "radix-ui/slot";
import { forwardRef, useContext, type ComponentPropsWithoutRef } from "react";
import type { ButtonProps } from "../provider/components.js";
import { ComponentsContext } from "../provider/settings.js";
import { FoundRef } from "./found-ref.js";

interface Look extends Pick<ButtonProps, "variant" | "data-size"> {
  className: string;
}

const LINK: Look = { className: "sbk-link", variant: "quiet", "data-size": "small" };
const CHIP: Look = { className: "sbk-chip", variant: "secondary", "data-size": "small" };

/** The kit's own classes for each kind of button, and what an app's `Button` is told in their place. */
const LOOKS = {
  primary: { className: "sbk-button", variant: "primary" },
  danger: { className: "sbk-button", variant: "danger" },
  secondary: { className: "sbk-button", variant: "secondary" },
  quiet: { className: "sbk-button", variant: "quiet" },
  confirm: { className: "sbk-button sbk-confirm", variant: "secondary" },
  trigger: { className: "sbk-button sbk-trigger", variant: "secondary" },
  icon: { ...CHIP, className: "sbk-button sbk-icon-button" },
  link: LINK,
  inlineLink: { ...LINK, className: "sbk-link sbk-inline-link" },
  chip: CHIP,
} satisfies Record<string, Look>;

export type ButtonLook = keyof typeof LOOKS;

interface OwnProps extends ComponentPropsWithoutRef<"button"> {
  look?: ButtonLook;
  /** Its child is the button, and gets no look from the kit. */
  asChild?: boolean | undefined;
}

/** Every button in the kit: the app's own if it has given one. */
export const Button = /* @__PURE__ */ forwardRef<HTMLButtonElement, OwnProps>(function Button(
  { look = "secondary", asChild, ...given },
  ref,
) {
  const { Button: AppButton } = useContext(ComponentsContext);
  const { className, variant, "data-size": size }: Look = LOOKS[look];
  const props = { type: "button" as const, "data-size": size, ...given };
  if (!asChild && !AppButton) {
    const classes = [className, given.className].filter(Boolean).join(" ");
    return <button {...props} className={classes} data-variant={variant} ref={ref} />;
  }
  return (
    <FoundRef forwardedRef={ref} selector="button">
      {(marker) =>
        AppButton && !asChild ? (
          <AppButton {...props} {...marker} variant={variant} busy={!!given["aria-busy"]} />
        ) : (
          <Slot {...props} {...marker} />
        )
      }
    </FoundRef>
  );
});
