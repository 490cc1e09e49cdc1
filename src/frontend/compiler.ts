import { execFile } from 'node:child_process';
import { statSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { InputError } from '../isa/source.ts';

/** clang and gcc write `file:3:5: error: …`, and nvcc `file(3): error: …`. */
const DIAGNOSTIC = /^(.+?)(?::(\d+):(\d+)|\((\d+)\)): (?:fatal |catastrophic )?error(?: #[\w-]+)?: (.*)/;

/** The first of these that exists. A name without a slash is looked for on the PATH. */
export function findExecutable(names: readonly string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names
    .flatMap((name) => (name.includes('/') ? [name] : folders.map((folder) => join(folder, name))))
    .find((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
}

export async function inTemporaryFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), 'lanewise-'));
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Gives the compiler's standard output. A failure is an error in `file`. */
export function runCompiler(compiler: string, args: readonly string[], file: string): Promise<string> {
  return new Promise((succeed, fail) => {
    execFile(compiler, args, { maxBuffer: 2 ** 26 }, (error, output, diagnostics) =>
      error ? fail(compilerError(diagnostics || error.message, file)) : succeed(output),
    );
  });
}

/** Leads with the first error, and keeps its explanation as the hint. */
function compilerError(diagnostics: string, file: string): InputError {
  const lines = diagnostics.trimEnd().split('\n');
  const first = Math.max(
    lines.findIndex((line) => /\berror( #[\w-]+)?: /.test(line)),
    0,
  );
  const located = DIAGNOSTIC.exec(lines[first]);
  // The report draws its own code frame.
  const later = lines.slice(first + 1).filter((line) => !/^\s*\d*\s\||errors? generated/.test(line));
  const hint = later.slice(0, 6).join('\n') || undefined;
  if (!located) return new InputError(lines[first], { file, line: 0 }, hint);
  const [, path, line = located[4], column, , message] = located;
  return new InputError(message, { file: path, line: Number(line), ...(column && { column: Number(column) }) }, hint);
}
