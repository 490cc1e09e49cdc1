import { existsSync, lstatSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import picocolors from 'picocolors';
import type { InputError } from '../isa/source.ts';
import { PLAIN, type Style } from '../report/terminal.ts';
import { formatError } from '../report/text.ts';
import { withFile } from '../scenario/files.ts';
import { sourceIfReadable } from '../scenario/toolchain.ts';

/** Node's rule for a terminal honours NO_COLOR, FORCE_COLOR and TERM. A pipe gets no colour. */
export function styleFor(stream: NodeJS.WriteStream): Style {
  return stream.isTTY && stream.hasColors() ? picocolors.createColors(true) : PLAIN;
}

export function describeError(error: InputError, style: Style = PLAIN): string {
  return formatError(error, error.location && sourceIfReadable(error.location.file), style);
}

export function printError(error: InputError): void {
  process.stderr.write(describeError(error, styleFor(process.stderr)));
}

/** One line on a terminal, which the next call replaces. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}

/** Makes the folder if need be. An interrupted write never leaves half a file under the name. */
export function writeWhole(path: string, contents: string | Uint8Array): void {
  withFile('write', path, () => {
    // Renaming would replace a link, a device or a pipe, such as /dev/stdout, instead of writing to it.
    if (lstatSync(path, { throwIfNoEntry: false })?.isFile() === false) return writeFileSync(path, contents);
    const partial = `${path}.${process.pid}.partial`;
    makeFolder(resolve(dirname(path)));
    try {
      writeFileSync(partial, contents);
      renameSync(partial, path);
    } finally {
      rmSync(partial, { force: true });
    }
  });
}

/** Node's own `recursive` option loops for ever where a file system such as /proc refuses with ENOENT. */
function makeFolder(path: string): void {
  if (existsSync(path)) return;
  if (dirname(path) !== path) makeFolder(dirname(path));
  mkdirSync(path);
}
