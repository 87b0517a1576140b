import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { isByHost } from '../../src/model/rows/sentences.js';
import type { Directory, MessageView, TurnStep } from '../../src/model/rows/types.js';
import { buildEpisode, desks, members } from '../../src/samples/index.js';
import { accent } from '../support/languages.js';
import { click, play, PLAYS_IN_DOCS } from '../support/play.js';
import { chiller, crisps, hrefFor } from '../support/rows.js';
import { survey, unfinished } from '../support/work.js';

/**
 * `.strings` replaces any label, seen or spoken. Plurals, lists, dates and durations come from `Intl`, by the nearest
 * `lang`. `hive-elements/strings` exports every label in English.
 */
export default { title: 'Design/Languages', tags: ['autodocs'] } satisfies Meta;

const accentNames = (directory: Record<string, { name: string }>): Directory =>
  new Map(Object.entries(directory).map(([id, { name }]) => [id, { name: accent(name) }]));

const accentStep = ({ label, detail, result, failure, ...step }: TurnStep): TurnStep => ({
  ...step,
  label: accent(label),
  detail: detail && accent(detail),
  result: result && accent(result),
  failure: failure && accent(failure),
});

/** The host's sentences are read from `cueText`, so they still parse. */
const accentRow = (row: MessageView): MessageView => ({
  ...row,
  author: row.author in members || isByHost(row) ? row.author : accent(row.author),
  text: accent(row.text),
  cueText: isByHost(row) ? row.text.replace(/(?<=answered the question: ).*/, accent) : undefined,
  topic: row.topic && accent(row.topic),
  model: row.model && accent(row.model),
  steps: row.steps?.map(accentStep),
  attachments: row.attachments?.map((file) => ({ ...file, name: accent(file.name) })),
});

const pseudoLocale = (rows: MessageView[]): StoryObj => {
  const accented = rows.map(accentRow);
  return {
    globals: { language: 'pseudo' },
    parameters: PLAYS_IN_DOCS,
    render: () =>
      html`<hive-provider class="stack" .members=${accentNames(members)} .desks=${accentNames(desks)} .hrefFor=${hrefFor}>
        <hive-transcript windowing="off" has-older .messages=${accented}></hive-transcript>
        <hive-desk-summary has-older .messages=${accented}></hive-desk-summary>
      </hive-provider>`,
    play: play(click('[part~=action-map]'), click('[part=steps] button')),
  };
};

/** Labels are accented, lengthened and bracketed, and the rows accented. Any plain English would be a label left behind. */
export const PseudoLocale: StoryObj = { name: 'Pseudo-locale', ...pseudoLocale([...crisps, ...chiller]) };

/** The same for agents that work. */
export const PseudoLocaleAtWork: StoryObj = {
  name: 'Pseudo-locale at work',
  ...pseudoLocale([...unfinished, ...survey]),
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

const workInArabic = buildEpisode({
  id: 'work',
  title: 'اطلبوا مرحّلًا جديدًا للمبرد.',
  atMillis: Date.UTC(2026, 2, 12, 10),
  turns: [
    { author: 'planner', hiveMove: 'handoff', to: ['tech'], text: 'اطلب القطعة اليوم يا @tech.' },
    {
      author: 'tech',
      status: 'waiting',
      text: 'وجدتها عند المورد الثاني، وينقصني إذن بالدفع.',
      usage: { inputTokens: 820, outputTokens: 64 },
      attachments: [{ name: 'عرض السعر.pdf', size: 48_200 }],
      steps: [
        { kind: 'thinking', label: 'التفكير', detail: 'المورد الأول أرخص، لكن الثاني يوصل غدًا.' },
        { kind: 'tool_call', status: 'error', label: 'طلب السعر', failure: 'انتهت المهلة' },
        { kind: 'tool_call', status: 'awaiting_approval', label: 'دفع الفاتورة' },
      ],
    },
  ],
});

/** The layout mirrors with `dir`, and each block of text keeps its own direction. */
export const Arabic: StoryObj = {
  globals: { language: 'ar', direction: 'rtl' },
  render: () =>
    html`<hive-transcript expand="all" .messages=${[...inArabic, ...workInArabic]} .members=${arabicMembers}></hive-transcript>`,
};
