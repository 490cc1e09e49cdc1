import { isUtf8 } from 'node:buffer';
import { dirname, isAbsolute, join } from 'node:path';
import type { ScenarioSpec } from '../../scenario/format/schema.ts';
import { type Folder, parseScenario, type Scenario } from '../../scenario/scenario.ts';
import { InputError } from '../../support/errors.ts';
import type { DeviceName } from '../../support/names.ts';
import { deviceOf } from '../device.ts';
import type { RunOptions } from '../options.ts';
import { type Prepared, prepare } from '../prepare.ts';
import type { RunResult } from '../result.ts';
import { Runner } from '../runner.ts';
import { resolveExample } from './examples.ts';
import { checkFile, checkFolder, MAX_DATA_BYTES, MIB, notText, readBytes } from './files.ts';
import { isProgramFile } from './front-ends.ts';
import { type ProgramOptions, scenarioForMain } from './program-scenario.ts';
import { diskToolchain } from './toolchain.ts';

const MAX_SCENARIO_BYTES = 2 * MIB;
const PROGRAM_OPTIONS = ['sources', 'flags', 'args', 'stdin', 'blocks', 'threads'] as const;

export interface LoadOptions extends ProgramOptions, Partial<Pick<ScenarioSpec, 'devices' | 'moduleLoading'>> {
  /** Runs this source in place of the scenario's own. */
  readonly program?: string;
  /** A JavaScript module that exports RPC `handlers`. */
  readonly handlers?: string;
  /** Lets the program use the real disk under this folder. */
  readonly allowDir?: string;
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
  const scenario = loadScenario(file, options);
  return prepare(scenario, deviceOf(scenario, options.device), diskToolchain());
}

export function loadScenario(file: string, options: LoadOptions = {}): Scenario {
  const { program, handlers, allowDir } = options;
  if (handlers !== undefined) checkFile(handlers, MAX_DATA_BYTES);
  if (allowDir !== undefined) checkFolder(allowDir);
  const scenario = isProgramFile(file)
    ? scenarioForMain(file, options, folderAt(dirname(file)))
    : readScenario(resolveExample(file), options);
  const programs = program === undefined ? scenario.programs : [{ path: program }];
  const { devices = scenario.spec.devices, moduleLoading = moduleLoadingOf(scenario) } = options;
  const spec = { ...scenario.spec, devices, moduleLoading };
  return { ...scenario, spec, programs, handlers, allowDir, filesRead: new Map() };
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
  const bytes = readBytes(file, MAX_SCENARIO_BYTES);
  if (!isUtf8(bytes) || bytes.includes(0)) throw notText(file);
  return parseScenario(new TextDecoder().decode(bytes), file, folderAt(dirname(file)));
}

export function folderAt(directory: string): Folder {
  return {
    resolve: (path) => (isAbsolute(path) ? path : join(directory, path.replaceAll('\\', '/'))),
    read: (path, place) => readBytes(path, MAX_DATA_BYTES, place),
  };
}
