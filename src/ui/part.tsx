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
} from "react";

type Tag = "div" | "button";

/** What every part takes: its element's own props, and `asChild`. */
export type PartProps<T extends Tag = "div"> = ComponentPropsWithoutRef<T> & {
  /** Renders the child in place of the part's own element, with the part's props merged in. */
  asChild?: boolean | undefined;
};

/** The kit's props for a part's element. Its children are the default content. */
type OwnProps = { children?: ReactNode; [prop: string]: unknown };

/** One element, with the kit's props under the caller's. Refs, classes and handlers are merged. */
export function renderPart<T extends Tag>(
  tag: T,
  { children: content, ...own }: OwnProps,
  { asChild, children, ...theirs }: PartProps<T>,
  ref: ForwardedRef<ComponentRef<T>>,
) {
  const props = { ...theirs, ref };
  if (!asChild) return <Slot {...own}>{createElement(tag, props, children ?? content)}</Slot>;

  const isEmpty = isValidElement<OwnProps>(children) && children.props.children === undefined;
  const child = isEmpty ? cloneElement(children, undefined, content) : children;
  return <Slot {...own}>{createElement<object>(Slot, props, child)}</Slot>;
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
