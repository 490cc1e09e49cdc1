import { dirname, extname, join, resolve } from 'node:path';
import { languageOf } from '../../support/languages.ts';
import type { ClangOptions } from '../clang/command.ts';
import { findExecutable } from '../compiler.ts';
import { readFlags, specificArchitecture } from '../flags.ts';
import { findNvcc } from '../nvcc/driver.ts';
import { checkPlain, nvccFlags } from '../nvcc/flags.ts';
import { type Counts, cachedCounts, output } from './cached-run.ts';

const USAGE = /Compiling entry function '([^']+)'[\s\S]*?Used (\d+) registers/g;

/** CUDA goes through nvcc and the toolkit's own headers, as in the user's build. PTX goes straight to ptxas. */
export function countWithPtxas(file: string, options: ClangOptions): Counts {
  const { flags } = options;
  const nvcc = findNvcc();
  const origin = { file, line: 0 };
  const architecture = specificArchitecture(options.architecture, readFlags(flags, origin));
  const path = checkPlain(resolve(file), origin);
  if (extname(file).toLowerCase() === '.ptx') {
    const ptxas = findExecutable([...(nvcc ? [join(dirname(nvcc), 'ptxas')] : []), 'ptxas']);
    const args = ['-v', `-arch=${architecture}`, path];
    return ptxas ? cachedCounts(ptxas, path, args, USAGE, ({ object }) => output(ptxas, [...args, '-o', object])) : [];
  }
  if (!nvcc || languageOf(file, flags) !== 'cuda') return [];
  const args = ['-cubin', '--resource-usage', `-arch=${architecture}`, '-x', 'cu', ...nvccFlags(flags, origin), path];
  return cachedCounts(nvcc, path, args, USAGE, ({ object, rule }) =>
    output(nvcc, [...args, '-o', object, '-MD', '-MF', rule]),
  );
}
