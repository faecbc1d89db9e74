/** One value that can be read, replaced and watched. Undefined means that there is none. */
export interface Cell<T> {
  get: () => T | undefined;
  set: (value: T | undefined) => void;
  subscribe: (listener: () => void) => () => void;
}

/** Values by key. A change wakes only those who watch its key, and an empty key takes no memory. */
export class KeyedStore<T> {
  readonly values = new Map<string, T>();
  #listeners = new Map<string, Set<() => void>>();

  set(key: string, value: T | undefined): void {
    if (value === undefined) this.values.delete(key);
    else this.values.set(key, value);
    for (const listener of this.#listeners.get(key) ?? []) listener();
  }

  cell(key: string): Cell<T> {
    return {
      get: () => this.values.get(key),
      set: (value) => this.set(key, value),
      subscribe: (listener) => {
        const listeners = this.#listeners.get(key) ?? new Set();
        this.#listeners.set(key, listeners.add(listener));
        return () => {
          listeners.delete(listener);
          if (listeners.size === 0) this.#listeners.delete(key);
        };
      },
    };
  }
}
