// Turns one side of a source file into optimised LLVM assembly: the front end, then our marks, then the optimiser.
// The commands and the playground both compile through here, so that they find the same bugs.
import { InputError } from '../../support/errors.ts';
import { isDialect, languageOf } from '../../support/languages.ts';
import type { Side } from '../flag-table.ts';
import { type Compiled, firstThatCompiles, runFrontEnd } from './attempts.ts';
import type { Clang } from './clang.ts';
import { type ClangOptions, clangArguments, type Headers, offloadsOpenMp, optimiserArguments } from './command.ts';
import type { Libraries } from './locate.ts';
import { marked, tidied } from './marks/index.ts';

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

/** Clang's arguments for a job. */
export interface Stages {
  /** Those of the front end, to be tried in order. */
  readonly attempts: readonly (readonly string[])[];
  readonly optimiser: readonly string[];
}

/** @param platform leads the front end's arguments. */
export function stagesOf(job: CompileJob, platform: readonly string[], findLibraries: () => Libraries): Stages {
  const { file, options, side, purpose, extra } = job;
  const attempts = headerChoices(job, findLibraries).map((headers) => [
    ...platform,
    ...clangArguments(file, options, side, headers),
    ...extra,
  ]);
  const isWholeOpenMp = purpose === 'program' && side === 'device' && offloadsOpenMp(file, options);
  const optimiser = [...optimiserArguments(attempts[0], options, side), ...(isWholeOpenMp ? REAL_TEAM_SIZE : [])];
  return { attempts, optimiser };
}

export async function runStages(clang: Clang, job: CompileJob, stages: Stages): Promise<Compiled> {
  const { file, purpose } = job;
  // Our own libraries need no marks, so clang optimises them in the same run.
  if (purpose === 'library') return runFrontEnd(clang, stages.attempts[0], file);
  const compiled = await firstThatCompiles(clang, stages.attempts, file);
  checkLaunchConvention(job, compiled.assembly);
  return { ...compiled, assembly: await markAndOptimise(clang, stages.optimiser, compiled.assembly, file) };
}

async function markAndOptimise(clang: Clang, args: readonly string[], assembly: string, file: string): Promise<string> {
  const [input, output] = [clang.temporary('marked.ll'), clang.temporary('optimised.ll')];
  const willOptimise = args.findLast((flag) => flag.startsWith('-O')) !== '-O0';
  await clang.write(input, marked(withStaticsJoined(assembly), file, willOptimise));
  await clang.run([...args, input, '-o', output], file);
  return tidied(await clang.read(output), file);
}

/** LLVM 23 gives a target region its launch environment last, where we pass it first. */
function checkLaunchConvention({ file, options, side }: CompileJob, assembly: string): void {
  if (side !== 'device' || !offloadsOpenMp(file, options)) return;
  const version = Number(/^!\d+ = !\{!".*clang version (\d+)/m.exec(assembly)?.[1]);
  const hint = 'Set LANEWISE_CLANG to a clang from 19 to 22.';
  if (version >= 23)
    throw new InputError(`OpenMP offloading by clang ${version} is not supported`, { file, line: 0 }, hint);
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

function headerChoices({ file, options, purpose }: CompileJob, findLibraries: () => Libraries): Headers[] {
  const isKernelsOnly = purpose === 'kernels';
  if (purpose === 'library' || (isKernelsOnly && !isDialect(languageOf(file, options.flags))))
    return [{ runtime: true }];
  const { core, toolkit, hasSystemCore } = findLibraries();
  return [
    ...(isKernelsOnly ? [{ runtime: false }] : []),
    { runtime: true },
    { runtime: true, libraries: { core, toolkit } },
    ...(hasSystemCore && core !== toolkit && core ? [{ runtime: true, libraries: { toolkit } }] : []),
  ];
}
