import { spawnSync } from 'node:child_process';
import { describe, test } from 'vitest';

const installed = (command) => spawnSync(command, ['--version']).status === 0;

/** A suite that needs one of `commands`. Without any it is skipped aloud, and under CI it fails. */
export function describeWith(commands, name, body) {
  if (commands.some(installed)) return describe(name, body);
  const reason = `${name}: ${commands[0]} is not installed`;
  return test(reason, (context) => {
    if (process.env.CI) throw new Error(reason);
    console.warn(`skipped ${reason}`);
    context.skip();
  });
}

export const describeWithClang = (name, body) =>
  describeWith(process.env.LANEWISE_CLANG ? [process.env.LANEWISE_CLANG] : ['clang-22', 'clang'], name, body);
