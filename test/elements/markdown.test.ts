import { expect, fixture } from '@open-wc/testing';
import { html } from 'lit';
import { drawBlock } from '../../src/elements/internal/row/markdown.js';
import { Wording } from '../../src/model/i18n/wording.js';
import { hasRightToLeft } from '../../src/text/direction.js';
import { lex } from '../../src/text/lex.js';
import { markdownStyles } from '../../src/elements/internal/row/markdown.styles.js';
import cases from '../fixtures/text-cases.json';

async function show(text: string, words = new Wording()): Promise<HTMLElement> {
  const host = await fixture<HTMLElement>(html`<div style="width: 300px; --_space: 8px"></div>`);
  const body = Object.assign(document.createElement('div'), { className: 'markdown' });
  body.append(...lex(text).map((block) => drawBlock(block, { words, isMixed: hasRightToLeft(text) })));
  const root = host.attachShadow({ mode: 'open' });
  root.adoptedStyleSheets = [markdownStyles.styleSheet!];
  return root.appendChild(body);
}

describe('markdown', () => {
  for (const { name, text, shows, has = [], hasNo = [] } of cases) {
    it(name, async () => {
      const body = await show(text);
      for (const shown of shows) expect(body.innerText).to.include(shown);
      for (const selector of has) expect(body.querySelectorAll(selector).length, selector).to.be.above(0);
      for (const selector of hasNo) expect(body.querySelectorAll(selector).length, selector).to.equal(0);
    });
  }

  it('keeps runs of spaces', async () => {
    expect((await show('a    b\n  c  d')).innerText).to.equal('a    b\n  c  d');
  });

  it('opens links in a new tab, with no opener or referrer, and keeps their titles', async () => {
    const { target, rel, title } = (await show('[a](https://example.com "More")')).querySelector('a')!;
    expect([target, rel, title]).to.eql(['_blank', 'noopener noreferrer', 'More']);
  });

  it('shows ticks that cannot be changed', async () => {
    const body = await show('- [x] done\n- [ ] to do');
    const ticks = [...body.querySelectorAll('input')];
    for (const tick of ticks) tick.click();
    expect(ticks.map(({ checked }) => checked)).to.eql([true, false]);
    await expect(body).to.be.accessible();
  });

  it('scrolls wide code and tables in named, focusable boxes, and wraps long words', async () => {
    const long = 'x'.repeat(200);
    const words = new Wording({ strings: { table: 'Tabelle' } });
    const body = await show(`${long}\n\n\`\`\`\n${long}\n\`\`\`\n\n|${long}|b|\n|-|-|\n|c|d|`, words);
    const boxes = [...body.querySelectorAll('[tabindex="0"]')];
    expect(boxes.map(({ ariaLabel }) => ariaLabel)).to.eql(['Code', 'Tabelle']);
    for (const box of boxes) expect(box.scrollWidth).to.be.above(box.clientWidth);
    expect(body.scrollWidth).to.equal(300);
  });

  it('gives each block its own direction, and code left to right', async () => {
    const body = await show('שלום `a`\n\nHello\n\n- مرحبا\n\n```\nשלום\n```');
    const directions = [...body.querySelectorAll(':scope > *, p > code')].map(
      (each) => getComputedStyle(each).direction,
    );
    expect(directions).to.eql(['rtl', 'ltr', 'ltr', 'rtl', 'ltr']);
  });

  it('starts a later line at its own side, in every script that runs right to left', async () => {
    const scripts = { Hebrew: 'שלום', Arabic: 'مرحبا', Thaana: 'ދިވެހި', ligatures: 'ﻻﷲ', Phoenician: '𐤀𐤁', Adlam: '𞤀𞤣' };
    for (const [script, word] of Object.entries(scripts)) {
      const range = new Range();
      const body = await show(`Hello\n${word}`);
      range.selectNode(body.querySelector('p')!.lastChild!);
      expect(range.getBoundingClientRect().right, script).to.be.closeTo(body.getBoundingClientRect().right, 2);
    }
  });

  it("keeps every heading one level under an episode's", async () => {
    const body = await show('# a\n## b\n###### c');
    expect([...body.children].map(({ localName }) => localName)).to.eql(['h3', 'h3', 'h3']);
  });

  it('shows the source of a text that is nested too deeply', async () => {
    const text = `${'> '.repeat(2000)}**a**`;
    expect((await show(text)).textContent).to.equal(text);
  });
});
