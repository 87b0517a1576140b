import { expect } from '@open-wc/testing';
import { click, episode, ids, mount, part, parts, record, set, story, text, within } from './helpers.js';

const show = (messages, properties = {}) => mount('hive-episode', { messages, windowing: 'off', ...properties });

describe('<hive-episode>', () => {
  it('sums an episode up in its header', async () => {
    const element = await show(story);
    expect(text(part(element, 'title'))).to.equal('Where does the van go?');
    expect(text(part(element, 'stats'))).to.equal('6 turns · 3 members · committed · 3m 12s');
    expect(text(part(element, 'outcome-committed'))).to.equal('committed');
    expect(text(part(element, 'decision'))).to.equal('North it is. Committed by ada');
    expect(part(element, 'avatars').ariaLabel).to.equal('ada, bo and cy');
    expect(part(element, 'strip').ariaLabel).to.equal('proposes, evidence, aside, asks, objects, supports, commits');
  });

  it('shows each row once, in order, with turn numbers', async () => {
    const element = await show(story);
    expect(
      [...element.shadowRoot.querySelectorAll('[data-id]:not([part=episode])')].map((each) => each.dataset.id),
    ).to.eql(story.map(({ id }) => id));
    expect(parts(element, 'turn').map(text)).to.eql([1, 2, 3, 4, 5, 6].map((turn) => `turn ${turn}`));
    expect(text(part(element, 'report'))).to.contain('The desk settled on #north');
  });

  it('collapses, and tells of the reader’s toggles only', async () => {
    const element = await show(story);
    const toggles = record(element, 'hive-toggle');
    await click(element, part(element, 'toggle'));
    expect([element.collapsed, part(element, 'toggle').ariaExpanded, ids(element)]).to.eql([true, 'false', []]);
    await set(element, { collapsed: false });
    expect(ids(element)).to.include('9');
    await click(element, part(element, 'stats'));
    expect(toggles).to.eql([
      { episodeId: '1', collapsed: true },
      { episodeId: '1', collapsed: true },
    ]);
  });

  it('folds a long trigger, and shows the whole of it when asked', async () => {
    const element = await show([{ ...story[0], text: `${'Agenda item.\n\n'.repeat(100)}LAST` }, story[1]], {
      collapsed: true,
    });
    expect(part(element, 'title').offsetHeight).to.be.below(50);
    await set(element, { collapsed: false });
    expect(part(element, 'title').offsetHeight).to.be.below(200);
    await click(element, part(element, 'fold'));
    expect(text(part(element, 'body'))).to.match(/LAST$/);
    expect(part(element, 'title').offsetHeight).to.be.above(2000);
  });

  it('is live only while it has no report, and guesses no outcome from a commit', async () => {
    const element = await show(story.slice(0, -1));
    expect(text(part(element, 'stats'))).to.equal('6 turns · 3 members · 2m 51s');
    expect(part(element, 'decision')).to.equal(null);
    await set(element, { live: true });
    expect(text(part(element, 'stats'))).to.equal('6 turns · 3 members · live · 2m 51s');
    await set(element, { messages: story });
    expect(part(element, 'live')).to.equal(null);
  });

  it('says that an outcome was inferred', async () => {
    const element = await show([
      ...story.slice(0, -1),
      { id: '1:end', episodeId: '1', author: 'hive-report', text: '', outcome: 'committed', inferred: true },
    ]);
    expect(text(part(element, 'outcome'))).to.equal('committed (inferred)');
  });

  it('takes rows that name no episode as one', async () => {
    const element = await show(story.map((row) => ({ ...row, episodeId: null })));
    expect(ids(element, 'episode')).to.eql(['1']);
    expect(text(part(element, 'stats'))).to.contain('6 turns');
  });

  it('indents a referral under the row that asked, and its answer under that', async () => {
    const element = await show(story, { desks: { sales: { name: 'Sales' } } });
    const asker = part(element, 'row', '5');
    const left = (node) => node.getBoundingClientRect().left;
    expect(text(within(asker, 'referral'))).to.match(/^Referred to Sales /);
    expect(left(within(asker, 'referral'))).to.be.above(left(asker));
    expect(left(within(asker, 'referral-answer'))).to.be.above(left(within(asker, 'referral')));
  });

  it('says that a referral got no answer', async () => {
    const none = {
      id: '6',
      episodeId: '1',
      author: 'hive-referral',
      text: '@dee on the Sales desk did not answer the question.',
    };
    expect(text(part(await show([...story.slice(0, 5), none]), 'referral-answer'))).to.contain('No answer from dee');
    const asked = [...story.slice(0, 3), { ...none, text: 'What does it cost?' }];
    expect(text(part(await show([...asked, story[9]]), 'referral'))).to.match(/What does it cost\?.*No answer$/);
    expect(text(part(await show(asked, { live: true }), 'referral'))).to.match(/No answer yet$/);
  });

  it('keeps a strip of 200 moves short, and draws 5,000 rows a few at a time', async () => {
    expect(text(part(await show(episode(0, 200), { collapsed: true }), 'strip'))).to.equal('+180');
    const element = await mount('hive-episode', { messages: episode(0, 5000) });
    expect(ids(element).length).to.be.within(5, 30);
    expect(await element.reveal('4000')).to.equal(true);
    expect(part(element, 'row', '4000').getBoundingClientRect().top).to.be.within(0, innerHeight);
  });
});
