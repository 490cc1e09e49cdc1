import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { InputError } from '../../support/errors.ts';
import { packageFile } from '../../support/package.ts';
import { checkFile, MIB, readBytes, withFile } from './files.ts';

export interface Lesson {
  /** Its folder's name. */
  readonly name: string;
  readonly title: string;
  /** These three are paragraphs of text, with a blank line between them. */
  readonly explanation: string;
  readonly question: string;
  readonly answer: string;
  /** The paths of its two scenarios. */
  readonly bug: string;
  readonly fixed: string;
  /** The same lesson for clang to compile, where COURSE/NAME has one in COURSE-cuda/NAME. */
  readonly cuda?: Lesson;
}

const [TEXT, BUG, FIXED, CUDA] = ['lesson.md', 'bug.yaml', 'fixed.yaml', '-cuda'];
const SECTIONS = /^# +(.+)\n([\s\S]*?)^## +Predict *\n([\s\S]*?)^## +Answer *\n([\s\S]*)/im;

/** The lesson in a folder, or those in its subfolders in order of name. By default, the ones that we ship. */
export function findLessons(folder: string = packageFile('scenarios/lessons')): Lesson[] {
  const isLesson = (path: string): boolean => existsSync(join(path, TEXT));
  if (isLesson(folder)) return [readLesson(folder)];
  const names = withFile('read', folder, () => readdirSync(folder)).sort();
  const lessons = names
    .map((name) => join(folder, name))
    .filter(isLesson)
    .map(readLesson);
  if (lessons.length > 0) return lessons;
  throw new InputError(
    `there is no lesson in ${folder}`,
    undefined,
    `A lesson is a folder with ${TEXT}, bug.yaml and fixed.yaml.`,
  );
}

function readLesson(folder: string): Lesson {
  const lesson = readVersion(folder, join(folder, TEXT));
  const cuda = join(dirname(resolve(folder)) + CUDA, lesson.name);
  if (!existsSync(join(cuda, BUG))) return lesson;
  const text = join(existsSync(join(cuda, TEXT)) ? cuda : folder, TEXT);
  return { ...lesson, cuda: readVersion(cuda, text) };
}

/** If a scenario is the bug of a lesson, the one that has its fix. */
export function fixFor(scenario: string): string | undefined {
  const folder = dirname(resolve(scenario));
  const course = dirname(folder);
  const home = course.endsWith(CUDA) ? join(course.slice(0, -CUDA.length), basename(folder)) : folder;
  const isLesson = basename(scenario) === BUG && [join(home, TEXT), join(folder, FIXED)].every(existsSync);
  return isLesson ? join(folder, FIXED) : undefined;
}

function readVersion(folder: string, file: string): Lesson {
  const sections = SECTIONS.exec(new TextDecoder().decode(readBytes(file, MIB)).replace(/\r\n?/g, '\n'));
  if (!sections) {
    throw new InputError('a lesson needs the headings "# TITLE", "## Predict" and "## Answer", in that order', {
      file,
      line: 1,
    });
  }
  const [title, explanation, question, answer] = sections.slice(1).map((text) => text.trim());
  const [bug, fixed] = [BUG, FIXED].map((name) => join(folder, name));
  for (const scenario of [bug, fixed]) checkFile(scenario, Infinity);
  return { name: basename(resolve(folder)), title, explanation, question, answer, bug, fixed };
}
