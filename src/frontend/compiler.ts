import { type ChildProcess, execFile } from 'node:child_process';
import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { availableParallelism, tmpdir } from 'node:os';
import { basename, delimiter, join } from 'node:path';
import { InputError } from '../support/errors.ts';
import { CompileError } from './compile-error.ts';

const DEFAULT_SECONDS = 300;
const FOLDER_PREFIX = `lanewise-${process.pid}-`;
const SIGNALS = ['SIGINT', 'SIGTERM'] as const;
const compilers = new Set<ChildProcess>();

/** The first of these that exists. A name without a folder is looked for on the PATH. */
export function findExecutable(names: readonly string[], platform = process.platform): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names
    .flatMap((name) => (basename(name) === name ? folders.map((folder) => join(folder, name)) : [name]))
    .flatMap((path) => (platform === 'win32' ? [`${path}.exe`, path] : [path]))
    .find((path) => existsSync(path) && statSync(path).isFile());
}

/** Kills the compilers that this thread has started. */
export function stopCompilers(): void {
  for (const compiler of compilers) compiler.kill();
}

/** For the end of the process: also those of workers that were stopped in the middle of a compilation. */
export function removeTemporaryFolders(): void {
  const names = statSync(tmpdir(), { throwIfNoEntry: false }) ? readdirSync(tmpdir()) : [];
  for (const name of names.filter((name) => name.startsWith(FOLDER_PREFIX))) {
    rmSync(join(tmpdir(), name), { recursive: true, force: true });
  }
}

/** Ends the process as the signal would have, unless the application listens for it too. */
function tidyAndEnd(signal: NodeJS.Signals): void {
  if (process.listenerCount(signal) > 0) return;
  stopCompilers();
  removeTemporaryFolders();
  process.kill(process.pid, signal);
}

let idleCores = availableParallelism();
const waitingForCore: (() => void)[] = [];

/** Runs as many compilations at once as there are cores. */
export async function onFreeCore<Result>(work: () => Promise<Result>): Promise<Result> {
  if (idleCores > 0) idleCores--;
  else await new Promise<void>((resume) => waitingForCore.push(resume));
  try {
    return await work();
  } finally {
    const next = waitingForCore.shift();
    if (next) next();
    else idleCores++;
  }
}

let foldersInUse = 0;

export async function inTemporaryFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), FOLDER_PREFIX));
  // Only for this while, since a listener cannot interrupt the simulator's loop. It goes first to see any others.
  if (foldersInUse++ === 0) for (const signal of SIGNALS) process.prependOnceListener(signal, tidyAndEnd);
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
    if (--foldersInUse === 0) for (const signal of SIGNALS) process.off(signal, tidyAndEnd);
  }
}

export function timeLimit(): number {
  const written = process.env.LANEWISE_COMPILE_SECONDS;
  const seconds = Number(written || DEFAULT_SECONDS);
  // A timer takes at most 2³¹ milliseconds.
  if (seconds > 0) return Math.min(seconds, 2e6);
  throw new InputError(`LANEWISE_COMPILE_SECONDS must be a positive number, not ${written}`);
}

/** Gives what the compiler printed. A failure is an error in `file`. `isLibrary` tells which files are not the user's. */
export function runCompiler(
  compiler: string,
  args: readonly string[],
  file: string,
  isLibrary: (path: string) => boolean = () => false,
): Promise<{ output: string; diagnostics: string }> {
  const seconds = timeLimit();
  return new Promise((succeed, fail) => {
    const child = execFile(compiler, args, { maxBuffer: 2 ** 26 }, (error, output, diagnostics) => {
      clearTimeout(timer);
      compilers.delete(child);
      if (error) fail(new CompileError(diagnostics || error.message, file, isLibrary));
      else succeed({ output, diagnostics });
    });
    const timer = setTimeout(() => {
      // A stage that the compiler started would hold the pipes open.
      for (const pipe of [child.stdout, child.stderr]) pipe?.destroy();
      child.kill();
      const hint = 'Set LANEWISE_COMPILE_SECONDS to allow it longer.';
      fail(new InputError(`${basename(compiler)} did not finish in ${seconds} s`, { file, line: 0 }, hint));
    }, 1000 * seconds);
    compilers.add(child);
    child.stdin?.end();
  });
}
