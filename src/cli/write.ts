import { existsSync, lstatSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { withFile } from '../runner/load/files.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Makes the folder if need be. An interrupted write leaves neither half a file nor a temporary one. */
export async function writeWhole(path: string, contents: string | Uint8Array): Promise<void> {
  // Renaming would replace a link, a device or a pipe, such as /dev/stdout, instead of writing to it.
  const isSpecial = withFile('write', path, () => lstatSync(path, { throwIfNoEntry: false }))?.isFile() === false;
  if (isSpecial) return withFile('write', path, () => writeFileSync(path, contents));
  await uninterrupted(() => withFile('write', path, () => replace(path, contents)));
}

function replace(path: string, contents: string | Uint8Array): void {
  const partial = `${path}.${process.pid}.partial`;
  makeFolder(dirname(path));
  try {
    writeFileSync(partial, contents);
    renameSync(partial, path);
  } finally {
    rmSync(partial, { force: true });
  }
}

/** Holds back the signals that would end the process, until the work is done. */
async function uninterrupted(work: () => void): Promise<void> {
  const fatal = SIGNALS.filter((signal) => process.listenerCount(signal) === 0);
  const endBy = (signal: NodeJS.Signals): void => void process.kill(process.pid, signal);
  for (const signal of fatal) process.once(signal, endBy);
  try {
    work();
  } finally {
    await hearSignals();
    for (const signal of fatal) process.off(signal, endBy);
  }
}

/** Listeners hear of a signal when the event loop polls, which it has surely done by its second round. */
export async function hearSignals(): Promise<void> {
  await setImmediate();
  await setImmediate();
}

/** Node's own `recursive` option loops for ever where a file system such as /proc refuses with ENOENT. */
export function makeFolder(path: string): void {
  if (existsSync(path)) return;
  if (dirname(path) !== path) makeFolder(dirname(path));
  try {
    mkdirSync(path);
  } catch (error) {
    // Another command may have just made it.
    if (!existsSync(path)) throw error;
  }
}
