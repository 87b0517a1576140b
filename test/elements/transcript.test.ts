import { expect, waitUntil } from '@open-wc/testing';
import {
  click,
  desk,
  episode,
  frames,
  ids,
  mount,
  openIds,
  part,
  parts,
  record,
  set,
  story,
  text,
  transcript,
  within,
} from './helpers.js';

const whole = (properties) => mount('hive-transcript', { windowing: 'off', ...properties });
const loose = (id) => ({ id, author: 'ada', text: `Loose ${id}` });

describe('<hive-transcript>', () => {
  it('puts the newest episode first and open, with its rows oldest first, and has no composer', async () => {
    const element = await whole({ messages: [...episode(0), loose('a'), loose('b'), ...episode(10)] });
    expect(ids(element, 'episode')).to.eql(['10', '0']);
    expect(ids(element)).to.eql(['11', '12', '13', 'a', 'b']);
    expect([...element.shadowRoot.querySelectorAll('input, textarea, [contenteditable]')]).to.eql([
      part(element, 'search'),
    ]);
  });

  it('is a chat timeline oldest first, with one block for each of two episodes that interleave', async () => {
    const [a, b] = [episode(0, 2, false), episode(10, 2, false)];
    const element = await whole({
      messages: [a[0], b[0], a[1], b[1], loose('x'), b[2], a[2]],
      order: 'oldest-first',
      expand: 'all',
    });
    expect(ids(element)).to.eql(['1', '2', '11', '12', 'x']);
  });

  it('follows expand, and keeps what the reader chose', async () => {
    const element = await whole({ messages: desk(3), expand: 'none' });
    expect(openIds(element)).to.eql([]);
    await click(element, within(part(element, 'episode', '0'), 'toggle'));
    await set(element, { messages: structuredClone(desk(4)), expand: 'latest' });
    expect(openIds(element)).to.eql(['30', '0']);
    await click(element, part(element, 'expand'));
    expect(openIds(element)).to.have.length(4);
    await click(element, part(element, 'expand'));
    expect(openIds(element)).to.eql([]);
  });

  it('never closes an episode on screen for a new one', async () => {
    const element = await transcript({ messages: [...episode(0), ...episode(10)] });
    await set(element, { messages: [...element.messages, ...episode(20, 1, false)], liveEpisodes: [20] });
    expect(openIds(element)).to.eql(['20', '10']);
    expect(within(part(element, 'episode', '20'), 'live')).to.exist;
  });

  it('replaces a repeated id in its place, and leaves other rows’ nodes alone', async () => {
    const element = await whole({ messages: episode(0) });
    const kept = within(part(element, 'row', '1'), 'body').firstElementChild;
    await set(element, { messages: [...element.messages, { ...element.messages[2], text: 'Edited' }] });
    expect(ids(element)).to.eql(['1', '2', '3']);
    expect(text(within(part(element, 'row', '2'), 'body'))).to.equal('Edited');
    expect(kept.isConnected).to.equal(true);
  });

  it('tells loading, empty and failed apart', async () => {
    const element = await transcript({ status: 'loading' });
    const shown = () => ['loading', 'empty', 'error', 'status'].filter((name) => part(element, name));
    expect(shown()).to.eql(['loading']);
    await set(element, { status: 'ready' });
    expect(shown()).to.eql(['empty']);
    await set(element, { status: 'failed', errorMessage: 'Not signed in.' });
    expect(shown()).to.eql(['error']);
    expect(text(part(element, 'error'))).to.contain('Not signed in.');
    const retries = record(element, 'hive-retry');
    await click(element, part(element, 'retry'));
    expect(retries).to.have.length(1);
    await set(element, { status: 'reconnecting', messages: story });
    expect([shown(), ids(element, 'episode')]).to.eql([['status'], ['1']]);
  });

  it('shows an unreadable row as a notice in its place, reports it once, and shows the rest', async () => {
    const element = await whole({});
    const errors = record(element, 'hive-error');
    await set(element, { messages: [loose('a'), null, loose('b')] });
    await set(element, { messages: [...element.messages, loose('c')] });
    expect(text(part(element, 'loose'))).to.match(/Loose a.*Row 1 could not be read: it is not an object\..*Loose b/);
    expect(errors.map(({ error }) => error.message)).to.eql(['Row 1 could not be read: it is not an object.']);
  });

  it('says that an episode is partial while older pages exist', async () => {
    const element = await whole({ messages: story.slice(2, -1), hasOlder: true });
    expect(text(part(element, 'stats'))).to.equal('5+ turns · 3+ members');
    expect(text(part(element, 'header'))).to.contain('Earlier turns are not loaded');
    expect(parts(element, 'cite').map(text)).to.eql(['not loaded', 'bo at 09:00', 'bo at 09:02']);
    await set(element, { messages: story.slice(0, -1) });
    expect(parts(element, 'cite').map(text)).to.eql(['turn 1', 'turn 2', 'turn 5']);
  });

  it('asks once for each older page as the reader nears it, and on demand', async () => {
    const element = await transcript({ messages: desk(60, 1000), status: undefined });
    const asks = record(element, 'hive-load-older');
    await set(element, { hasOlder: true });
    expect(asks).to.have.length(0);
    part(element, 'viewport').scrollTop = 1e7;
    await frames();
    part(element, 'viewport').scrollTop -= 20;
    await frames();
    expect(asks).to.have.length(1);
    await click(element, part(element, 'older'));
    expect(asks).to.have.length(2);
  });

  it('reveals a row, a referral’s answer, a trigger or an episode', async () => {
    const element = await transcript({ messages: [...story, ...desk(500, 100)] });
    const box = part(element, 'viewport').getBoundingClientRect();
    for (const [id, name] of [
      ['2505', 'row'],
      ['6', 'referral-answer'],
      ['3000', 'title'],
    ]) {
      expect(await element.reveal(id)).to.equal(true);
      expect(part(element, name, id).getBoundingClientRect().top).to.be.within(box.top, box.bottom - 20);
      expect(part(element, name, id).closest('.marked')).to.exist;
    }
    expect(await element.reveal('nowhere')).to.equal(false);
  });

  it('turns others’ asides into stubs when read as an agent', async () => {
    const element = await whole({ messages: story, readAs: 'cy' });
    expect(element.shadowRoot.innerHTML).not.to.match(/tyres/);
    await set(element, { readAs: 'ada' });
    expect(text(part(element, 'row', '4'))).to.contain('The tyres are bald.');
  });

  it('fills its slots, and can go without its toolbar', async () => {
    const element = await transcript({});
    element.innerHTML = ['header', 'toolbar', 'empty', 'footer']
      .map((slot) => `<p slot="${slot}">${slot}</p>`)
      .join('');
    expect([...element.children].map((child) => child.offsetHeight > 0)).to.eql([true, true, true, true]);
    expect(part(element, 'toolbar').offsetHeight).to.equal(0);
    await set(element, { hideToolbar: true });
    expect(part(element, 'toolbar')).to.equal(null);
  });

  it('asks the page for content only for rows drawn, and takes it away again', async () => {
    const signals: AbortSignal[] = [];
    const renderBody = (row, { signal }) => (
      signals.push(signal),
      Object.assign(document.createElement('em'), { textContent: row.id })
    );
    const element = await transcript({ messages: desk(1000), expand: 'all', renderBody });
    expect(signals.length).to.be.below(30);
    part(element, 'viewport').scrollTop = 200_000;
    await frames();
    expect(signals[0].aborted).to.equal(true);
    expect(element.children.length)
      .to.equal(signals.filter(({ aborted }) => !aborted).length)
      .and.be.within(3, 30);
    element.remove();
    expect(signals.every(({ aborted }) => aborted)).to.equal(true);
  });

  it('announces new rows in batches, and is silent about history', async () => {
    const element = await transcript({ messages: story.slice(2, 7) });
    const said = () => text(element.shadowRoot.querySelector('[aria-live=polite]'));
    await set(element, { messages: story.slice(0, 7) });
    await set(element, { messages: story.slice(0, 8) });
    await waitUntil(said, 'nothing was said', { timeout: 5000 });
    expect(said()).to.equal('bo: supports');
    await set(element, { messages: story.slice(0, 9) });
    await set(element, { messages: story });
    await waitUntil(() => said() !== 'bo: supports', 'nothing more was said', { timeout: 5000 });
    expect(said()).to.equal('2 new rows. Episode committed: Where does the van go?');
  });

  it('prints every loaded row, expanded, with asides as stubs unless asked, and then goes back', async () => {
    const element = await transcript({ messages: [...story, ...desk(30, 100)] });
    part(element, 'viewport').scrollTop = 900;
    await frames();
    const before = ids(element, 'episode').find((id) => part(element, 'episode', id).getBoundingClientRect().top > 100);
    const top = part(element, 'episode', before).getBoundingClientRect().top;
    const print = () => {
      dispatchEvent(new Event('beforeprint'));
      const printed = [
        ids(element).length,
        /bald/.test(element.shadowRoot.innerHTML),
        /gridlock/.test(element.shadowRoot.innerHTML),
      ];
      dispatchEvent(new Event('afterprint'));
      return printed;
    };
    expect(print()).to.eql([30 * 8 + 8, false, true]);
    expect(part(element, 'episode', before).getBoundingClientRect().top).to.be.closeTo(top, 1);
    await set(element, { withAsides: true });
    expect(print()[1]).to.equal(true);
  });
});
