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

const watchers = new Set<() => void>();
let stop: AbortController;
let printing = false;

export const isPrinting = (): boolean => printing;

function startWatching(): void {
  stop = new AbortController();
  const { signal } = stop;
  const tell = (): void => watchers.forEach((watcher) => watcher());
  const setPrinting = (now: boolean): void => {
    if (now === printing) return;
    printing = now;
    tell();
  };
  const print = matchMedia('print');
  printing = print.matches;
  print.addEventListener('change', () => setPrinting(print.matches), { signal });
  addEventListener('beforeprint', () => setPrinting(true), { signal });
  addEventListener('afterprint', () => setPrinting(false), { signal });
  const language = new MutationObserver(tell);
  language.observe(document.documentElement, { attributeFilter: ['lang'] });
  signal.onabort = () => language.disconnect();
}

/** Calls `watcher` when the page's language changes and when printing starts or ends. Gives the way to stop. */
export function watchPage(watcher: () => void): () => void {
  if (!watchers.size) startWatching();
  watchers.add(watcher);
  return () => {
    watchers.delete(watcher);
    if (!watchers.size) stop.abort();
  };
}
