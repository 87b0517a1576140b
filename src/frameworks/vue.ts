// Types for the tags in Vue 3 templates.
import type { EmitFn, HTMLAttributes, PublicProps } from 'vue';
import type { HiveTag, Listeners, Properties } from './members.js';

/** Vue's type checker reads an element as it reads a component: from `$props` and `$emit`. */
type Component<E> = new () => E & {
  $props: HTMLAttributes & PublicProps & Properties<E>;
  $emit: EmitFn<Required<Listeners<''>>>;
};
type Tags = { [Tag in HiveTag]: Component<HTMLElementTagNameMap[Tag]> };

declare module 'vue' {
  interface GlobalComponents extends Tags {}
}
