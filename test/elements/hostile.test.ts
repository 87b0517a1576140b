// Pages that did not expect us. e2e/hostile-page.spec.ts has the cases that need a host, or two copies of the package.
import { expect, fixtureSync, waitUntil } from '@open-wc/testing';
import { click, desk, frames, mount, part, parts, set, story, text, transcript, within } from './helpers.js';
import { CHAT, expectFilled, expectStill, isOnScreen, next, scroll } from './screen.js';

const box = (parent, style = '', tag = 'div') => {
  const made = parent.appendChild(document.createElement(tag));
  made.style.cssText = style;
  return made;
};

/** Each gives the transcript's parent, its style, and the box that scrolls if that is not its own. */
const PLACES: Record<string, (page) => any[]> = {
  'a scrolling ancestor, far out and smooth'(page) {
    const scroller = box(page, 'height: 500px; overflow: auto; scroll-behavior: smooth; border: 9px solid');
    return [box(box(scroller, 'overflow: auto')), '', scroller];
  },
  'a modal dialog'(page) {
    const dialog = box(page, 'width: 600px; height: 400px', 'dialog');
    setTimeout(() => dialog.showModal());
    return [dialog, 'height: 100%'];
  },
  'a dialog that takes its size from its content, and scrolls'(page) {
    const dialog = box(page, '', 'dialog');
    setTimeout(() => dialog.showModal());
    return [dialog, '', dialog];
  },
  'a hidden tab panel'(page) {
    const panel = Object.assign(box(page, 'height: 500px'), { hidden: true });
    setTimeout(() => (panel.hidden = false));
    return [panel, 'height: 100%'];
  },
  'a closed <details>'(page) {
    const details = box(page, '', 'details');
    setTimeout(() => (details.open = true));
    return [details, 'height: 500px'];
  },
  'a flex row': (page) => [box(page, 'display: flex; height: 500px'), 'flex: 1'],
  'a flex column': (page) => [box(page, 'display: flex; flex-direction: column; height: 500px'), 'flex: 1'],
  'a grid cell': (page) => [box(page, 'display: grid; grid-template: 1fr / 1fr 100px; height: 500px'), ''],
  'another shadow root'(page) {
    const scroller = box(page, 'height: 500px; overflow: auto');
    return [box(scroller).attachShadow({ mode: 'closed' }), '', scroller];
  },
  'a slot of another element, which scrolls'(page) {
    const host = box(page);
    const scroller = box(host.attachShadow({ mode: 'open' }), 'height: 500px; overflow: auto');
    box(scroller, '', 'slot');
    return [host, '', scroller];
  },
  'a transformed box': (page) => [box(page, 'transform: translate(30px, 20px) scale(0.8)'), 'height: 500px'],
  'a transformed box that scrolls'(page) {
    const scroller = box(page, 'height: 600px; overflow: auto; transform: scale(0.7)');
    return [scroller, '', scroller];
  },
};

for (const [where, make] of Object.entries(PLACES)) {
  it(`opens, follows, keeps its place and shows its menu in ${where}`, async () => {
    const page = fixtureSync('<div></div>');
    const [parent, style, outer] = make(page);
    const element = Object.assign(box(parent, style, 'hive-transcript'), CHAT, { messages: desk(100, 500) });
    await new Promise((resume) => setTimeout(resume));
    await frames();
    const scroller = outer ?? part(element, 'viewport');
    expect(isOnScreen(part(element, 'report', '1499'), scroller), 'opens at the end').to.equal(true);
    expect(element.offsetWidth).to.be.within(500, page.clientWidth);
    expectFilled(element, scroller);

    await set(element, { messages: next(element.messages, { id: 'last', text: 'wide'.repeat(300) }) });
    expect(isOnScreen(part(element, 'row', 'last'), scroller), 'follows').to.equal(true);
    expect(scroller.scrollWidth).to.equal(scroller.clientWidth);

    await scroll(scroller, scroller.scrollHeight / 2);
    expectFilled(element, scroller);
    await expectStill(element, scroller, () => set(element, { messages: [...desk(50), ...element.messages] }));
    await element.reveal('23');
    expect(isOnScreen(part(element, 'row', '23'), scroller), 'reveals').to.equal(true);

    await scroll(scroller, 0);
    await click(element, part(element, 'export'));
    await frames();
    const boxes = [part(element, 'export'), element.shadowRoot.querySelector('[role=menu]')];
    const [button, menu] = boxes.map((each) => each.getBoundingClientRect());
    expect(menu.top - button.bottom).to.be.within(0, 12);
    expect(menu.right).to.be.closeTo(button.right, 12);
  });
}

