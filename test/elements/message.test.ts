import { expect } from '@open-wc/testing';
import { html } from 'lit';
import { MOVE_KINDS, MOVES } from '../../src/model/rows/moves.js';
import { click, mount, part, parts, record, set, story, T0, text } from './helpers.js';

const message = (fields, settings = {}) =>
  mount('hive-message', { message: { id: '1', author: 'ada', text: 'Hello', ...fields }, ...settings });
const stripe = (element) => getComputedStyle(part(element, 'row'));

describe('<hive-message>', () => {
  for (const move of MOVE_KINDS) {
    it(`gives ${move} a stripe and a badge before the author`, async () => {
      const element = await message({ hiveMove: move });
      const badge = element.shadowRoot.querySelector(`[part~=badge][part~=move-${move}]`);
      expect(text(badge)).to.equal(MOVES[move].label);
      expect(badge.getBoundingClientRect().right).to.be.below(part(element, 'author').getBoundingClientRect().left);
      expect(parseFloat(stripe(element).borderInlineStartWidth)).to.equal(['commit', 'result'].includes(move) ? 5 : 3);
      expect(stripe(element).borderInlineStartStyle).to.equal({ aside: 'dashed', unknown: 'dotted' }[move] ?? 'solid');
    });
  }

  it('sets a commit in emerald and bold', async () => {
    const element = await message({ hive_move: 'commit' });
    expect(stripe(element).borderInlineStartColor).to.equal('rgb(4, 120, 87)');
    expect(getComputedStyle(part(element, 'body')).fontWeight).to.equal('700');
  });

  it('follows the page’s colour scheme and tokens', async () => {
    const element = await message({ hiveMove: 'commit' });
    element.parentElement.style.colorScheme = 'dark';
    expect(stripe(element).borderInlineStartColor).to.equal('rgb(47, 214, 163)');
    element.parentElement.style.setProperty('--hive-move-commit', 'rgb(1, 2, 3)');
    expect(stripe(element).borderInlineStartColor).to.equal('rgb(1, 2, 3)');
  });

  it('has no badge and no stripe without a move, and reads no marker in the text', async () => {
    const element = await message({ text: '!commit now' });
    expect(part(element, 'badge')).to.equal(null);
    expect(stripe(element).borderInlineStartWidth).to.equal('0px');
    expect(text(part(element, 'body'))).to.equal('!commit now');
  });

  it('labels and dashes any private row', async () => {
    const element = await message({ audience: ['bo', 'cy'] }, { members: { bo: { name: 'Bo Peep' } } });
    expect(text(part(element, 'audience'))).to.equal('aside between ada, Bo Peep and cy');
    expect(part(element, 'badge')).to.equal(null);
    expect(stripe(element).borderInlineStartStyle).to.equal('dashed');
  });

  it('keeps an elided row’s text, topic and steps out of the DOM', async () => {
    const element = await message({
      elided: true,
      audience: ['bo'],
      text: 'SECRET',
      cueText: 'SECRET',
      topic: 'SECRET',
      steps: [{ label: 'SECRET' }],
    });
    expect(text(part(element, 'stub'))).to.equal('[aside between ada and bo]');
    expect(getComputedStyle(part(element, 'stub')).fontStyle).to.equal('italic');
    expect(element.shadowRoot.innerHTML).not.to.contain('SECRET');
    expect([part(element, 'steps'), part(element, 'action-source')]).to.eql([null, null]);
  });

  it('shows avatar, name, time, topic and cites', async () => {
    const element = await message(
      { atMillis: T0, topic: 'north', cites: ['7'] },
      { members: { ada: { name: 'Ada King' } }, timeZone: 'Asia/Tokyo' },
    );
    const shown = ['avatar', 'author', 'topic', 'cite'].map((name) => text(part(element, name)));
    expect(shown).to.eql(['AK', 'Ada King', '#north', 'not loaded']);
    expect(text(part(element, 'time'))).to.match(/^15 Jan.* 18:00$/);
  });

  it('gives a person no agent’s profile', async () => {
    const element = await message({ byPerson: true }, { members: { ada: { name: 'Ada King' } } });
    expect(text(part(element, 'author'))).to.equal('ada');
  });

  it('shows no time that it cannot trust', async () => {
    for (const atMillis of [0, NaN, -5, 1e20, 'soon', null])
      expect(part(await message({ atMillis }), 'time')).to.equal(null);
  });

  it('shows the row and its author for a blank text', async () => {
    expect(text(part(await message({ text: ' ' }), 'author'))).to.equal('ada');
  });

  it('folds tool steps, and opens them to status, detail, result and time', async () => {
    const element = await message({
      steps: [...story[2].steps!, { kind: 'tool_call', status: 'error', label: 'Map', failure: 'timed out' }],
    });
    expect(text(part(element, 'steps'))).to.equal('2 tool calls · 1 failed · 1.4s Map failed: timed out');
    await click(element, part(element, 'steps').querySelector('button'));
    expect(parts(element, 'step').map((step) => step.innerText.replace(/\s+/g, ' ').trim())).to.eql([
      'Traffic done 1.4s Input road=A1 Output no gridlock',
      'Map failed Error timed out',
    ]);
  });

  it('has the exact source one action away', async () => {
    const cueText = '!propose #a  **Bold** \\* &amp;\n\n\tindented 😀';
    const element = await message({ text: '**Bold**', cueText });
    await click(element, part(element, 'action-source'));
    expect(part(element, 'source').textContent).to.equal(cueText);
  });

  it('folds a very long body, with all of it in place', async () => {
    const element = await message({ text: 'A line.\n'.repeat(300) + 'END' });
    const folded = part(element, 'body').offsetHeight;
    await click(element, part(element, 'fold'));
    expect(part(element, 'body').offsetHeight).to.be.above(folded * 10);
    expect(text(part(element, 'body'))).to.match(/END$/);
  });

  it('previews a 1 MB row plainly, with its size and a way to all of it', async () => {
    const source = '**word** 😀 '.repeat(90_000) + 'END';
    const element = await message({ text: source });
    expect(part(element, 'body').textContent.length).to.be.below(3000);
    expect(text(part(element, 'fold'))).to.match(/Show all 1\.1 ?MB/);
    await click(element, part(element, 'fold'));
    expect(part(element, 'body').textContent === source).to.equal(true);
  });

  it('never widens its box', async () => {
    const wide = `${'x'.repeat(400)}\n\n\`\`\`\n${'y'.repeat(400)}\n\`\`\`\n\n|${' column |'.repeat(30)}\n|${'-|'.repeat(30)}`;
    const element = await mount(
      'hive-message',
      { message: { id: '1', author: 'z'.repeat(200), topic: 't'.repeat(200), hiveMove: 'propose', text: wide } },
      { box: 'width: 320px' },
    );
    expect(element.parentElement.scrollWidth).to.equal(320);
  });

  it('hangs a thread under the row', async () => {
    const element = await mount('hive-message', { message: story[4], thread: [story[5]] });
    expect(text(part(element, 'referral'))).to.contain('Referred to Sales desk');
    expect(text(part(element, 'referral-answer'))).to.match(/dee.*Yes, noon\./);
  });

  it('shows a notice for a row that cannot be read, and reports it', async () => {
    const element = await message({});
    const errors = record(element, 'hive-error');
    await set(element, { message: { id: '1', text: 'no author' } });
    expect(text(part(element, 'notice'))).to.equal('Row 0 could not be read: it has no author.');
    expect(errors).to.have.length(1);
  });

  it('gives hooks the caller’s own object, or the stub, and puts their content in the light DOM', async () => {
    const own = { id: 4, author: 'bo', text: 'psst', audience: ['ada'], extra: true };
    const given: any[] = [];
    const element = await mount('hive-message', {
      message: own,
      renderActions: (row) => (given.push(row), html`<button>Pin</button>`),
    });
    expect(given).to.have.length(1);
    expect(given[0]).to.equal(own);
    expect(element.querySelector('button').offsetWidth).to.be.above(0);
    await set(element, { readAs: 'cy' });
    expect(given.at(-1)).to.eql({ id: '4', author: 'bo', text: '', audience: ['ada'], elided: true });
  });
});

