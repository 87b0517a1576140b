// In the pseudo-locale every label and row is accented, so any plain Latin letters are a string left behind.
import { expect, type Page } from '@playwright/test';
import type { HiveTranscript } from '../../src/elements/index.js';
import { comeToRest, test } from './catalogue.js';

/** Runs in the page. All that can be seen or heard in the stage, but for keys' names and the search's own syntax. */
function wordsLeft(): string[] {
  const said = (node: Node): (string | null)[] => {
    if (node instanceof Text) return [node.data];
    if (!(node instanceof Element) || node.matches('style, kbd, .suggestions code')) return [];
    const labels = ['aria-label', 'title', 'placeholder', 'alt'].map((name) => node.getAttribute(name));
    return [...labels, ...[...node.childNodes, ...(node.shadowRoot?.childNodes ?? [])].flatMap(said)];
  };
  // Intl's Greek writes three units, and the zone, in Latin letters.
  return said(document.querySelector('.stage')!).filter((text): text is string =>
    /[a-z]/i.test(text?.replace(/\d\s?(ms|kB|MB)\b|UTC/g, '') ?? ''),
  );
}

const set = (page: Page, properties: object) =>
  page
    .locator('hive-transcript')
    .evaluate((element, properties) => void Object.assign(element, properties), properties);

const press = (key: string) => (page: Page) => page.locator('[part=toggle]').first().press(key);
const search = (query: string) => (page: Page) => page.locator('[part=search]').fill(query);

const click = (selector: string) => (page: Page) => page.locator(selector).first().click();

/** How to reach a state, and what shows that it was reached. */
type State = [reach: (page: Page) => Promise<unknown>, shows: string];

const STATES: State[] = [
  [(page) => page.locator('[part=mark]').first().focus(), '.caption bdi'],
  [(page) => page.locator('[part=cite]').first().focus(), '[part=preview]'],
  [press('?'), '[role=dialog]'],
  [press('a'), '[role=menuitemradio]'],
  [click('[part=export]'), '[role=menuitemcheckbox]'],
  [search(''), '.suggestions'],
  [search('ṽáñ'), 'mark'],
  [search('ẋẋẋ'), '[part=empty]'],
  [(page) => set(page, { query: '', expand: 'all', readAs: 'ñöƀöďý' }), '[part=stub]'],
  [(page) => set(page, { status: 'reconnecting' }), '[part=status]'],
  [(page) => set(page, { status: 'failed', errorMessage: 'ďöŵñ' }), '[part=error]'],
  [
    (page) =>
      page.locator('hive-transcript').evaluate((element: HiveTranscript) => {
        element.messages = [...element.messages, { id: 'new', author: 'áññ', text: 'ñéŵ', hiveMove: 'defer' }];
      }),
    '[aria-live]:has-text("áññ")',
  ],
  [(page) => set(page, { messages: [] }), '[part=error].blank'],
  [(page) => set(page, { status: 'loading' }), '[part=loading]'],
  [(page) => set(page, { status: 'ready', hasOlder: false }), '[part=empty]'],
];

const WORK_STATES: State[] = [
  [(page) => page.locator('[part=mark]').first().focus(), '.caption bdi'],
  [click('[part=reasoning] button'), '[part=reasoning] p'],
  [click('[part=sub-agent] button'), '[part=sub-agent] [aria-expanded=true]'],
  [(page) => set(page, { expand: 'all' }), '[part=trouble].waiting'],
  [search('éŕ'), '[part=step-error]'],
  [(page) => set(page, { query: '', liveEpisodes: ['writing'] }), '[part=live]'],
  [click('[part=outline]'), '[part=excerpt]'],
  [click('[part=excerpt]'), '[part=fold]'],
];

for (const [story, states] of [
  ['pseudo-locale', STATES],
  ['pseudo-locale-at-work', WORK_STATES],
] as const) {
  test(`the story ${story} leaves no string behind`, async ({ catalogue }) => {
    const { page } = catalogue;
    await catalogue.show(`design-languages--${story}`);
    for (const [reach, shows] of states) {
      await reach(page);
      await page.locator(shows).first().waitFor({ state: 'attached' });
      await page.evaluate(comeToRest);
      expect.soft(await page.evaluate(wordsLeft), shows).toEqual([]);
      await page.keyboard.press('Escape');
    }
    await set(page, { strings: {} });
    await expect.poll(() => page.evaluate(wordsLeft), 'English is noticed').toContain('Export');
  });
}
