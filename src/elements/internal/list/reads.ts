// Notes what a template reads of a value, so that it is drawn again only when one of those answers has changed.

/** A property, or a method with its arguments, and what it gave. */
export type Read = [name: PropertyKey, given: unknown[] | undefined, answer: unknown];

/** `source` as it is, but each read of it is added to `reads`. */
export function watched<T extends object>(source: T, reads: Read[]): T {
  const noted = (name: PropertyKey, given: unknown[] | undefined, answer: unknown): unknown => {
    reads.push([name, given, answer]);
    return answer;
  };
  return new Proxy(source, {
    get(_, name) {
      const value: unknown = Reflect.get(source, name);
      if (typeof value !== 'function') return noted(name, undefined, value);
      return (...given: unknown[]) => noted(name, given, value.apply(source, given));
    },
  });
}

/** It asks in the first order and stops at the first change, so no question is asked that the template would not ask. */
export const givesSame = (source: object, reads: readonly Read[]): boolean =>
  reads.every(([name, given, answer]) => {
    const value = Reflect.get(source, name);
    return Object.is(given ? value.apply(source, given) : value, answer);
  });
