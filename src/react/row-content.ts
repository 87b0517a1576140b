// Carries React content into the rows that an element draws. Portals keep it in the page's React tree, with its
// context, state and error boundaries.
import { createElement, memo, useMemo, useState, useSyncExternalStore, type ReactNode } from 'react';
import { createPortal, flushSync } from 'react-dom';
import type { RowContext } from '../elements/internal/settings.js';
import type { MessageView } from '../model/rows/types.js';
import type { EpisodeView } from '../model/timeline/episode.js';

/** React content for a row now drawn, or nothing for the default. It is not a component, so it may use no hooks. */
export type RowRenderer = Renderer<MessageView>;
export type EpisodeRenderer = Renderer<EpisodeView>;

type Renderer<T> = (row: T) => ReactNode;
type Hook<T> = (row: T, context: RowContext) => unknown;

interface Place {
  key: number;
  /** A row, or an episode. */
  row: unknown;
  container: HTMLElement;
}

/** The rows that have content now, as a store for React. */
class Places {
  readonly #places = new Map<HTMLElement, Place>();
  /** A container keeps its key, and so its React state, when its row or the renderer is replaced. */
  readonly #keys = new WeakMap<HTMLElement, number>();
  readonly #changes = new EventTarget();
  #snapshot?: Place[];
  #lastKey = 0;

  readonly read = (): Place[] => (this.#snapshot ??= [...this.#places.values()]);

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#changes.addEventListener('change', listener);
    return () => this.#changes.removeEventListener('change', listener);
  };

  hookFor<T>(render: Renderer<T>): Hook<T> {
    return (row, { container, signal, beforeLayout }) => {
      if ((render(row) ?? false) === false) return undefined;
      if (!this.#keys.has(container)) this.#keys.set(container, ++this.#lastKey);
      this.#places.set(container, { key: this.#keys.get(container)!, row, container });
      this.#changed();
      signal.onabort = () => {
        this.#places.delete(container);
        this.#changed();
      };
      beforeLayout(this.#flush);
      return container;
    };
  }

  #changed(): void {
    // React reads the store when it is told, and again when it renders. Telling it of every row would be quadratic.
    if (!this.#snapshot) return;
    this.#snapshot = undefined;
    queueMicrotask(() => this.#tell());
  }

  readonly #flush = (): void => flushSync(() => this.#tell());

  #tell(): void {
    this.#changes.dispatchEvent(new Event('change'));
  }
}

const Content = memo(function RowContent({ render, row, container }: Place & { render: Renderer<never> }) {
  return createPortal(render(row as never), container);
});

function Portals({ places, render }: { places: Places; render: Renderer<never> }): ReactNode {
  const drawn = useSyncExternalStore(places.subscribe, places.read, places.read);
  return drawn.map((place) => createElement(Content, { ...place, render }));
}

/** Gives the hook to set on the element, and the portals to render among its children. */
export function useRowContent<T>(render?: Renderer<T>): [Hook<T> | undefined, ReactNode] {
  const [places] = useState(() => new Places());
  const hook = useMemo(() => (render ? places.hookFor(render) : undefined), [places, render]);
  return [hook, render ? createElement(Portals, { places, render }) : null];
}
