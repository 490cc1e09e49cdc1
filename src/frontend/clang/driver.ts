import type { Program } from '../../isa/program.ts';
import { assemblyOf } from './assembly.ts';
import type { ClangOptions } from './command.ts';
import { compileKernels } from './modules.ts';

export { findClang } from './locate.ts';

/** Compiles a file's kernels with the user's clang. */
export const compileWithClang = (file: string, options: ClangOptions): Promise<Program> =>
  compileKernels(assemblyOf, file, options);
