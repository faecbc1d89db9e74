/** A value that can change, in the shape that `useSyncExternalStore` takes. */
export interface Store<T> {
  subscribe: (listener: () => void) => () => void;
  getSnapshot: () => T;
}

export interface WritableStore<T> extends Store<T> {
  set: (value: T) => void;
}

/** Holds listeners. Everything in the kit that can be watched is built on it. */
export class Subscribable {
  #listeners = new Set<() => void>();

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };

  hasListeners(): boolean {
    return this.#listeners.size > 0;
  }

  notify(): void {
    for (const listener of this.#listeners) listener();
  }
}

/** Values by key. A change notifies only that key's listeners, and an unused key takes no memory. */
export class StoreMap<T> {
  readonly values = new Map<string, T>();
  /** Notifies of a change at any key. */
  readonly changes = new Subscribable();
  #subscribers = new Map<string, Subscribable>();

  set(key: string, value: T | undefined): void {
    if (value === undefined) this.values.delete(key);
    else this.values.set(key, value);
    this.#subscribers.get(key)?.notify();
    this.changes.notify();
  }

  subscribe(key: string, listener: () => void): () => void {
    const subscribers = this.#subscribers.get(key) ?? new Subscribable();
    this.#subscribers.set(key, subscribers);
    const unsubscribe = subscribers.subscribe(listener);
    return () => {
      unsubscribe();
      if (!subscribers.hasListeners()) this.#subscribers.delete(key);
    };
  }

  at(key: string): WritableStore<T | undefined> {
    return {
      subscribe: (listener) => this.subscribe(key, listener),
      getSnapshot: () => this.values.get(key),
      set: (value) => this.set(key, value),
    };
  }
}

/** One function that ends several subscriptions. */
export function unsubscribeAll(...subscriptions: (() => void)[]): () => void {
  return () => subscriptions.forEach((unsubscribe) => unsubscribe());
}

/** `previous` if `next` has the same fields, so that a snapshot changes only when its content does. */
export function keepIfEqual<T extends object>(previous: T | undefined, next: T): T {
  const keys = Object.keys({ ...previous, ...next });
  const isEqual =
    previous && keys.every((key) => Reflect.get(previous, key) === Reflect.get(next, key));
  return isEqual ? previous : next;
}
