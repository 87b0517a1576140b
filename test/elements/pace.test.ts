import { expect, fixtureSync, waitUntil } from '@open-wc/testing';
import { desk, episode, ids, part, text, transcript } from './helpers.js';

describe('rows that come fast', () => {
  const rows = [
    ...episode(0, 29, false),
    { id: '30', episodeId: '0', author: 'bo', hiveMove: 'aside', audience: ['ada'], text: 'Secret.' },
  ];
  const microtasks = async () => {
    for (let turn = 0; turn < 10; turn++) await undefined;
  };
  const realNow = performance.now;
  let now = 0;
  beforeEach(() => (performance.now = () => now));
  afterEach(() => (performance.now = realNow));

  /** Gives it one row at a time, so many milliseconds apart, without asking it to draw. */
  async function fed(apart) {
    const element = await transcript({ messages: rows.slice(0, 1) });
    for (let count = 2; count <= rows.length; count++) {
      now += apart;
      element.messages = rows.slice(0, count);
      await microtasks();
    }
    return element;
  }

  it('draws each at once at a human pace', async () => {
    expect(ids(await fed(100))).to.have.length(30);
  });

  it('draws a flood in batches, and loses none', async () => {
    const element = await fed(1);
    expect(ids(element).length).to.be.below(10);
    await waitUntil(() => ids(element).length === 30);
  });

  it('draws at once when the page asks for updateComplete', async () => {
    const element = await fed(1);
    void element.updateComplete;
    await microtasks();
    expect(ids(element)).to.have.length(30);
  });

  it('never makes a change of reader wait', async () => {
    const element = await fed(1);
    element.readAs = 'cy';
    await microtasks();
    expect(text(part(element, 'stub'))).to.equal('[aside between bo and ada]');
  });
});

it('shows the last rows assigned, when they change while a long desk is being sorted', async () => {
  const element = await transcript({});
  element.messages = desk(2500);
  await new Promise((resume) => setTimeout(resume));
  element.messages = desk(1, 70_000);
  await element.updateComplete;
  expect(ids(element, 'episode')).to.eql(['70000']);
});

describe('a desk so long that it is sorted ahead of its first draw', () => {
  const aside = { id: 'last', episodeId: 'late', author: 'bo', hiveMove: 'aside', audience: ['ada'], text: 'Secret.' };
  const rows = [...desk(8000), aside];

  /** Changes the element once its rows are sorted, and before they are drawn. */
  async function interrupted(properties) {
    const element: any = Object.assign(document.createElement('hive-transcript'), { messages: rows });
    fixtureSync('<div></div>').append(element);
    await new Promise((resume) => setTimeout(resume));
    expect(ids(element)).to.eql([]);
    await Object.assign(element, properties).updateComplete;
    return element;
  }

  it('opens at its newest row', async () => {
    expect(text(part(await interrupted({}), 'row', 'last'))).to.include('Secret.');
  });

  it('shows the rows that came in the meantime', async () => {
    expect(ids(await interrupted({ messages: episode(0, 2) }))).to.eql(['1', '2']);
  });

  it('is read as whoever was chosen in the meantime', async () => {
    const element = await interrupted({ readAs: 'cy' });
    expect(text(part(element, 'row', 'last'))).to.include('[aside between');
    expect(element.shadowRoot.textContent).not.to.include('Secret.');
  });
});
