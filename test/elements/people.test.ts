// Readers, and pages, unlike those that the elements were written on.
import { expect, fixtureSync, waitUntil } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { click, desk, focused, mount, part, parts, set, story, T0, text, transcript, within } from './helpers.js';

const said = (words, fields = {}) =>
  mount('hive-message', { message: { id: '1', author: 'ada', text: words, ...fields } }, { box: 'width: 390px' });

describe('whose view it is', () => {
  it('goes into each link', async () => {
    const element = await transcript({
      messages: story,
      readAs: 'cy',
      hrefFor: ({ row, readAs }) => `#${row}-${readAs}`,
    });
    expect(part(element, 'cite').getAttribute('href')).to.equal('#2-cy');
  });

  it('is said where a server made the rows for someone', async () => {
    const element = await transcript({ messages: story, shownTo: 'cy' });
    await click(element, part(element, 'read-as'));
    await waitUntil(() => part(element, 'menu'));
    expect(text(part(element, 'read-as'))).to.equal('Read as cy');
    expect(text(part(element, 'menu'))).not.to.match(/operator|every aside/);
    await set(element, { shownTo: '' });
    expect(text(part(element, 'read-as'))).to.equal('Read as the public');
  });

  it('follows a provider again after a pick in the menu, or the removal of an attribute', async () => {
    const provider: any = fixtureSync(
      '<hive-provider with-asides><hive-transcript with-asides></hive-transcript></hive-provider>',
    );
    const element = provider.firstElementChild;
    await set(element, { messages: story });
    await click(element, part(element, 'read-as'));
    await waitUntil(() => part(element, 'menu'));
    await click(element, part(element, 'menu').querySelector('[data-label=operator]'));
    element.removeAttribute('with-asides');
    await set(provider, { readAs: 'cy' });
    await element.updateComplete;
    expect([parts(element, 'stub').length, element.settings.withAsides]).to.eql([1, true]);

    await click(element, part(element, 'read-as'));
    await waitUntil(() => part(element, 'menu'));
    await click(element, part(element, 'menu').querySelector('[data-label=operator]'));
    expect(parts(element, 'stub')).to.have.length(0);
    await set(provider, { readAs: 'cy' });
    await element.updateComplete;
    expect(parts(element, 'stub')).to.have.length(1);
  });
});

describe('a page', () => {
  it('that may not copy shows the text, selected', async () => {
    Object.defineProperty(navigator, 'clipboard', { value: undefined, configurable: true });
    try {
      const element = await transcript({ messages: story, hrefFor: ({ episode }) => `#${episode}` });
      await click(element, part(element, 'action-link'));
      await waitUntil(() => element.shadowRoot.querySelector('dialog'));
      const { value, selectionStart, selectionEnd } = focused(element);
      expect(value.slice(selectionStart, selectionEnd)).to.equal(new URL('#1', document.baseURI).href);
    } finally {
      delete (navigator as any).clipboard;
    }
  });

  it('with single-key shortcuts does not get what is typed in the search', async () => {
    const element = await transcript({ messages: story });
    for (const type of ['keydown', 'keypress'])
      element.parentElement.addEventListener(type, (press) => press.preventDefault());
    part(element, 'search').focus();
    await sendKeys({ type: 'van' });
    expect(element.query).to.equal('van');
  });

  for (const isMoved of [false, true]) {
    it(`may ${isMoved ? 'move an element to' : 'first put an element in'} a frame, which then scrolls it`, async () => {
      const properties = { messages: desk(100), expand: 'all', query: 'turn' };
      const element: any = isMoved
        ? await transcript(properties, { style: '' })
        : Object.assign(document.createElement('hive-transcript'), properties);
      const frame: any = fixtureSync('<iframe width="700" height="400"></iframe>');
      await new Promise((onload) => Object.assign(frame, { onload, srcdoc: '<!doctype html><body>' }));
      const page = frame.contentWindow;
      page.document.body.append(element);
      await element.updateComplete;
      expect(page.getComputedStyle(part(element, 'row')).borderLeftWidth).to.equal('3px');
      expect(page.getComputedStyle(part(element, 'matches')).whiteSpace).to.equal('nowrap');
      page.scrollTo(0, 30_000);
      await waitUntil(() => parts(element, 'row').some((row) => Math.abs(row.getBoundingClientRect().top - 200) < 150));
    });
  }

  it('with a small root font still has readable text', async () => {
    document.documentElement.style.fontSize = '62.5%';
    const size = getComputedStyle(part(await said('Words'), 'body')).fontSize;
    document.documentElement.style.fontSize = '';
    expect(size).to.equal('14px');
  });
});

describe('another script', () => {
  it('on the keyboard acts by each key’s place', async () => {
    const element = await transcript({ messages: story });
    part(element, 'toggle').focus();
    focused(element).dispatchEvent(new KeyboardEvent('keydown', { key: 'о', code: 'KeyJ', bubbles: true }));
    expect(focused(element).dataset.id).to.equal('2');
  });

  it('gives a paragraph the direction of most of its letters', async () => {
    const texts = ['Docker يعمل الآن على الخادم', 'سارة says that the van is late', '`npm install --save-dev` ثم أعد'];
    const body = part(await said(texts.join('\n\n')), 'body');
    const sides = [...body.children].map((paragraph) => {
      const range = new Range();
      range.selectNodeContents(paragraph);
      return range.getBoundingClientRect().left - paragraph.getBoundingClientRect().left < 2 ? 'left' : 'right';
    });
    expect(sides).to.eql(['right', 'left', 'right']);
  });

  it('scrolls a wide table, and gives an initial', async () => {
    const cells = '|' + '库存周转情况|'.repeat(8);
    const element = await said(`${cells}\n|${'-|'.repeat(8)}\n${cells}`, { author: 'Ａｌｉｃｅ' });
    expect(element.shadowRoot.querySelector('td').offsetHeight).to.be.below(40);
    expect(text(part(element, 'avatar'))).to.equal('Ａ');
  });
});

it('a time has its exact moment within reach, and a cite to another day has the date', async () => {
  const old = { id: 'old', author: 'bo', text: 'Long ago.', atMillis: T0 - 25 * 86_400_000 };
  const element = await transcript({
    messages: [old, { id: 'new', author: 'ada', text: 'So.', cites: ['old'], atMillis: T0 + 46_000 }],
  });
  const row = part(element, 'row', 'new');
  expect(text(within(row, 'cite'))).to.equal('bo on 21 Dec 2025 at 09:00');
  expect(within(row, 'time').title).to.match(/15 Jan 2026.*09:00:46 UTC/);
  await click(element, within(row, 'action-source'));
  expect(text(row)).to.contain('09:00:46 UTC');
});

it('Tab goes into the map at a mark, and nowhere else', async () => {
  const map = await mount('hive-episode-map', { messages: story });
  map.insertAdjacentHTML('beforebegin', '<button></button>');
  map.previousElementSibling.focus();
  await sendKeys({ press: 'Tab' });
  expect(focused(map).dataset.row).to.equal('2');
});
