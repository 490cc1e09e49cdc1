import { readdirSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { InputError } from '../../support/errors.ts';
import { packageFile } from '../../support/package.ts';
import { suggest } from '../../support/suggest.ts';

export const EXAMPLES = packageFile('scenarios');
export const EXAMPLE_PREFIX = 'example:';
const EXTENSION = '.yaml';

/** The scenarios that we ship, by their paths without the extension. */
export function exampleNames(): string[] {
  return readdirSync(EXAMPLES, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith(EXTENSION))
    .map((path) => path.slice(0, -EXTENSION.length).replaceAll(sep, '/'))
    .sort();
}

/** Reports repeat the path on many lines. */
function shortPath(name: string): string {
  const path = join(EXAMPLES, name);
  const near = relative('', path);
  return near === '' || near.startsWith('..') ? path : near;
}

/** The file or folder that `example:NAME` stands for. Any other path stands for itself. */
export function resolveExample(path: string): string {
  if (!path.startsWith(EXAMPLE_PREFIX)) return path;
  const wanted = path.slice(EXAMPLE_PREFIX.length).replace(/(\.yaml|\/)$/, '');
  const names = exampleNames();
  if (names.includes(wanted)) return shortPath(wanted + EXTENSION);
  if (wanted === '' || names.some((name) => name.startsWith(`${wanted}/`))) return shortPath(wanted);
  const topics = [...new Set(names.map((name) => name.split('/')[0]))];
  const known = wanted.includes('/') ? names : topics;
  const hint = '`lanewise examples` lists them.';
  throw new InputError(`there is no example "${wanted}"; ${suggest(wanted, known)}`, undefined, hint);
}
