import { useId, useImperativeHandle, useRef, type ForwardedRef, type ReactNode } from "react";

interface FoundRefProps<Element> {
  forwardedRef: ForwardedRef<Element>;
  /** What the element is, in case the component has put its props on a wrapper around it. */
  selector: string;
  children: (marker: { "data-sbk-ref": string }) => ReactNode;
}

/**
 * Gives a ref the element that an app's component draws. The component is not given the ref, since
 * it may drop it. Its element is found by an attribute instead, from an empty `<template>` beside it.
 */
export function FoundRef<Element extends HTMLElement>({
  forwardedRef,
  selector,
  children,
}: FoundRefProps<Element>) {
  const id = useId();
  const anchor = useRef<HTMLTemplateElement>(null);
  // Looked for at each render, since the component may draw another element at any time.
  useImperativeHandle<Element | null, Element | null>(forwardedRef, () => {
    const marked = anchor.current?.parentNode?.querySelector<Element>(`[data-sbk-ref="${id}"]`);
    return (
      (marked?.matches(selector) ? marked : marked?.querySelector<Element>(selector)) ??
      marked ??
      null
    );
  });
  return (
    <>
      {children({ "data-sbk-ref": id })}
      {forwardedRef && <template ref={anchor} />}
    </>
  );
}
