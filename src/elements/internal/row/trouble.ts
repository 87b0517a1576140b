import { css, html, type TemplateResult } from 'lit';
import { Hourglass, TriangleAlert, UserRound } from 'lucide';
import type { Trouble } from '../../../model/i18n/work-labels.js';
import { icon } from '../theme/icon.js';

/** For what says in a line what a fold holds. */
export const troubleStyles = css`
  .excerpt { min-width: 0; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .trouble { display: flex; gap: 0.4em; align-items: start; padding-inline-start: 1.5em; color: var(--_accent); font-size: 0.9em; }
  .trouble .icon { height: 1lh; }
  .past { --_accent: var(--_muted); }
`;

export const renderTrouble = ({ tone, text }: Trouble): TemplateResult =>
  html`<div part="trouble" class="trouble ${{ failed: 'outcome-failed', waiting: 'waiting', past: 'past' }[tone]}">${icon({ failed: TriangleAlert, waiting: Hourglass, past: UserRound }[tone])}<bdi>${text}</bdi></div>`;
