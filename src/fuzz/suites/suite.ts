import type fc from 'fast-check';
import type { Program as Module } from '../../isa/program.ts';
import type { Toolchain } from '../../runner/prepare.ts';
import type { DeviceName } from '../../support/names.ts';

/** A scenario with the sources that it names. */
export interface Generated {
  /** As a scenario file has it. `expect` is the oracle. */
  readonly scenario: Readonly<Record<string, unknown>> & { readonly program: string | readonly string[] };
  /** By the names that the scenario and the imports use. Equal sources are compiled once. */
  readonly files: Readonly<Record<string, string>>;
}

/** What the user has fixed. A generator is never told of a bug. */
export interface Constraints {
  /** Use only these, at their own widths. */
  readonly devices?: readonly DeviceName[];
  /** The user's own code stands in for the runtime, so reach it only through C symbols. */
  readonly throughSymbols?: boolean;
}

/** A user's code is written for these, and not for a made-up width. */
export const REAL_DEVICES: readonly DeviceName[] = ['p100', 'mi250', 'h100', 'rx7900'];

/** The C symbols that a file of device TypeScript declares. */
export const declaredIn = (source: string): string[] =>
  Array.from(source.matchAll(/^declare function (\w+)/gm), ([, name]) => name);

/** A file that the user gives in place of our runtime. */
export interface StandIn {
  readonly file: string;
  /** It was named as a whole OpenMP runtime, so nothing less will do. */
  readonly isRuntime: boolean;
  readonly device?: DeviceName;
  readonly toolchain: Toolchain;
}

/** Programs that a correct runtime runs without an error, under every schedule. */
export interface Suite<Program = unknown> {
  /** Shrinking is most thorough if it can start again from a value, so avoid `chain`, and `map` without an inverse. */
  arbitrary(constraints: Constraints): fc.Arbitrary<Program>;
  /** @param read gives a file of the package by its path below src/. */
  generate(program: Program, constraints: Constraints, read: (path: string) => string): Generated;
  /** The same program with a kernel of its own, which is easier to read than a table and dearer to compile. */
  spellOut?: Suite<Program>['generate'];
  /** Schedules for each program. More pay where a program is dear to compile. */
  readonly runsPerProgram: number;
  /** A campaign's first runs give each program fewer, since many bugs need only the right program. */
  readonly opening?: { readonly runs: number; readonly runsPerProgram: number };
  /** The device file, below src/, whose `declare function` lines are the C symbols that `--program` may define. */
  readonly symbolsFile?: string;
  /** The suite for a file that is more than some of those symbols. Its programs name the file themselves. */
  adaptTo?(standIn: StandIn): Promise<Suite<Program> | undefined>;
  /** The folder, below src/, that holds the originals of its generated files that clang compiles. */
  readonly folder?: string;
  /** The modules of files that it has already compiled, by path. */
  readonly compiled?: Readonly<Record<string, readonly Module[]>>;
}
