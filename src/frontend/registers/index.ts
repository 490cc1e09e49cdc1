/*
 * Asks the vendor's back end how many registers each kernel of a file takes: ptxas for NVIDIA's devices, and clang's
 * amdgcn back end for AMD's. The simulator asks in the middle of a run, and only when the count can matter, so all of this
 * is synchronous. A back end that is missing, or that fails, gives no count, and the simulator then says that it estimates.
 */

import { type DeviceFunction, displayName } from '../../isa/program.ts';
import { InputError } from '../../support/errors.ts';
import type { ClangOptions } from '../clang/command.ts';
import { demangledName } from '../mangling.ts';
import { countWithAmdgcn } from './amdgcn.ts';
import type { Counts } from './cached-run.ts';
import { countWithPtxas } from './ptxas.ts';

export interface SourceFile {
  readonly file: string;
  readonly flags: readonly string[];
}

type Target = Pick<ClangOptions, 'target' | 'architecture' | 'lanes'>;
type Counter = (kernel: DeviceFunction) => { count: number; source: 'ptxas' | 'amdgcn' } | undefined;

/** Compilers mangle a kernel with internal linkage differently, so its name in the source will do if that is clear. */
function countOf(counts: Counts, kernel: DeviceFunction): number | undefined {
  const alike = counts.filter(([symbol]) => demangledName(symbol) === displayName(kernel));
  return (counts.find(([symbol]) => symbol === kernel.name) ?? (alike.length === 1 ? alike[0] : undefined))?.[1];
}

export function registerCounter(sources: readonly SourceFile[], { target, architecture, lanes }: Target): Counter {
  const source = target === 'nvptx64' ? 'ptxas' : 'amdgcn';
  const byFile = new Map<SourceFile, Counts>();
  const measure = ({ file, flags }: SourceFile): Counts => {
    try {
      return (source === 'ptxas' ? countWithPtxas : countWithAmdgcn)(file, { target, architecture, lanes, flags });
    } catch (error) {
      // The flags may have no translation for this compiler.
      if (error instanceof InputError) return [];
      throw error;
    }
  };
  const byKernel = new Map<DeviceFunction, ReturnType<Counter>>();
  const find: Counter = (kernel) => {
    // CUB asks about each of its kernels, only to choose a grid. Compiling it all again would double a run's time.
    if (kernel.location.library) return undefined;
    const isHome = ({ file }: SourceFile): boolean => file === kernel.location.file;
    for (const candidate of sources.some(isHome) ? sources.filter(isHome) : sources) {
      if (!byFile.has(candidate)) byFile.set(candidate, measure(candidate));
      const count = countOf(byFile.get(candidate) as Counts, kernel);
      if (count !== undefined) return { count, source };
    }
    return undefined;
  };
  return (kernel) => {
    if (!byKernel.has(kernel)) byKernel.set(kernel, find(kernel));
    return byKernel.get(kernel);
  };
}
