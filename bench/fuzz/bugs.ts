// Usage: tsx bench/fuzz/bugs.ts [--search-only] [BUG or SUITE...], after a build.
import { spawnSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { SUITES, type SuiteName } from '../../src/fuzz/suites/index.ts';
import { SuiteSearch } from '../../src/fuzz/suites/suite-target.ts';
import { diskToolchain } from '../../src/runner/load/toolchain.ts';
import { KNOWN_BUGS } from '../../src/runner/runtimes/bugs.ts';
import { median, printTable } from '../support/figures.ts';
import { LANEWISE, SCRATCH } from '../support/process.ts';

const SEEDS = [1, 2, 3, 4, 5];
const LIMIT_SECONDS = 30;

interface Search {
  readonly runs: number;
  readonly seconds: number;
  readonly verdict: string;
}

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** On one thread, without shrinking. */
async function search(suite: SuiteName, bug: string, seed: number): Promise<Search> {
  const start = cpuSeconds();
  const search = new SuiteSearch<unknown>(await SUITES[suite](), diskToolchain(), { bug, seed });
  for (let runs = 1; ; runs++) {
    const { verdict } = await search.attempt(runs - 1);
    const seconds = cpuSeconds() - start;
    if (verdict !== 'ok' || seconds > LIMIT_SECONDS) return { runs, seconds, verdict };
  }
}

function lanewise(...args: string[]): { verdict: string; reproducer: string } {
  return JSON.parse(spawnSync(LANEWISE[0], [LANEWISE[1], ...args, '--json'], { encoding: 'utf8' }).stdout);
}

/** The whole command on the first seed, whose reproducer must replay. */
function commandSeconds(suite: string, bug: string): number {
  const start = performance.now();
  const limits = ['--seed', `${SEEDS[0]}`, '--time', `${LIMIT_SECONDS}`, '--jobs', '2'];
  const { verdict, reproducer } = lanewise('fuzz', '--suite', suite, '--bug', bug, ...limits, '--out', SCRATCH);
  const seconds = (performance.now() - start) / 1000;
  if (!reproducer || lanewise('run', reproducer).verdict !== verdict)
    throw new Error(`${bug} has no reproducer that replays`);
  return seconds;
}

const { values, positionals } = parseArgs({ options: { 'search-only': { type: 'boolean' } }, allowPositionals: true });
const rows: (string | number)[][] = [];
for (const { name, suite } of KNOWN_BUGS) {
  if (positionals.length > 0 && !positionals.includes(name) && !positionals.includes(suite)) continue;
  const searches: Search[] = [];
  for (const seed of SEEDS) searches.push(await search(suite as SuiteName, name, seed));
  const found = searches.filter(({ verdict }) => verdict !== 'ok');
  if (found.length < SEEDS.length) process.exitCode = 1;
  rows.push([
    `\`${name}\``,
    `${found.length} of ${SEEDS.length}`,
    median(searches.map(({ runs }) => runs)),
    Math.max(...searches.map(({ seconds }) => seconds)),
    [...new Set(found.map(({ verdict }) => verdict))].join(', '),
    values['search-only'] ? '' : commandSeconds(suite, name),
  ]);
  console.error(rows.at(-1)?.join('  '));
}
printTable(['Bug', 'Seeds', 'Median runs', 'Most CPU seconds', 'Verdicts', 'Seconds with shrinking'], rows);
