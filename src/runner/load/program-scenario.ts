import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, parse, relative, resolve } from 'node:path';
import { isMainThread } from 'node:worker_threads';
import { impliedFlags } from '../../frontend/dialect.ts';
import { mapFlagPaths } from '../../frontend/flags.ts';
import { defineScenario, type Folder, type Scenario } from '../../scenario/scenario.ts';
import { InputError } from '../../support/errors.ts';
import { isOffloading } from '../../support/languages.ts';
import { withFile } from './files.ts';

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
function readStandardInput(): Uint8Array {
  const message = 'the program reads standard input, which a worker thread must be given as `stdin`';
  if (!isMainThread) throw new InputError(message, undefined, undefined, 'needs-stdin');
  return withFile('read', 'standard input', () => readFileSync(0));
}

/** What a program is made of. Paths in its sources and flags start from the folder of the file that the user named. */
export interface Build {
  /** From the working folder. */
  readonly executable: string;
  readonly sources: readonly { readonly path: string; readonly flags?: readonly string[] }[];
  /** For every source, after the user's. */
  readonly impliedFlags?: readonly string[];
}

/** For sources that are named on the command line, as if they had been built beside the first. */
export function buildOf(file: string, { sources = [], flags = [] }: ProgramOptions): Build {
  const paths = [file, ...sources];
  return {
    executable: join(dirname(file), parse(file).name),
    sources: paths.map((path) => ({ path: relative(dirname(file), path) })),
    impliedFlags: impliedFlags(
      paths.map((path) => ({ path })),
      flags,
    ),
  };
}

/** The scenario that runs a program's `main`. The real input is read when it is first wanted, once for all runs. */
export function scenarioForMain(file: string, build: Build, options: ProgramOptions, folder: Folder): Scenario {
  const { blocks, threads, args, stdin } = options;
  const { executable, sources } = build;
  const flags = [...rebasedFlags(options.flags ?? [], dirname(file)), ...(build.impliedFlags ?? [])];
  const isWhole = sources.some((source) => isOffloading([source.path], [...(source.flags ?? []), ...flags]));
  if (isWhole && (blocks ?? threads) !== undefined) {
    throw new InputError('--blocks and --threads are for a main that runs on the device', { file, line: 0 });
  }
  const fileFlags = sources.flatMap((source) => (source.flags?.length ? [[source.path, source.flags]] : []));
  const written = {
    program: sources.map(({ path }) => path),
    ...(flags.length > 0 && { flags }),
    ...(fileFlags.length > 0 && { fileFlags: Object.fromEntries(fileFlags) }),
    ...(!isWhole && { launch: { kernel: 'main', grid: blocks ?? 1, block: threads ?? 1 } }),
    argv0: dirname(executable) === '.' ? `./${executable}` : executable,
    argv: args,
    stdin,
  };
  const scenario = { ...defineScenario(written, file, folder), workingDir: '.' };
  if (stdin !== undefined) return scenario;
  let input: Uint8Array | undefined;
  return { ...scenario, readStdin: () => (input ??= readStandardInput()) };
}

/**
 * Paths on a command line start from its working folder, and in a scenario from its own. As for a compiler, a file to
 * `-include` that is not in the working folder is looked for on the include path.
 */
export function rebasedFlags(flags: readonly string[], folder: string, workingFolder = ''): string[] {
  return mapFlagPaths(flags, (written, role) => {
    const path = resolve(workingFolder, written);
    return role === 'file' && !existsSync(path) ? `<${written}>` : relative(folder, path) || '.';
  });
}
