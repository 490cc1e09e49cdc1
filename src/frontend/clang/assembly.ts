// Turns one side of a source file into optimised LLVM assembly, or finds it in the cache.
//
// We never read a user's source to guess what it needs. The front end is first run in the way that is quickest and
// serves most files. If it fails, it is run again with the spellings repaired that only nvcc accepts, and then with
// more headers.
import { accessSync, constants } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { InputError } from '../../support/errors.ts';
import { isDialect, languageOf } from '../../support/languages.ts';
import { type Dependencies, identityOf, recall, remember } from '../cache.ts';
import { CompileError, inTemporaryFolder, onFreeCore, runCompiler } from '../compiler.ts';
import { includePathIn } from '../dependencies.ts';
import type { Side } from '../flag-table.ts';
import { isLibraryFile } from '../llvm/debug-info.ts';
import {
  type ClangOptions,
  clangArguments,
  HEADERS,
  type Headers,
  offloadsOpenMp,
  optimiserArguments,
} from './command.ts';
import { demandClang, findLibraries } from './locate.ts';
import { MARKS_VERSION, marked, tidied } from './marks/index.ts';
import { repaired } from './repairs.ts';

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
const UNOPTIMISED = ['-Xclang', '-disable-llvm-passes'];
const IS_SIMULATED_HOST = process.platform === 'linux' && process.arch === 'x64';

/** Our own libraries do not change while we run, and linking asks for each several times. */
const ownLibraries = new Map<string, string>();

const isHeader = (path: string): boolean => path.startsWith('<') || path.startsWith(HEADERS) || isLibraryFile(path);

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
    if (purpose === 'library') {
      const { assembly, ...dependencies } = await runFrontEnd(clang, attempts[0], file, folder);
      remember(key, dependencies, assembly, started);
      return assembly;
    }
    const { assembly, ...dependencies } = await firstThatCompiles(clang, attempts, file, folder);
    const [input, output] = [join(folder, 'marked.ll'), join(folder, 'optimised.ll')];
    await writeFile(
      input,
      marked(withStaticsJoined(assembly), file, optimiser.findLast((flag) => flag.startsWith('-O')) !== '-O0'),
    );
    await runCompiler(clang, [...optimiser, input, '-o', output], file);
    const optimised = tidied(await readFile(output, 'utf8'), file);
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

interface FrontEndOutput extends Dependencies {
  readonly assembly: string;
}

/** If none does, the error is the last one's, unless a library's error would hide one in the user's own code. */
async function firstThatCompiles(
  clang: string,
  attempts: readonly (readonly string[])[],
  file: string,
  folder: string,
): Promise<FrontEndOutput> {
  const examined = new Set<string>();
  const remapping: string[] = [];
  let usersError: CompileError | undefined;
  for (let attempt = 0; ; ) {
    try {
      return await runFrontEnd(clang, [...attempts[attempt], ...UNOPTIMISED, ...remapping], file, folder);
    } catch (error) {
      if (!(error instanceof CompileError)) throw error;
      const known = remapping.length;
      for (const path of error.files.filter((path) => !isHeader(path) && !examined.has(path))) {
        const copy = join(folder, `repaired-${examined.add(path).size}`);
        const text = await repaired(clang, path).catch(() => undefined);
        if (text === undefined) continue;
        await writeFile(copy, text, 'latin1');
        remapping.push('-Xclang', '-remap-file', '-Xclang', `${path};${copy}`);
      }
      if (remapping.length > known) continue;
      const isUsers = !isHeader(error.location?.file ?? '');
      if (++attempt === attempts.length) throw isUsers ? error : (usersError ?? error);
      usersError = isUsers && !error.isFatal ? error : undefined;
    }
  }
}

async function runFrontEnd(
  clang: string,
  args: readonly string[],
  file: string,
  folder: string,
): Promise<FrontEndOutput> {
  const [output, list] = [join(folder, 'out.ll'), join(folder, 'headers')];
  const listHeaders = ['-header-include-file', list, '-sys-header-deps', '-v'].flatMap((flag) => ['-Xclang', flag]);
  const { diagnostics } = await runCompiler(clang, [...args, '-o', output, ...listHeaders], file, isHeader);
  // Clang appends to the list, so it also has the headers that made earlier attempts fail.
  const headers = (await readFile(list, 'utf8')).split(/\r?\n/).filter(Boolean);
  return { assembly: await readFile(output, 'utf8'), files: [file, ...headers], folders: includePathIn(diagnostics) };
}
