import { isUtf8 } from 'node:buffer';
import { readdirSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { InputError } from '../isa/source.ts';
import type { DeviceName } from '../sim/devices.ts';
import { MIB, readBytes, withFile } from './files.ts';
import { type Prepared, prepare } from './prepare.ts';
import { deviceOf, type Folder, parseScenario, type Scenario } from './scenario.ts';
import { diskToolchain, isProgramFile } from './toolchain.ts';

const MAX_SCENARIO_BYTES = 2 * MIB;
const MAX_DATA_BYTES = 1024 * MIB;

export interface LoadOptions {
  /** Runs this source in place of the scenario's own. */
  readonly program?: string;
  /** A JavaScript module that exports RPC `handlers`. */
  readonly handlers?: string;
}

export interface PrepareOptions extends LoadOptions {
  /** Runs on this device in place of the scenario's own. */
  readonly device?: DeviceName;
}

export async function prepareFile(file: string, options: PrepareOptions = {}): Promise<Prepared> {
  const scenario = loadScenario(file, options);
  return prepare(scenario, deviceOf(scenario, options.device), diskToolchain());
}

export function loadScenario(file: string, { program, handlers }: LoadOptions = {}): Scenario {
  if (isProgramFile(file)) {
    throw new InputError(
      `${file} is a program, not a scenario`,
      undefined,
      `\`lanewise init ${file}\` writes a scenario for it.`,
    );
  }
  const bytes = readBytes(file, MAX_SCENARIO_BYTES);
  if (!isUtf8(bytes) || bytes.includes(0)) {
    throw new InputError('this is not UTF-8 text', { file, line: 0 }, 'Save the file as UTF-8.');
  }
  const scenario = parseScenario(new TextDecoder().decode(bytes), file, folderAt(dirname(file)));
  return { ...scenario, handlers, ...(program !== undefined && { programs: [{ path: program }] }) };
}

export function folderAt(directory: string): Folder {
  return {
    resolve: (path) => (isAbsolute(path) ? path : join(directory, path.replaceAll('\\', '/'))),
    read: (path, place) => readBytes(path, MAX_DATA_BYTES, place),
  };
}

/** The file itself, or the scenarios under a folder, in order of name. */
export function findScenarios(path: string): string[] {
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
