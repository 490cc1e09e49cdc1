// A compilation database says nothing of linking. CMake leaves that beside it, in a form that depends on its generator.
import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { MIB, readText } from '../files.ts';
import type { Unit } from './database.ts';
import { splitWords, withResponseFiles } from './shell.ts';

/** What makes a program or a library. Its paths are absolute, and some `inputs` may be no files. */
export interface LinkStep {
  readonly output: string;
  readonly inputs: readonly string[];
  readonly isProgram: boolean;
  /** CMake's name for it, which the output's may differ from. */
  readonly name?: string;
  /** Whether it takes every member of its archives, and not only those that it needs. */
  readonly takesWholeArchives?: boolean;
}

const MAX_BYTES = 256 * MIB;
const TARGET_FOLDER = /^.*[\\/]CMakeFiles[\\/][^\\/]+\.dir(?=[\\/])/;
const NINJA_LINK =
  /^build ((?:\$.|[^:$\n])+): \w+_(EXECUTABLE|LIBRARY)_LINKER(?:__(\S+)_[^_\s]*|\S*) (.*(?:\n {2}.*)*)/gm;
const WHOLE_ARCHIVE = /--whole-archive/;

export function linkStepsOf(units: readonly Unit[], buildFolder: string): LinkStep[] {
  const ninjaFile = join(buildFolder, 'build.ninja');
  return existsSync(ninjaFile) ? ninjaSteps(ninjaFile, buildFolder) : makefileSteps(units);
}

function ninjaSteps(file: string, folder: string): LinkStep[] {
  const pathsIn = (text: string): string[] =>
    (text.match(/(?:\$.|[^\s$])+/g) ?? []).map((word) => resolve(folder, word.replace(/\$(.)/g, '$1')));
  return [...readText(file, MAX_BYTES).matchAll(NINJA_LINK)].map(([, outputs, kind, name, rest]) => ({
    name,
    takesWholeArchives: WHOLE_ARCHIVE.test(rest),
    output: pathsIn(outputs)[0],
    // What follows `||` is only built first.
    inputs: pathsIn(rest.split(/\|\||\n/)[0]),
    isProgram: kind === 'EXECUTABLE',
  }));
}

function makefileSteps(units: readonly Unit[]): LinkStep[] {
  const scripts = new Map(
    units.map(({ output = '', directory }) => [join(TARGET_FOLDER.exec(output)?.[0] ?? output, 'link.txt'), directory]),
  );
  return [...scripts].flatMap(([script, directory]) => {
    if (!TARGET_FOLDER.test(script) || !existsSync(script)) return [];
    const [command] = readText(script, MAX_BYTES).split('\n');
    const words = withResponseFiles(splitWords(command, script), directory);
    const paths = words.map((word) => resolve(directory, word));
    // An archiver has no -o: `ar qc libx.a x.o`.
    const index = words.includes('-o') ? words.indexOf('-o') + 1 : words.findIndex((word) => word.endsWith('.a'));
    const isProgram = words.includes('-o') && !words.includes('-shared') && !words.includes('-dynamiclib');
    const name = basename(dirname(script), '.dir');
    const takesWholeArchives = words.some((word) => WHOLE_ARCHIVE.test(word));
    if (index < 0) return [];
    return { output: paths[index], inputs: paths.toSpliced(index, 1), isProgram, name, takesWholeArchives };
  });
}
