import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../support/errors.ts';
import { resolveExample } from './examples.ts';
import { MAX_DATA_BYTES, readBytes, withFile } from './files.ts';

const SKIPPED = ['node_modules', 'lanewise-output'];

export const isProject = (path: string): boolean => /(^|[\\/._-])compile_commands\.json$/i.test(path);

/** The file itself, or the scenarios under a folder, in order of name. */
export function findScenarios(name: string): string[] {
  const path = resolveExample(name);
  if (!withFile('read', path, () => statSync(path)).isDirectory()) return [path];
  const found = scenariosUnder(path).sort();
  if (found.length === 0) throw new InputError(`there is no scenario (.yaml, .yml or .json) under ${path}`);
  return found;
}

function scenariosUnder(directory: string): string[] {
  const entries = withFile('read', directory, () => readdirSync(directory, { withFileTypes: true }));
  return entries.flatMap((entry) => {
    const path = join(directory, entry.name);
    if (entry.name.startsWith('.') || SKIPPED.includes(entry.name)) return [];
    if (entry.isDirectory()) return scenariosUnder(path);
    return isScenario(path) ? [path] : [];
  });
}

/** Most JSON files in a folder are something else, such as package.json or saved results. So is a list of suppressions. */
function isScenario(path: string): boolean {
  const text = (): string => new TextDecoder().decode(readBytes(path, MAX_DATA_BYTES));
  if (/\.json$/i.test(path)) return /"program"\s*:/.test(text());
  if (!/\.ya?ml$/i.test(path)) return false;
  try {
    return !/^suppressions:/m.test(text()) || /^["']?program["']?\s*:/m.test(text());
  } catch {
    // Its own run says why it cannot be read.
    return true;
  }
}
