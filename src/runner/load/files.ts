import { isUtf8 } from 'node:buffer';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import type { Place } from '../../scenario/format/place.ts';
import { InputError } from '../../support/errors.ts';

export const MIB = 2 ** 20;
export const MAX_DATA_BYTES = 1024 * MIB;

export const systemReason = ({ errno = 0, message }: NodeJS.ErrnoException): string =>
  getSystemErrorMap().get(errno)?.[1] ?? message;

/** Runs a file operation, and turns the system's refusal into an error for the user. */
export function withFile<Value>(action: string, path: string, operation: () => Value, place?: Place): Value {
  try {
    return operation();
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      `cannot ${action} ${path}: ${systemReason(error as Error)}`,
      place?.location,
      accentHint(path),
    );
  }
}

/** macOS may store é as two characters. Linux then sees another name, which looks the same. */
function accentHint(path: string): string | undefined {
  const twin = ['NFC', 'NFD'].find((form) => path.normalize(form) !== path && existsSync(path.normalize(form)));
  return twin && `The file's name has its accents in another Unicode form, ${twin}. Copy the name from a listing.`;
}

export function notText(file: string): InputError {
  return new InputError('this is not UTF-8 text', { file, line: 0 }, 'Save the file as UTF-8.');
}

/** Refuses devices and pipes, which may never end. */
export function checkFile(path: string, limit: number, place?: Place): void {
  const stats = withFile('read', path, () => statSync(path), place);
  if (!stats.isFile()) throw new InputError(`cannot read ${path}: it is not a file`, place?.location);
  if (stats.size > limit) throw new InputError(`${path} is over the limit of ${limit / MIB} MiB`, place?.location);
}

export function checkFolder(path: string): void {
  if (!withFile('use', path, () => statSync(path)).isDirectory()) {
    throw new InputError(`cannot use ${path}: it is not a folder`);
  }
}

/** By default, as much as a scenario may have. */
export function readText(path: string, limit = 2 * MIB): string {
  const bytes = readBytes(path, limit);
  if (!isUtf8(bytes) || bytes.includes(0)) throw notText(path);
  return new TextDecoder().decode(bytes);
}

export function readBytes(path: string, limit: number, place?: Place): Uint8Array {
  checkFile(path, limit, place);
  return withFile('read', path, () => readFileSync(path), place);
}
