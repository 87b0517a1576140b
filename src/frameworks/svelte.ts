// Types for the tags in Svelte 5.
import type { HTMLAttributes } from 'svelte/elements';
import type { HiveTag, Listeners, Properties } from './members.js';

type Props<E extends EventTarget> = HTMLAttributes<E> & Properties<E> & Listeners<'on' | 'on:'>;
type Tags = { [Tag in HiveTag]: Props<HTMLElementTagNameMap[Tag]> };

declare module 'svelte/elements' {
  interface SvelteHTMLElements extends Tags {}
}
