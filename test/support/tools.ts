import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { describe, test } from 'vitest';

/** Asks for the slow cases too, which `npm test` leaves out to stay within five minutes. */
export const ALL_CASES = Boolean(process.env.LANEWISE_ALL_CASES);

/** Every `step`th of some recorded cases, or all of them if the slow ones are asked for. */
export const sampleOf = (cases, step) => cases.filter((_, index) => ALL_CASES || index % step === 0);

const installed = (command) => spawnSync(command, ['--version']).status === 0;

/** A suite that cannot run is skipped aloud, and under CI it fails. */
export function skipForLackOf(missing, name) {
  const reason = `${name}: ${missing} is not installed`;
  return test(reason, (context) => {
    if (process.env.CI) throw new Error(reason);
    console.warn(`skipped ${reason}`);
    context.skip();
  });
}

/** A suite that needs one of `commands`. */
export function describeWith(commands, name, body) {
  return commands.some(installed) ? describe(name, body) : skipForLackOf(commands[0], name);
}

export const describeWithClang = (name, body) =>
  describeWith(process.env.LANEWISE_CLANG ? [process.env.LANEWISE_CLANG] : ['clang-22', 'clang'], name, body);

/** A suite that needs clang, and all of `headers` on the system's include path. */
export function describeWithHeaders(headers, name, body) {
  const isPresent = (header) =>
    ['/usr/include', '/usr/local/include'].some((folder) => existsSync(`${folder}/${header}`));
  const missing = headers.find((header) => !isPresent(header));
  return missing ? skipForLackOf(missing, name) : describeWithClang(name, body);
}
