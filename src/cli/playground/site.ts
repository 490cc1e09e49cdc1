import { readFileSync } from 'node:fs';
import { basename, dirname, join, posix } from 'node:path';
import { MIB, readBytes } from '../../runner/load/files.ts';
import { findLessons } from '../../runner/load/lessons.ts';
import { loadScenario } from '../../runner/load/load.ts';
import { InputError } from '../../support/errors.ts';
import { packageFile } from '../../support/package.ts';
import { webFile } from '../recording.ts';
import type { PageLesson, Workspace } from './protocol.ts';

const BUILT = ['index.html', 'playground.js', 'playground.css', 'simulator.js'];
const LICENSES = 'THIRD_PARTY_LICENSES.md';
const RELATIVE_IMPORT = /^(?:import|export|\})[^'"\n]*\bfrom\s*['"](\.[^'"]+\.ts)['"]/gm;

/** Every file of the playground, by name. A folder's lessons come before those that we ship. */
export function siteFiles(folder?: string): Map<string, string> {
  const own = folder === undefined ? [] : findLessons(folder);
  const shipped = findLessons().filter(({ name }) => !own.some((lesson) => lesson.name === name));
  const lessons = [...own, ...shipped].map(
    (lesson): PageLesson => ({ ...lesson, bug: workspaceOf(lesson.bug), fixed: workspaceOf(lesson.fixed) }),
  );
  return new Map([
    ...BUILT.map((name): [string, string] => [name, webFile(name)]),
    ['lessons.js', `const LESSONS = ${JSON.stringify(lessons)};\n`],
    [LICENSES, readFileSync(packageFile(`dist/${LICENSES}`), 'utf8')],
  ]);
}

function workspaceOf(scenario: string): Workspace {
  const { spec, data, place } = loadScenario(scenario);
  const [dataFile] = data.keys();
  if (dataFile !== undefined) {
    throw new InputError(`the playground cannot read ${dataFile}`, place.location, 'Give the values under `data`.');
  }
  const read = (name: string): string => new TextDecoder().decode(readBytes(join(dirname(scenario), name), MIB));
  const files = new Map(spec.program.map((name) => [name, read(name)]));
  for (const [name, text] of files) {
    for (const [, relative] of text.matchAll(RELATIVE_IMPORT)) {
      const imported = posix.join(posix.dirname(name), relative);
      if (!files.has(imported)) files.set(imported, read(imported));
    }
  }
  const name = basename(scenario);
  return { scenario: name, files: Object.fromEntries(files.set(name, read(name))) };
}
