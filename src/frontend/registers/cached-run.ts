import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { identityOf, recall, remember } from '../cache.ts';
import { timeLimit } from '../compiler.ts';
import { prerequisites } from '../dependencies.ts';

/** Each kernel's symbol, and its registers for each thread. */
export type Counts = readonly (readonly [symbol: string, count: number])[];

/** What a compiler printed on both its outputs, if it succeeded. */
export function output(compiler: string, args: readonly string[], input?: string): string | undefined {
  const options = { input, encoding: 'utf8', maxBuffer: 2 ** 29, timeout: 1000 * timeLimit() } as const;
  const { status, stdout, stderr } = spawnSync(compiler, args, options);
  return status === 0 ? stdout + stderr : undefined;
}

export interface Scratch {
  /** For output that nobody reads. */
  readonly object: string;
  /** Where the compiler is to write a make rule with the files that it read. */
  readonly rule: string;
}

/** Keeps the counts in the compilers' cache. `pattern` captures a symbol and a count in what `compile` gives. */
export function cachedCounts(
  compiler: string,
  file: string,
  args: readonly string[],
  pattern: RegExp,
  compile: (scratch: Scratch) => string | undefined,
): Counts {
  const key = ['registers', identityOf(compiler), file, args];
  const known = recall(key);
  if (known) return JSON.parse(known);
  const started = Date.now();
  const folder = mkdtempSync(join(tmpdir(), `lanewise-${process.pid}-`));
  try {
    const rule = join(folder, 'out.d');
    const text = compile({ object: join(folder, 'out'), rule });
    if (text === undefined) return [];
    const counts: Counts = Array.from(text.matchAll(pattern), ([, symbol, count]) => [symbol, Number(count)]);
    const files = existsSync(rule) ? prerequisites(readFileSync(rule, 'utf8')) : [file];
    const folders = args.filter((flag) => flag.startsWith('-I')).map((flag) => flag.slice(2));
    remember(key, { files, folders }, JSON.stringify(counts), started);
    return counts;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
