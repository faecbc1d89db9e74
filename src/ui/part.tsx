import { Slot } from "radix-ui/slot";
import {
  cloneElement,
  createElement,
  forwardRef,
  isValidElement,
  type ComponentPropsWithoutRef,
  type ComponentRef,
  type ForwardedRef,
  type ReactNode,
  type SyntheticEvent,
} from "react";
import { Button } from "./button.js";

type Tag = "div" | "button";

/** The props of every part: those of its DOM element, and `asChild`. */
export type PartProps<T extends Tag = "div"> = ComponentPropsWithoutRef<T> & {
  /**
   * Renders the child in place of the part's own element, with the part's props merged in. Default:
   * `false`.
   */
  asChild?: boolean | undefined;
};

/** The kit's props for a part's element. Its children are the default content. */
type OwnProps = { children?: ReactNode; [prop: string]: unknown };

/** As in Radix, the app's handler runs first, and its `preventDefault()` stops the kit's. */
function stoppable(own: OwnProps): OwnProps {
  const entries = Object.entries(own).map(([name, value]) => [
    name,
    /^on[A-Z]/.test(name) && typeof value === "function"
      ? (event: SyntheticEvent) => event.defaultPrevented || value(event)
      : value,
  ]);
  return Object.fromEntries(entries);
}

/** One element, with the kit's props under the caller's. Refs, classes and handlers are merged. */
export function renderPart<T extends Tag>(
  tag: T,
  { children: content, ...own }: OwnProps,
  { asChild, children, ...theirs }: PartProps<T>,
  ref: ForwardedRef<ComponentRef<T>>,
) {
  const isEmpty =
    asChild && isValidElement<OwnProps>(children) && children.props.children === undefined;
  const inside = isEmpty ? cloneElement(children, undefined, content) : (children ?? content);
  const element =
    tag === "button"
      ? createElement<object>(Button, { ...theirs, ref, asChild }, inside)
      : createElement<object>(asChild ? Slot : tag, { ...theirs, ref }, inside);
  return <Slot {...stoppable(own)}>{element}</Slot>;
}

/** Makes a part from a hook that gives its element's props, or null while it has nothing to show. */
export function part<T extends Tag>(name: string, tag: T, useOwnProps: () => OwnProps | null) {
  const Part = forwardRef<ComponentRef<T>, PartProps<T>>((props, ref) => {
    const own = useOwnProps();
    // TypeScript cannot work out the props of a tag that is still generic.
    return own && renderPart(tag, own, props as PartProps<T>, ref);
  });
  Part.displayName = name;
  return Part;
}
