import { createHash } from 'node:crypto';
import { dirname, join, parse } from 'node:path';
import { bundle } from '../fuzz/node/bundle.ts';
import type { Settings } from '../fuzz/node/tasks.ts';
import type { Reproducer } from '../fuzz/reproducer.ts';
import type { SuiteName } from '../fuzz/suites/index.ts';
import type { FuzzReport } from '../report/fuzz.ts';
import type { Verdict } from '../runner/result.ts';
import { writeWhole } from './write.ts';

export const DEFAULT_OUT = 'reproducers';

export type Subject = { readonly file: string } | { readonly suite: SuiteName };

export interface SaveOptions extends Settings {
  readonly out?: string;
}

/** The folder's name ends in a hash of what it holds, so that searches which share `--out` keep each other's. */
export async function saveReproducer(
  reproducer: Reproducer,
  verdict: Verdict,
  subject: Subject,
  options: SaveOptions,
): Promise<Pick<FuzzReport, 'reproducer' | 'replay'>> {
  const { out = DEFAULT_OUT, checks, maxSteps, bug } = options;
  // A generated scenario already names the user's program, from the current folder.
  const origin = 'file' in subject ? { ...options, folder: dirname(subject.file) } : { folder: '.' };
  const stem = 'file' in subject ? parse(subject.file).name : (bug ?? subject.suite);
  const { scenario, files, handlers } = bundle(reproducer, origin);
  const hash = [...files.values()].reduce(
    (sum, contents) => sum.update(contents),
    createHash('sha256').update(scenario),
  );
  const folder = join(out, `${stem}-${verdict}-${hash.digest('hex').slice(0, 6)}`);
  for (const [name, contents] of files) await writeWhole(join(folder, name), contents);
  const path = join(folder, 'reproducer.yaml');
  await writeWhole(path, scenario);
  const flags = {
    '--checks': checks,
    '--max-steps': maxSteps,
    '--allow-dir': options.allowDir,
    '--handlers': handlers && join(folder, handlers),
  };
  const given = Object.entries(flags).flatMap(([flag, value]) => (value === undefined ? [] : [flag, String(value)]));
  return { reproducer: path, replay: ['run', path, ...given] };
}
