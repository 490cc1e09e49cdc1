import type { Command } from 'commander';

export const EXIT = { ok: 0, failed: 1, badInput: 2, bug: 3, interrupted: 130 } as const;

/** What each file in commands/ exports. */
export interface CommandModule {
  /** Declares the description, arguments and options. */
  define(command: Command): void;
  /** Returns the exit status. Bad input may be thrown as an `InputError`. */
  execute(command: Command, line: readonly string[]): Promise<number>;
}

export function examples(command: Command, ...lines: string[]): void {
  command.addHelpText('after', `\nExamples:\n${lines.map((line) => `  lanewise ${line}`).join('\n')}`);
}
