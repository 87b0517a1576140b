import { createComponent } from '@lit/react';
import * as React from 'react';
import type { HiveElement } from '../elements/internal/hive-element.js';
import { define } from '../elements/define.js';
import type { HiveEventMap } from '../elements/events.js';
import type { HiveTag, Properties } from '../frameworks/members.js';
import { useRowContent, type EpisodeRenderer, type RowRenderer } from './row-content.js';

/** Events bubble, so every wrapper takes all of them. `onToggle` and `onError` are React's own. */
const EVENTS = {
  onHiveToggle: 'hive-toggle',
  onHiveLoadOlder: 'hive-load-older',
  onHiveRetry: 'hive-retry',
  onHiveNavigate: 'hive-navigate',
  onHiveQuery: 'hive-query',
  onHiveReadAs: 'hive-read-as',
  onHiveError: 'hive-error',
} as const;

type Handlers = { [Name in keyof typeof EVENTS]?: (event: HiveEventMap[(typeof EVENTS)[Name]]) => void };

interface Renderers {
  /** The page's own controls for a row now drawn. */
  renderActions?: RowRenderer;
  /** The page's own body for a row now drawn. Return nothing to keep the default. */
  renderBody?: RowRenderer;
  /** The page's own content under a row now drawn. */
  renderRowFooter?: RowRenderer;
  /** The page's own content at the foot of an open episode. */
  renderEpisodeFooter?: EpisodeRenderer;
}

export type HiveProps<E> = React.HTMLAttributes<E> & Omit<Properties<E>, keyof Renderers> & Renderers & Handlers;
export type HiveComponent<E> = React.ForwardRefExoticComponent<HiveProps<E> & React.RefAttributes<E>>;

/** Registers an element and gives its React component. */
export function wrap<E extends HiveElement>(tagName: HiveTag, elementClass: new () => E): HiveComponent<E> {
  define({ [tagName]: elementClass });
  // Flushing a row's content also flushes the page's pending render, which may set properties during an update.
  (elementClass as unknown as typeof HiveElement).disableWarning?.('change-in-update');
  const element = createComponent<HiveElement>({ react: React, tagName, elementClass, events: EVENTS });
  const component = React.forwardRef<HiveElement, HiveProps<HiveElement>>(({ children, ...props }, ref) => {
    const [renderActions, actions] = useRowContent(props.renderActions);
    const [renderBody, bodies] = useRowContent(props.renderBody);
    const [renderRowFooter, footers] = useRowContent(props.renderRowFooter);
    const [renderEpisodeFooter, feet] = useRowContent(props.renderEpisodeFooter);
    const hooks = { renderActions, renderBody, renderRowFooter, renderEpisodeFooter };
    return React.createElement(element, { ...props, ref, ...hooks }, children, actions, bodies, footers, feet);
  });
  component.displayName = tagName;
  return component as unknown as HiveComponent<E>;
}
