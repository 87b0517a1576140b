import { audienceOf } from '../../../model/rows/privacy.js';
import type { Viewer } from '../../../model/rows/types.js';
import type { Vocabulary } from '../../../model/search/index.js';
import type { Timeline } from '../../../model/timeline/timeline.js';

function readVocabulary(timeline: Timeline, viewer: Viewer): Required<Vocabulary> {
  const [members, topics] = [new Set<string>(), new Set<string>()];
  /** Authors who are no agents, so that their rows need not be read either. */
  const others = new Set<string>();
  for (let position = 0; position < timeline.size; position++) {
    // To read every row would take too long, and most can bring nothing new.
    const { author, audience, topic, byPerson } = timeline.sourceAt(position);
    const heard = !audience || (Array.isArray(audience) && audience.every((id) => members.has(id)));
    if ((byPerson || members.has(author) || others.has(author)) && heard && (!topic || topics.has(topic))) continue;
    const row = timeline.rowAt(position, viewer);
    if (row.byHost || !row.author) others.add(row.author);
    else if (!row.byPerson && !row.referral) members.add(row.author);
    for (const id of audienceOf(row)) members.add(id);
    if (row.topic) topics.add(row.topic);
  }
  return { members: [...members], topics: [...topics] };
}

const known = new WeakMap<Timeline, { viewer: Viewer; vocabulary: Required<Vocabulary> }>();

/** The agents and topics of the rows that a viewer sees, each in order of its first row. They are read when first used. */
export function vocabularyOf(timeline: Timeline, viewer: Viewer): Required<Vocabulary> {
  const read = (): Required<Vocabulary> => {
    if (known.get(timeline)?.viewer !== viewer)
      known.set(timeline, { viewer, vocabulary: readVocabulary(timeline, viewer) });
    return known.get(timeline)!.vocabulary;
  };
  return {
    get members() {
      return read().members;
    },
    get topics() {
      return read().topics;
    },
  };
}
