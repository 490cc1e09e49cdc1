import type fc from 'fast-check';
import type { DeviceName } from '../../support/names.ts';

/** A scenario with the sources that it names. */
export interface Generated {
  /** As a scenario file has it. `expect` is the oracle. */
  readonly scenario: Readonly<Record<string, unknown>> & { readonly program: string };
  /** Device TypeScript, by the names that the scenario and the imports use. Equal sources are compiled once. */
  readonly files: Readonly<Record<string, string>>;
}

/** What the user has fixed. A generator is never told of a bug. */
export interface Constraints {
  /** Use only these, at their own widths. */
  readonly devices?: readonly DeviceName[];
  /** The user's own code stands in for the runtime, so reach it only through C symbols. */
  readonly throughSymbols?: boolean;
}

/** Programs that a correct runtime runs without an error, under every schedule. */
export interface Suite<Program = unknown> {
  /** Shrinking is most thorough if it can start again from a value, so avoid `chain`, and `map` without an inverse. */
  arbitrary(constraints: Constraints): fc.Arbitrary<Program>;
  /** @param read gives a file of the package by its path below src/. */
  generate(program: Program, constraints: Constraints, read: (path: string) => string): Generated;
  /** Schedules for each program. More pay where a program is dear to compile. */
  readonly runsPerProgram: number;
  /** A campaign's first runs give each program fewer, since many bugs need only the right program. */
  readonly opening?: { readonly runs: number; readonly runsPerProgram: number };
  /** The device file, below src/, whose `declare function` lines are the C symbols that `--program` may define. */
  readonly symbolsFile?: string;
}
