import { readFileSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, resolve } from 'node:path';

const INCLUDE = /^\s*#\s*include\s*["<]([^">\n]+)[">]/gm;
const IMPORT = /\b(?:from|import)\s*['"](\.[^'"\n]*)['"]/g;

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The sources, and the user's own files that they include or import. It may list some that are not compiled. */
export function withIncludedFiles(sources: readonly string[], includeFolders: readonly string[]): string[] {
  const files = new Set(sources.map((path) => resolve(path)));
  for (const path of files) {
    if (isFile(path)) for (const name of namesIn(path, includeFolders).filter(isFile)) files.add(resolve(name));
  }
  return [...files];
}

function namesIn(path: string, includeFolders: readonly string[]): string[] {
  const text = readFileSync(path, 'utf8');
  const imports = (spell: (name: string) => string): string[] =>
    [...text.matchAll(IMPORT)].map(([, name]) => resolve(dirname(path), spell(name)));
  if (path.endsWith('.ts')) return imports((name) => name.replace(/(\.[jt]s)?$/, '.ts'));
  if (/\.m?js$/.test(path)) return imports(String);
  return includedBy(text, [dirname(path), ...includeFolders]);
}

/** The files in these folders that a C source names. */
export function includedBy(text: string, folders: readonly string[]): string[] {
  const names = [...text.matchAll(INCLUDE)].map(([, name]) => name).filter((name) => !isAbsolute(name));
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).filter(isFile);
}
