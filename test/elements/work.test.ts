import { expect, waitUntil } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { APPROVAL, asked, PICTURE, run } from '../fixtures/work.js';
import { click, ids, mount, part, parts, set, text, transcript, within } from './helpers.js';
import { isOnScreen, scroll } from './screen.js';

const message = (fields, settings = {}) =>
  mount('hive-message', { message: { id: '1', author: 'bo', text: '', ...fields }, ...settings });
const open = (element, box) => click(element, box.querySelector('button'));

describe('a run that works', () => {
  it('says in its closed header what came of it, and shows a hand-off, names and usage when open', async () => {
    const element = await transcript({
      messages: run,
      expand: 'none',
      members: { bo: { name: 'Bo' } },
      desks: { commercial: { name: 'Sales' } },
    });
    expect(text(part(element, 'gist'))).to.equal('Leave at nine in van 2, depot first. Result from ana');
    expect(text(part(element, 'stats'))).to.match(/^5 turns · 2 members · completed · .* · 4.5k tokens · US\$0.016$/i);
    await click(element, part(element, 'toggle'));
    const row = part(element, 'row', 'hand');
    expect([text(within(row, 'to')), parts(row, 'mention').map(text)]).to.eql(['→Bo', ['@Bo', '@Sales']]);
    expect(text(within(row, 'usage'))).to.contain('model-a');
    expect(element.shadowRoot.innerHTML).not.to.contain('SECRET-EXTRA');
  });

  it('shows who spoke and where there was trouble, with no moves, and keeps the first turn on the first screen', async () => {
    const messages = asked(
      'a',
      { author: 'ana', text: 'One.' },
      { status: 'failed', text: 'No.' },
      { status: 'waiting' },
    );
    messages[0].text = 'A long question.\n\n'.repeat(60);
    const element = await transcript({ messages, liveEpisodes: ['a'] });
    expect(part(element, 'strip').ariaLabel).to.equal('ana, bo: failed turn, bo: waiting');
    expect([part(element, 'live'), text(within(part(element, 'stats'), 'state-waiting'))]).to.eql([null, 'waiting']);
    expect(isOnScreen(part(element, 'row'), part(element, 'viewport'))).to.equal(true);
  });

  it('has the page’s own moves, in their own colour, and no other', async () => {
    const messages = asked('a', { hiveMove: 'amend', text: 'Ten.' }, { hiveMove: 'shrug', text: 'Eh.' });
    const element = await transcript(
      { messages, moves: { amend: { label: 'amends' }, 'x{}': { label: 'no' } } },
      { style: '--hive-move-amend: rgb(1, 2, 3)' },
    );
    expect([parts(element, 'badge').map(text), part(element, 'strip').ariaLabel]).to.eql([
      ['amends', 'unknown'],
      'amends, unknown',
    ]);
    expect(getComputedStyle(part(element, 'row')).borderLeftColor).to.equal('rgb(1, 2, 3)');
  });

  it('gives hooks the extra data, under a row and at an episode’s foot', async () => {
    const renderEpisodeFooter = ({ rows }) => `Foot of ${rows.map((row) => row.extra?.taskId).join('')}`;
    const element = await transcript({
      messages: run.slice(0, -1),
      renderRowFooter: ({ extra }) => extra?.taskId,
      renderEpisodeFooter,
    });
    const shown = (box) => text(box.querySelector('slot').assignedElements()[0]);
    expect([shown(part(element, 'row', 'tools')), shown(part(element, 'foot'))]).to.eql([
      'SECRET-EXTRA',
      'Foot of SECRET-EXTRA',
    ]);
    await set(element, { messages: run });
    expect(parts(element, 'foot').map((foot) => foot.previousElementSibling.dataset.id)).to.eql(['result']);
  });

  it('has an outline of one line for each turn, from which a row opens', async () => {
    const element = await transcript({ messages: run });
    await click(element, part(element, 'outline'));
    expect(parts(element, 'row').map((row) => row.offsetHeight < 30)).to.eql(Array(5).fill(true));
    expect(text(part(element, 'row', 'tools'))).to.contain('Send mail failed: blocked by policy');
    await click(element, within(part(element, 'row', 'tools'), 'excerpt'));
    expect(parts(element, 'body').filter((body) => body.closest('[part~=row]'))).to.have.length(1);
  });
});

