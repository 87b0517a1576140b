// What a framework's template may set on each element and hear from it, read off the classes.
import type { LitElement } from 'lit';
import type { HiveEventMap } from '../console/index.js';

export type HiveTag = Extract<keyof HTMLElementTagNameMap, `hive-${string}`>;

/** An element's own properties, all optional. */
export type Properties<E> = Partial<Omit<E, keyof LitElement | 'reveal' | 'saveView' | 'restoreView'>>;

/** A listener for each event, named with a prefix. Events bubble, so any element can hear any of them. */
export type Listeners<Prefix extends string> = {
  [Type in keyof HiveEventMap as `${Prefix}${Type}`]?: (event: HiveEventMap[Type]) => void;
};
