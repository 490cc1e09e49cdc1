import { dirname, isAbsolute, join } from 'node:path';
import type { ScenarioSpec } from '../../scenario/format/schema.ts';
import { parseSuppressions, type Suppression } from '../../scenario/format/suppressions.ts';
import { type Folder, parseScenario, type Scenario } from '../../scenario/scenario.ts';
import { DEVICES } from '../../sim/index.ts';
import { InputError } from '../../support/errors.ts';
import { isProgramFile } from '../../support/languages.ts';
import { DEFAULT_DEVICE, type DeviceName } from '../../support/names.ts';
import { deviceOf } from '../device.ts';
import type { RunOptions } from '../options.ts';
import { type Prepared, prepare } from '../prepare.ts';
import type { RunResult } from '../result.ts';
import { Runner } from '../runner.ts';
import { isProject } from './discover.ts';
import { resolveExample } from './examples.ts';
import { checkFile, checkFolder, MAX_DATA_BYTES, readBytes, readText } from './files.ts';
import { buildOf, type ProgramOptions, rebasedFlags, scenarioForMain } from './program-scenario.ts';
import { diskToolchain } from './toolchain.ts';

const PROGRAM_OPTIONS = ['sources', 'flags', 'args', 'stdin', 'blocks', 'threads'] as const;

export interface LoadOptions extends ProgramOptions, Partial<Pick<ScenarioSpec, 'devices' | 'moduleLoading'>> {
  /** Runs this source in place of the scenario's own. */
  readonly program?: string;
  /** Links this OpenMP device runtime in place of ours. */
  readonly openmpRuntime?: string;
  /** A JavaScript module that exports RPC `handlers`. */
  readonly handlers?: string;
  /** Lets the program use the real disk under this folder. */
  readonly allowDir?: string;
  /** A file of them, which adds to the scenario's own. */
  readonly suppressions?: string;
  /** Which program of a project to run. */
  readonly target?: string;
}

export interface PrepareOptions extends LoadOptions {
  /** Runs on this device in place of the scenario's own. */
  readonly device?: DeviceName;
}

export async function runFile(file: string, options: PrepareOptions & Partial<RunOptions> = {}): Promise<RunResult> {
  const run = new Runner(await prepareFile(file, options), options);
  return run.complete().finally(() => run.dispose());
}

export async function prepareFile(file: string, options: PrepareOptions = {}): Promise<Prepared> {
  const scenario = await openScenario(file, options);
  return prepare(scenario, deviceOf(scenario, options.device), diskToolchain());
}

/** As `loadScenario`, and for a project too, whose sources may have to be compiled to tell its programs apart. */
export async function openScenario(file: string, options: PrepareOptions = {}): Promise<Scenario> {
  if (!isProject(file)) return loadScenario(file, options);
  if (options.program !== undefined) throw new InputError('--program cannot replace the sources of a project');
  const { projectBuild } = await import('./project/index.ts');
  const { target, device = DEFAULT_DEVICE, flags = [] } = options;
  const build = await projectBuild(file, {
    target,
    device: DEVICES[device],
    flags: rebasedFlags(flags, dirname(file)),
  });
  return withOptions(scenarioForMain(file, build, options, folderAt(dirname(file))), options);
}

/** A scenario file, or a source with a `main`. */
export function loadScenario(file: string, options: LoadOptions = {}): Scenario {
  if (options.target !== undefined) throw new InputError('--target is for a compile_commands.json', { file, line: 0 });
  const scenario = isProgramFile(file)
    ? scenarioForMain(file, buildOf(file, options), options, folderAt(dirname(file)))
    : readScenario(resolveExample(file), options);
  return withOptions(scenario, options);
}

function withOptions(scenario: Scenario, options: LoadOptions): Scenario {
  const { program, openmpRuntime, handlers, allowDir } = options;
  if (handlers !== undefined) checkFile(handlers, MAX_DATA_BYTES);
  if (allowDir !== undefined) checkFolder(allowDir);
  const own = program === undefined ? scenario.programs : [{ path: program }];
  const programs = openmpRuntime === undefined ? own : [...own, { path: openmpRuntime }];
  const { devices = scenario.spec.devices, moduleLoading = moduleLoadingOf(scenario) } = options;
  const spec = { ...scenario.spec, devices, moduleLoading };
  const suppressions = [...scenario.suppressions, ...readSuppressions(options.suppressions)];
  return { ...scenario, spec, programs, openmpRuntime, suppressions, handlers, allowDir, filesRead: new Map() };
}

/** A stored schedule that does not say is from a release in which every kernel was loaded at the start. */
function moduleLoadingOf({ spec }: Scenario): ScenarioSpec['moduleLoading'] {
  const isEager = spec.schedule !== undefined || process.env.CUDA_MODULE_LOADING?.toUpperCase() === 'EAGER';
  return spec.moduleLoading ?? (isEager ? 'eager' : 'lazy');
}

function readScenario(file: string, options: ProgramOptions): Scenario {
  const misplaced = PROGRAM_OPTIONS.find((name) => options[name] !== undefined);
  if (misplaced) {
    const hint = 'A scenario has keys of its own: `program`, `flags`, `argv`, `stdin` and `launch`.';
    throw new InputError(`the option ${misplaced} is for a program without a scenario`, { file, line: 0 }, hint);
  }
  return parseScenario(readText(file), file, folderAt(dirname(file)));
}

export const readSuppressions = (file: string | undefined): Suppression[] =>
  file === undefined ? [] : parseSuppressions(readText(file), file);

export function folderAt(directory: string): Folder {
  return {
    resolve: (path) => (isAbsolute(path) ? path : join(directory, path.replaceAll('\\', '/'))),
    read: (path, place) => readBytes(path, MAX_DATA_BYTES, place),
  };
}
