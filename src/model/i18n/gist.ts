// The one line of a header that says what came of an episode.
import { showControls } from '../../text/controls.js';
import { isPrivate } from '../rows/privacy.js';
import type { Row } from '../rows/read-row.js';
import { isSameTopic } from '../timeline/decision.js';
import type { Episode } from '../timeline/episode.js';
import { authorName, excerptOf, lineOf } from './labels.js';
import type { Wording } from './wording.js';
import { asksApproval, hasFailed } from '../rows/steps.js';

export interface Gist {
  kind: keyof typeof READINGS;
  text: string;
  /** What the text is, and whose: `Committed by Ann`. */
  byline: string;
}

type Reading = (episode: Episode, words: Wording) => [text: string, byline: string] | false | undefined;

const nameOf = (row: Row, words: Wording): string => showControls(authorName(row, words));
const RIVAL_LENGTH = 55;

const decision: Reading = ({ decision }, words) =>
  decision && [
    decision.statement ? lineOf(decision.statement, words) : '',
    words.say('committedBy', { name: nameOf(decision.commit, words) }),
  ];

const result: Reading = ({ result }, words) =>
  result && [lineOf(result, words), words.say('resultBy', { name: nameOf(result, words) })];

const waiting: Reading = ({ waiting: row }, words) => {
  if (!row) return undefined;
  const asked = row.steps?.filter(asksApproval).map(({ label }) => label);
  const [name, time] = [nameOf(row, words), row.atMillis && words.when(row.atMillis)];
  const text = asked?.length ? showControls(words.list(asked)) : lineOf(row, words);
  return [text, time ? words.say('waitsSince', { name, time }) : words.say('waitsFor', { name })];
};

/** Of an episode that has not ended, only a failure that nothing came after. */
const failure: Reading = ({ outcome, report, rows, turnRows }, words) => {
  const last = turnRows.at(-1);
  const row =
    outcome === 'failed'
      ? last?.failedTurn
        ? last
        : report!.text
          ? report
          : rows.findLast((each) => each.failedTurn)
      : !outcome && last?.failedTurn && last;
  if (!row) return outcome === 'failed' && ['', words.say('whyNotGiven')];
  const step = row.steps?.findLast(hasFailed);
  return [
    row.text || !step ? lineOf(row, words) : words.say('stepFailed', { label: showControls(step.label) }),
    words.say('whyItFailed'),
  ];
};

/** The options that the report names, each in the words of its proposal. A report that names none leaves all of them. */
const rivals: Reading = ({ outcome, report, rows }, words) => {
  if (outcome !== 'deadlocked') return undefined;
  const proposals = rows.filter((row) => row.hiveMove === 'propose' && !row.within && !isPrivate(row));
  const proposalOn = (topic: string): Row | undefined => proposals.findLast((row) => isSameTopic(row.topic, topic));
  const named = report!.ending!.rivals?.map((topic) => proposalOn(topic)?.text || `#${topic}`);
  const options =
    named ?? proposals.filter((row) => !row.topic || row === proposalOn(row.topic)).map(({ text }) => text);
  return options.length > 1 && [options.map((text) => excerptOf(text, RIVAL_LENGTH)).join(' ↔ '), words.say('rivals')];
};

const lastWords: Reading = ({ turnRows, rows }, words) => {
  const isSaid = (row: Row): boolean =>
    !row.byHost && row.status !== 'streaming' && Boolean(row.text || row.attachments?.length);
  const row =
    turnRows.findLast((each) => isSaid(each) && !isPrivate(each)) ??
    turnRows.findLast((each) => isSaid(each) || each.elided);
  const writer = rows.findLast(({ status }) => status === 'streaming');
  if (row) return [lineOf(row, words), words.say('lastSaidBy', { name: nameOf(row, words) })];
  if (writer) return ['', words.say('isWriting', { name: nameOf(writer, words) })];
  return turnRows.length > 0 && [lineOf(turnRows.at(-1)!, words), words.say('lastDone')];
};

const silence: Reading = ({ outcome, missing }, words) => [
  '',
  missing ? '' : words.say(outcome ? 'noReply' : 'noReplyYet'),
];

/** In order: the first that has something to say is the gist. */
const READINGS = { decision, result, waiting, failure, rivals, lastWords, silence };

export function gistOf(episode: Episode, words: Wording): Gist {
  let gist: Gist | undefined;
  for (const [kind, read] of Object.entries(READINGS)) {
    const said = !gist && read(episode, words);
    if (said) gist = { kind: kind as Gist['kind'], text: said[0], byline: said[1] };
  }
  return gist!;
}
