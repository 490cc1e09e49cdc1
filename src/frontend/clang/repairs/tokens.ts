import type { Clang } from '../clang.ts';

export interface Token {
  readonly kind: string;
  readonly line: number;
  readonly column: number;
  readonly start: number;
  readonly text: string;
}

/** Replaces the text of a file from `start` to `end`. */
export interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

const DUMPED_TOKEN = /^(\w+) '[\s\S]*?'\t[\s\S]*?\tLoc=<.*:(\d+):(\d+)>$/gm;

/** The tokens of a file before preprocessing, without white space and comments. */
export async function tokensOf(clang: Clang, file: string, source: string): Promise<Token[]> {
  const diagnostics = await clang.run(['-cc1', '-dump-raw-tokens', '-x', 'cuda', file], file);
  const lineStarts = [0, ...Array.from(source.matchAll(/\r\n?|\n/g), ({ 0: end, index }) => index + end.length)];
  const starts = Array.from(diagnostics.matchAll(DUMPED_TOKEN), ([, kind, line, column]) => ({
    kind,
    line: Number(line),
    column: Number(column),
    start: lineStarts[Number(line) - 1] + Number(column) - 1,
  }));
  return starts
    .map((token, i) => ({ ...token, text: source.slice(token.start, starts[i + 1]?.start) }))
    .filter(({ kind }) => kind !== 'unknown' && kind !== 'comment');
}

export const replacing = ({ start, text: old }: Token, text: string): Edit => ({
  start,
  end: start + old.length,
  text,
});

export const before = ({ start }: Token, text: string): Edit => ({ start, end: start, text });

const CLOSERS: Readonly<Record<string, string>> = { '(': ')', '[': ']', '{': '}' };

/** The index of the bracket that closes the one at `open`, or -1. */
export function closerOf(tokens: readonly Token[], open: number): number {
  const opener = tokens[open].text;
  let depth = 0;
  return tokens.findIndex(({ text }, i) => {
    if (i >= open) depth += Number(text === opener) - Number(text === CLOSERS[opener]);
    return i >= open && depth === 0;
  });
}

/** The tokens from the last semicolon or brace before this one, to the next semicolon. */
export function declarationAround(tokens: readonly Token[], at: number): Token[] {
  const first = 1 + tokens.findLastIndex(({ text }, i) => i < at && /^[;{}]$/.test(text));
  return tokens.slice(first, 1 + tokens.findIndex(({ kind }, i) => i >= at && kind === 'semi'));
}
