import { isUtf8 } from 'node:buffer';
import { addAbortSignal } from 'node:stream';
import { MIB } from '../runner/load/files.ts';
import { InputError } from '../support/errors.ts';

/** Standard input, as text that fits in a reproducer. Ctrl-C ends the wait for it. */
export async function readInput(signal: AbortSignal): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  const refusal = (problem: string): InputError =>
    new InputError(`standard input ${problem}`, undefined, 'Have the program read a file.');
  try {
    for await (const chunk of addAbortSignal(signal, process.stdin)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MIB) throw refusal('is over the limit of 1 MiB that a reproducer holds');
    }
  } catch (error) {
    if (signal.aborted) return '';
    throw error;
  }
  const input = Buffer.concat(chunks);
  if (!isUtf8(input)) throw refusal('is not UTF-8 text, so a reproducer cannot hold it');
  return input.toString();
}
