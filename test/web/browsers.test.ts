// The published page, from a plain file server, and reports from the disk.
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import type { Browser, Page } from 'puppeteer-core';
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { CHROMIUM_NAMES, FIREFOX_NAMES, launchChromium, launchFirefox } from '../support/browsers.ts';
import { describeWithBrowserClang } from '../support/page.ts';
import { folderWith, lanewise } from '../support/scenarios.ts';
import { describeWith } from '../support/tools.ts';
import { card, EDITOR, Student } from './student.ts';

const LESSONS = 'scenarios/lessons';
const MARKUP = '</script><img src=x onerror=alert(1)><!--';
vi.setConfig({ testTimeout: 300_000, hookTimeout: 300_000 });

const kernel = (body) => `import { atomicAdd, atomicLoad, atomicStore, kernel, laneId } from 'lanewise/device';
export const demo = kernel((out: Global<u32>) => {
${body}
});`;

const site = mkdtempSync(join(tmpdir(), 'lanewise-site-'));
let url: string, lockReport: string, page: Page, student: Student;
const [requests, errors] = [[], []];
const server = createServer(({ url: path }, response) => {
  requests.push(path);
  const file = join(site, path.replace('/course/', '') || 'index.html');
  const type = { js: 'text/javascript', css: 'text/css', html: 'text/html' }[file.split('.').at(-1)];
  response.writeHead(existsSync(file) ? 200 : 404, { 'Content-Type': type ?? 'application/octet-stream' });
  response.end(existsSync(file) ? readFileSync(file) : '');
});

function report(args, folder) {
  const file = join(folder, 'report.html');
  expect(lanewise(['run', ...args, '--host', 'simulated', '--html', file]).stderr).toBe('');
  return pathToFileURL(file).href;
}

const CURRENT_LINE = '.line[aria-current=true] .number';

async function open(key) {
  await page.goto(`${url}#/${key}`);
  await student.until(
    () => page.evaluate((wanted) => document.querySelector('select')?.value === wanted, key),
    () => `${key} does not open`,
  );
}

function inEachBrowser(launch) {
  let browser: Browser;
  beforeAll(async () => {
    if (!url) {
      expect(lanewise(['playground', '--out', site]).status).toBe(0);
      await once(server.listen(0, '127.0.0.1'), 'listening');
      url = `http://127.0.0.1:${server.address().port}/course/`;
      lockReport = report([`${LESSONS}/03-spin-lock/bug.yaml`], site);
    }
    browser = await launch();
    [page] = await browser.pages();
    page.setDefaultTimeout(120_000);
    student = new Student(page);
    page.on('pageerror', (error) => errors.push(error.message));
    // A request to another site would break the page's policy, and so be an error too.
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  });
  afterEach(() => expect(errors.splice(0)).toEqual([]));
  afterAll(() => browser?.close());

  test('a report opens from disk at its hang, and steps from the keyboard after a click', async () => {
    await page.goto(lockReport);
    await student.sees(/Lanes 1-3.*Waiting for B to change lock.*Lane 0.*Waiting for A/s, card('Who waits'));
    await student.sees(/lock\s+u32 × 1\s+0\s+1\s/, card('Memory after'));
    await student.click('Start');
    await page.keyboard.press('ArrowRight');
    await student.sees('The lanes have split.');
    await page.keyboard.press('ArrowLeft');
    await student.sees('Lanes 0-3 run line 4.');
    await student.click('line 6 of bug.ts');
    await student.sees('6', CURRENT_LINE);
  });

  test('CUDA is the default, and compiles with a clang that is fetched on first use', async () => {
    requests.length = 0;
    await page.goto(url);
    await student.sees('__ballot_sync', EDITOR);
    expect(requests.join()).not.toContain('clang');
    await student.click('Run');
    await student.sees('Loading clang');
    await student.sees('Finished: wrong-result on toy.');
    await student.sees('counts[1]: expected 2, got 0.', card('Memory at the end'));
    await student.click('Next split or join');
    await student.sees(/odd\s+bool\s+true\s+false\s+true\s+false/, card('Variables'));
  });

  test('edits outlast a reload, another lesson, Back and the fix, and so does clang', async () => {
    await student.write(`${readFileSync(`${LESSONS}-cuda/01-masks/fixed.cu`, 'utf8')}// mine`);
    await student.choose('Lesson', '03-spin-lock/cuda');
    await student.sees('atomicCAS', EDITOR);
    await page.evaluate(() => history.back());
    await student.sees('// mine', EDITOR);
    await student.click('Load the fix');
    await student.sees(/}\s*$/, EDITOR);
    await student.click('Undo loading the fix');
    await student.sees('// mine', EDITOR);
    await student.run('fixed on toy');
    await page.reload();
    await student.sees('// mine', EDITOR);
    const kept = await page.evaluate(async () =>
      (await (await caches.open('lanewise-clang')).keys()).map(({ url }) => url).join(),
    );
    expect(kept).toContain('llvm.core.wasm');
  });

  test('an endless kernel can be stopped, and a link carries the next to two devices', async () => {
    await open('new/typescript');
    await student.write(kernel('for (let i: u64 = 0; i < 0xffffffffffff; i++) atomicAdd(out[0], 1);'));
    await student.click('Run');
    await student.click('Stop');
    await student.sees('Stopped.');
    await student.write(kernel(`while (atomicAdd(out[0], 0) !== laneId()) {}\natomicAdd(out[0], 1); // é ${MARKUP}`));
    await student.choose('beside', 'h100');
    await student.click('Share');
    await student.sees('this link:');
    const link = await page.$eval('.shared input', ({ value }) => value);
    await page.evaluate(() => localStorage.clear());
    await page.goto('about:blank');
    await page.goto(link);
    await student.sees(`// é ${MARKUP}`, EDITOR);
    await student.run('deadlock on toy, ok on h100');
    await student.click('Where they part');
    await student.sees(/toy: .*Lanes 1-3 run line 3.*h100: .*Lane 0 runs line 4.*The devices part here/s);
    await student.choose('Lesson', '03-spin-lock/cuda');
    await student.sees('atomicCAS', EDITOR);
    expect(await page.$eval('select[aria-label=beside]', ({ value }) => value)).toBe('h100');
  });
}

