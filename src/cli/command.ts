import { readFileSync } from 'node:fs';
import type { Command } from 'commander';
import { packageFile } from '../support/package.ts';

export const EXIT = { ok: 0, failed: 1, badInput: 2, bug: 3 } as const;

/** What each file in commands/ exports. */
export interface CommandModule {
  /** Declares the description, arguments and options. */
  define(command: Command): void;
  /** Returns the exit status. Bad input may be thrown as an `InputError`. */
  execute(command: Command, line: readonly string[]): Promise<number>;
}

export const manifest = (): { version: string; description: string } =>
  JSON.parse(readFileSync(packageFile('package.json'), 'utf8'));

export function examples(command: Command, ...lines: string[]): void {
  command.addHelpText('after', `\nExamples:\n${lines.map((line) => `  lanewise ${line}`).join('\n')}`);
}

/** Bad input outweighs a failure. */
export function statusOf(cases: readonly ({ readonly passed: boolean } | { readonly error: string })[]): number {
  if (cases.some((one) => 'error' in one)) return EXIT.badInput;
  return cases.every((one) => 'passed' in one && one.passed) ? EXIT.ok : EXIT.failed;
}
