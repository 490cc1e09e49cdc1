import { isUtf8 } from 'node:buffer';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, relative } from 'node:path';
import { InputError } from '../isa/source.ts';
import type { DeviceName } from '../sim/devices.ts';
import { resolveExample } from './examples.ts';
import { checkFile, MIB, notText, readBytes, withFile } from './files.ts';
import { type Prepared, prepare } from './prepare.ts';
import { defineScenario, deviceOf, type Folder, isOffloading, parseScenario, type Scenario } from './scenario.ts';
import { diskToolchain, isProgramFile, sourceIfReadable } from './toolchain.ts';

const MAX_SCENARIO_BYTES = 2 * MIB;
const MAX_DATA_BYTES = 1024 * MIB;

export interface LoadOptions {
  /** Runs this source in place of the scenario's own. */
  readonly program?: string;
  /** A JavaScript module that exports RPC `handlers`. */
  readonly handlers?: string;
  /** Lets the program use the real disk under this folder. */
  readonly allowDir?: string;
  /** For a program that is run without a scenario: the shape of its launch, and what follows its name in `argv`. */
  readonly blocks?: number;
  readonly threads?: number;
  readonly args?: readonly string[];
  /** Its other source files, and the compiler's flags. */
  readonly sources?: readonly string[];
  readonly flags?: readonly string[];
  /** False leaves its standard input empty. Workers cannot share the real one, nor a reproducer hold it. */
  readonly hasInput?: boolean;
}

export interface PrepareOptions extends LoadOptions {
  /** Runs on this device in place of the scenario's own. */
  readonly device?: DeviceName;
}

export async function prepareFile(file: string, options: PrepareOptions = {}): Promise<Prepared> {
  const scenario = loadScenario(file, options);
  return prepare(scenario, deviceOf(scenario, options.device), diskToolchain());
}

export function loadScenario(file: string, options: LoadOptions = {}): Scenario {
  const { program, handlers, allowDir } = options;
  if (handlers !== undefined) checkFile(handlers, MAX_DATA_BYTES);
  const scenario = isProgramFile(file) ? scenarioForMain(file, options) : readScenario(resolveExample(file), options);
  return { ...scenario, handlers, allowDir, ...(program !== undefined && { programs: [{ path: program }] }) };
}

function readScenario(file: string, { blocks, threads, flags }: LoadOptions): Scenario {
  if (blocks !== undefined || threads !== undefined) {
    throw new InputError('--blocks and --threads are for a program without a scenario', { file, line: 0 });
  }
  if (flags) throw new InputError('--flags is for a program: a scenario has `flags` of its own', { file, line: 0 });
  const bytes = readBytes(file, MAX_SCENARIO_BYTES);
  if (!isUtf8(bytes) || bytes.includes(0)) throw notText(file);
  return parseScenario(new TextDecoder().decode(bytes), file, folderAt(dirname(file)));
}

/** The program reads the real standard input, once for all its runs. */
function scenarioForMain(file: string, { blocks, threads, args, sources = [], ...options }: LoadOptions): Scenario {
  const folder = dirname(file);
  const paths = [file, ...sources];
  const flags = flagsFor(paths, options.flags ?? [], folder);
  const isWhole = isOffloading(paths, flags);
  if (isWhole && (blocks ?? threads) !== undefined) {
    throw new InputError('--blocks and --threads are for a main that runs on the device', { file, line: 0 });
  }
  const written = {
    program: paths.map((path) => relative(folder, path)),
    ...(flags.length > 0 && { flags }),
    ...(!isWhole && { launch: { kernel: 'main', grid: blocks ?? 1, block: threads ?? 1 } }),
    argv: args,
  };
  const scenario = defineScenario(written, file, folderAt(folder));
  if (options.hasInput === false) return scenario;
  let input: Uint8Array | undefined;
  return { ...scenario, readStdin: () => (input ??= withFile('read', 'standard input', () => readFileSync(0))) };
}

/** A target construct asks for OpenMP. Folders on a command line start from the working one, and in a scenario from its own. */
function flagsFor(paths: readonly string[], given: readonly string[], folder: string): string[] {
  const hasTarget = (path: string): boolean =>
    /\.c(pp|c)?$/.test(path) && /\bomp\s+target\b/.test(sourceIfReadable(path) ?? '');
  const rebased = (path: string): string => relative(folder, path) || '.';
  const flags = given.map((flag, i) =>
    given[i - 1] === '-I' ? rebased(flag) : /^-I./.test(flag) ? `-I${rebased(flag.slice(2))}` : flag,
  );
  return !flags.includes('-fopenmp') && paths.some(hasTarget) ? [...flags, '-fopenmp'] : flags;
}

export function folderAt(directory: string): Folder {
  return {
    resolve: (path) => (isAbsolute(path) ? path : join(directory, path.replaceAll('\\', '/'))),
    read: (path, place) => readBytes(path, MAX_DATA_BYTES, place),
  };
}

/** The file itself, or the scenarios under a folder, in order of name. */
export function findScenarios(name: string): string[] {
  const path = resolveExample(name);
  if (!withFile('read', path, () => statSync(path)).isDirectory()) return [path];
  const found = scenariosUnder(path).sort();
  if (found.length === 0) throw new InputError(`there is no scenario (.yaml, .yml or .json) under ${path}`);
  return found;
}

function scenariosUnder(directory: string): string[] {
  const entries = withFile('read', directory, () => readdirSync(directory, { withFileTypes: true }));
  return entries.flatMap((entry) => {
    const path = join(directory, entry.name);
    if (entry.name.startsWith('.') || entry.name === 'node_modules') return [];
    if (entry.isDirectory()) return scenariosUnder(path);
    return /\.ya?ml$/i.test(path) || (/\.json$/i.test(path) && namesProgram(path)) ? [path] : [];
  });
}

/** Most JSON files in a folder are something else, such as package.json or saved results. */
function namesProgram(path: string): boolean {
  return /"program"\s*:/.test(new TextDecoder().decode(readBytes(path, MAX_DATA_BYTES)));
}
