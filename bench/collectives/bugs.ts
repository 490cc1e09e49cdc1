// How soon generated programs find each known bug, on one thread and without shrinking.
import { COLLECTIVE_BUGS } from '../../src/collectives/bugs/catalogue.ts';
import { COLLECTIVES_SUITE } from '../../src/fuzz/suites/collectives/index.ts';
import { SuiteHunt } from '../../src/fuzz/suites/hunt.ts';
import { diskToolchain } from '../../src/scenario/toolchain.ts';
import { median, printTable } from '../support/figures.ts';

const SEEDS = [0, 1, 2, 3, 4];

async function hunt(bug: string, seed: number): Promise<{ runs: number; seconds: number }> {
  const start = process.cpuUsage();
  const search = new SuiteHunt(COLLECTIVES_SUITE, diskToolchain(), { bug, seed });
  let runs = 1;
  while ((await search.attempt(runs - 1)).verdict === 'ok') runs++;
  const { user, system } = process.cpuUsage(start);
  return { runs, seconds: (user + system) / 1e6 };
}

const rows: (string | number)[][] = [];
for (const { name } of COLLECTIVE_BUGS) {
  const hunts = [];
  for (const seed of SEEDS) hunts.push(await hunt(name, seed));
  const [runs, seconds] = [hunts.map((found) => found.runs), hunts.map((found) => found.seconds)];
  rows.push([name, median(runs), Math.max(...runs), Math.max(...seconds)]);
}
printTable(['Bug', 'Median runs', 'Most runs', 'Most CPU seconds'], rows);
