// Reads what a compiler says that it depended on, for the cache.
import { resolve } from 'node:path';

/** The files after the colon of a make rule, which include the source itself. */
export function prerequisites(rule: string): string[] {
  const paths = rule.slice(rule.indexOf(' : ') + 2).match(/(?:\\ |[^\s\\])+/g) ?? [];
  return paths.map((path) => resolve(path.replaceAll('\\ ', ' ')));
}

/** The folders that clang's -v lists, with those that do not exist yet. */
export function includePathIn(diagnostics: string): string[] {
  const listed = diagnostics.slice(0, Math.max(diagnostics.indexOf('End of search list.'), 0));
  const folders = listed.matchAll(/^(?: (.+?)|ignoring nonexistent directory "(.+)")\r?$/gm);
  return Array.from(folders, ([, present, absent]) => present ?? absent);
}
