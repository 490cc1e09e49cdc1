import { join } from 'node:path';
import { packageFile } from '../../support/package.ts';
import { RUNTIME_ROOT } from '../runtimes/runtime.ts';
import { MIB, notText, readBytes } from './files.ts';

export const MAX_SOURCE_BYTES = 64 * MIB;

/** Debug information may name a file from another machine. A report then shows the line's number alone. */
export function sourceIfReadable(file: string): string | undefined {
  try {
    return readSource(file);
  } catch {
    return undefined;
  }
}

export function readSource(file: string): string {
  const bytes = readBytes(onDisk(file), MAX_SOURCE_BYTES);
  // Stray bytes in a comment do no harm. Zeros mean UTF-16, as PowerShell redirects to, or a binary.
  if (bytes.includes(0)) throw notText(file);
  return new TextDecoder().decode(bytes);
}

/** Device code is not built, so dist/ finds it in src/ too. Our headers and C libraries have the same root. */
export function onDisk(file: string): string {
  if (!file.startsWith(RUNTIME_ROOT)) return file;
  const path = file.slice(RUNTIME_ROOT.length);
  return packageFile(path.startsWith('runtime/') ? path : join(/^fuzz\/|\.ts$/.test(path) ? 'src' : 'include', path));
}
