import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { isByHost } from '../../src/model/rows/sentences.js';
import type { Directory, MessageView } from '../../src/model/rows/types.js';
import { buildEpisode, desks, members } from '../../src/samples/index.js';
import { accent } from '../support/languages.js';
import { click, play, PLAYS_IN_DOCS } from '../support/play.js';
import { chiller, crisps, hrefFor } from '../support/rows.js';

/**
 * `.strings` replaces any label, seen or spoken. Plurals, lists, dates and durations come from `Intl`, by the nearest
 * `lang`. `hive-elements/strings` exports every label in English.
 */
export default { title: 'Design/Languages', tags: ['autodocs'] } satisfies Meta;

const accentNames = (directory: Record<string, { name: string }>): Directory =>
  new Map(Object.entries(directory).map(([id, { name }]) => [id, { name: accent(name) }]));

/** The host's sentences are read from `cueText`, so they still parse. */
const accentRow = (row: MessageView): MessageView => ({
  ...row,
  author: row.byPerson ? accent(row.author) : row.author,
  text: accent(row.text),
  cueText: isByHost(row) ? row.text.replace(/(?<=answered the question: ).*/, accent) : undefined,
  topic: row.topic && accent(row.topic),
  steps: row.steps?.map(({ kind, status, label, elapsedMs }) => ({ kind, status, elapsedMs, label: accent(label) })),
});

const accented = [...crisps, ...chiller].map(accentRow);

/** Labels are accented, lengthened and bracketed, and the rows accented. Any plain English would be a label left behind. */
export const PseudoLocale: StoryObj = {
  name: 'Pseudo-locale',
  globals: { language: 'pseudo' },
  parameters: PLAYS_IN_DOCS,
  render: () =>
    html`<hive-provider class="stack" .members=${accentNames(members)} .desks=${accentNames(desks)} .hrefFor=${hrefFor}>
      <hive-transcript windowing="off" has-older .messages=${accented}></hive-transcript>
      <hive-desk-summary has-older .messages=${accented}></hive-desk-summary>
    </hive-provider>`,
  play: play(click('[part~=action-map]'), click('[part=steps] button')),
};

const arabicMembers = { planner: { name: 'مخطط المسارات' }, tech: { name: 'فني الأسطول' } };
const inArabic = buildEpisode({
  title: 'حرارة المبرد في المستشفى 9 درجات. ماذا نفعل؟',
  outcome: 'committed',
  turns: [
    { author: 'planner', hiveMove: 'propose', text: 'نرسل الشاحنة الثانية إلى المستشفى أولًا.' },
    { author: 'tech', hiveMove: 'evidence', cites: [1], text: 'تعطل المرحّل **أربع مرات** الليلة (الرمز `E-41`).' },
    { author: 'tech', hiveMove: 'aside', audience: ['planner'], text: 'أحتاج عشر دقائق إضافية هناك.' },
    { author: 'field_realist', hiveMove: 'support', cites: [2], text: 'An empty shelf beats warm milk.' },
    { author: 'planner', hiveMove: 'commit', cites: [4], text: 'نحوّل الشاحنة الثانية ونسحب الألبان.' },
  ],
}).map((row) => (row.outcome ? { ...row, text: 'اتفق الفريق بعد أربعة أدوار.' } : row));

/** The layout mirrors with `dir`, and each block of text keeps its own direction. */
export const Arabic: StoryObj = {
  globals: { language: 'ar', direction: 'rtl' },
  render: () => html`<hive-transcript .messages=${inArabic} .members=${arabicMembers}></hive-transcript>`,
};
