// What the command and the playground's page agree on.
import type { Lesson } from '../../runner/load/lessons.ts';

/** A scenario and the files that it needs, by the names that it gives them. */
export interface Workspace {
  /** The scenario's own name among the files. */
  readonly scenario: string;
  readonly files: Readonly<Record<string, string>>;
}

export interface PageLesson extends Omit<Lesson, 'bug' | 'fixed'> {
  readonly bug: Workspace;
  readonly fixed: Workspace;
}

/** The body of a POST to `compile`. */
export interface CompileOrder {
  readonly file: string;
  readonly source: string;
  readonly flags: readonly string[];
  readonly device: string;
  readonly lanes: number;
}

/** The program in the instruction set's text form, or why there is none. */
export type CompileReply = { readonly program: string } | { readonly problem: Problem };

/** An `InputError` as plain data. */
export interface Problem {
  readonly message: string;
  readonly location?: { readonly file: string; readonly line: number; readonly column?: number };
  readonly hint?: string;
}
