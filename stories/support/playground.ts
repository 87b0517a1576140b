// A box for rows or a journal, and the transcript of whatever is in it. Nothing leaves the page.
import { html, LitElement, nothing } from 'lit';
import { PERSON } from '../../src/model/rows/privacy.js';
import { isObject } from '../../src/model/rows/read-row.js';
import type { MessageView } from '../../src/model/rows/types.js';
import { Journal, project } from '../../src/sources/opencompany/index.js';
import { JsonLines } from '../../src/sources/json-lines.js';
import { parseJson } from '../../src/sources/json.js';
import './playground.css';

/** A longer file is shown without being put in the box, which would be slow to edit. */
const MOST_EDITED = 200_000;

function valuesIn(text: string): { values: unknown[]; problems: string[] } {
  const [values, problems] = [[] as unknown[], [] as string[]];
  try {
    const whole = parseJson(text);
    return { values: [isObject(whole) ? (whole.messages ?? whole.rows ?? whole) : whole].flat(), problems };
  } catch {
    const lines = new JsonLines(
      (value) => values.push(value),
      ({ line, cause }) => problems.push(`Line ${line}: ${cause}.`),
    );
    lines.write(text);
    lines.end();
    return { values, problems };
  }
}

/** Rows make one desk, and a journal as many as it has. The busiest comes first. */
function desksOf(values: unknown[]): { name: string; rows: MessageView[] }[] {
  if (!values.some((value) => isObject(value) && value.event))
    return [{ name: '', rows: project(values, { viewer: PERSON }) }];
  const journal = new Journal();
  for (const record of values) journal.add(record);
  return journal.desks
    .map(({ id, name }) => ({ name, rows: journal.messagesOf(id, PERSON) }))
    .sort((a, b) => b.rows.length - a.rows.length);
}

class Playground extends LitElement {
  #text = '';
  #desks: ReturnType<typeof desksOf> = [];
  #problem?: string;
  #shown = 0;

  set text(text: string) {
    const { values, problems } = valuesIn(text);
    [this.#text, this.#problem, this.#desks, this.#shown] = [text, problems[0], desksOf(values), 0];
    this.requestUpdate();
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render(): unknown {
    const onInput = ({ target }: Event) => (this.text = (target as HTMLTextAreaElement).value);
    const onPick = ({ target }: Event) => this.#open((target as HTMLInputElement).files);
    const onDrop = (drop: DragEvent) => {
      if (!drop.dataTransfer?.files.length) return;
      drop.preventDefault();
      void this.#open(drop.dataTransfer.files);
    };
    const text = this.#text.length > MOST_EDITED ? '' : this.#text;
    return html`<div class="stack" @dragover=${(drag: Event) => drag.preventDefault()} @drop=${onDrop}>
      <div class="cluster">
        <label for="rows"><b>Rows or a journal</b> <span class="muted">as JSON or JSON Lines. Paste, or drop a file. Nothing leaves this page.</span></label>
        ${this.#renderDesks()}
        <button @click=${() => this.querySelector('input')!.click()}>Open a file</button>
        <input type="file" hidden @change=${onPick} />
      </div>
      <textarea id="rows" class="panel" rows="7" dir="ltr" wrap="off" spellcheck="false" .value=${text} @input=${onInput}></textarea>
      <p role="status">${this.#problem}</p>
      <hive-transcript .messages=${this.#desks[this.#shown]?.rows}></hive-transcript>
    </div>`;
  }

  #renderDesks(): unknown {
    if (this.#desks.length < 2) return nothing;
    const choose = ({ target }: Event): void => {
      this.#shown = (target as HTMLSelectElement).selectedIndex;
      this.requestUpdate();
    };
    return html`<select aria-label="Desk" @change=${choose}>
      ${this.#desks.map(({ name }, at) => html`<option .selected=${at === this.#shown}>${name}</option>`)}
    </select>`;
  }

  async #open(files: FileList | null): Promise<void> {
    if (files?.length) this.text = await files[0].text();
  }
}

customElements.define('story-playground', Playground);

export const playground = (text: string) => html`<story-playground .text=${text}></story-playground>`;
