// Keys as other programs write them: `hive_move`, `HiveMove` and `HIVE-MOVE` are all `hiveMove`.

/** A word by its letters alone, so that every spelling of it is the same. */
export const lettersOf = (word: unknown): string =>
  typeof word === 'string'
    ? word
        .normalize('NFKC')
        .toLowerCase()
        .replace(/[^a-z]/g, '')
    : '';

const MAX_KEYS_KEPT = 1000;

const saysNothing = (value: unknown): boolean => (value ?? '') === '' || (Array.isArray(value) && !value.length);

/** Gives a function that spells an object's keys as `names` does. An object that needs no change is returned itself. */
export function respeller(names: readonly string[]): (source: Record<string, unknown>) => Record<string, unknown> {
  const byLetters = new Map(names.map((name) => [lettersOf(name), name]));
  // Rows have the same few keys, so each is looked at once.
  const met = new Map<string, string>();
  const nameFor = (key: string): string => {
    if (met.size > MAX_KEYS_KEPT) met.clear();
    return met.get(key) ?? met.set(key, byLetters.get(lettersOf(key)) ?? key).get(key)!;
  };
  return (source) => {
    let copy = source;
    for (const key in source) {
      const name = nameFor(key);
      if (name === key) continue;
      if (copy === source) copy = { ...source };
      // An empty value in one spelling must not hide an audience in another.
      if (saysNothing(copy[name])) copy[name] = source[key] ?? copy[name];
      delete copy[key];
    }
    return copy;
  };
}