describe('<hive-move-badge> and <hive-desk-indicator>', () => {
  it('shows a badge alone', async () => {
    const badge = await mount('hive-move-badge', { move: 'question' });
    expect(text(part(badge, 'badge'))).to.equal('asks');
    await set(badge, { move: 'shrug' });
    expect(text(part(badge, 'badge'))).to.equal('unknown');
    await set(badge, { move: undefined });
    expect(part(badge, 'badge')).to.equal(null);
  });

  it('says in words whether a desk is at work', async () => {
    const indicator = await mount('hive-desk-indicator');
    expect(part(indicator, 'live')).to.equal(null);
    await set(indicator, { live: true });
    expect(part(indicator, 'live').ariaLabel).to.equal('HiveMind desk, deliberating now');
  });
});

describe('<hive-provider>', () => {
  it('hands its settings down, follows their changes, and yields to nearer ones', async () => {
    const provider = await mount('hive-provider', {
      members: { bo: { name: 'Bo Peep' } },
      strings: { aside: 'aparté' },
    });
    const inner = Object.assign(document.createElement('hive-message'), { message: story[3] });
    provider.append(inner);
    await inner.updateComplete;
    expect([text(part(inner, 'author')), text(part(inner, 'badge'))]).to.eql(['Bo Peep', 'aparté']);
    await set(provider, { readAs: 'cy' });
    await inner.updateComplete;
    expect(part(inner, 'stub')).to.exist;
    await set(inner, { readAs: 'ada' });
    expect(text(part(inner, 'body'))).to.equal('The tyres are bald.');
  });

  it('follows lang for lists, and reports a time zone that does not exist', async () => {
    const element = await message({ audience: ['bo'], atMillis: T0 });
    const errors = record(element, 'hive-error');
    await set(element, { lang: 'de', timeZone: 'Mars/Olympus' });
    expect(text(part(element, 'audience'))).to.equal('aside between ada und bo');
    expect(errors).to.have.length(1);
  });
});
