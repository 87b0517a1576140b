// The turns that are under way on a desk, as `streaming` rows. A reply takes each one's place.
import { readId, type Fields } from '../../../model/rows/read-row.js';
import type { MessageView, Viewer } from '../../../model/rows/types.js';
import { notice } from '../projection/notices.js';
import type { Run } from './runs.js';

/** The kind of step that each frame tells of. */
const STEP_KINDS = new Map([
  ['thinking', 'thinking'],
  ['tool_call', 'tool_call'],
  ['tool_result', 'tool_call'],
]);

export class RunningTurns {
  /** Each agent's steps so far, by the id of the call. */
  readonly #steps = new Map<string, Map<unknown, Fields>>();

  /** Takes one of the desk's frames. */
  take({ type, agentId, toolCallId, ...step }: Fields): void {
    const [kind, agent] = [STEP_KINDS.get(`${type}`), readId(agentId) ?? ''];
    if (type === 'agent_reply') this.#steps.delete('');
    if (type === 'agent_reply' || type === 'turn_settled' || type === 'turn_started') this.#steps.delete(agent);
    if (!kind) return;
    const steps = this.#steps.get(agent) ?? new Map<unknown, Fields>();
    const key = toolCallId ?? steps.size;
    this.#steps.set(agent, steps.set(key, { ...steps.get(key), ...step, kind }));
  }

  /** `runs` are the desk's, and `unanswered` the questions that some of them work on outside any episode. */
  rows(runs: readonly Run[], live: readonly string[], unanswered: readonly string[], viewer: Viewer): MessageView[] {
    if (!runs.length) this.#steps.clear();
    const episodeId = live.length === 1 ? live[0] : undefined;
    // The turn may end as an aside, so no other agent sees its steps.
    const shown = [...this.#steps].filter(
      ([agent]) => viewer.kind === 'person' || (viewer.kind === 'agent' && viewer.id === agent),
    );
    const rows = shown.length
      ? shown.map(([agent, steps]) => ({
          id: `${agent}:running`,
          author: agent || undefined,
          steps: [...steps.values()],
          episodeId,
        }))
      : unanswered.map((id) => ({ id: `${id}:running`, text: 'An answer is on its way.' }));
    return rows.map((row) => ({ ...notice({ ...row, status: 'streaming' }), turn: false }));
  }
}
