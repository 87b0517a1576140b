// This package's React wrapper, laid out as the `hive` subject is.
import { HiveTranscript } from 'hive-elements/react';
import { createElement } from 'react';
import { createRoot } from 'react-dom/client';

let messages, root;
const style = { height: '100%' };
const draw = () =>
  root.render(createElement(HiveTranscript, { messages, style, order: 'oldest-first', expand: 'all' }));

export function mount(container, initialRows) {
  messages = initialRows;
  root = createRoot(container);
  draw();
}
export function append(row) {
  messages = [...messages, row];
  draw();
}
export const scroller = () => document.querySelector('hive-transcript').shadowRoot.querySelector('[part~=viewport]');
