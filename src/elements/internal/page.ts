// What the elements watch on the page. One set of listeners serves them all, and only while one is connected.

/** The boxes round an element as the browser lays them out: through slots and out of shadow roots. */
export function* ancestorsOf(element: Element): Generator<Element> {
  let at: Element | undefined = element;
  while ((at = at.assignedSlot ?? at.parentElement ?? (at.parentNode as ShadowRoot | null)?.host)) yield at;
}

export function languageOf(element: Element): string | undefined {
  const lang = [element, ...ancestorsOf(element)].find((each) => each.hasAttribute('lang'))?.getAttribute('lang');
  try {
    return Intl.getCanonicalLocales(lang || [])[0];
  } catch {
    return undefined; // As the browser does with a tag that it cannot read.
  }
}

/** Lets the page draw and take input before going on. */
export const nextTask = (): Promise<void> => new Promise((resume) => setTimeout(resume));

/** The window that an element is in, which may be a frame or a pop-out and not the one that loaded this code. */
export const windowOf = ({ ownerDocument }: Node): Window & typeof globalThis => ownerDocument?.defaultView ?? window;

/** What is watched in one window. */
class Watch {
  readonly watchers = new Set<() => void>();
  readonly stop = new AbortController();
  isPrinting: boolean;

  constructor(page: Window) {
    const { signal } = this.stop;
    const print = page.matchMedia('print');
    this.isPrinting = print.matches;
    print.addEventListener('change', () => this.#setPrinting(print.matches), { signal });
    page.addEventListener('beforeprint', () => this.#setPrinting(true), { signal });
    page.addEventListener('afterprint', () => this.#setPrinting(false), { signal });
    const language = new MutationObserver(() => this.#tell());
    language.observe(page.document.documentElement, { attributeFilter: ['lang'] });
    signal.onabort = () => language.disconnect();
  }

  #setPrinting(now: boolean): void {
    if (now === this.isPrinting) return;
    this.isPrinting = now;
    this.#tell();
  }

  #tell(): void {
    for (const watcher of this.watchers) watcher();
  }
}

const watches = new WeakMap<Window, Watch>();

export const isPrinting = (element: Element): boolean => Boolean(watches.get(windowOf(element))?.isPrinting);

/** Calls `watcher` when the language of an element's page changes, and when printing starts or ends. Gives the way to stop. */
export function watchPage(element: Element, watcher: () => void): () => void {
  const page = windowOf(element);
  const watch = watches.get(page) ?? new Watch(page);
  watches.set(page, watch);
  watch.watchers.add(watcher);
  return () => {
    watch.watchers.delete(watcher);
    if (watch.watchers.size) return;
    watch.stop.abort();
    watches.delete(page);
  };
}
