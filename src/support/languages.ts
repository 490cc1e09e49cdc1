export type Language = 'cuda' | 'hip' | 'cl' | 'c' | 'c++';

/** The sources that go through clang or nvcc. */
export const LANGUAGES: ReadonlyMap<string, Language> = new Map([
  ['.cu', 'cuda'],
  ['.hip', 'hip'],
  ['.cl', 'cl'],
  ['.c', 'c'],
  ['.cpp', 'c++'],
  ['.cc', 'c++'],
  ['.cxx', 'c++'],
  ['.c++', 'c++'],
]);

const NAMED_BY_FLAG: Readonly<Record<string, Language>> = {
  cu: 'cuda',
  cuda: 'cuda',
  hip: 'hip',
  c: 'c',
  'c++': 'c++',
};

function languageByName(path: string): Language | undefined {
  const extension = path.slice(path.lastIndexOf('.'));
  return extension === '.C' ? 'c++' : LANGUAGES.get(extension.toLowerCase());
}

/** The language that the last `-x` flag names. */
function languageByFlag(flags: readonly string[]): Language | undefined {
  const joined = flags.map((flag, i) => (flag === '-x' || flag === '--x' ? flag + flags[i + 1] : flag));
  const names = joined.flatMap((flag) => /^--?x=?(cu|cuda|hip|c|c\+\+)$/.exec(flag)?.[1] ?? []);
  return NAMED_BY_FLAG[names.at(-1) ?? ''];
}

/** `-x cu` and `-x hip` leave C files alone, since one list of flags may serve all of a program's files. */
export function languageOf(path: string, flags: readonly string[]): Language | undefined {
  const [named, asked] = [languageByName(path), languageByFlag(flags)];
  return named === undefined || named === 'cl' || (named === 'c' && isDialect(asked)) ? named : (asked ?? named);
}

/** Whether a language has kernels and `<<<…>>>`. */
export const isDialect = (language?: Language): language is 'cuda' | 'hip' => language === 'cuda' || language === 'hip';

export function dialectIn(flags: readonly string[]): 'cuda' | 'hip' | undefined {
  const language = languageByFlag(flags);
  return isDialect(language) ? language : undefined;
}

export const needsCompiler = (path: string): boolean => languageByName(path) !== undefined;

export const mayHaveHostCode = (path: string): boolean => needsCompiler(path) && languageByName(path) !== 'cl';

/** Whether sources can have host code and device code in one file. */
export function isOffloading(paths: readonly string[], flags: readonly string[]): boolean {
  const hasOpenMp = flags.some((flag) => /^-fopenmp(=|$)/.test(flag));
  return hasOpenMp || dialectIn(flags) !== undefined || paths.some((path) => isDialect(languageByName(path)));
}

/** The files that Lanewise reads without a compiler: device TypeScript, its own instructions, LLVM assembly and PTX. */
const BUILT_IN_EXTENSIONS = ['.ts', '.simt', '.ll', '.ptx'] as const;

export const isBitcodeFile = (path: string): boolean => /\.bc$/i.test(path);

export const isProgramFile = (path: string): boolean =>
  needsCompiler(path) ||
  isBitcodeFile(path) ||
  BUILT_IN_EXTENSIONS.some((extension) => path.toLowerCase().endsWith(extension));
