import { audienceOf } from '../../../model/rows/privacy.js';
import type { Viewer } from '../../../model/rows/types.js';
import type { Vocabulary } from '../../../model/search/index.js';
import { agentOf } from '../../../model/timeline/summary.js';
import type { Timeline } from '../../../model/timeline/timeline.js';

type Spoken = Required<Omit<Vocabulary, 'moves'>>;

function readVocabulary(timeline: Timeline, viewer: Viewer): Spoken {
  const [members, others, topics] = [new Set<string>(), new Set<string>(), new Set<string>()];
  for (let position = 0; position < timeline.size; position++) {
    // To read every row would take too long, and most can bring nothing new.
    const { author, audience, topic, byPerson, outcome } = timeline.sourceAt(position);
    const heard = !audience || (Array.isArray(audience) && audience.every((id) => members.has(id)));
    if (!byPerson && !outcome && members.has(author) && heard && (!topic || topics.has(topic))) continue;
    const row = timeline.rowAt(position, viewer);
    const speaker = row.byPerson ? row.author : agentOf(row);
    if (speaker) (row.byPerson || row.referral || row.relayed ? others : members).add(speaker);
    for (const id of audienceOf(row)) members.add(id);
    for (const each of [row.topic, row.ending?.topic]) if (each) topics.add(each);
  }
  return { members: [...members], others: [...others].filter((id) => !members.has(id)), topics: [...topics] };
}

const known = new WeakMap<Timeline, { viewer: Viewer; vocabulary: Spoken }>();

/** The agents and topics of the rows that a viewer sees, each in order of its first row. They are read when first used. */
export function vocabularyOf(timeline: Timeline, viewer: Viewer): Spoken {
  const read = (): Spoken => {
    if (known.get(timeline)?.viewer !== viewer)
      known.set(timeline, { viewer, vocabulary: readVocabulary(timeline, viewer) });
    return known.get(timeline)!.vocabulary;
  };
  return {
    get members() {
      return read().members;
    },
    get others() {
      return read().others;
    },
    get topics() {
      return read().topics;
    },
  };
}
