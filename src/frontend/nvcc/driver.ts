import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { Program } from '../../isa/program.ts';
import { InputError } from '../../support/errors.ts';
import type { SourceLocation } from '../../support/source.ts';
import { identityOf, recall, remember } from '../cache.ts';
import { findExecutable, inTemporaryFolder, onFreeCore, runCompiler } from '../compiler.ts';
import { prerequisites } from '../dependencies.ts';
import { readFlags, specificArchitecture } from '../flags.ts';
import { parsePtx } from '../ptx/index.ts';
import { checkPlain, nvccFlags } from './flags.ts';

export interface NvccOptions {
  /** Such as `sm_90`. */
  readonly architecture: string;
  readonly flags: readonly string[];
  /** Where the flags were written. The default is the source file. */
  readonly flagsOrigin?: SourceLocation;
}

export function findNvcc(): string | undefined {
  const { LANEWISE_NVCC } = process.env;
  return findExecutable(LANEWISE_NVCC ? [LANEWISE_NVCC] : ['nvcc', '/usr/local/cuda/bin/nvcc']);
}

/** Compiles a CUDA file's device code to PTX, and reads that. */
export async function compileWithNvcc(file: string, options: NvccOptions): Promise<Program> {
  const { flags, flagsOrigin = { file, line: 0 } } = options;
  const architecture = specificArchitecture(options.architecture, readFlags(flags, flagsOrigin));
  const path = checkPlain(resolve(file), { file, line: 0 });
  const args = ['-ptx', '-x', 'cu', '-D__LANEWISE__=1', ...nvccFlags(flags, flagsOrigin), path];
  const nvcc = findNvcc();
  if (!nvcc) {
    const hint = 'Install the CUDA toolkit, or set LANEWISE_NVCC to the path of nvcc. No GPU is needed.';
    throw new InputError('this file needs nvcc, which was not found', { file, line: 0 }, hint);
  }
  const key = [identityOf(nvcc), architecture, args];
  const ptx = recall(key) ?? (await onFreeCore(() => compile(nvcc, architecture, args, file, key)));
  // Locations should name the file as the caller did.
  return parsePtx(
    ptx.replace(`"${path}"`, () => JSON.stringify(file)),
    `${file}.ptx`,
  );
}

/** Each release drops the oldest architectures. Its oldest then stands in for them. */
async function supportedArchitecture(nvcc: string, wanted: string, file: string): Promise<string> {
  const listed = (await runCompiler(nvcc, ['--list-gpu-code'], file)).output.match(/sm_\d+/g) ?? [];
  const [oldest = wanted] = listed.toSorted((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  return listed.some((name) => name === wanted.replace(/a$/, '')) ? wanted : oldest;
}

function compile(nvcc: string, wanted: string, args: readonly string[], file: string, key: unknown): Promise<string> {
  return inTemporaryFolder(async (folder) => {
    const [output, rule] = [join(folder, 'out.ptx'), join(folder, 'out.d')];
    const started = Date.now();
    const architecture = await supportedArchitecture(nvcc, wanted, file);
    await runCompiler(nvcc, [`-arch=${architecture}`, ...args, '-o', output, '-MD', '-MF', rule], file);
    const ptx = await readFile(output, 'utf8');
    const folders = args.filter((flag) => flag.startsWith('-I')).map((flag) => flag.slice(2));
    remember(key, { files: prerequisites(await readFile(rule, 'utf8')), folders }, ptx, started);
    return ptx;
  });
}
