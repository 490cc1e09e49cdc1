import { dialectIn } from '../support/languages.ts';

const HIP_HEADER = /#\s*include\s*[<"]hip\/hip_runtime(_api)?\.h/;
const CUDA_HEADER = /#\s*include\s*[<"]cuda(_runtime(_api)?)?\.h/;
const KERNEL = /\b__global__\b/;

/** The flags that a program's build must have had. Each source is given with the text of its own headers. */
export function impliedFlags(sources: readonly { path: string; text: string }[], given: readonly string[]): string[] {
  const any = (name: RegExp, content: RegExp): boolean =>
    sources.some(({ path, text }) => name.test(path) && content.test(text));
  if (any(/\.c(pp|c)?$/, /\bomp\s+target\b/)) return given.includes('-fopenmp') ? [] : ['-fopenmp'];
  if (dialectIn(given)) return [];
  // A program that can be built either way is taken at the word of its files' names.
  if (any(/\.cu$/, /\bcuda[A-Z]/)) return [];
  if (any(/\.(cpp|cc|cu)$/, HIP_HEADER)) return ['-xhip'];
  if (any(/\.(cu|hip)$/, /^/)) return [];
  return any(/\.(cpp|cc)$/, CUDA_HEADER) || any(/\.(cpp|cc)$/, KERNEL) ? ['-xcu'] : [];
}
