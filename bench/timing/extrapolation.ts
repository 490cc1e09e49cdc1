// Usage: npm run bench:extrapolation [-- FILE…]. Sets extrapolated cycles against the full model's, in one run of each file.
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { prepareFile } from '../../src/runner/load/load.ts';
import { Runner } from '../../src/runner/runner.ts';
import { Timing } from '../../src/timing/timing.ts';
import { printTable } from '../support/figures.ts';
import { ROOT } from '../support/process.ts';

const filesIn = (folder: string, pattern: RegExp): string[] =>
  readdirSync(join(ROOT, folder))
    .filter((name) => pattern.test(name))
    .map((name) => join(ROOT, folder, name));

const given = process.argv.slice(2);
const files =
  given.length > 0
    ? given
    : [
        ...filesIn('bench/everyday/programs', /\.cu$/),
        ...filesIn('test/cases/timing', /^app-.*\.yaml$/),
        ...filesIn('bench/timing/cases/held-out', /\.yaml$/),
      ];

const rows: string[][] = [];
for (const file of files) {
  const runner = new Runner(await prepareFile(file), { timing: false, checks: 'basic', host: 'simulated' });
  // Scenarios too are sampled as early as whole programs are, so that there are more kernels to go by.
  const models = [new Timing({ full: true }), new Timing()];
  for (const model of models) for (const observer of [model, model.untimed]) runner.observe(observer);
  runner.simulate();
  const [full, sampled] = models.map((model) => model.finish().stats);
  runner.dispose();
  const error = (name: string): string => `${(100 * (sampled[name] / full[name] - 1)).toFixed(1)}%`;
  if (sampled.extrapolatedLaunches)
    rows.push([basename(file), String(full.cycles), error('cycles'), error('globalSectors')]);
}
printTable(['Program', 'Cycles in full', 'Error in cycles', 'Error in sectors'], rows);