function inOneBrowser() {
  test('a new page compiles HIP with the clang that the browser has kept', async () => {
    requests.length = 0;
    await open('new/hip');
    await student.choose('beside', '');
    await student.run('ok on mi250');
    expect(requests.join()).toMatch(/^(?!.*\.gz).*bundle\.js/);
  });

  test("a link of the release opens, and leaves the reader's own work alone", async () => {
    await page.goto(url + JSON.parse(readFileSync('test/release/0.1.0/link.json', 'utf8')).fragment);
    await student.sees('Überprüft', EDITOR);
    await student.run('deadlock on mi250, ok on h100');
    await open('03-spin-lock');
    expect(await student.text(EDITOR)).not.toContain('Überprüft');
    for (const label of ['beside', 'Device']) await student.choose(label, '');
    await page.goto(`${url}#v1=eJx9`);
    await student.sees('That link is damaged');
  });

  test('a run in which no warp takes a step has its findings', async () => {
    await open('new/typescript');
    await student.click('scenario.yaml');
    await student.sees('launch:', EDITOR);
    await student.write((await student.text(EDITOR)).replace('block: 4', 'block: 4096'));
    await student.run('launch on toy');
    await student.sees(/no steps of a kernel.*Findings/s, '.viewer');
    await student.click('Start again');
    await student.click('kernel.ts');
  });

  test('a mistake shows as it is typed, a schedule is kept and undone, and files are added and downloaded', async () => {
    await open('new/typescript');
    await student.write(kernel('out[0] = nothing;'));
    await student.sees('nothing', '.cm-lintRange-error');
    await student.write(kernel('if (laneId() === 0) atomicStore(out[0], 1); else while (atomicLoad(out[0]) === 0) {}'));
    await student.click('scenario.yaml');
    await student.sees('launch:', EDITOR);
    await student.write(`# mine\n${await student.text(EDITOR)}`);
    await student.click('kernel.ts');
    await student.run('deadlock on toy', 'Hunt for a failure');
    await student.click('Keep this schedule in the scenario');
    await student.sees(/^# mine.*schedule:/s, EDITOR);
    await student.control('z');
    await student.sees(/^# mine(?!.*schedule)/s, EDITOR);
    await student.control('z');
    await student.sees(/^program/, EDITOR);

    await student.click('Add a file');
    await page.locator('input[aria-label="File name"]').fill('notes.txt');
    await student.click('OK');
    await student.sees('notes.txt', '.file[aria-pressed=true]');
    await student.write('é');
    await student.click('Download');
    const zip = join(site, 'new-typescript.zip');
    await student.until(
      () => existsSync(zip),
      () => 'nothing is downloaded',
    );
    const files = unzipSync(readFileSync(zip));
    expect(Object.keys(files).join()).toMatch(/kernel\.ts.*scenario\.yaml/);
    expect(strFromU8(files['new-typescript/notes.txt'])).toBe('é');
  });

  test('two tabs build on one text, an old tick is taken back, and full storage is reported', async () => {
    await open('new/typescript');
    await student.click('Start again');
    await student.run('ok on toy');
    await student.sees('✓', '.verdict');
    const other = new Student(await page.browser().newPage());
    await other.page.goto(page.url());
    await other.sees('thread', EDITOR);
    await other.write('// from the other tab');
    await other.page.close();
    await student.sees('// from the other tab', EDITOR);
    expect(await student.text('.verdict')).not.toContain('✓');

    await page.evaluate(() => {
      for (let size = 2 ** 22; size > 0; size >>= 1) {
        try {
          localStorage.setItem(`filler ${size}`, 'x'.repeat(size));
        } catch {
          // A smaller piece may still fit.
        }
      }
    });
    await student.write(`// ${'long '.repeat(20)}`);
    await student.sees('will not keep your edits');
    await page.evaluate(() => localStorage.clear());
    await student.write('// short');
    expect(await student.text()).not.toContain('will not keep your edits');
  });

  test("a bug in a runtime links to the runtime's line, which scrolls into view", async () => {
    await open('12-divergent-rpc-stream');
    await student.run('deadlock on toy');
    const [name, line, file] = /(?<=in the runtime at )line (\d+) of (\S+)/.exec(await student.text(card('Findings')));
    await page.$eval('.runs', (runs) => runs.scrollTo(0, runs.scrollHeight));
    await page.$$eval(
      '.finding button',
      (all, wanted) => all.find(({ textContent }) => textContent === wanted).click(),
      name,
    );
    await student.sees(`Source: ${file}`);
    await student.sees(line, CURRENT_LINE);
    await student.until(
      () => page.$eval('.source', (source) => source.getBoundingClientRect().top > 0),
      () => 'the source is out of view',
    );
  });

  test('the playground says that it needs a server, when it is opened from disk', async () => {
    await page.goto(pathToFileURL(join(site, 'index.html')).href);
    await student.sees('Put this folder on any web server');
  });

  test('markup and escapes in a program, its name and its output stay text', async () => {
    const folder = folderWith({
      '<b>.yaml': '{ program: k.ts, launch: { kernel: k, grid: 1, block: 1 } }',
      'k.ts': `import { kernel } from 'lanewise/device'; import { printf } from 'lanewise/rpc';
        export const k = kernel(() => { printf('${MARKUP}\x1b[2J'); });`,
    });
    await page.goto(report([join(folder, '<b>.yaml')], folder));
    for (const title of ['Output', 'Source']) await student.sees(`${MARKUP}\\u001b[2J`, card(title));
    await student.sees('<b>.yaml', '.verdict');
    expect(await page.$('img')).toBeNull();
  });
}

afterAll(() => {
  server.close();
  rmSync(site, { recursive: true });
});

// Each run of clang is short, so the browsers' optimising compilers would only cost time.
describeWithBrowserClang('the playground', () => {
  describeWith(CHROMIUM_NAMES, 'in Chromium', () => {
    const downloadBehavior = { policy: 'allow', downloadPath: site };
    inEachBrowser(() => launchChromium({ args: ['--js-flags=--liftoff-only'], downloadBehavior }));
    inOneBrowser();
  });
  describeWith(FIREFOX_NAMES, 'in Firefox', () => {
    inEachBrowser(() => launchFirefox({ extraPrefsFirefox: { 'javascript.options.wasm_optimizingjit': false } }));
  });
});
