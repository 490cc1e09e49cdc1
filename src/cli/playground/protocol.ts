// What the command writes for the playground's page, in lessons.js.
import type { Goal } from '../../report/timeline/standing.ts';
import type { Lesson } from '../../runner/load/lessons.ts';

/** A scenario and the files that it needs, by the names that it gives them. */
export interface Workspace {
  /** The scenario's own name among the files. */
  readonly scenario: string;
  readonly files: Readonly<Record<string, string>>;
}

export interface PageLesson extends Omit<Lesson, 'bug' | 'fixed' | 'cuda'> {
  readonly bug: Workspace;
  readonly fixed: Workspace;
  readonly goal: Goal;
  readonly cuda?: PageLesson;
}

/** Where the site has clang. */
export interface ClangManifest {
  readonly version: string;
  readonly script: string;
  /** By the names that the script asks for. A file may be compressed with gzip. */
  readonly files: Readonly<Record<string, { readonly name: string; readonly bytes: number }>>;
}
