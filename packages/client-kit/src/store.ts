import { useLayoutEffect, useState } from 'preact/hooks';

/** A value that lives outside the component tree, and that components can follow with `useStore`. */
export class Store<Value> {
  #value: Value;
  readonly #listeners = new Set<() => void>();

  constructor(value: Value) {
    this.#value = value;
  }

  get value(): Value {
    return this.#value;
  }

  set(value: Value): void {
    this.#value = value;
    for (const listener of this.#listeners) listener();
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }
}

export function useStore<Value>(store: Store<Value>): Value {
  const [, setSeen] = useState({});
  useLayoutEffect(() => store.subscribe(() => setSeen({})), [store]);
  return store.value;
}
