import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { click, desk, ids, openIds, part, parts, record, set, story, text, transcript, within } from './helpers.js';

const ROWS = [...story, ...desk(300, 100)];
const marks = (element) => [...element.shadowRoot.querySelectorAll('mark')].map(text);
const count = (element) => text(part(element, 'matches'));
const current = (element) => part(element, 'marked')?.dataset.id;

async function type(element, keys) {
  part(element, 'search').focus();
  await element.updateComplete;
  await sendKeys(keys);
  await element.updateComplete;
}

describe('search', () => {
  it('finds a row in a collapsed episode far off screen, blind to case and accents, and marks it', async () => {
    const element = await transcript({ messages: ROWS, query: 'CAFE' });
    expect([openIds(element), marks(element), count(element), current(element)]).to.eql([
      ['1'],
      ['café'],
      '1 of 1 match',
      '2',
    ]);
    await set(element, { query: '' });
    expect([openIds(element), marks(element)]).to.eql([['3090'], []]);
  });

  it('marks a phrase that runs through bold, and opens steps that match', async () => {
    const element = await transcript({ messages: ROWS, query: '"the north road"' });
    expect(marks(element)).to.eql(['The', 'north', 'road']);
    expect(text(part(element, 'row', '3'))).to.contain('The north road is clear.');
    await set(element, { query: 'gridlock' });
    expect(marks(element)).to.eql(['gridlock']);
  });

  it('steps through the matches in the order shown, and wraps', async () => {
    const element = await transcript({ messages: ROWS });
    const queries = record(element, 'hive-query');
    await type(element, { type: 'from:cy' });
    expect(queries.at(-1)).to.eql({ query: 'from:cy' });
    expect([count(element), current(element)]).to.eql(['1 of 602 matches', '3093']);
    await type(element, { press: 'Enter' });
    expect(current(element)).to.equal('3096');
    await click(element, part(element, 'action-previous'));
    await click(element, part(element, 'action-previous'));
    expect([count(element), current(element)]).to.eql(['602 of 602 matches', '7']);
    await type(element, { press: 'Escape' });
    expect(element.query).to.equal('');
  });

  it('suggests operators and values as the reader types', async () => {
    const element = await transcript({ messages: ROWS });
    const offered = () => [...element.shadowRoot.querySelectorAll('[role=option] code')].map(text);
    await type(element, { type: 'mo' });
    expect(offered()).to.eql(['move:']);
    await type(element, { type: 've:co' });
    await type(element, { press: 'ArrowDown' });
    await type(element, { press: 'Enter' });
    expect([element.query, count(element), offered()]).to.eql(['move:commit ', '1 of 1 match', []]);
  });

  it('never matches or suggests what the reader may not read', async () => {
    const element = await transcript({ messages: ROWS, query: 'bald' });
    expect(count(element)).to.equal('1 of 1 match');
    await set(element, { readAs: 'cy' });
    expect([count(element), text(part(element, 'empty'))]).to.eql(['0 matches', 'No loaded row matches this search.']);
    await set(element, { query: '' });
    await type(element, { type: 'topic:' });
    expect(text(part(element, 'menu'))).to.equal('topic:north');
  });

  it('lists episodes closed for a filter on episodes, and steps through them', async () => {
    const element = await transcript({
      messages: [...story, ...desk(2, 100)],
      query: 'outcome:committed OR outcome:exhausted',
    });
    expect([count(element), ids(element, 'episode'), openIds(element)]).to.eql(['3 episodes', ['110', '100', '1'], []]);
    await type(element, { press: 'Enter' });
    await type(element, { press: 'Enter' });
    expect([count(element), openIds(element)]).to.eql(['2 of 3 episodes', []]);
  });

  it('finds and marks a name and a topic, and knows who spoke without being a member', async () => {
    const element = await transcript({ messages: story, members: { bo: { name: 'Bodil' } }, query: 'bodil tyre' });
    expect(marks(element)).to.include.members(['Bodil', 'tyre']);
    expect(text(within(part(element, 'row', '4'), 'topic').querySelector('mark'))).to.equal('tyre');
    for (const query of ['from:Dana', 'from:dee']) {
      await set(element, { query });
      expect([count(element), part(element, 'hint')]).to.eql(['1 of 1 match', null]);
    }
  });

  it('shows the word, however far down a long row it is', async () => {
    const messages = [{ id: '1', author: 'ada', text: `${'Many words.\n\n'.repeat(300)}needle` }, ...desk(9, 100)];
    const element = await transcript({ messages, query: 'needle' });
    const [mark, viewport] = [element.shadowRoot.querySelector('mark'), part(element, 'viewport')].map((each) =>
      each.getBoundingClientRect(),
    );
    expect(mark.top).to.be.within(viewport.top, viewport.bottom - 20);
  });

  it('keeps the focus, and stops, when an older page fails', async () => {
    const element = await transcript({ messages: story, hasOlder: true, query: 'north' });
    const button = () => part(element, 'search-older').querySelector('button');
    button().focus();
    await click(element, button());
    expect(text(button())).to.equal('Stop');
    await set(element, { status: 'failed' });
    expect([text(button()), element.shadowRoot.activeElement === part(element, 'search')]).to.eql([
      'Search them too',
      true,
    ]);
  });

  it('hints at a mistyped operator, and mends it', async () => {
    const element = await transcript({ messages: ROWS, query: 'mvoe:commit' });
    expect(text(part(element, 'hint'))).to.contain('Did you mean move:commit?');
    await click(element, part(element, 'hint').querySelector('button'));
    expect(current(element)).to.equal('9');
  });

  it('takes in new rows, and searches older pages when asked', async () => {
    const element = await transcript({ messages: ROWS.slice(2000), hasOlder: true, query: 'café' });
    element.addEventListener('hive-load-older', () => {
      const from = Math.max(0, ROWS.length - element.messages.length - 700);
      setTimeout(() => Object.assign(element, { messages: ROWS.slice(from), hasOlder: from > 0 }));
    });
    expect(text(part(element, 'search-older'))).to.contain('were not searched');
    await click(element, part(element, 'search-older').querySelector('button'));
    while (element.hasOlder) await click(element, document.body);
    await element.updateComplete;
    expect([count(element), part(element, 'search-older')]).to.eql(['1 of 1 match', null]);
    await set(element, {
      messages: [
        ...element.messages,
        { id: 'x', author: 'bo', text: 'Cafe again' },
        { id: 'y', author: 'bo', text: 'No' },
      ],
    });
    expect([count(element), ids(element).slice(0, 2)]).to.eql(['2 of 2 matches', ['x', '2']]);
  });

  it('covers 100,000 rows, and gives way to reveal', async () => {
    const element = await transcript({ messages: desk(10_000), query: 'question' });
    expect(count(element)).to.equal('1 of 10,000 matches');
    await set(element, { query: '"turn 777."' });
    expect(parts(element, 'episode')).to.have.length(1);
    expect([await element.reveal('55'), element.query]).to.eql([true, '']);
  });
});
