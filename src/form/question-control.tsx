import { Suspense, type ReactNode } from "react";
import { useIsomorphicLayoutEffect } from "../provider/use-isomorphic-layout-effect.js";
import type { Controls, Widget, WidgetProps } from "../provider/widget.js";
import { ErrorBoundary } from "../ui/error-boundary.js";
import { widgetOf, type AnyControl, type Field, type ReadProps } from "./fields.js";
import type { Availability } from "./use-fields.js";

export type ControlProps = Omit<WidgetProps<unknown, unknown>, "props">;

interface AppControlProps {
  component: AnyControl;
  readProps: ReadProps;
  controlProps: ControlProps;
  onAvailability: (availability: Availability) => void;
  onError: (error: unknown) => void;
}

function isPlainFunction(
  component: AnyControl,
): component is (props: WidgetProps<unknown, unknown>) => ReactNode {
  return typeof component === "function" && !component.prototype?.isReactComponent;
}

/**
 * A function that is defined inline is a new component at each render, and React would remount it.
 * Calling it directly keeps its state. Any other kind of component goes by identity, as usual.
 */
function Body({ component: Component, readProps, controlProps }: AppControlProps) {
  const props = { ...controlProps, props: readProps() };
  return isPlainFunction(Component) ? Component(props) : <Component {...props} />;
}

function Loading({ readProps, controlProps, onAvailability }: AppControlProps) {
  // `onAvailability` is new at each render, and does the same for as long as `readProps` is the same.
  useIsomorphicLayoutEffect(() => {
    onAvailability("loading");
    return () => onAvailability("ready");
  }, [readProps]);
  return <div className="sbk-inset sbk-muted">{controlProps.locale.messages.loading}</div>;
}

/** Draws an app's control, which may be slow to load, and may throw. */
function AppControl(props: AppControlProps) {
  return (
    <ErrorBoundary onError={props.onError}>
      <Suspense fallback={<Loading {...props} />}>
        <Body {...props} />
      </Suspense>
    </ErrorBoundary>
  );
}

interface QuestionControlProps extends Pick<
  AppControlProps,
  "controlProps" | "onAvailability" | "onError"
> {
  field: Exclude<Field, { kind: "unsupported" }>;
  widgets: readonly Widget[];
  controls: Controls;
}

/** A question's control: the app's widget, its replacement for a built-in one, or the kit's own. */
export function QuestionControl({ field, widgets, controls, ...props }: QuestionControlProps) {
  const component =
    field.kind === "custom"
      ? widgetOf(field, widgets)?.component
      : // It is given the data of the type that it replaces.
        (controls[field.type] as AnyControl | undefined);
  if (!component)
    return field.kind === "builtIn" && <field.control {...props.controlProps} props={field.data} />;

  // A function with other source text may use other hooks, so it must remount.
  const source = typeof component === "function" ? String(component) : "";
  return <AppControl key={source} {...props} component={component} readProps={field.readProps} />;
}
