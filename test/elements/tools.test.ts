import { expect, waitUntil } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { groupTimeline } from '../../src/model/index.js';
import {
  click,
  desk,
  episode,
  focused,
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

const hrefFor = ({ desk, episode, row }) => (desk ? `#desk-${desk}` : `#at-${row ?? episode}`);

async function press(element, ...keys) {
  for (const key of keys) {
    await sendKeys({ press: key });
    await element.updateComplete;
  }
}

/** The test browser gives no page the real clipboard. */
function watchClipboard() {
  const copied: string[] = [];
  navigator.clipboard.writeText = async (each) => void copied.push(each);
  return copied;
}

describe('cites', () => {
  it('preview their row on focus, as the reader may see it', async () => {
    const element = await transcript({
      messages: [...story, { id: '11', episodeId: '1', author: 'ada', text: 'So.', cites: ['4'] }],
      windowing: 'off',
    });
    within(part(element, 'row', '11'), 'cite').focus();
    await waitUntil(() => part(element, 'preview'));
    expect(text(part(element, 'preview'))).to.contain('The tyres are bald.');
    await set(element, { readAs: 'cy' });
    expect(element.shadowRoot.innerHTML).not.to.contain('bald');
    await press(element, 'Escape');
    expect(part(element, 'preview')).to.equal(null);
  });

  it('jump to their row, unless the page takes over', async () => {
    const element = await transcript({ messages: story, hrefFor, windowing: 'off' });
    const places = record(element, 'hive-navigate');
    const cite = (id) => within(part(element, 'row', id), 'cite');
    expect(cite('8').getAttribute('href')).to.equal('#at-3');
    await click(element, cite('8'));
    expect([places, part(element, 'marked').dataset.id, location.hash]).to.eql([[{ episode: '1', row: '3' }], '3', '']);
    element.addEventListener('hive-navigate', (event) => event.preventDefault());
    await click(element, cite('9'));
    await click(element, part(element, 'referral').querySelector('a'));
    expect([places.at(-1), part(element, 'marked').dataset.id, location.hash]).to.eql([{ desk: 'sales' }, '3', '']);
  });
});

it('figures that carriage returns part stay apart in a text, its source and a step', async () => {
  const left = 'left: 9\r8\r7';
  const messages = [{ id: '1', author: 'ann', text: left, steps: [{ label: left }] }];
  const element = await transcript({ messages, windowing: 'off' });
  await click(element, part(element, 'steps').querySelector('button'));
  for (const name of ['body', 'step']) expect(part(element, name).innerText).to.contain('9\n8\n7');
  await click(element, part(element, 'action-source'));
  expect(part(element, 'source').innerText).to.match(/9\s*\n8\s*\n7/);
  expect(part(element, 'source').textContent).to.equal(left);
});

describe('why this won', () => {
  it('dims all but the chain behind the decision, and back', async () => {
    const element = await transcript({ messages: story, windowing: 'off' });
    await click(element, part(element, 'why'));
    await waitUntil(() => part(element, 'dimmed'));
    expect(ids(element, 'dimmed')).to.eql(['4', '5']);
    await click(element, part(element, 'why'));
    expect(ids(element, 'dimmed')).to.eql([]);
  });

  it('is not offered without a decision', async () => {
    expect(part(await transcript({ messages: episode(0) }), 'why')).to.equal(null);
  });
});

describe('the map', () => {
  it('has a lane for each member and desk, a mark for each move, and each kind of link', async () => {
    const map = await mount('hive-episode-map', { messages: story });
    expect(parts(map, 'lane').map(text)).to.eql(['ada', 'bo', 'cy', 'Sales desk']);
    expect(parts(map, 'mark').map((mark) => mark.dataset.row)).to.eql(['2', '3', '4', '5', '6', '7', '8', '9']);
    const links = (kind) => map.shadowRoot.querySelectorAll(`.plot .link.${kind}`).length;
    expect(['cite', 'dissent', 'aside', 'referral'].map(links)).to.eql([2, 1, 1, 1]);
  });

  it('opens from an episode, hides what the reader may not read, and leads to rows by keyboard', async () => {
    const element = await transcript({ messages: story, readAs: 'cy' });
    await click(element, part(element, 'action-map'));
    const map = part(element, 'map');
    parts(map, 'mark')[0].focus();
    await press(map, 'ArrowRight', 'ArrowRight');
    expect(text(map.shadowRoot.querySelector('.caption'))).to.contain('[aside between bo and ada]');
    await press(element, 'End', 'Enter');
    await waitUntil(() => focused(element)?.dataset.id === '9');
  });

  it('keeps 200 marks apart', async () => {
    const [a, b] = parts(await mount('hive-episode-map', { messages: episode(0, 200) }), 'mark').map((mark) =>
      mark.getBoundingClientRect(),
    );
    expect(b.left - a.left).to.be.at.least(27);
  });
});

describe('the summary', () => {
  it('leads from each figure to its rows, and says what it covers', async () => {
    const stuck = [
      ...episode(100, 2, false),
      { id: 'f', episodeId: '100', author: 'hive-failure', text: "@bo's turn did not finish: no" },
      { id: 'r', episodeId: '100', author: 'hive-report', text: 'deadlocked' },
    ];
    const messages = [...story, ...stuck];
    const list = await transcript({ messages, id: 'list' });
    const summary = await mount('hive-desk-summary', { messages, hasOlder: true, for: 'list' });
    expect(text(part(summary, 'coverage'))).to.match(/^2 episodes · 15 Jan 2026.*not counted/);
    expect(parts(part(summary, 'attention'), 'figure').map(text)).to.eql(['1 deadlock', '1 failed turn']);
    expect(text(part(summary, 'members'))).to.contain('1 of 1 proposal carried');
    for (const figure of parts(summary, 'figure')) {
      await click(list, figure);
      const [count] = /\d+/.exec(text(figure))!;
      const found = figure.dataset.query.startsWith('outcome:') ? `^${count} episode` : `^1 of ${count} match`;
      expect(text(part(list, 'matches')), figure.dataset.query).to.match(new RegExp(found));
    }
  });
});

describe('keys', () => {
  it('make the list one tab stop', async () => {
    const element = await transcript({ messages: story, hrefFor });
    const after = element.parentElement.appendChild(document.createElement('button'));
    part(element, 'export').focus();
    await press(element, 'Tab');
    expect(focused(element)).to.equal(part(element, 'toggle'));
    await press(element, 'Tab');
    expect(document.activeElement).to.equal(after);
  });

  it('bring the next episode, and a map, to the top of the screen', async () => {
    const element = await transcript({ messages: desk(50), expand: 'all' });
    const offset = () =>
      focused(element).closest('.line').getBoundingClientRect().top -
      part(element, 'viewport').getBoundingClientRect().top;
    part(element, 'toggle').focus();
    await press(element, 'n');
    expect(offset()).to.be.closeTo(0, 2);
    await press(element, 'k', 'k', 'k', 'j', 'j', 'j');
    expect(offset()).to.be.above(100);
    await press(element, 'm');
    expect(offset()).to.be.closeTo(0, 2);
  });

  it('move by row and by episode, far beyond what is drawn', async () => {
    const element = await transcript({ messages: [...desk(500, 100), ...story] });
    const at = () => focused(element).dataset.id ?? `episode ${focused(element).closest('[part=episode]').dataset.id}`;
    const after = async (...keys) => (await press(element, ...keys), at());
    part(element, 'toggle').focus();
    expect(await after('j', 'ArrowDown', 'j', 'j', 'j')).to.equal('7');
    expect(await after('k')).to.equal('5');
    expect(await after('n', 'n')).to.equal('episode 5080');
    expect(await after('Enter', 'j', 'p', 'p')).to.equal('episode 5090');
    expect(await after('End')).to.equal('episode 100');
    expect(await after('o', 'End')).to.equal('109');
    expect(await after('Home')).to.equal('episode 1');
    expect(openIds(element)).to.include('1');
  });

  it('reach a row’s controls, the search and the list of keys, and do nothing from outside', async () => {
    const element = await transcript({ messages: story });
    // Not `/`, with which Firefox opens its own search.
    await press(element, 'a', 'j');
    expect(focused(element)).to.equal(null);
    part(element, 'toggle').focus();
    await press(element, 'j', 'Tab');
    expect(focused(element)).to.equal(within(part(element, 'row', '2'), 'action-source'));
    await press(element, '?');
    await waitUntil(() => part(element, 'menu'));
    expect(text(part(element, 'menu'))).to.contain('Next or previous episode');
    await press(element, 'Escape', '/', 'j');
    expect([part(element, 'menu'), element.query]).to.eql([null, 'j']);
  });

  it('pick whom to read as', async () => {
    const element = await transcript({ messages: story });
    const chosen = record(element, 'hive-read-as');
    part(element, 'toggle').focus();
    await press(element, 'a');
    await waitUntil(() => part(element, 'menu'));
    await press(element, 'c', 'Enter');
    expect([chosen, text(part(element, 'read-as')), parts(element, 'stub').length]).to.eql([
      [{ readAs: 'cy' }],
      'Read as cy',
      1,
    ]);
    expect(focused(element)).to.equal(part(element, 'toggle'));
  });
});

describe('taking it away', () => {
  it('copies a link to a row or an episode only when the page makes links', async () => {
    const copied = watchClipboard();
    const element = await transcript({ messages: story });
    expect(part(element, 'action-link')).to.equal(null);
    await set(element, { hrefFor });
    await click(element, part(element, 'action-link'));
    part(element, 'row', '3').focus();
    await press(element, 'c');
    expect(copied).to.eql(['#at-1', '#at-3'].map((hash) => new URL(hash, document.baseURI).href));
  });

  it('copies an episode’s record for the public', async () => {
    const copied = watchClipboard();
    const element = await transcript({ messages: story });
    await click(element, part(element, 'action-record'));
    await waitUntil(() => copied.length);
    expect(copied[0]).to.contain('North it is.').and.not.contain('bald');
  });

  it('names the desk in a record, and links back to the episode', async () => {
    const copied = watchClipboard();
    const element = await transcript({ messages: story, hrefFor, deskName: 'Operations' });
    await click(element, part(element, 'action-record'));
    await waitUntil(() => copied.length);
    expect(copied[0]).to.contain(`Desk: Operations · <${new URL('#at-1', document.baseURI)}>`);
  });

  it('exports JSON that reads back in, with asides only when asked and only those the reader may read', async () => {
    const element = await transcript({ messages: story.map((row) => ({ ...row, folded: 'HIDDEN' })) });
    const choose = async (label) => {
      if (!part(element, 'menu')) await click(element, part(element, 'export'));
      await waitUntil(() => part(element, 'menu'));
      await click(element, part(element, 'menu').querySelector(`[data-label*="${label}"]`));
    };
    const real = HTMLAnchorElement.prototype.click;
    const download = async (label) => {
      let href;
      HTMLAnchorElement.prototype.click = function () {
        href = this.href;
      };
      await choose(label).finally(() => (HTMLAnchorElement.prototype.click = real));
      return (await fetch(href)).text();
    };
    expect(await download('JSON')).not.to.match(/bald|HIDDEN/);
    expect(await download('Markdown'))
      .to.contain('It is far.')
      .and.not.contain('bald');
    await choose('asides');
    expect(groupTimeline(JSON.parse(await download('JSON')))).to.eql(groupTimeline(story as any));
    await set(element, { readAs: 'cy' });
    expect(await download('JSON')).not.to.contain('bald');
  });
});

describe('keys that have nothing to act on', () => {
  const messages = [
    ...episode(0, 1, false),
    { id: '2', episodeId: '0', author: 'ada', hiveMove: 'aside', text: '', elided: true },
    { id: '3', episodeId: '0', author: 'hive-failure', text: "@bo's turn did not finish" },
    ...['2', '3'].map((under) => ({
      id: `a${under}`,
      episodeId: '0',
      author: 'cy',
      text: 'Yes.',
      referral: { role: 'answer', under },
    })),
  ];

  it('act on a row, and never on the referral under it', async () => {
    const element = await transcript({ messages });
    for (const id of ['2', '3']) {
      part(element, 'row', id).focus();
      await press(element, 's');
    }
    expect(parts(element, 'source').map((source) => source.closest('[data-id]').dataset.id)).to.eql(['3']);
  });

  it('dim nothing where there is no decision', async () => {
    const element = await transcript({ messages });
    part(element, 'row', '1').focus();
    await press(element, 'w');
    await element.updateComplete;
    expect(parts(element, 'dimmed').length).to.equal(0);
  });

  it('open no menu of a toolbar that the page has replaced', async () => {
    const element = await transcript({ messages, innerHTML: '<p slot="toolbar">Ours</p>' });
    part(element, 'row', '1').focus();
    await press(element, 'a');
    expect(parts(element, 'menu').length).to.equal(0);
  });
});
