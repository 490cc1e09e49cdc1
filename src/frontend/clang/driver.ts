import { execFile } from 'node:child_process';
import { statSync } from 'node:fs';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import type { Program } from '../../isa/program.ts';
import { InputError } from '../../isa/source.ts';
import { parseLlvm } from '../llvm/index.ts';
import { recall, remember } from './cache.ts';
import { type ClangOptions, clangArguments } from './command.ts';

const NAMES = ['clang-22', 'clang', 'clang-21', 'clang-20', 'clang-19'];
const INSTALL =
  'Install clang 19 or later (`apt install clang-22`), or set LANEWISE_CLANG to its path. No CUDA or ROCm is needed.';

/** Compiles a CUDA, HIP, OpenCL, C or C++ file for a device. */
export async function compileWithClang(file: string, options: ClangOptions): Promise<Program> {
  const source = await readFile(file, 'utf8').catch((error: NodeJS.ErrnoException) => {
    throw new InputError(`cannot read the program (${error.code})`, { file, line: 0 });
  });
  const args = clangArguments(file, source, options);
  const clang = findClang();
  if (!clang) {
    const wanted = process.env.LANEWISE_CLANG
      ? `LANEWISE_CLANG names ${process.env.LANEWISE_CLANG}, which`
      : 'this file needs clang, which';
    throw new InputError(`${wanted} was not found`, { file, line: 0 }, INSTALL);
  }
  const { size, mtimeMs } = statSync(clang);
  const key = [clang, size, mtimeMs, args, resolve(file), source];
  return parseLlvm((await recall(key)) ?? (await compile(clang, args, file, key)), file);
}

export function findClang(): string | undefined {
  const { LANEWISE_CLANG, PATH = '' } = process.env;
  return (LANEWISE_CLANG ? [LANEWISE_CLANG] : NAMES)
    .flatMap((name) => (name.includes('/') ? [name] : PATH.split(delimiter).map((folder) => join(folder, name))))
    .find((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
}

async function compile(clang: string, args: readonly string[], file: string, key: unknown): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'lanewise-'));
  const [output, dependencies] = [join(folder, 'out.ll'), join(folder, 'out.d')];
  try {
    await run(
      clang,
      [
        ...args,
        '-o',
        output,
        '-Xclang',
        '-header-include-file',
        '-Xclang',
        dependencies,
        '-Xclang',
        '-sys-header-deps',
      ],
      file,
    );
    const assembly = await readFile(output, 'utf8');
    const headers = new Set((await readFile(dependencies, 'utf8')).split('\n').filter(Boolean));
    await remember(
      key,
      [...headers].map((header) => resolve(header)),
      assembly,
    );
    return assembly;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

function run(clang: string, args: readonly string[], file: string): Promise<void> {
  return new Promise((succeed, fail) => {
    execFile(clang, args, { maxBuffer: 2 ** 26 }, (error, _, diagnostics) =>
      error ? fail(compilerError(diagnostics || error.message, file)) : succeed(),
    );
  });
}

/** Leads with clang's first error, and keeps its explanation as the hint. */
function compilerError(diagnostics: string, file: string): InputError {
  const lines = diagnostics.trimEnd().split('\n');
  const first = Math.max(
    lines.findIndex((line) => /\berror: /.test(line)),
    0,
  );
  const located = /^(.+?):(\d+):(\d+): (?:fatal )?error: (.*)/.exec(lines[first]);
  // The report draws its own code frame.
  const later = lines.slice(first + 1).filter((line) => !/^\s*\d*\s\||errors? generated/.test(line));
  const hint = later.slice(0, 6).join('\n') || undefined;
  if (!located) return new InputError(lines[first], { file, line: 0 }, hint);
  return new InputError(located[4], { file: located[1], line: Number(located[2]), column: Number(located[3]) }, hint);
}
