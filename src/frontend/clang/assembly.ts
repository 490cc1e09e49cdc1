// Turns one side of a source file into optimised LLVM assembly, or finds it in the cache.
import { accessSync, constants } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { InputError } from '../../support/errors.ts';
import { isDialect, languageOf } from '../../support/languages.ts';
import { identityOf, recall, remember } from '../cache.ts';
import { CompileError, inTemporaryFolder, onFreeCore, runCompiler } from '../compiler.ts';
import type { Side } from '../flag-table.ts';
import { firstThatCompiles, isHeader, runFrontEnd } from './attempts.ts';
import { type ClangOptions, clangArguments, type Headers, offloadsOpenMp, optimiserArguments } from './command.ts';
import { demandClang, findLibraries } from './locate.ts';
import { MARKS_VERSION, marked, tidied } from './marks/index.ts';

export interface CompileJob {
  readonly file: string;
  readonly options: ClangOptions;
  readonly side: Side;
  /** Kernels for a scenario to launch, a file of a whole program, or one of our own libraries. */
  readonly purpose: 'kernels' | 'program' | 'library';
  /** These override all other flags. */
  readonly extra: readonly string[];
}

/** The optimiser takes every team to be of the largest size, which leaves all of a short loop to the first team. */
const REAL_TEAM_SIZE = ['-mllvm', '-openmp-opt-disable-folding'];
const IS_SIMULATED_HOST = process.platform === 'linux' && process.arch === 'x64';

/** Our own libraries do not change while we run, and linking asks for each several times. */
const ownLibraries = new Map<string, string>();

export async function assemblyOf(job: CompileJob): Promise<string> {
  const { file, options, side, purpose, extra } = job;
  // A whole program is always one for x86-64 Linux.
  const platform = purpose === 'kernels' || IS_SIMULATED_HOST ? [] : ['--target=x86_64-linux-gnu'];
  const attempts = headerChoices(job).map((headers) => [
    ...platform,
    ...clangArguments(file, options, side, headers),
    ...extra,
  ]);
  const isWholeOpenMp = purpose === 'program' && side === 'device' && offloadsOpenMp(file, options);
  const optimiser = [...optimiserArguments(attempts[0], options, side), ...(isWholeOpenMp ? REAL_TEAM_SIZE : [])];
  try {
    accessSync(file, constants.R_OK);
  } catch (error) {
    throw new InputError(`cannot read the program (${(error as NodeJS.ErrnoException).code})`, { file, line: 0 });
  }
  const clang = demandClang(file);
  const key = [identityOf(clang), MARKS_VERSION, attempts, optimiser, resolve(file)];
  const compile = async (folder: string): Promise<string> => {
    const started = Date.now();
    const isOurs = purpose === 'library';
    const { assembly, ...dependencies } = isOurs
      ? await runFrontEnd(clang, attempts[0], file, folder)
      : await firstThatCompiles(clang, attempts, file, folder);
    // Our own libraries need no marks, so clang has optimised them in the same run.
    const optimised = isOurs ? assembly : await markAndOptimise(clang, optimiser, assembly, file, folder);
    remember(key, dependencies, optimised, started);
    return optimised;
  };
  const obtain = async (): Promise<string> =>
    recall(key) ?? onFreeCore(() => inTemporaryFolder(compile)).catch(explainForeignHost(platform.length > 0));
  if (purpose !== 'library') return obtain();
  const name = JSON.stringify(key);
  const library = ownLibraries.get(name) ?? (await obtain());
  ownLibraries.set(name, library);
  return library;
}

async function markAndOptimise(
  clang: string,
  args: readonly string[],
  assembly: string,
  file: string,
  folder: string,
): Promise<string> {
  const [input, output] = [join(folder, 'marked.ll'), join(folder, 'optimised.ll')];
  const willOptimise = args.findLast((flag) => flag.startsWith('-O')) !== '-O0';
  await writeFile(input, marked(withStaticsJoined(assembly), file, willOptimise));
  await runCompiler(clang, [...args, input, '-o', output], file);
  return tidied(await readFile(output, 'utf8'), file);
}

/** With -fgpu-rdc clang 22 renames a static variable that the host uses, but not in device code that it has already emitted. */
function withStaticsJoined(assembly: string): string {
  let joined = assembly;
  for (const [, renamed, name] of assembly.matchAll(/^@((\w+)__static__\w+) = /gm)) {
    joined = joined
      .replace(new RegExp(`^@${name} = external .*`, 'm'), '')
      .replace(new RegExp(`@${name}\\b`, 'g'), `@${renamed}`);
  }
  return joined;
}

function headerChoices({ file, options, purpose }: CompileJob): Headers[] {
  const isKernelsOnly = purpose === 'kernels';
  if (purpose === 'library' || (isKernelsOnly && !isDialect(languageOf(file, options.flags))))
    return [{ runtime: true }];
  return [
    ...(isKernelsOnly ? [{ runtime: false }] : []),
    { runtime: true },
    { runtime: true, libraries: findLibraries() },
  ];
}

/** On another kind of machine, the likely cause of an error in a header is that Linux's headers are missing. */
const explainForeignHost = (isForeign: boolean) => (error: unknown) => {
  if (!isForeign || !(error instanceof CompileError) || !isHeader(error.location?.file ?? '')) throw error;
  const hint =
    "A whole program is compiled for x86-64 Linux, and needs that system's C and C++ headers. On Debian install " +
    'g++-x86-64-linux-gnu, and elsewhere use WSL or a container. A scenario that launches the kernels works anywhere.';
  throw new InputError(error.message, error.location, hint);
};
