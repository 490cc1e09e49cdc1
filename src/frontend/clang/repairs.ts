// nvcc accepts two spellings that clang does not: a launch whose chevrons have spaces in them, and a single % before a
// special register in inline PTX. After an error, clang's own lexer finds them, and clang is given a repaired copy.
import type { Clang } from './clang.ts';

interface Token {
  readonly kind: string;
  readonly start: number;
  readonly text: string;
}

/** Replaces the text of a file from `start` to `end`. */
interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

const DUMPED_TOKEN = /^(\w+) '[\s\S]*?'\t[\s\S]*?\tLoc=<.*:(\d+):(\d+)>$/gm;
const ASM = new Set(['asm', '__asm', '__asm__']);
/** An escaped %, or one that starts the name of a register. `%n1` is an operand, negated. */
const PERCENT = /%%|%(?!n\d)(?=[a-z_])/gi;

/** The tokens of a file before preprocessing, without white space and comments. */
async function tokensOf(clang: Clang, file: string, source: string): Promise<Token[]> {
  const diagnostics = await clang.run(['-cc1', '-dump-raw-tokens', '-x', 'cuda', file], file);
  const lineStarts = [0, ...Array.from(source.matchAll(/\r\n?|\n/g), ({ 0: end, index }) => index + end.length)];
  const starts = Array.from(diagnostics.matchAll(DUMPED_TOKEN), ([, kind, line, column]) => ({
    kind,
    start: lineStarts[Number(line) - 1] + Number(column) - 1,
  }));
  return starts
    .map((token, i) => ({ ...token, text: source.slice(token.start, starts[i + 1]?.start) }))
    .filter(({ kind }) => kind !== 'unknown' && kind !== 'comment');
}

/** How many tokens from `first` on spell `chevrons`, or 0. */
function spelling(tokens: readonly Token[], first: number, chevrons: string): number {
  const joined = (count: number): string =>
    tokens
      .slice(first, first + count)
      .map(({ text }) => text)
      .join('');
  return [1, 2, 3].find((count) => joined(count) === chevrons) ?? 0;
}

function chevronEdits(tokens: readonly Token[]): Edit[] {
  const edits: Edit[] = [];
  let isOpen = false;
  for (let i = 0; i < tokens.length; i++) {
    const chevrons: string = isOpen ? '>>>' : '<<<';
    const count = spelling(tokens, i, chevrons);
    // Neither `operator<< <T>` nor the end of nested template arguments is a launch.
    if (count === 0 || (isOpen ? tokens[i + count]?.text !== '(' : tokens[i - 1]?.text === 'operator')) continue;
    isOpen = !isOpen;
    if (count === 1) continue;
    for (const [n, { start, text }] of tokens.slice(i, i + count).entries()) {
      edits.push({ start, end: start + text.length, text: n === 0 ? chevrons : '' });
    }
    i += count - 1;
  }
  return edits;
}

function percentEdits(tokens: readonly Token[]): Edit[] {
  const edits: Edit[] = [];
  let template: Token[] | undefined;
  for (const token of tokens) {
    if (ASM.has(token.text)) template = [];
    else if (token.kind === 'string_literal') template?.push(token);
    else if (token.kind === 'semi') template = undefined;
    else if (token.text.startsWith(':')) {
      // Only a statement with operands gives % a meaning.
      for (const { start, text } of template ?? []) {
        edits.push({ start, end: start + text.length, text: text.replace(PERCENT, '%%') });
      }
      template = undefined;
    }
  }
  return edits;
}

/** The file's text as clang would accept it, or undefined if it needs no repair. The text is in Latin-1: one byte each. */
export async function repaired(clang: Clang, file: string): Promise<string | undefined> {
  const source = await clang.read(file, 'latin1');
  const tokens = await tokensOf(clang, file, source);
  const edits = [...chevronEdits(tokens), ...percentEdits(tokens)].sort((a, b) => b.start - a.start);
  const result = edits.reduce((text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end), source);
  return result === source ? undefined : result;
}
