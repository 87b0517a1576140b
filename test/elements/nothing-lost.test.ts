// Rows in unusual places, which must still show all that they hold, and no more.
import { expect, waitUntil } from '@open-wc/testing';
import { Matches } from '../../src/elements/internal/search/matches.js';
import { PERSON } from '../../src/model/rows/privacy.js';
import { parseQuery } from '../../src/model/search/index.js';
import { Timeline } from '../../src/model/timeline/timeline.js';
import { Wording } from '../../src/model/i18n/wording.js';
import { click, desk, ids, part, set, story, text, transcript, within } from './helpers.js';

const asked = (...rows) =>
  [{ author: 'Dana', byPerson: true, text: 'Why?' }, ...rows].map((row, at) => ({
    id: `${at + 1}`,
    episodeId: '1',
    ...row,
  }));
const question = { author: 'hive-referral', text: 'Ask sales.' };

describe('a referral', () => {
  it('shows under a row that cannot be read', async () => {
    const element = await transcript({ messages: asked({ author: 'ada' }, question, { author: 'bo', text: 'Yes.' }) });
    expect(text(part(element, 'referral'))).to.match(/Ask sales.*Yes/);
  });

  it('keeps its answer’s topic and cites, and marks it as a match', async () => {
    const answer = { author: 'bo', text: 'Yes.', topic: 'van', cites: ['2'] };
    const element = await transcript({
      messages: asked({ author: 'ada', text: 'Hm.' }, question, answer),
      query: 'yes',
    });
    const line = part(element, 'referral-answer');
    expect([text(within(line, 'topic')), text(within(line, 'cite'))]).to.eql(['#van', 'turn 1']);
    expect(line.part.contains('match')).to.equal(true);
  });
});

it('a header shows its trigger’s topic, and a gap before it', async () => {
  const [trigger, ...rest] = story;
  const element = await transcript({
    messages: [{ ...trigger, topic: 'van', gapBefore: true }, ...rest],
    expand: 'none',
  });
  expect(text(part(element, 'header'))).to.match(/#van.*could not be loaded/);
});

it('the live region forgets what it said to another reader', async () => {
  const messages = asked({ author: 'host', outcome: 'completed', text: 'Done.' });
  messages[0].audience = ['ada'];
  const element = await transcript({ messages: messages.slice(0, 1) });
  await set(element, { messages });
  await waitUntil(() => element.shadowRoot.textContent.includes('completed: Why?'), 'no notice', { timeout: 5000 });
  await set(element, { readAs: 'bo' });
  expect(element.shadowRoot.innerHTML).not.to.contain('Why?');
});

describe('during a search', () => {
  const loose = ['apple', 'pear'].map((text, at) => ({ id: `${at + 1}`, author: 'ada', text }));

  it('reveal shows a loose row that was hidden', async () => {
    const element = await transcript({ messages: loose, query: 'apple' });
    expect(await element.reveal('2')).to.equal(true);
    expect(ids(element, 'marked')).to.eql(['2']);
  });

  it('the jump to a new row leads to it', async () => {
    const element = await transcript({ messages: loose.slice(0, 1), query: 'apple' });
    await set(element, { messages: loose });
    await click(element, part(element, 'jump'));
    await waitUntil(() => ids(element).includes('2'));
  });

  it('a printout does not mark the stub of an aside that matched', async () => {
    const element = await transcript({ messages: story, query: 'bald' });
    dispatchEvent(new Event('beforeprint'));
    const names = part(element, 'row', '4').part.value;
    dispatchEvent(new Event('afterprint'));
    expect(names).to.equal('row move-aside');
  });

  it('a row that is edited has only its own episode searched again', () => {
    const rows = desk(50);
    let timeline = new Timeline(rows);
    const matches = new Matches(parseQuery('needle', new Wording()), PERSON);
    const steps = () => [...matches.follow(timeline)].length;
    const all = steps();
    timeline = timeline.with(rows.with(15, { ...rows[15], text: 'needle' }));
    expect(steps()).to.equal(all / 50);
    expect(matches.results().positions).to.eql([[15]]);
  });
});

it('a marker’s stray words show in the row and the decision, and can be searched for', async () => {
  const commit = { author: 'ada', hiveMove: 'commit', strayWords: '>50%', text: 'of the vans go.' };
  const messages = asked(commit, { author: 'hive-report', text: 'Committed.' });
  const element = await transcript({ messages, query: '50%' });
  expect(text(part(element, 'match'))).to.match(/>50%.*of the vans go/);
  expect(text(part(element, 'decision'))).to.include('>50% of the vans go.');
});
