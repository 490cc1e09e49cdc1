// Usage: npm run bench:viewer. Needs GNU time and Chromium.
import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchChromium } from '../../test/support/browsers.ts';
import { printTable } from '../support/figures.ts';
import { LANEWISE, measure, ROOT, SCRATCH } from '../support/process.ts';

const ROUNDS = [32, 320_000];

const browser = await launchChromium();

/** CPU seconds of the page's own process, until the lanes are drawn. */
async function secondsToOpen(file: string): Promise<number> {
  const page = await browser.newPage();
  const session = await page.createCDPSession();
  await page.goto(pathToFileURL(file).href);
  await page.waitForSelector('[role=slider]');
  await session.send('Performance.enable');
  const { metrics } = await session.send('Performance.getMetrics');
  await page.close();
  return metrics.find(({ name }) => name === 'ProcessTime')?.value ?? Number.NaN;
}

const rows: number[][] = [];
for (const rounds of ROUNDS) {
  const [scenario, html] = ['hash.json', 'hash.html'].map((name) => join(SCRATCH, name));
  const launch = { kernel: 'scramble', grid: 1, block: 128, args: ['out', rounds] };
  const program = join(ROOT, 'bench/viewer/device/hash.ts');
  writeFileSync(
    scenario,
    JSON.stringify({ program, device: 'mi250', buffers: { out: { type: 'u32', length: 128 } }, launch }),
  );
  const [plain, recorded] = [[], ['--html', html]].map((options) =>
    measure([...LANEWISE, 'run', scenario, '--json', ...options]),
  );
  const { warpInstructions } = JSON.parse(plain.stdout).stats;
  rows.push([
    warpInstructions,
    plain.cpuSeconds,
    recorded.cpuSeconds,
    recorded.peakMebibytes,
    statSync(html).size / 1e6,
    await secondsToOpen(html),
  ]);
}
await browser.close();
printTable(['Warp instructions', 'Run, s', 'With `--html`, s', 'Peak MiB', 'File, MB', 'Opening it, s'], rows);
