import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { InputError } from '../../src/index.ts';
import { runFile } from '../../src/runner/load/load.ts';

const MAIN = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

/** A folder of files, by relative path, that lasts for one test. */
export function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), 'lanewise-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return folder;
}

/** Runs a scenario's text beside the files that it names. */
export function runText(scenario, files = {}, options = {}) {
  return runFile(join(folderWith({ ...files, 'scenario.yaml': scenario }), 'scenario.yaml'), options);
}

/** The refusal that `action` ends in, as `LINE: message`. */
export async function refusalOf(action) {
  try {
    await action();
  } catch (error) {
    if (error instanceof InputError) return `${error.location?.line}: ${error.message}`;
    throw error;
  }
  throw new Error('the input was accepted');
}

/** Runs the built command. */
export function lanewise(args, cwd = process.cwd(), input = '') {
  return spawnSync(process.execPath, [MAIN, ...args], { cwd, input, encoding: 'utf8', timeout: 60_000 });
}
