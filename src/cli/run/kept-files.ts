import { accessSync, constants, lstatSync, mkdirSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { withFile } from '../../runner/load/files.ts';
import { makeFolder, writeWhole } from '../write.ts';
import type { Outcome } from './protocol.ts';

const ROOT = 'lanewise-output';

/** Saves what a program wrote in a new folder, and gives its path. Without `files` there is none. */
export async function keepFiles(name: string, ranks: Outcome['files']): Promise<string | undefined> {
  if (ranks.every(({ size }) => size === 0)) return undefined;
  const folder = withFile('write', ROOT, () => newFolder(name));
  for (const [rank, files] of ranks.entries()) {
    for (const [path, bytes] of files) {
      await writeWhole(unusedPath(join(folder, ranks.length > 1 ? `rank-${rank}` : '', ...partsOf(path))), bytes);
    }
  }
  return folder;
}

/** No path of the program's leads out of the folder. */
const partsOf = (path: string): string[] =>
  path.split(/[\\/]/).map((part, i) => (part === '..' ? '_up' : part === '' && i === 0 ? '_root' : part));

/** The first of `path`, `path-2` and so on that names nothing. */
export function unusedPath(path: string): string {
  for (let number = 1; ; number++) {
    const candidate = number === 1 ? path : `${path}-${number}`;
    if (!withFile('write', candidate, () => lstatSync(candidate, { throwIfNoEntry: false }))) return candidate;
  }
}

function newFolder(name: string): string {
  try {
    accessSync('.', constants.W_OK);
  } catch {
    return mkdtempSync(join(tmpdir(), `${ROOT}-`));
  }
  makeFolder(ROOT);
  for (;;) {
    const folder = unusedPath(join(ROOT, name));
    try {
      mkdirSync(folder);
      return folder;
    } catch (error) {
      // Another command has just taken the name.
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    }
  }
}
