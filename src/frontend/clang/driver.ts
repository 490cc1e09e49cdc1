import { statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { Program } from '../../isa/program.ts';
import { InputError } from '../../support/errors.ts';
import type { SourceLocation } from '../../support/source.ts';
import { recall, remember } from '../cache.ts';
import { findExecutable, inTemporaryFolder, runCompiler } from '../compiler.ts';
import { isLibraryFile } from '../llvm/debug-info.ts';
import { parseHostLlvm } from '../llvm/host/index.ts';
import { parseLlvm } from '../llvm/index.ts';
import { type ClangOptions, clangArguments, HEADERS, hasDeviceSide, type Side } from './command.ts';
import { commentsOn, KEEP_ENDLESS_LOOPS, loopsAssumedToEnd, REPORT_DELETED_LOOPS } from './deleted-loops.ts';

const NAMES = ['clang-22', 'clang', 'clang-21', 'clang-20', 'clang-19'];
const INSTALL =
  'Install clang 19 or later (`apt install clang-22`), or set LANEWISE_CLANG to its path. No CUDA or ROCm is needed.';
/** The optimiser takes every team to be of the largest size, which leaves all of a short loop to the first team. */
const REAL_TEAM_SIZE = ['-mllvm', '-openmp-opt-disable-folding'];

/** Compiles a CUDA, HIP, OpenCL, C or C++ file for a device. */
export async function compileWithClang(file: string, options: ClangOptions): Promise<Program> {
  const build = (...extra: string[]): Promise<Program> => compileDeviceSide(file, options, extra);
  return options.flags.includes('-fopenmp') ? buildRegions(build) : build();
}

async function compileDeviceSide(file: string, options: ClangOptions, extra: readonly string[]): Promise<Program> {
  const { assembly, deletedLoops } = await compileSide(file, options, 'device', extra);
  return { ...parseLlvm(assembly, file), deletedLoops };
}

/** Compiles a file of a whole program: its host code, and any device code with it, as one module. A library says what is `needed`. */
export async function compileBothSides(
  file: string,
  options: ClangOptions,
  needed?: readonly string[],
): Promise<Program> {
  const extra = options.flags.includes('-fopenmp') ? ['-gline-tables-only', ...REAL_TEAM_SIZE] : [];
  const [device, host] = await Promise.allSettled([
    hasDeviceSide(file, options.flags) ? compileDeviceSide(file, options, extra) : undefined,
    compileSide(file, options, 'host', needed && ['-gline-tables-only']),
  ]);
  // The same error is reported however the two compilers are timed.
  if (device.status === 'rejected') throw device.reason;
  if (host.status === 'rejected') throw host.reason;
  const deletedLoops = [...(device.value?.deletedLoops ?? []), ...host.value.deletedLoops];
  return { ...parseHostLlvm(host.value.assembly, file, { device: device.value, needed }), deletedLoops };
}

async function compileSide(
  file: string,
  options: ClangOptions,
  side: Side,
  extra: readonly string[] = [],
): Promise<{ assembly: string; deletedLoops: SourceLocation[] }> {
  const assembly = await assemblyOf(file, options, side, extra);
  const cautious = (): Promise<string> => assemblyOf(file, options, side, [...extra, KEEP_ENDLESS_LOOPS]);
  return { assembly, deletedLoops: await loopsAssumedToEnd(assembly, isHeader, cautious) };
}

async function assemblyOf(file: string, options: ClangOptions, side: Side, extra: readonly string[]): Promise<string> {
  const source = await readFile(file, 'utf8').catch((error: NodeJS.ErrnoException) => {
    throw new InputError(`cannot read the program (${error.code})`, { file, line: 0 });
  });
  const args = [...clangArguments(file, source, options, side), REPORT_DELETED_LOOPS, ...extra];
  const clang = findClang();
  if (!clang) {
    const wanted = process.env.LANEWISE_CLANG
      ? `LANEWISE_CLANG names ${process.env.LANEWISE_CLANG}, which`
      : 'this file needs clang, which';
    throw new InputError(`${wanted} was not found`, { file, line: 0 }, INSTALL);
  }
  const { size, mtimeMs } = statSync(clang);
  const key = [clang, size, mtimeMs, args, resolve(file), source];
  return (await recall(key)) ?? compile(clang, args, file, key);
}

/**
 * Full debug information changes a target region's code: its captures become `restrict`, and a team's reduction
 * variable stays in memory that workers cannot see. So that build only tells the types of captured scalars.
 */
async function buildRegions(build: (...extra: string[]) => Promise<Program>): Promise<Program> {
  const program = await build('-gline-tables-only');
  if (!program.functions.some(({ kernel }) => kernel?.parameters.some(({ type }) => type === 'i64'))) return program;
  const described = new Map((await build('-O0')).functions.map(({ name, kernel }) => [name, kernel?.parameters]));
  const functions = program.functions.map((fn) => {
    const parameters = fn.kernel?.parameters.map((one, i) => ({
      ...one,
      sourceType: described.get(fn.name)?.[i]?.sourceType,
    }));
    return parameters ? { ...fn, kernel: { ...fn.kernel, parameters } } : fn;
  });
  return { ...program, functions };
}

export function findClang(): string | undefined {
  const { LANEWISE_CLANG } = process.env;
  return findExecutable(LANEWISE_CLANG ? [LANEWISE_CLANG] : NAMES);
}

const isHeader = (path: string): boolean => path.startsWith('<') || path.startsWith(HEADERS) || isLibraryFile(path);

function compile(clang: string, args: readonly string[], file: string, key: unknown): Promise<string> {
  return inTemporaryFolder(async (folder) => {
    const [output, dependencies] = [join(folder, 'out.ll'), join(folder, 'out.d')];
    const listHeaders = ['-header-include-file', dependencies, '-sys-header-deps'].flatMap((flag) => ['-Xclang', flag]);
    const { diagnostics } = await runCompiler(clang, [...args, '-o', output, ...listHeaders], file, isHeader);
    const assembly = (await readFile(output, 'utf8')) + commentsOn(diagnostics);
    const headers = new Set((await readFile(dependencies, 'utf8')).split('\n').filter(Boolean));
    await remember(
      key,
      [...headers].map((header) => resolve(header)),
      assembly,
    );
    return assembly;
  });
}
