import type { ClangManifest } from '../../../src/cli/playground/protocol.ts';
import type { CompileJob } from '../../../src/frontend/clang/stages.ts';
import type { Problem } from '../problem.ts';
import type { Files } from './clang.ts';

export interface CompileOrder {
  readonly job: CompileJob;
  readonly files: Files;
}

export type CompileAnswer = { readonly assembly: string } | { readonly problem: Problem };

export type ToCompiler = CompileOrder & { readonly manifest: ClangManifest };

/** `loaded` goes from 0 to 1 while clang is fetched. */
export type FromCompiler = CompileAnswer | { readonly loaded: number };
