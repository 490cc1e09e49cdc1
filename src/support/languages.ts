/** Whether a source goes through clang or nvcc. */
export const needsCompiler = (path: string): boolean => /\.(cu|hip|cl|c|cc|cpp)$/i.test(path);

export const mayHaveHostCode = (path: string): boolean => /\.(cu|hip|c|cc|cpp)$/i.test(path);

/** Whether sources can have host code and device code in one file. */
export const isOffloading = (paths: readonly string[], flags: readonly string[]): boolean =>
  flags.includes('-fopenmp') || dialectIn(flags) !== undefined || paths.some((path) => /\.(cu|hip)$/i.test(path));

/** The language that a `-x` flag names. */
export function dialectIn(flags: readonly string[]): 'cuda' | 'hip' | undefined {
  const written = flags.map((flag, i) => (flag === '-x' ? flag + flags[i + 1] : flag));
  const flag = written.findLast((flag) => /^-x(cu|cuda|hip)$/.test(flag));
  return flag === undefined ? undefined : flag === '-xhip' ? 'hip' : 'cuda';
}
