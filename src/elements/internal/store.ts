import type { ReactiveControllerHost } from 'lit';

/** A value that an element draws from. It does for a controller what `@state()` does for an element. */
export class Store<T> {
  readonly #host: ReactiveControllerHost;
  #value: T;

  constructor(host: ReactiveControllerHost, value: T) {
    this.#host = host;
    this.#value = value;
  }

  get value(): T {
    return this.#value;
  }

  set(value: T): void {
    if (Object.is(value, this.#value)) return;
    this.#value = value;
    this.#host.requestUpdate();
  }
}
