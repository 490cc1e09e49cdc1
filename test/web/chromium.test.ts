import { readFileSync } from 'node:fs';
import type { Server } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { serve } from '../../src/cli/playground/server.ts';
import { siteFiles } from '../../src/cli/playground/site.ts';
import { CHROMIUM_NAMES, launchChromium } from '../support/chromium.ts';
import { folderWith, lanewise } from '../support/scenarios.ts';
import { describeWith, describeWithClang } from '../support/tools.ts';

const LOCK = 'scenarios/lessons/03-spin-lock';
const MARKUP = '</script><img src=x onerror=alert(1)><!--';

const kernel = (body) => `import { atomicAdd, atomicLoad, atomicStore, kernel, laneId } from 'lanewise/device';
export const demo = kernel((out: Global<u32>) => {
${body}
});`;

describeWith(CHROMIUM_NAMES, 'in Chromium', () => {
  let browser: Browser, page: Page, server: Server, url: string;
  const [requests, errors] = [[], []];

  beforeAll(async () => {
    ({ server, url } = await serve(siteFiles(), 0));
    browser = await launchChromium();
    page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
    page.setDefaultTimeout(60_000);
    page.on('request', (request) => requests.push(request.url()));
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => errors.push(message.text()));
  }, 120_000);

  afterEach(() => {
    expect(errors.splice(0)).toEqual([]);
    const isOwn = (request) => request.startsWith('file:') || request.startsWith(`${new URL(url).origin}/`);
    expect(requests.splice(0).filter((request) => !isOwn(request))).toEqual([]);
  });

  afterAll(async () => {
    await browser?.close();
    server?.close();
  }, 120_000);

  const card = (title) => page.locator(`details[aria-label^="${title}"]`).first().innerText();
  const button = (name) => page.getByRole('button', { name, exact: true });
  const currentLine = () => page.locator('.line[aria-current=true] .number').innerText();

  async function openReport(scenario, folder = folderWith({})) {
    const file = join(folder, 'report.html');
    expect(lanewise(['run', scenario, '--host', 'simulated', '--html', file]).stderr).toBe('');
    await page.goto(pathToFileURL(file).href);
  }

  async function type(text) {
    await page.locator('.cm-content').focus();
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.insertText(text);
  }

  async function choose(lesson) {
    if (page.url() !== url) await page.goto(url);
    await page.getByLabel('Lesson').selectOption(lesson);
  }

  const finished = (verdicts) => page.getByText(`Finished: ${verdicts}.`).waitFor();

  test('a report opens from disk at its hang, and steps both ways from the keyboard', async () => {
    await openReport(`${LOCK}/bug.yaml`);
    expect(await card('Who waits')).toMatch(/Lanes 1-3.*Waiting for B to change lock.*Lane 0.*Waiting for A/s);
    expect(await card('Reconvergence')).toMatch(/lane 0\s+parked\s+line 5/);
    await page.keyboard.press('Tab');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Home');
    expect(await card('Reconvergence')).not.toMatch(/lane 0\s+parked/);
    await page.keyboard.press('ArrowRight');
    expect(await card('Lanes')).toContain('The lanes have split.');
    await page.keyboard.press('ArrowLeft');
    expect(await card('Lanes')).toContain('Lanes 0-3 run line 4.');
    await button('Go to this moment').click();
    expect(await card('Lanes')).toContain('3 of 3');
    await button('line 6 of bug.ts').click();
    expect(await currentLine()).toBe('6');
    expect(requests).toEqual([page.url()]);
  });

  test('markup and escapes in a program, its name and its output stay text', async () => {
    const folder = folderWith({
      '<b>.yaml': '{ program: k.ts, launch: { kernel: k, grid: 1, block: 1 } }',
      'k.ts': `import { kernel } from 'lanewise/device'; import { printf } from 'lanewise/rpc';
        export const k = kernel(() => { printf('${MARKUP}\x1b[2J'); });`,
    });
    await openReport(join(folder, '<b>.yaml'), folder);
    for (const title of ['Output', 'Source']) expect(await card(title)).toContain(`${MARKUP}\\u001b[2J`);
    expect(await page.locator('.verdict').innerText()).toContain('<b>.yaml');
    expect(await page.locator('img').count()).toBe(0);
    await page.getByLabel('Step', { exact: true }).press('End');
    expect(await card('RPC ports')).toMatch(/Port\s+Owner/);
  });

  test('a lesson deadlocks, shows a mistake as it is typed, and passes once it is edited', async () => {
    await choose('03-spin-lock');
    await button('Run').click();
    await finished('deadlock on toy');
    await type(kernel('out[0] = nothing;'));
    expect(await page.locator('.cm-lintRange-error').innerText()).toBe('nothing');
    expect(await page.getByRole('alert').innerText()).toContain('bug.ts:3:10');
    await type(readFileSync(`${LOCK}/fixed.ts`, 'utf8'));
    await page.keyboard.press('ControlOrMeta+Enter');
    await finished('ok on toy');
    expect(await page.getByText('The run before').innerText()).toContain('deadlock on toy');
    expect(await page.getByRole('alert').count()).toBe(0);
  });

  test('the runtimes work in the page', async () => {
    await choose('12-divergent-rpc-stream');
    await button('Run').click();
    await page.getByText('Finished: deadlock').waitFor();
    expect(await card('RPC ports')).toContain('"stream"');
    await choose('13-leaking-icv');
    await button('Run').click();
    await finished('wrong-result on h100');
    await button('Go to this moment').click();
    await button('Step →').click();
    expect(await card('OpenMP ICVs')).toMatch(/0-7\s+member\s+team\s+1\s+1\s+5/);
  });

  test('an endless kernel can be stopped, and a hunt then finds the schedule that fails', async () => {
    await choose('New TypeScript kernel');
    await type(kernel('for (let i: u64 = 0; i < 0xffffffffffff; i++) atomicAdd(out[0], 1);'));
    await button('Run').click();
    await button('Stop').click();
    await page.getByText('Stopped.').waitFor();
    await type(kernel('if (laneId() === 0) atomicStore(out[0], 1); else while (atomicLoad(out[0]) === 0) {}'));
    await button('Run').click();
    await finished('ok on toy');
    await button('Hunt for a failure').click();
    await finished('deadlock on toy');
    await button('Keep this schedule in the scenario').click();
    expect(await page.locator('.cm-content').innerText()).toContain('schedule:');
  });

  describeWithClang('with the token', () => {
    test('CUDA compiles on the server', async () => {
      await choose('New CUDA kernel');
      await button('Run').click();
      await finished('ok on toy');
      expect(await card('Source: kernel.cu')).toContain('atomicAdd');
    });
  });

  test('a link carries the edited program and two devices, and not the token', async () => {
    await choose('03-spin-lock');
    await type(`${readFileSync(`${LOCK}/bug.ts`, 'utf8')}// é ${MARKUP}`);
    await page.getByLabel(/^beside/).selectOption('h100');
    await button('Share').click();
    const link = await page.getByLabel(/this link/).inputValue();
    expect(link).not.toContain(new URL(url).searchParams.get('token'));
    await page.goto(link);
    expect(await page.locator('.cm-content').innerText()).toContain(`// é ${MARKUP}`);
    await button('Run').click();
    await finished('deadlock on toy, ok on h100');
    expect(await page.locator('.viewer').count()).toBe(2);
    await page.goto(link.slice(0, -20));
    await page.getByText('That link is damaged').waitFor();
  });
});
