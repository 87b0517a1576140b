// Keys as other programs write them: `hive_move`, `HiveMove` and `HIVE-MOVE` are all `hiveMove`.

/** A word by its letters alone, so that every spelling of it is the same. */
export const lettersOf = (word: unknown): string =>
  typeof word === 'string'
    ? word
        .normalize('NFKC')
        .toLowerCase()
        .replace(/[^a-z]/g, '')
    : '';

const saysNothing = (value: unknown): boolean => (value ?? '') === '' || (Array.isArray(value) && !value.length);

/** Gives a function that spells an object's keys as `names` does. An object that needs no change is returned itself. */
export function respeller(names: readonly string[]): (source: Record<string, unknown>) => Record<string, unknown> {
  const known = new Set(names);
  const byLetters = new Map(names.map((name) => [lettersOf(name), name]));
  return (source) => {
    let copy = source;
    for (const key in source) {
      const name = known.has(key) ? undefined : byLetters.get(lettersOf(key));
      if (!name) continue;
      if (copy === source) copy = { ...source };
      // An empty value in one spelling must not hide an audience in another.
      if (saysNothing(copy[name])) copy[name] = source[key] ?? copy[name];
      delete copy[key];
    }
    return copy;
  };
}
