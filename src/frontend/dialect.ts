// Tells whether a .cpp or .cu file is really CUDA, HIP or OpenMP offload, where no build says so. Clang's preprocessor
// shows the headers, macros and pragmas in use.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { dialectIn, isOffloading, languageOf } from '../support/languages.ts';
import { identityOf, recall, remember } from './cache.ts';
import { asOperand, OUR_LIBRARIES, RUNTIME_HEADERS } from './clang/command.ts';
import { findClang } from './clang/locate.ts';
import { timeLimit } from './compiler.ts';
import { includePathIn, prerequisites } from './dependencies.ts';
import { argumentsFor, readFlags } from './flags.ts';

type Sign = 'hip header' | 'cuda header' | 'kernel' | 'target region';

/** Patterns in the preprocessor's output. It stops at a header that is missing, whose name must then tell. */
const SIGNS: readonly (readonly [Sign, RegExp])[] = [
  ['hip header', /\bhip[/\\]+hip_runtime(_api)?\.h\b|'(hip|roc)[a-z]+\b[^']*' file not found/],
  ['cuda header', /[/\\ ]cuda(_runtime(_api)?)?\.h\b|'(cu|npp|nv|thrust\/)[^']*' file not found/],
  ['kernel', /\b__lanewise_kernel__\b/],
  ['target region', /^\s*#pragma omp target\b/m],
];

/** A .cu file is asked only for its includes, which takes no time if the system's are left unread. */
const LIST_INCLUDES = ['-M', '-MG', '-MT', 'rule ', '-nostdinc', '-D__CUDACC__'];
const EXPAND = ['-E', '-D__global__=__lanewise_kernel__', '-fopenmp', ...RUNTIME_HEADERS, '-isystem', OUR_LIBRARIES];

function signsIn(clang: string, file: string, flags: readonly string[]): Sign[] {
  const language = languageOf(file, flags);
  if (language === undefined || language === 'hip' || language === 'cl') return [];
  const given = argumentsFor(readFlags(flags, { file: basename(file), line: 0 }), 'host').filter((flag) =>
    /^-([DUIi]|-include)/.test(flag),
  );
  const mode = language === 'cuda' ? LIST_INCLUDES : EXPAND;
  const args = ['-x', language === 'c' ? 'c' : 'c++', '-w', ...mode, '-Xclang', '-v', ...given, asOperand(file)];
  const key = [identityOf(clang), args, process.cwd()];
  const known = recall(key);
  if (known !== undefined) return JSON.parse(known);
  const started = Date.now();
  const limits = { encoding: 'utf8', maxBuffer: 2 ** 28, timeout: Math.ceil(1000 * timeLimit()) } as const;
  // An error is left for the real compilation to report.
  const { stdout, stderr, status } = spawnSync(clang, args, limits);
  const output = stdout ?? '';
  const signs = SIGNS.flatMap(([sign, pattern]) =>
    pattern.test(output + (mode === EXPAND ? stderr : '')) ? sign : [],
  );
  if (status === 0) {
    const files =
      mode === EXPAND
        ? Array.from(output.matchAll(/^# 1 "([^<].*)"/gm), ([, path]) => path)
        : prerequisites(output).filter((path) => existsSync(path));
    remember(key, { files, folders: includePathIn(stderr) }, JSON.stringify(signs), started);
  }
  return signs;
}

/** The flags that a program's build must have had. Paths in `given` start from the working folder. */
export function impliedFlags(files: readonly { path: string }[], given: readonly string[]): string[] {
  const clang = findClang();
  if (!clang || dialectIn(given)) return [];
  const sources = files.map(({ path }) => ({ language: languageOf(path, given), signs: signsIn(clang, path, given) }));
  const any = (sign: Sign, ...languages: string[]): boolean =>
    sources.some(({ language = '', signs }) => languages.includes(language) && signs.includes(sign));
  if (any('target region', 'c', 'c++')) return given.includes('-fopenmp') ? [] : ['-fopenmp'];
  // A program that can be built either way is taken at the word of its files' names.
  if (any('cuda header', 'cuda')) return [];
  if (any('hip header', 'c++', 'cuda')) return ['-xhip'];
  if (sources.some(({ language }) => language === 'cuda' || language === 'hip')) return [];
  return any('cuda header', 'c', 'c++') || any('kernel', 'c++') ? ['-xcu'] : [];
}

/**
 * A project's `main` runs on the host even if it has no kernels, as when g++ builds it and it only calls libraries. A
 * dialect's flag says so. Paths in the flags start from the working folder.
 */
export function impliedProjectFlags(files: readonly { path: string; flags: readonly string[] }[]): string[] {
  const clang = findClang();
  if (!clang || files.some(({ path, flags }) => isOffloading([path], flags))) return [];
  return files.some(({ path, flags }) => signsIn(clang, path, flags).includes('hip header')) ? ['-xhip'] : ['-xcu'];
}
