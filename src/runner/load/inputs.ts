// What a command will read, so that it can refuse to write over any of it. Bad input is left for the run to report.
import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { mapFlagPaths } from '../../frontend/flags.ts';
import { readDocument } from '../../scenario/format/document.ts';
import type { ProgramFile } from '../../scenario/scenario.ts';
import { InputError } from '../../support/errors.ts';
import { isProgramFile } from '../../support/languages.ts';
import { bufferLabel, hasRank } from '../ranks.ts';
import { isProject } from './discover.ts';
import { readText } from './files.ts';
import { withIncludedFiles } from './includes.ts';
import { folderAt, type LoadOptions, loadScenario } from './load.ts';
import { projectSources } from './project/index.ts';

function unlessBad<Item>(list: () => Item[]): Item[] {
  try {
    return list();
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

const textsIn = (value: unknown): string[] =>
  typeof value === 'string' ? [value] : typeof value === 'object' && value ? Object.values(value).flatMap(textsIn) : [];

/** Any text in a scenario may be a path. Taking it so also protects the files of one that has a mistake in it. */
function pathsIn(file: string): string[] {
  const { resolve } = folderAt(dirname(file));
  return unlessBad(() => [...new Set(textsIn(readDocument(readText(file), file).value))].map(resolve));
}

function sourcesOf(file: string, options: LoadOptions): readonly ProgramFile[] {
  const { resolve } = folderAt(dirname(file));
  if (isProject(file)) return projectSources(file).map(({ path, flags }) => ({ path: resolve(path), flags }));
  const { programs, spec } = loadScenario(file, options);
  return programs.map(({ path, flags = [] }) => ({ path, flags: [...flags, ...spec.flags] }));
}

function withHeaders(file: string, sources: readonly ProgramFile[]): string[] {
  const paths = { folder: new Set<string>(), file: new Set(sources.map(({ path }) => path)) };
  for (const { flags = [] } of sources) {
    mapFlagPaths(flags, (path, role) => {
      paths[role].add(folderAt(dirname(file)).resolve(path));
      return path;
    });
  }
  return withIncludedFiles([...paths.file], [...paths.folder]);
}

export function inputsOf(files: readonly string[], options: LoadOptions): string[] {
  const { program, openmpRuntime, handlers, suppressions, sources = [], args = [] } = options;
  return [
    ...files.flatMap((file) => [
      ...unlessBad(() => withHeaders(file, sourcesOf(file, options))),
      ...(isProgramFile(file) || isProject(file) ? [] : pathsIn(file)),
    ]),
    ...[program, openmpRuntime, handlers, suppressions].flatMap((path) => path ?? []),
    ...sources,
    ...args,
    ...files,
  ];
}

/** The files that any scenario beside one of these names. */
export function inputsNear(paths: readonly string[]): string[] {
  const folders = new Set(paths.flatMap((path) => [dirname(path), dirname(dirname(path))]).filter(existsSync));
  return [...folders].flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => /\.(ya?ml|json)$/i.test(name))
      .flatMap((name) => pathsIn(join(folder, name))),
  );
}

/** What `--dump` calls the scenario's buffers. */
export function bufferLabelsIn(file: string, options: LoadOptions): string[] {
  return unlessBad(() => {
    const { buffers, ranks } = loadScenario(file, options).spec;
    const names = Object.keys(buffers).filter((name) => !hasRank(name));
    return names.flatMap((name) => Array.from({ length: ranks }, (_, rank) => bufferLabel(name, rank, ranks)));
  });
}