describe('sub-agents', () => {
  it('stand folded under the row that started them, in their own order', async () => {
    const element = await transcript({ messages: run });
    expect([ids(element), text(part(element, 'sub-agent'))]).to.eql([
      ['hand', 'tools', 'file', 'done', 'result'],
      'scout2 turnscompleted',
    ]);
    part(element, 'row', 'tools').focus();
    await sendKeys({ press: 'u' });
    await element.updateComplete;
    expect(ids(element)).to.eql(['hand', 'tools', 'sub1', 'sub2', 'file', 'done', 'result']);
  });

  it('unfold for a link and for a search, and fold again after it', async () => {
    const element = await transcript({ messages: run, query: 'roadworks' });
    expect(ids(element, 'match')).to.eql(['deep']);
    await set(element, { query: '' });
    expect(ids(element)).not.to.include('deep');
    await click(element, within(part(element, 'row', 'result'), 'cite'));
    expect(isOnScreen(part(element, 'marked', 'deep'), part(element, 'viewport'))).to.equal(true);
  });

  it('are windowed, however many and deep', async () => {
    const rows = Array.from({ length: 3000 }, (_, at) => ({ within: `a.${Math.min(at, 12)}`, text: `Row ${at}` }));
    const element = await transcript({ messages: asked('a', { text: 'Start.' }, ...rows, { text: 'End.' }) });
    expect(ids(element)).to.eql(['a.0', 'a.3001']);
    await element.reveal('a.2000');
    expect(parts(element, 'row').length).to.be.within(5, 60);
    await scroll(part(element, 'viewport'), 1e9);
    expect(ids(element).slice(-2)).to.eql(['a.3000', 'a.3001']);
  });
});

describe('steps', () => {
  it('say what failed or waits while they are folded, and keep reasoning apart', async () => {
    const steps = [...run[1].steps, run[2].steps[1], APPROVAL];
    const element = await message({ steps, status: 'waiting' });
    expect(parts(element, 'trouble').map(text)).to.eql([
      'Pay £240 to the depot: awaiting approval',
      'Send mail failed: blocked by policy',
    ]);
    expect(text(part(element, 'steps'))).to.match(/^2 tool calls/);
    await set(element, { message: { ...element.message, status: undefined } });
    expect(parts(element, 'trouble').map(text)).to.include('Pay £240 to the depot: asked for approval');
    await open(element, part(element, 'reasoning'));
    expect(text(part(element, 'reasoning').querySelector('strong'))).to.equal('longest');
  });

  it('lay JSON out, fold it, and copy it as it was written', async () => {
    const copied: string[] = [];
    navigator.clipboard.writeText = async (each) => void copied.push(each);
    const element = await message(run[2]);
    await open(element, part(element, 'steps'));
    const [output, refused] = parts(element, 'step-output');
    expect(text(part(element, 'step-input'))).to.match(/^Input.*customer: "Café Nord"/);
    expect(output.innerText).to.match(/order: 7310044821956730113\s+note: "ring first\nthen knock"/);
    expect(text(refused)).to.equal('Output Refused');
    await click(element, output.querySelector('[aria-label="stops, 2 items"]'));
    expect(text(output)).to.contain('stops: [2 items ]').and.not.contain('at:');
    for (const button of [
      within(output, 'action-copy'),
      part(element, 'action-copy-code'),
      part(element, 'action-copy'),
    ])
      await click(element, button);
    expect(copied).to.eql([run[2].steps[0].result, run[2].text.split('\n').slice(3, 5).join('\n'), run[2].text]);
  });

  it('fold a long output, and still hold all of it', async () => {
    for (const result of [
      `${'A line of output.\n'.repeat(22_000)}LAST`,
      JSON.stringify([...Array(3000).keys(), 'LAST']),
    ]) {
      const element = await message({ steps: [{ label: 'Dump', result }] });
      await open(element, part(element, 'steps'));
      expect([element.offsetHeight < 500, text(element.shadowRoot).includes('LAST')]).to.eql([true, false]);
      await click(element, part(element, 'fold'));
      expect([element.offsetHeight < 700, text(element.shadowRoot).includes('LAST')]).to.eql([true, true]);
    }
  });
});

it('code has colours from the page’s tokens, and the same characters', async () => {
  const element = await message(run[2]);
  element.style.setProperty('--hive-code-keyword', 'rgb(1, 2, 3)');
  const code = element.shadowRoot.querySelector('pre code');
  expect([code.firstChild.textContent, getComputedStyle(code.firstChild).color]).to.eql(['for', 'rgb(1, 2, 3)']);
  expect(run[2].text).to.contain(`\n${code.textContent}\n`);
});

it('attachments are links only to safe addresses, and pictures only where they are embedded', async () => {
  const urls = [
    'https://example.com/a.png',
    '/files/1',
    PICTURE,
    'data:image/svg+xml;base64,AAAA',
    'javascript:alert(1)',
    '//example.com',
    '/\\example.com',
  ];
  const element = await message({
    text: `![inline](${PICTURE}) ![far](https://example.com/b.png)`,
    attachments: urls.map((url) => ({ name: 'f', size: 900, url })),
  });
  expect(parts(element, 'attachment').map((chip) => chip.querySelector('a')?.getAttribute('href'))).to.eql([
    ...urls.slice(0, 4),
    undefined,
    undefined,
    undefined,
  ]);
  expect(parts(element, 'attachment')[3].querySelector('a').download).to.equal('f');
  expect([...element.shadowRoot.querySelectorAll('img')].map(({ src }) => src)).to.eql([PICTURE, PICTURE]);
});

