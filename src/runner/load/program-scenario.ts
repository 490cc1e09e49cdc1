import { readFileSync } from 'node:fs';
import { dirname, join, parse, relative } from 'node:path';
import { isMainThread } from 'node:worker_threads';
import { impliedFlags } from '../../frontend/dialect.ts';
import { defineScenario, type Folder, type Scenario } from '../../scenario/scenario.ts';
import { InputError } from '../../support/errors.ts';
import { isOffloading } from '../../support/languages.ts';
import { withFile } from './files.ts';
import { sourceIfReadable } from './source-files.ts';

/** For a program that is run without a scenario. */
export interface ProgramOptions {
  /** Its other source files. */
  readonly sources?: readonly string[];
  /** The compiler's flags. */
  readonly flags?: readonly string[];
  /** What follows its name in `argv`. */
  readonly args?: readonly string[];
  /** Its standard input. By default it reads the real one. */
  readonly stdin?: string;
  /** The shape of the launch, if its `main` runs on the device. */
  readonly blocks?: number;
  readonly threads?: number;
}

/** Threads cannot share the real input, so the main one must read it and pass it on as `stdin`. */
export const NEEDS_STDIN = 'the program reads standard input, which a worker thread must be given as `stdin`';

function readStandardInput(): Uint8Array {
  if (!isMainThread) throw new InputError(NEEDS_STDIN);
  return withFile('read', 'standard input', () => readFileSync(0));
}

/** The scenario that runs a program's `main`. The real input is read when it is first wanted, once for all runs. */
export function scenarioForMain(file: string, options: ProgramOptions, folder: Folder): Scenario {
  const { blocks, threads, args, stdin, sources = [] } = options;
  const paths = [file, ...sources];
  const flags = flagsFor(paths, options.flags ?? [], dirname(file));
  const isWhole = isOffloading(paths, flags);
  if (isWhole && (blocks ?? threads) !== undefined) {
    throw new InputError('--blocks and --threads are for a main that runs on the device', { file, line: 0 });
  }
  const written = {
    program: paths.map((path) => relative(dirname(file), path)),
    ...(flags.length > 0 && { flags }),
    ...(!isWhole && { launch: { kernel: 'main', grid: blocks ?? 1, block: threads ?? 1 } }),
    argv0: executableFor(file),
    argv: args,
    stdin,
  };
  const scenario = { ...defineScenario(written, file, folder), workingDir: '.' };
  if (stdin !== undefined) return scenario;
  let input: Uint8Array | undefined;
  return { ...scenario, readStdin: () => (input ??= readStandardInput()) };
}

/** As a shell would name the program, had it been built beside its source. */
function executableFor(file: string): string {
  const { dir, name } = parse(file);
  return `${dir || '.'}/${name}`;
}

function flagsFor(paths: readonly string[], given: readonly string[], folder: string): string[] {
  const sources = paths.map((path) => ({ path, text: withHeaders(path, new Set()) }));
  return [...rebasedFlags(given, folder), ...impliedFlags(sources, given)];
}

/** A file's text, and that of the files beside it which it includes. */
function withHeaders(path: string, seen: Set<string>): string {
  if (seen.has(path)) return '';
  seen.add(path);
  const text = sourceIfReadable(path) ?? '';
  const headers = [...text.matchAll(/^\s*#\s*include\s*"(.+?)"/gm)].map(([, name]) => join(dirname(path), name));
  return [text, ...headers.map((header) => withHeaders(header, seen))].join('\n');
}

/** Folders on a command line start from the working one, and in a scenario from its own. */
export function rebasedFlags(flags: readonly string[], folder: string): string[] {
  const rebased = (path: string): string => relative(folder, path) || '.';
  return flags.map((flag, i) =>
    flags[i - 1] === '-I' ? rebased(flag) : /^-I./.test(flag) ? `-I${rebased(flag.slice(2))}` : flag,
  );
}
