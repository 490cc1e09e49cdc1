// Runs a job's stages with the user's clang, or finds its assembly in the cache.
import { accessSync, constants } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { InputError } from '../../support/errors.ts';
import { identityOf, recall, remember } from '../cache.ts';
import { CompileError } from '../compile-error.ts';
import { inTemporaryFolder, onFreeCore, runCompiler } from '../compiler.ts';
import { isHeader } from './attempts.ts';
import type { Clang } from './clang.ts';
import { WITH_TOOLKIT } from './command.ts';
import { demandClang, findLibraries, toolkitIn } from './locate.ts';
import { MARKS_VERSION } from './marks/index.ts';
import { type CompileJob, runStages, type Stages, stagesOf } from './stages.ts';

const IS_SIMULATED_HOST = process.platform === 'linux' && process.arch === 'x64';

/** Our own libraries do not change while we run, and linking asks for each several times. */
const ownLibraries = new Map<string, string>();

export async function assemblyOf(job: CompileJob): Promise<string> {
  const { file, purpose } = job;
  // A whole program is always one for x86-64 Linux.
  const platform = purpose === 'kernels' || IS_SIMULATED_HOST ? [] : ['--target=x86_64-linux-gnu'];
  const stages = stagesWithOurRuntime(job, platform);
  try {
    accessSync(file, constants.R_OK);
  } catch (error) {
    throw new InputError(`cannot read the program (${(error as NodeJS.ErrnoException).code})`, { file, line: 0 });
  }
  const clang = demandClang(file);
  const key = [identityOf(clang), MARKS_VERSION, stages.attempts, stages.optimiser, resolve(file)];
  const compile = async (folder: string): Promise<string> => {
    const started = Date.now();
    const { assembly, ...dependencies } = await runStages(installed(clang, folder), job, stages);
    remember(key, dependencies, assembly, started);
    return assembly;
  };
  const obtain = async (): Promise<string> =>
    recall(key) ?? onFreeCore(() => inTemporaryFolder(compile)).catch(explainForeignHost(platform.length > 0));
  if (purpose !== 'library') return obtain();
  const name = JSON.stringify(key);
  const library = ownLibraries.get(name) ?? (await obtain());
  ownLibraries.set(name, library);
  return library;
}

/** A build that puts a toolkit on the include path gets its libraries as any other does, and our runtime's headers. */
function stagesWithOurRuntime(job: CompileJob, platform: readonly string[]): Stages {
  const { attempts } = stagesOf(job, platform, () => ({}));
  const toolkits = attempts[0].flatMap((flag) => toolkitIn(flag) ?? []);
  const stages = stagesOf(job, platform, () => findLibraries(toolkits));
  return {
    ...stages,
    attempts: stages.attempts.map((attempt) => [
      ...attempt.filter((flag) => !toolkitIn(flag)),
      ...(attempt.includes(WITH_TOOLKIT) ? toolkits.map((folder) => `-idirafter${folder}`) : []),
    ]),
  };
}

const installed = (executable: string, folder: string): Clang => ({
  run: async (args, file) => (await runCompiler(executable, args, file, isHeader)).diagnostics,
  read: (path, encoding) => readFile(path, encoding ?? 'utf8'),
  write: writeFile,
  temporary: (name) => join(folder, name),
});

/** On another kind of machine, the likely cause of an error in a header is that Linux's headers are missing. */
const explainForeignHost = (isForeign: boolean) => (error: unknown) => {
  if (!isForeign || !(error instanceof CompileError) || !isHeader(error.location?.file ?? '')) throw error;
  const hint =
    "A whole program is compiled for x86-64 Linux, and needs that system's C and C++ headers. On Debian install " +
    'g++-x86-64-linux-gnu, and elsewhere use WSL or a container. A scenario that launches the kernels works anywhere.';
  throw new InputError(error.message, error.location, hint);
};