describe('a page that renders again', () => {
  it('keeps toggles and place through equal data, a move, and a time out of the page', async () => {
    const element = await transcript({ ...CHAT, messages: desk(100) });
    const [viewport, parent] = [part(element, 'viewport'), element.parentElement];
    await element.reveal('501');
    await click(element, within(part(element, 'episode', '500'), 'toggle'));
    const changes = [
      () => set(element, { ...CHAT, messages: desk(100), members: {}, liveEpisodes: [] }),
      () => box(parent).append(element),
      async () => {
        element.remove();
        await set(element, { messages: desk(101) });
        await frames();
        parent.append(element);
      },
    ];
    for (const change of changes) {
      await expectStill(element, viewport, change);
      expect(within(part(element, 'episode', '500'), 'toggle').ariaExpanded).to.equal('false');
    }
    await scroll(viewport, 1e9);
    expect(isOnScreen(part(element, 'report', '1009'), viewport)).to.equal(true);
  });

  it('takes the settings of the place that it moves to, and drops those of the place that it left', async () => {
    const provider = await mount('hive-provider', { members: { ada: { name: 'Ada L' } } });
    const element = await mount('hive-message', { message: story[1] });
    const names: string[] = [];
    for (const parent of [provider, provider.parentElement]) {
      parent.append(element);
      await frames(1);
      names.push(text(part(element, 'author')));
    }
    expect(names).to.eql(['Ada L', 'ada']);
  });

  it('stops drawing when the page’s flush removes it, and goes on when it returns', async () => {
    let [isLeaving, asked] = [false, 0];
    const flush = () => isLeaving && element.remove();
    const renderActions = (_, { beforeLayout }) => (asked++, beforeLayout(flush), 'Flag');
    const element = await transcript({ ...CHAT, messages: desk(300), renderActions });
    const [parent, viewport] = [element.parentElement, part(element, 'viewport')];
    for (const move of [() => element.reveal('1503'), () => scroll(viewport, viewport.scrollTop - 1700)]) {
      [isLeaving, asked] = [true, 0];
      await move();
      expect([element.isConnected, element.childElementCount]).to.eql([false, 0]);
      expect(asked).to.be.below(60);
      isLeaving = false;
      parent.append(element);
      await frames();
      expectFilled(element, viewport);
    }
  });

  it('keeps the page’s own content when a Lit template redraws the children', async () => {
    const { html, render } = await import('lit');
    const renderActions = () => 'Flag';
    const page = fixtureSync<HTMLElement>('<div></div>');
    for (const child of [html`<p slot="header">A</p>`, html`<b slot="header">B</b>`]) {
      render(
        html`<hive-transcript .messages=${story} .renderActions=${renderActions}>${child}</hive-transcript>`,
        page,
      );
      await frames(1);
      expect(page.querySelector('[slot="renderActions 2"]')?.textContent).to.equal('Flag');
    }
  });
});

it('looks the same under Tailwind’s reset', async () => {
  const elements = [
    await transcript({ messages: story }, { box: 'font: 16px serif; width: 700px' }),
    await mount('hive-message', { message: story[8] }, { box: 'font: 16px serif' }),
    await mount('hive-move-badge', { move: 'commit' }, { box: 'font: 16px serif' }),
    await mount('hive-desk-summary', { messages: story }, { box: 'font: 16px serif; width: 700px' }),
  ];
  elements[1].style.width = '700px';
  const look = () =>
    elements.flatMap((element) =>
      [...element.shadowRoot.querySelectorAll('[part]')].map((each) => {
        const { borderLeft, color, font, padding, tabSize } = getComputedStyle(each);
        const tab = each.part.contains('body') && tabSize;
        return [each.part.value, each.offsetWidth, each.offsetHeight, borderLeft, color, font, padding, tab].join();
      }),
    );
  const before = look();
  const style = box(elements[0].parentElement, '', 'style');
  style.textContent = await (await fetch('/node_modules/tailwindcss/preflight.css')).text();
  await frames();
  expect(getComputedStyle(document.body).margin).to.equal('0px');
  expect(look()).to.eql(before);
});

