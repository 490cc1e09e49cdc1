import picocolors from 'picocolors';
import { PLAIN, type Style } from '../report/terminal.ts';
import { formatError } from '../report/text.ts';
import { sourceIfReadable } from '../runner/load/source-files.ts';
import type { InputError } from '../support/errors.ts';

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
