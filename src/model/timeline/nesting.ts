// Which rows of a group stand under which: a sub-agent's rows go under the row that started it.

export interface Nesting {
  /** The rows' indexes in the order shown, each row followed by all that is under it. */
  order: readonly number[];
  /** The reverse: where in `order` each index stands. */
  places: readonly number[];
  /** By id. A row whose parent is not here, or that is in a circle of parents, has none. */
  parents: ReadonlyMap<string, string>;
  children: ReadonlyMap<string, readonly string[]>;
  /** From 1, for each row that has a parent. */
  depths: ReadonlyMap<string, number>;
}

export function nest(rows: readonly { id: string; within?: string }[]): Nesting {
  const ids = new Set(rows.map(({ id }) => id));
  const under = Map.groupBy(rows.keys(), (index) => (ids.has(rows[index].within!) ? rows[index].within : undefined));
  const [order, places] = [[] as number[], new Array<number>(rows.length)];
  const [parents, children, depths] = [
    new Map<string, string>(),
    new Map<string, string[]>(),
    new Map<string, number>(),
  ];
  // Any row that the roots do not reach is in or under a circle, and is taken as a root after them.
  for (const root of [...(under.get(undefined) ?? []), ...rows.keys()]) {
    const stack: [index: number, parent?: string][] = [[root]];
    while (stack.length) {
      const [index, parent] = stack.pop()!;
      if (places[index] !== undefined) continue;
      const { id } = rows[index];
      places[index] = order.push(index) - 1;
      if (parent !== undefined) {
        parents.set(id, parent);
        depths.set(id, (depths.get(parent) ?? 0) + 1);
        if (!children.get(parent)?.push(id)) children.set(parent, [id]);
      }
      for (const child of under.get(id)?.toReversed() ?? []) stack.push([child, id]);
    }
  }
  return { order, places, parents, children, depths };
}
