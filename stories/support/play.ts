// What a story's `play` does to an element. Parts are in shadow roots, where Storybook's own queries do not reach.
import type { LitElement } from 'lit';

type Step = (find: (selector: string) => HTMLElement) => unknown;

/** Takes steps in the shadow root of a story's first element, which comes to rest before and after each. */
export const play =
  (...steps: Step[]) =>
  async ({ canvasElement }: { canvasElement: HTMLElement }): Promise<void> => {
    const subject = canvasElement.querySelector<LitElement>(
      'hive-transcript, hive-episode, hive-episode-map, hive-message',
    )!;
    await subject.updateComplete;
    // A menu is placed once, by sizes that a late font would change.
    await Promise.all(Array.from(document.fonts, (font) => font.load()));
    for (const step of steps) {
      await step((selector) => subject.renderRoot.querySelector(selector)!);
      await subject.updateComplete;
    }
  };

export const click =
  (selector: string): Step =>
  (find) =>
    find(selector).click();

export const focus =
  (selector: string): Step =>
  (find) =>
    find(selector).focus({ focusVisible: true } as FocusOptions);

export const press =
  (selector: string, key: string): Step =>
  (find) =>
    find(selector).dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, composed: true }));

export const type =
  (text: string): Step =>
  (find) => {
    const field = find('[part=search]') as HTMLInputElement;
    field.focus();
    field.value = text;
    field.dispatchEvent(new InputEvent('input', { bubbles: true, composed: true }));
  };

/** For a story whose `play` leaves the focus alone, and so may run on a docs page too. */
export const PLAYS_IN_DOCS = { docs: { story: { autoplay: true } } };
