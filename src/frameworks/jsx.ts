// Types for the plain tags in React 19, which sets properties and `onhive-…` listeners by itself.
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { HiveTag, Listeners, Properties } from './members.js';

type Props<E> = DetailedHTMLProps<HTMLAttributes<E>, E> & Properties<E> & Listeners<'on'>;
type Tags = { [Tag in HiveTag]: Props<HTMLElementTagNameMap[Tag]> };

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements extends Tags {}
  }
}
