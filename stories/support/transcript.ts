import type { Args } from '@storybook/web-components-vite';
import { html } from 'lit';
import type { MessageView } from '../../src/model/index.js';
import { hrefFor } from './rows.js';

/** A story's `render`: a transcript of some rows, driven by the story's args. With no height it draws every row. */
export const transcript =
  (messages: MessageView[], height?: number) =>
  ({ order, expand, query, status = 'ready', errorMessage, hasOlder, hideToolbar, readAs }: Args) =>
    html`<hive-transcript
      style=${height ? `height: ${height}px` : ''}
      windowing=${height ? 'on' : 'off'}
      .messages=${messages}
      .order=${order}
      .expand=${expand}
      .query=${query}
      .status=${status}
      .errorMessage=${errorMessage}
      .hasOlder=${hasOlder}
      .hideToolbar=${hideToolbar}
      .readAs=${readAs || undefined}
      .hrefFor=${hrefFor}
    ></hive-transcript>`;
