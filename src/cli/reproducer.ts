import { createHash } from 'node:crypto';
import { lstatSync, readFileSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import { bundle } from '../fuzz/node/bundle.ts';
import type { Settings } from '../fuzz/node/tasks.ts';
import type { Reproducer } from '../fuzz/reproducer.ts';
import type { SuiteName } from '../fuzz/suites/index.ts';
import type { FuzzReport } from '../report/fuzz.ts';
import { withFile } from '../runner/load/files.ts';
import type { Verdict } from '../runner/result.ts';
import { writeWhole } from './write.ts';

export const DEFAULT_OUT = 'reproducers';

export const SCENARIO_NAME = 'reproducer.yaml';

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
  const contents = new Map([...files, [SCENARIO_NAME, scenario]]);
  const folder = await folderHolding(join(out, `${stem}-${verdict}-${hash.digest('hex').slice(0, 6)}`), contents);
  const path = join(folder, SCENARIO_NAME);
  const flags = {
    '--checks': checks,
    '--max-steps': maxSteps,
    '--allow-dir': options.allowDir,
    '--handlers': handlers && join(folder, handlers),
  };
  const given = Object.entries(flags).flatMap(([flag, value]) => (value === undefined ? [] : [flag, String(value)]));
  return { reproducer: path, replay: ['run', path, ...given] };
}

/** Nothing is ever written into a folder that is already there. If someone has edited it, the next name is tried. */
async function folderHolding(name: string, files: ReadonlyMap<string, string | Uint8Array>): Promise<string> {
  for (let number = 1; ; number++) {
    const folder = number === 1 ? name : `${name}-${number}`;
    if (!withFile('write', folder, () => lstatSync(folder, { throwIfNoEntry: false }))) {
      for (const [path, contents] of files) await writeWhole(join(folder, path), contents);
      return folder;
    }
    if ([...files].every(([path, contents]) => holds(join(folder, path), contents))) return folder;
  }
}

function holds(path: string, contents: string | Uint8Array): boolean {
  try {
    return readFileSync(path).equals(Buffer.from(contents));
  } catch {
    return false;
  }
}
