import { basename, dirname, join, relative, sep } from 'node:path';
import type { Goal } from '../../report/timeline/standing.ts';
import { deviceOf } from '../../runner/device.ts';
import { MIB, readBytes } from '../../runner/load/files.ts';
import { withIncludedFiles } from '../../runner/load/includes.ts';
import { findLessons, fixFor, type Lesson } from '../../runner/load/lessons.ts';
import { loadScenario } from '../../runner/load/load.ts';
import { InputError } from '../../support/errors.ts';
import type { PageLesson, Workspace } from './protocol.ts';

/** A folder's lessons come before those that we ship. */
export function pageLessons(folder?: string): PageLesson[] {
  const own = folder === undefined ? [] : findLessons(folder);
  return [...own, ...findLessons().filter(({ name }) => !own.some((lesson) => lesson.name === name))].map(forPage);
}

function forPage({ bug, fixed, cuda, ...text }: Lesson): PageLesson {
  return {
    ...text,
    bug: workspaceOf(bug),
    fixed: workspaceOf(fixed),
    goal: goalOf(fixed),
    cuda: cuda && forPage(cuda),
  };
}

function goalOf(fixed: string): Goal {
  const scenario = loadScenario(fixed);
  return { device: deviceOf(scenario).name, stats: scenario.spec.expect.stats };
}

/** If a scenario is the bug of a lesson, what its fix achieves. */
export function goalFor(scenario: string): Goal | undefined {
  const fixed = fixFor(scenario);
  try {
    return fixed === undefined ? undefined : goalOf(fixed);
  } catch (error) {
    // A mistake in that file is no reason to lose this run's report.
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export function workspaceOf(scenario: string): Workspace {
  const { programs, data, place } = loadScenario(scenario);
  const [dataFile] = data.keys();
  if (dataFile !== undefined) {
    throw new InputError(`the playground cannot read ${dataFile}`, place.location, 'Give the values under `data`.');
  }
  const folder = dirname(scenario);
  const sources = withIncludedFiles(
    programs.map(({ path }) => path),
    [],
  );
  const names = [...sources.map((path) => relative(folder, path).replaceAll(sep, '/')), basename(scenario)];
  const read = (name: string): string => new TextDecoder().decode(readBytes(join(folder, name), MIB));
  return { scenario: basename(scenario), files: Object.fromEntries(names.map((name) => [name, read(name)])) };
}
