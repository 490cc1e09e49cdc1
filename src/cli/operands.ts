import type { Command } from 'commander';
import { isProject } from '../runner/load/discover.ts';
import type { ProgramOptions } from '../runner/load/program-scenario.ts';
import { InputError } from '../support/errors.ts';
import { isProgramFile, mayHaveHostCode } from '../support/languages.ts';

/** Either scenarios and folders of them, or one program with its other sources and its arguments. */
export interface Operands extends Pick<ProgramOptions, 'sources' | 'args'> {
  readonly paths: readonly string[];
}

/** @param line the whole command line, since commander does not say where `--` was. */
export function operandsOf({ args }: Command, line: readonly string[]): Operands {
  const beforeDashes = args.length - (line.includes('--') ? line.length - line.indexOf('--') - 1 : 0);
  if (args.length === 0 || !(isProgramFile(args[0]) || isProject(args[0]))) {
    if (beforeDashes === 0 || beforeDashes === args.length) return { paths: args };
    throw new InputError('arguments after -- are for a program', undefined, 'A scenario has `argv` for them.');
  }
  if (isProject(args[0])) return { paths: args.slice(0, 1), args: args.slice(1) };
  const firstArgument = args.findIndex((arg, i) => i > 0 && (i >= beforeDashes || !mayHaveHostCode(arg)));
  const end = firstArgument < 0 ? args.length : firstArgument;
  return { paths: args.slice(0, 1), sources: args.slice(1, end), args: args.slice(end) };
}