describe('a page of its own', () => {
  async function open(markup) {
    const frame = box(fixtureSync('<div></div>'), 'width: 780px; height: 580px', 'iframe');
    await new Promise((onload) => Object.assign(frame, { onload, srcdoc: `<!doctype html>${markup}` }));
    return frame.contentWindow;
  }
  const SCRIPT = '<script type="module" src="/src/elements/index.ts"></script>';

  it('honours properties set before the upgrade, and later ones', async () => {
    const { document } = await open('<hive-provider><hive-transcript></hive-transcript><hive-message></hive-message>');
    const [provider, list, message] = document.querySelectorAll('body *');
    provider.members = { ada: { name: 'Ada L' } };
    Object.assign(list, { messages: story, readAs: 'cy' });
    message.message = story[1];
    const script = Object.assign(document.createElement('script'), { type: 'module', src: '/src/elements/index.ts' });
    await new Promise((onload) => document.head.append(Object.assign(script, { onload })));
    await list.updateComplete;
    const seen = () => [text(part(list, 'author')), text(part(message, 'author')), parts(list, 'stub').length];
    expect(seen().slice(1)).to.eql(['Ada L', 1]);
    provider.members = { bo: { name: 'Bo P' } };
    message.message = story[2];
    await set(list, { messages: story.slice(2, 4).map((row) => ({ ...row, episodeId: undefined })), readAs: 'ada' });
    await message.updateComplete;
    expect(seen()).to.eql(['Bo P', 'Bo P', 0]);
  });

  it('hands settings to elements that were defined before the one round them', async () => {
    const markup = '<hive-desk read-as="cy"><hive-message slot="header"></hive-message></hive-desk>';
    const { document } = await open(`${markup}<script type="module" src="/src/console/index.ts"></script>`);
    const message = document.querySelector('hive-message');
    await set(message, { message: story[3] });
    await frames(1);
    expect(text(part(message, 'stub'))).to.equal('[aside between bo and ada]');
  });

  it('breaks no rule of a strict CSP with Trusted Types, in any of its tools', async () => {
    const policy = `default-src 'none'; script-src ${origin}; require-trusted-types-for 'script'; trusted-types lit-html`;
    const page = await open(`<meta http-equiv="Content-Security-Policy" content="${policy}">${SCRIPT}<body>`);
    const faults: string[] = [];
    page.addEventListener('securitypolicyviolation', (event) => faults.push(event.effectiveDirective));
    page.addEventListener('hive-error', ({ detail }) => faults.push(detail.error.message));
    const rich = '# H\n\n|a|b|\n|:-:|-:|\n|&amp;|<br>|\n\n- [x] [a](https://example.com)\n\n```js\nx\n```';
    const messages = [...story, { id: 'rich', episodeId: '1', author: 'ada', text: rich }];
    const [list, summary] = ['hive-transcript', 'hive-desk-summary'].map((tag) =>
      page.document.body.appendChild(Object.assign(page.document.createElement(tag), { messages, windowing: 'off' })),
    );
    await Promise.all([list.updateComplete, summary.updateComplete]);
    for (const name of ['action-map', 'why', 'action-source', 'read-as', 'export']) await click(list, part(list, name));
    await set(list, { query: 'north' });
    for (const name of ['map', 'dimmed', 'source', 'menu', 'matches']) expect(parts(list, name), name).not.to.eql([]);
    expect(page.getComputedStyle(part(list, 'row', '9')).borderLeftWidth).to.equal('5px');

    // One breach on purpose shows that the policy holds, and that all earlier reports have come.
    page.document.body.append(Object.assign(page.document.createElement('img'), { src: '/package.json' }));
    await waitUntil(() => faults.includes('img-src'), 'the policy holds', { timeout: 10_000 });
    expect(faults).to.eql(['img-src']);
  });
});
