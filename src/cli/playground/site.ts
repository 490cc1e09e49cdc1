import { readFileSync } from 'node:fs';
import { packageFile } from '../../support/package.ts';
import { webFile } from '../recording.ts';
import type { BrowserClang } from './clang.ts';
import type { PageLesson } from './protocol.ts';

const BUILT = ['index.html', 'playground.js', 'playground.css', 'simulator.js', 'compiler.js'];
const LICENSES = 'THIRD_PARTY_LICENSES.md';

export type Site = ReadonlyMap<string, string | Uint8Array>;

/** Every file of the playground, by name. Without clang it takes only what needs no compiler. */
export function siteFiles(lessons: readonly PageLesson[], clang?: BrowserClang): Site {
  return new Map([
    ...BUILT.map((name) => [name, webFile(name)] as const),
    ['lessons.js', `const LESSONS = ${JSON.stringify(lessons)};\nconst CLANG = ${JSON.stringify(clang?.manifest)};\n`],
    [LICENSES, readFileSync(packageFile(`dist/${LICENSES}`), 'utf8')],
    ...(clang?.files ?? []),
  ]);
}
