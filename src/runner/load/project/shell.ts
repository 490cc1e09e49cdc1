import { resolve } from 'node:path';
import { InputError } from '../../../support/errors.ts';
import { MIB, readText } from '../files.ts';

const WORD = /(?:[^\s"'\\]|\\.|"(?:[^"\\]|\\.)*"|'[^']*')+|["'\\]/gs;
const QUOTED = /\\(.)|"((?:[^"\\]|\\.)*)"|'([^']*)'/gs;
const MOST_NESTED_FILES = 16;
/** nvcc's spellings of `@FILE`. */
const OPTIONS_FILE = /^(?:--options-file|-optf)(?:=(.*))?$/;

/** Splits a command as a POSIX shell does, and expands nothing. A backslash before a letter stays, for Windows paths. */
export function splitWords(command: string, file: string): string[] {
  return (command.match(WORD) ?? []).map((word) => {
    if (/^["'\\]$/.test(word)) throw new InputError(`a command has an unmatched ${word}`, { file, line: 0 });
    return word.replace(QUOTED, (whole, escaped?: string, double?: string, single?: string) =>
      escaped !== undefined
        ? /\w/.test(escaped)
          ? whole
          : escaped
        : (single ?? (double as string).replace(/\\(["\\$`])/g, '$1')),
    );
  });
}

/** Replaces each response file by the words in it. */
export function withResponseFiles(words: readonly string[], directory: string, depth = 0): string[] {
  const expanded: string[] = [];
  for (let i = 0; i < words.length; i++) {
    const option = OPTIONS_FILE.exec(words[i]);
    const names = option ? (option[1] ?? words[++i] ?? '').split(',') : /^@./.test(words[i]) && [words[i].slice(1)];
    if (!names) expanded.push(words[i]);
    for (const name of names || []) {
      const file = resolve(directory, name);
      if (depth === MOST_NESTED_FILES) throw new InputError('this response file includes itself', { file, line: 0 });
      expanded.push(...withResponseFiles(splitWords(readText(file, 16 * MIB), file), directory, depth + 1));
    }
  }
  return expanded;
}
