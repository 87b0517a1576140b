// What a view says of rows that stand under others.
import type { Nesting } from '../../model/timeline/nesting.js';
import type { Timeline } from '../../model/timeline/timeline.js';

export interface SubAgents {
  /** The rows directly under a row. */
  childrenOf(id: string): readonly string[] | undefined;
  depthOf(id: string): number;
  isUnfolded(id: string): boolean;
  /** The outermost row whose fold hides a row. */
  hiddenBy(id: string): string | undefined;
}

const nestingRound = (timeline: Timeline, id: string): Nesting | undefined =>
  timeline.nestingOf(timeline.groupAt(timeline.positionOf(id)!));

/** The rows that a loaded row stands under, nearest first. */
export function ancestorsIn(timeline: Timeline, id: string): string[] {
  const [parents, ancestors] = [nestingRound(timeline, id)?.parents, [] as string[]];
  for (let at = parents?.get(id); at !== undefined; at = parents!.get(at)) ancestors.push(at);
  return ancestors;
}

/** `chosen` tells whether a row must be unfolded or folded, if anything does. Otherwise it unfolds for a match inside. */
export function subAgentsIn(
  timeline: Timeline,
  chosen: (id: string) => boolean | undefined,
  isMatch?: (id: string) => boolean,
): SubAgents {
  const nestingAt = (id: string): Nesting | undefined => nestingRound(timeline, id);
  const aboveMatches = new Map<Nesting, Set<string>>();

  function holdsMatch(id: string): boolean {
    const nesting = nestingAt(id)!;
    if (!aboveMatches.has(nesting)) {
      const above = new Set<string>();
      // Each row comes after its parent here, so going backwards meets it before.
      for (const [child, parent] of [...nesting.parents].reverse())
        if (above.has(child) || isMatch!(child)) above.add(parent);
      aboveMatches.set(nesting, above);
    }
    return aboveMatches.get(nesting)!.has(id);
  }

  const self: SubAgents = {
    childrenOf: (id) => nestingAt(id)?.children.get(id),
    depthOf: (id) => nestingAt(id)?.depths.get(id) ?? 0,
    isUnfolded: (id) => chosen(id) ?? (isMatch !== undefined && holdsMatch(id)),
    hiddenBy: (id) => ancestorsIn(timeline, id).findLast((ancestor) => !self.isUnfolded(ancestor)),
  };
  return self;
}
