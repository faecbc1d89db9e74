import { Suspense, useState, type ComponentType, type ReactNode } from "react";
import { Boundary } from "../ui/error-boundary.js";
import { useBeforePaint } from "../ui/focus.js";
import type { WidgetProps } from "../provider/widget.js";
import type { Field } from "./fields.js";
import type { Availability } from "./verdict.js";

export type AnyControl = ComponentType<WidgetProps<unknown, unknown>>;

interface SlotProps {
  component: AnyControl;
  field: Field;
  given: Omit<WidgetProps<unknown, unknown>, "props">;
  report: (availability: Availability) => void;
}

function isPlainFunction(
  component: AnyControl,
): component is (props: WidgetProps<unknown, unknown>) => ReactNode {
  return typeof component === "function" && !component.prototype?.isReactComponent;
}

function Control({ component: Component, field, given }: SlotProps) {
  const props = { ...given, props: field.readProps() };
  return isPlainFunction(Component) ? Component(props) : <Component {...props} />;
}

function Loading({ field, given, report }: SlotProps) {
  // `report` is new at each render, and does the same for as long as the field is the same.
  useBeforePaint(() => {
    report("loading");
    return () => report("ready");
  }, [field]);
  return <div className="sbk-inset sbk-muted">{given.locale.messages.loading}</div>;
}

/** The same for a component that is defined anew, and not for another one, which has other hooks. */
export function sourceOf(component: AnyControl): string {
  return typeof component === "function" ? String(component) : "";
}

/** Draws a control that may be slow to load, and may throw. */
export function ControlSlot(slot: SlotProps) {
  // A widget that is defined inline is a new component at each render, and React would remount it.
  // So a plain function is called by `Control` as its own body, and of any other the first is kept.
  const [first] = useState(() => slot.component);
  const component = isPlainFunction(slot.component) ? slot.component : first;
  return (
    <Boundary onError={() => slot.report("unsupported")}>
      <Suspense fallback={<Loading {...slot} />}>
        <Control {...slot} component={component} />
      </Suspense>
    </Boundary>
  );
}
