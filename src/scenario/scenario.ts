import { isOffloading, needsCompiler } from '../support/languages.ts';
import { suggest } from '../support/suggest.ts';
import { readDocument } from './format/document.ts';
import { Place } from './format/place.ts';
import { substituteInputs } from './format/ranges.ts';
import { type ScenarioSpec, scenarioSchema } from './format/schema.ts';
import { located, parseSuppressions, type Suppression } from './format/suppressions.ts';
import { check } from './format/validate.ts';

export interface ProgramFile {
  readonly path: string;
  /** For the compiler, before the scenario's `flags`. */
  readonly flags?: readonly string[];
  /** Where it was named, unless that was the command line. */
  readonly place?: Place;
}

/** A checked scenario with its data. Nothing in it depends on the device. */
export interface Scenario {
  readonly file: string;
  readonly spec: ScenarioSpec;
  /** The same as its author wrote it, without defaults. */
  readonly written: Readonly<Record<string, unknown>>;
  readonly place: Place;
  readonly programs: readonly ProgramFile[];
  /** The contents of each `file`, by its path as written. */
  readonly data: ReadonlyMap<string, Uint8Array>;
  readonly suppressions: readonly Suppression[];
  /** The last of `programs`, if the user named it as the OpenMP device runtime. */
  readonly openmpRuntime?: string;
  /** A JavaScript module of RPC handlers. Only the user names it, never a scenario file. */
  readonly handlers?: string;
  /** The one folder of the real disk that the program may use. The user alone grants that too. */
  readonly allowDir?: string;
  /** A program that the user runs without a scenario may read under this folder. What it writes there stays in memory. */
  readonly workingDir?: string;
  /** The real files that its runs have read so far, by the paths that they used. A reproducer needs them. */
  readonly filesRead?: Map<string, string>;
  /** Stands in for `spec.stdin`. */
  readonly readStdin?: () => Uint8Array;
}

/** How a scenario reaches the files that it names. */
export interface Folder {
  resolve(path: string): string;
  read(path: string, place: Place): Uint8Array;
}

/** For scenarios that are not on a disk. A program's path is left as it is, for the toolchain to look up. */
const NO_FOLDER: Folder = {
  resolve: (path) => path,
  read: (path, place) => {
    throw place.error(`cannot read ${path}: this scenario is not in a folder`);
  },
};

export function parseScenario(text: string, file: string, folder: Folder = NO_FOLDER): Scenario {
  const { value, place } = readDocument(text, file);
  return assemble(file, value, place, folder);
}

/** A scenario from a value that has the shape of a scenario file. `file` only names it in reports. */
export function defineScenario(value: unknown, file: string, folder: Folder = NO_FOLDER): Scenario {
  const place = new Place(() => ({ file, line: 0 }));
  return assemble(file, value, place, folder);
}

function assemble(file: string, value: unknown, place: Place, folder: Folder): Scenario {
  if (value === null) throw place.error('the scenario is empty', 'Run `lanewise init PROGRAM` to write one.');
  const spec = check(scenarioSchema, substituteInputs(value, place), place, 'a scenario');
  const stray = Object.keys(spec.fileFlags).find((path) => !spec.program.includes(path));
  if (stray)
    throw place.at('fileFlags', stray).error(`${stray} is not in \`program\`; ${suggest(stray, spec.program)}`);
  const flagLists = [spec.flags, ...Object.values(spec.fileFlags)];
  if (spec.launch.length === 0 && !flagLists.some((flags) => isOffloading(spec.program, flags))) {
    throw place.error('launch is missing', 'Only a CUDA, HIP or OpenMP program makes its own launches.');
  }
  const programs = spec.program.map((path, index) => ({
    path: folder.resolve(path),
    flags: Object.hasOwn(spec.fileFlags, path) ? spec.fileFlags[path] : undefined,
    place: place.at('program', index),
  }));
  const sections = [
    { entries: spec.buffers, section: place.at('buffers') },
    { entries: spec.globals, section: place.at('globals') },
    { entries: spec.files, section: place.at('files') },
    { entries: spec.expect.buffers, section: place.at('expect', 'buffers') },
  ];
  const data = new Map<string, Uint8Array>();
  for (const { entries, section } of sections) {
    for (const [name, entry] of Object.entries<string | { file?: string }>(entries)) {
      const path = typeof entry === 'string' ? undefined : entry.file;
      if (path && !data.has(path)) data.set(path, folder.read(folder.resolve(path), section.at(name, 'file')));
    }
  }
  const suppressions = suppressionsOf(spec, place.at('suppressions'), folder);
  return { file, spec, written: value as Scenario['written'], place, programs, data, suppressions };
}

function suppressionsOf({ suppressions }: ScenarioSpec, place: Place, folder: Folder): Suppression[] {
  if (typeof suppressions !== 'string') return located(suppressions, place);
  const path = folder.resolve(suppressions);
  return parseSuppressions(new TextDecoder().decode(folder.read(path, place)), path);
}

/** Whether any of its sources goes through clang or nvcc. */
export const isCompiled = ({ programs }: Scenario): boolean => programs.some(({ path }) => needsCompiler(path));

/** The arguments of `main`. By default the first names what a build would make of the first source. */
export function commandLine({ spec }: Scenario): string[] {
  return [spec.argv0 ?? `./${spec.program[0].replace(/^.*[\\/]|\.[^.]*$/g, '')}`, ...spec.argv];
}

/** A scenario without launches runs its program's own `main`, on the host. */
export const isWholeProgram = ({ spec }: Scenario): boolean => spec.launch.length === 0;
