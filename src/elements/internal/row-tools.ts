// The code that only some rows, or some choices, need. Each piece loads when it is first needed.
import type { Choices } from './choices.js';
import type { HiveElement } from './hive-element.js';
import { Lazy } from './lazy.js';
import type { Inputs } from './view.js';

export class RowTools {
  readonly #work: Lazy<typeof import('./row/work.js')>;
  readonly #colours: Lazy<typeof import('./row/colours.js')>;
  readonly #outline: Lazy<typeof import('./row/brief.js')>;
  readonly #chain: Lazy<typeof import('../../model/timeline/chain.js')>;

  constructor(host: HiveElement) {
    this.#work = Lazy.styled(host, () => import('./row/work.js'));
    this.#colours = Lazy.styled(host, () => import('./row/colours.js'));
    this.#outline = Lazy.styled(host, () => import('./row/brief.js'));
    this.#chain = new Lazy(host, () => import('../../model/timeline/chain.js'));
  }

  /** Resolves when all that was asked for has loaded. */
  get loading(): Promise<unknown> {
    return Promise.all([this.#work, this.#colours, this.#outline, this.#chain].map(({ loading }) => loading));
  }

  /** A printout cannot wait, so what draws work loads with the rows, and not when one of them is drawn. */
  loadFor(rows: readonly (Record<string, unknown> | null)[]): void {
    if (
      !this.#work.loading &&
      rows.some((row) => row?.steps || row?.attachments || row?.within || row?.status || row?.usage || row?.model)
    )
      void this.#work.get();
  }

  inputsFor(
    { isOutline, switches }: Choices,
    isPrinting: boolean,
  ): Pick<Inputs, 'work' | 'colours' | 'outline' | 'chain'> {
    if (isOutline) void this.#outline.get();
    if (switches.why) void this.#chain.get();
    return {
      work: this.#work.value,
      outline: isOutline && !isPrinting ? this.#outline.value : undefined,
      chain: this.#chain.value,
      colours: () => {
        void this.#colours.get();
        return this.#colours.value?.coloured;
      },
    };
  }
}
