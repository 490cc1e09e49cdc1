// Says which jobs a source file needs of clang, and lowers their results. stages.ts says what a job involves.
import type { Program } from '../../isa/program.ts';
import { allInOrder } from '../in-order.ts';
import { lowerOrRecall } from '../llvm/host/cache.ts';
import { parseHostLlvm } from '../llvm/host/index.ts';
import { parseLlvm } from '../llvm/index.ts';
import { type ClangOptions, hasDeviceSide, offloadsOpenMp } from './command.ts';
import { checkSizes } from './size-limits.ts';
import type { CompileJob } from './stages.ts';

/** Gives a job's optimised LLVM assembly. */
export type AssemblyOf = (job: CompileJob) => Promise<string>;

/** Compiles a CUDA, HIP, OpenCL, C or C++ file for a device. */
export async function compileKernels(assemblyOf: AssemblyOf, file: string, options: ClangOptions): Promise<Program> {
  const build = async (...extra: string[]): Promise<Program> =>
    lowerDeviceSide(await assemblyOf({ file, options, side: 'device', purpose: 'kernels', extra }), file, options);
  return offloadsOpenMp(file, options) ? buildRegions(build) : build();
}

/** Compiles a file of a whole program: its host code, and any device code with it, as one module. A library says what is `needed`. */
export async function compileBothSides(
  assemblyOf: AssemblyOf,
  file: string,
  options: ClangOptions,
  needed?: readonly string[],
): Promise<Program> {
  const job = { file, options, purpose: needed ? 'library' : 'program' } as const;
  const linesOnly = (isSo: unknown): string[] => (isSo ? ['-gline-tables-only'] : []);
  const [device, host] = await allInOrder([
    hasDeviceSide(file, options)
      ? assemblyOf({ ...job, side: 'device', extra: linesOnly(offloadsOpenMp(file, options)) })
      : undefined,
    assemblyOf({ ...job, side: 'host', extra: linesOnly(needed) }),
  ]);
  return parseHostLlvm(host, file, {
    device: device === undefined ? undefined : lowerDeviceSide(device, file, options),
    needed,
  });
}

function lowerDeviceSide(assembly: string, file: string, options: ClangOptions): Program {
  const program = lowerOrRecall(assembly, ['device', file], () => parseLlvm(assembly, file));
  checkSizes(program, assembly, file, options);
  return program;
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
