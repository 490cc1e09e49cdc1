import { demangledName } from '../../frontend/mangling.ts';
import { reachedFrom, undefinedSymbolsFrom } from '../../isa/link.ts';
import type { BasicBlock, Program } from '../../isa/program.ts';
import { InputError } from '../../support/errors.ts';

/** The names of a device runtime's entry points. */
export const ENTRY_POINT = /^(__kmpc_|omp_|llvm_omp_|ompx_)/;
/** LLVM's own namespaces, as they are mangled. */
const INTERNAL = /^_ZN(4impl|4ompx)/;
/** Whoever defines this sets up the state that all the others use, so it must be the whole runtime. */
export const FIRST_ENTRY_POINT = '__kmpc_target_init';

/** The file that defines a runtime of the program's own, if there is one. */
export const ownRuntimeOf = ({ functions }: Program): string | undefined =>
  functions.find(({ name }) => name === FIRST_ENTRY_POINT)?.location.file;

/** The width that a compiled runtime is for. One that was built for every AMD device asks at run time, and has none. */
export function lanesOfRuntime(target: Program['target'], assembly = ''): number | undefined {
  if (target === 'nvptx64') return 32;
  const width = /"target-features"="[^"]*\+wavefrontsize(32|64)/.exec(assembly)?.[1];
  return width === undefined ? undefined : Number(width);
}

export function callsEntryPoint(program: Program): boolean {
  const kernels = program.functions.filter(({ kernel }) => kernel).map(({ name }) => name);
  return [...reachedFrom(program, kernels)].some(({ name }) => ENTRY_POINT.test(name));
}

/** Refuses a program whose kernels can reach an entry point that its own runtime lacks. */
export function demandEntryPoints(program: Program, runtime: string): void {
  const kernels = program.functions.filter(({ kernel }) => kernel).map(({ name }) => name);
  const unresolved = [...undefinedSymbolsFrom(program, kernels)];
  const broken = unresolved.find(([name]) => INTERNAL.test(name));
  if (broken) {
    const [name, location] = broken;
    const hint = 'The program would not link with this runtime on a GPU either.';
    throw new InputError(
      `the OpenMP runtime calls ${demangledName(name) ?? name}, and does not define it`,
      location,
      hint,
    );
  }
  const missing = unresolved.filter(([name]) => ENTRY_POINT.test(name));
  if (missing.length === 0) return;
  const names = missing.map(([name]) => name).sort();
  const hint =
    "Lanewise's own runtime is never mixed with another. Each release of clang calls its own runtime's entry points, so " +
    'set LANEWISE_CLANG to the clang that goes with this one.';
  throw new InputError(`the OpenMP runtime in ${runtime} does not define ${names.join(', ')}`, missing[0][1], hint);
}

/** AMD has one barrier instruction, and by design a generic kernel's main thread and its workers meet at different ones. */
export function withUnalignedBarriers(program: Program): Program {
  const entryPoints = program.functions.map(({ name }) => name).filter((name) => ENTRY_POINT.test(name));
  const runtime = reachedFrom(program, entryPoints);
  const unaligned = (block: BasicBlock): BasicBlock => ({
    ...block,
    instructions: block.instructions.map((one) => (one.kind === 'barrier' ? { ...one, aligned: false } : one)),
  });
  const functions = program.functions.map((fn) => (runtime.has(fn) ? { ...fn, blocks: fn.blocks.map(unaligned) } : fn));
  return { ...program, functions };
}
