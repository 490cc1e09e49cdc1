import { dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import { mapFlagPaths } from '../../frontend/flags.ts';
import { MIB, readBytes } from '../../runner/load/files.ts';
import { includedBy, withIncludedFiles } from '../../runner/load/includes.ts';
import { folderAt } from '../../runner/load/load.ts';
import { formatScenario, type Reproducer } from '../reproducer.ts';

const MAX_FILE_BYTES = 1024 * MIB;

/** Where a reproducer's paths start from, and what the command line put in place of them. */
export interface Origin {
  readonly folder: string;
  readonly program?: string;
  readonly openmpRuntime?: string;
  readonly handlers?: string;
}

export interface Bundle {
  readonly scenario: string;
  /** By their paths from the scenario's folder. */
  readonly files: ReadonlyMap<string, string | Uint8Array>;
  readonly handlers?: string;
}

const isOutside = (folder: string, path: string): boolean => {
  const way = relative(folder, path);
  return way.split(sep)[0] === '..' || isAbsolute(way);
};

/** Rebuilds a scenario with every path in it passed through `change`. */
function mapPaths(
  scenario: Reproducer['scenario'],
  change: (path: string, role: 'program' | 'data' | 'include') => string,
): Reproducer['scenario'] {
  const mapFiles = (section: unknown): unknown =>
    section &&
    Object.fromEntries(
      Object.entries(section).map(([name, entry]) => [
        name,
        typeof entry?.file === 'string' ? { ...entry, file: change(entry.file, 'data') } : entry,
      ]),
    );
  const mapFlags = (list: readonly string[]): string[] =>
    mapFlagPaths(list, (path, role) => change(path, role === 'file' ? 'program' : 'include'));
  const { program, flags, fileFlags, buffers, globals, files } = scenario;
  const expect = scenario.expect as { buffers?: unknown };
  const programs = [program as string | string[]].flat().map((path) => change(path, 'program'));
  return {
    ...scenario,
    program: programs.length === 1 ? programs[0] : programs,
    flags: flags && mapFlags(flags as string[]),
    fileFlags:
      fileFlags &&
      Object.fromEntries(Object.entries(fileFlags).map(([path, own]) => [change(path, 'program'), mapFlags(own)])),
    buffers: mapFiles(buffers),
    globals: mapFiles(globals),
    files: mapFiles(files),
    expect: { ...expect, buffers: mapFiles(expect.buffers) },
  };
}

/** A reproducer with a copy of every file that it needs, laid out as the originals are. */
export function bundle({ scenario: written, files: generated }: Reproducer, origin: Origin): Bundle {
  const own =
    origin.program === undefined ? written : { ...written, program: resolve(origin.program), fileFlags: undefined };
  const scenario =
    origin.openmpRuntime === undefined ? own : { ...own, program: [own.program, resolve(origin.openmpRuntime)].flat() };
  const locate = (path: string): string => resolve(folderAt(origin.folder).resolve(path));
  const handlers = origin.handlers === undefined ? [] : [resolve(origin.handlers)];
  const paths = { program: handlers.slice(), data: [] as string[], include: [] as string[] };
  mapPaths(scenario, (path, role) => {
    if (!Object.hasOwn(generated, path)) paths[role].push(locate(path));
    return path;
  });

  const headers = Object.values(generated).flatMap((text) => includedBy(text, paths.include));
  const needed = [...paths.data, ...withIncludedFiles([...paths.program, ...headers], paths.include)];
  const copies = new Map(needed.map((path) => [path, readBytes(path, MAX_FILE_BYTES)]));

  const all = [...copies.keys()];
  const used = paths.include.filter((folder) => all.some((path) => !isOutside(folder, path)));
  let root = dirname(all[0] ?? '.');
  while (dirname(root) !== root && [...all, ...used].some((path) => isOutside(root, path))) root = dirname(root);
  const place = (path: string): string => relative(root, path).replaceAll(sep, '/') || '.';
  const moved = mapPaths(scenario, (path) => (Object.hasOwn(generated, path) ? path : place(locate(path))));
  return {
    scenario: formatScenario(moved),
    files: new Map<string, string | Uint8Array>([
      ...[...copies].map(([path, bytes]) => [place(path), bytes] as const),
      ...Object.entries(generated),
    ]),
    handlers: handlers.map(place)[0],
  };
}
