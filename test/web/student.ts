import { setTimeout } from 'node:timers/promises';
import type { Page } from 'puppeteer-core';

const PATIENCE_MILLISECONDS = 90_000;

export const card = (title) => `details[aria-label^="${title}"]`;
export const EDITOR = '.cm-content';

/** Uses a page with the mouse and the keyboard, and waits for what it should show. */
export class Student {
  constructor(readonly page: Page) {}

  /** Of the first element that matches, or nothing. */
  text(selector = 'body') {
    // biome-ignore lint/performance/useDomNodeTextContent: a student reads what is rendered
    return this.page.evaluate((wanted) => document.querySelector(wanted)?.innerText ?? '', selector);
  }

  async until(isSo, describe) {
    for (const start = Date.now(); !(await isSo()); await setTimeout(100)) {
      if (Date.now() - start > PATIENCE_MILLISECONDS) throw new Error(await describe());
    }
  }

  sees(wanted, selector = 'body') {
    const matches = (text) => (typeof wanted === 'string' ? text.includes(wanted) : wanted.test(text));
    return this.until(
      async () => matches(await this.text(selector)),
      async () => `${wanted} is not in ${selector}: ${await this.text(selector)}`,
    );
  }

  async click(name) {
    await this.sees(name);
    const find = (wanted) => [...document.querySelectorAll('button')].find(({ textContent }) => textContent === wanted);
    await (await this.page.evaluateHandle(find, name)).click();
  }

  async choose(label, value) {
    await this.page.select(`select[aria-label="${label}"]`, value);
  }

  async control(key) {
    await this.page.focus(EDITOR);
    await this.page.keyboard.down('Control');
    await this.page.keyboard.press(key);
    await this.page.keyboard.up('Control');
  }

  /** Replaces the editor's text. */
  async write(text) {
    await this.control('a');
    await this.page.evaluate((pasted) => document.execCommand('insertText', false, pasted), text);
    await this.sees(text.trim().split('\n').at(-1).trim(), EDITOR);
  }

  async run(verdicts, button = 'Run') {
    await this.click(button);
    await this.sees(`Finished: ${verdicts}.`);
  }
}
