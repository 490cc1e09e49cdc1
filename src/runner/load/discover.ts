import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../support/errors.ts';
import { resolveExample } from './examples.ts';
import { MAX_DATA_BYTES, readBytes, withFile } from './files.ts';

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
    if (entry.name.startsWith('.') || entry.name === 'node_modules') return [];
    if (entry.isDirectory()) return scenariosUnder(path);
    return /\.ya?ml$/i.test(path) || (/\.json$/i.test(path) && namesProgram(path)) ? [path] : [];
  });
}

/** Most JSON files in a folder are something else, such as package.json or saved results. */
function namesProgram(path: string): boolean {
  return /"program"\s*:/.test(new TextDecoder().decode(readBytes(path, MAX_DATA_BYTES)));
}