describe('a row that streams', () => {
  const said = `First **block**, with [a link](https://example.com).\n\n\`\`\`\n${'wide '.repeat(80)}\nmore\n\`\`\`\n\nThe **end** of it.`;
  const upTo = (length, status: any = 'streaming') => [
    ...history,
    { id: 'live', episodeId: 'a', author: 'ana', text: said.slice(0, length), status },
  ];
  const history = asked('a', { text: 'Before.' });

  it('keeps selection, focus and sideways scroll, and touches no other row', async () => {
    const element = await transcript({ messages: upTo(said.indexOf('more')) });
    const row = part(element, 'row', 'live');
    const [link, pre] = [row.querySelector('p a'), row.querySelector('pre')];
    link.focus();
    getSelection()!.selectAllChildren(row.querySelector('strong'));
    pre.scrollLeft = 200;
    const touched = new Set();
    const observer = new MutationObserver((changes) => changes.forEach(({ target }) => touched.add(target)));
    for (const box of [part(element, 'row', 'a.0'), row.querySelector('p')])
      observer.observe(box, { subtree: true, childList: true, characterData: true });
    for (let length = said.indexOf('more'); length <= said.length; length++) {
      await set(element, { messages: upTo(length) });
      expect(text(within(row, 'body'))).not.to.match(/[*`]/);
    }
    expect([row.ariaBusy, text(within(row, 'state'))]).to.eql(['true', 'writing']);
    await set(element, { messages: upTo(Infinity, null) });
    expect([pre.scrollLeft, element.shadowRoot.activeElement === link, String(getSelection()), touched.size]).to.eql([
      200,
      true,
      'block',
      0,
    ]);
    expect([row.ariaBusy, within(row, 'state')]).to.eql([null, null]);
    getSelection()!.empty();
  });

  it('is announced once, when it ends', async () => {
    const element = await transcript({ messages: history });
    const region = element.shadowRoot.querySelector('[aria-live]');
    const heard: string[] = [];
    new MutationObserver(() => heard.push(text(region))).observe(region, {
      subtree: true,
      childList: true,
      characterData: true,
    });
    const other = { id: 'other', episodeId: 'a', author: 'bo', hiveMove: 'done', text: 'Mine.' };
    await set(element, { messages: [...upTo(5), other] });
    await waitUntil(() => heard.length, 'nothing was said', { timeout: 10_000 });
    await set(element, { messages: [...upTo(15, null), other] });
    await waitUntil(() => heard.length > 1, 'its end was not said', { timeout: 10_000 });
    expect(heard).to.eql(['bo: done', 'ana: First block']);
  });
});

it('the map has an arrow for a hand-off, and a lane for each sub-agent', async () => {
  const map = await mount('hive-episode-map', { messages: run });
  expect(parts(map, 'lane').map(text)).to.eql(['ana', 'bo', 'scout', 'camera']);
  const [arrow, lane] = [map.shadowRoot.querySelector('.arrowhead'), parts(map, 'lane')[1]].map((each) =>
    each.getBoundingClientRect(),
  );
  expect(arrow.bottom).to.be.within(lane.top, lane.bottom);
  expect(parts(map, 'mark').map(({ ariaLabel }) => ariaLabel)).to.include.members([
    'turn 1, ana, hands off, to bo',
    'camera, Sub-agent',
  ]);
  expect(text(map.shadowRoot.querySelector('.caption'))).to.match(/hands off to.*started a sub-agent/);
});

it('the summary counts one wait once, a failed episode, and a sub-agent as one', async () => {
  const note = { author: 'system', kind: 'system', status: 'waiting' };
  const messages = [
    ...run,
    ...asked('w', { status: 'waiting' }, note),
    ...asked('f', { author: 'system', kind: 'system', outcome: 'failed' }),
  ];
  const summary = await mount('hive-desk-summary', { messages });
  expect(parts(part(summary, 'attention'), 'figure').map(text)).to.eql([
    '1 row waits for a person',
    '1 failed episode',
  ]);
  expect(parts(part(summary, 'members'), 'figure').map(text)).to.include('scout sub-agent');
});

it('the summary says what waits, and what was used', async () => {
  const summary = await mount('hive-desk-summary', { messages: [...run, ...asked('w', { status: 'waiting' })] });
  expect(text(part(summary, 'usage'))).to.match(/^4.5k tokens · US\$0.016$/i);
  expect(parts(part(summary, 'attention'), 'figure').map(text)).to.eql(['1 row waits for a person']);
});

it('an approval that is over gives its verdict, where that is known', async () => {
  const said = async (result) =>
    text(part(await message({ steps: [{ ...APPROVAL, label: 'Pay', result }] }), 'trouble'));
  expect([await said('approved'), await said('denied'), await said(undefined)]).to.eql([
    'Pay: approved',
    'Pay: denied',
    'Pay: asked for approval',
  ]);
});

it('a folded row says which tool is running, for as long as it is under way', async () => {
  const steps = [{ kind: 'tool_call', status: 'running', label: 'Find order' }];
  expect(text(part(await message({ steps, status: 'streaming' }), 'steps'))).to.equal(
    '1 tool call · Find order: running',
  );
  expect(text(part(await message({ steps }), 'steps'))).to.equal('1 tool call');
});
