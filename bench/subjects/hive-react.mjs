// This package's React wrapper, laid out as the `hive` subject is.
import { HiveTranscript } from 'hive-elements/react';
import { createElement } from 'react';
import { reactList } from '../lib/react-list.mjs';

const style = { height: '100%' };

export const { mount, append } = reactList((messages) =>
  createElement(HiveTranscript, { messages, style, order: 'oldest-first', expand: 'all' }),
);
export const scroller = () => document.querySelector('hive-transcript').shadowRoot.querySelector('[part~=viewport]');
