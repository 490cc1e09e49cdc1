// C and C++ let a compiler take a loop without effects to end, so clang deletes a wait on a plain variable.
import { readFile } from 'node:fs/promises';
import type { SourceLocation } from '../../support/source.ts';

export const REPORT_DELETED_LOOPS = '-Rpass=loop-delete';
export const KEEP_ENDLESS_LOOPS = '-fno-finite-loops';

const REMARK = /^.+:\d+:\d+(?=: remark: Loop deleted because it is invariant)/gm;
const COMMENT = /^; deleted loop at (.+):(\d+):(\d+)$/gm;
/** Such a loop ends. Most deleted loops are of this form, and passing over them saves compiling again. */
const COUNTS_UP = /^for\s*\([^;]*;[^;]*<[^;]*;/;

/** Clang's remarks as comments, which are kept with the assembly. */
export function commentsOn(diagnostics: string): string {
  return [...new Set(diagnostics.match(REMARK))].map((place) => `; deleted loop at ${place}\n`).join('');
}

function loopsDeletedFrom(assembly: string): SourceLocation[] {
  return Array.from(assembly.matchAll(COMMENT), ([, file, line, column]) => ({
    file,
    line: Number(line),
    column: Number(column),
  }));
}

async function countsUp({ file, line, column = 1 }: SourceLocation): Promise<boolean> {
  const source = await readFile(file, 'latin1').catch(() => '');
  return COUNTS_UP.test(source.split('\n')[line - 1]?.slice(column - 1) ?? '');
}

/** The user's loops that clang deleted without knowing that they end. `cautious` compiles with `KEEP_ENDLESS_LOOPS`. */
export async function loopsAssumedToEnd(
  assembly: string,
  isHeader: (path: string) => boolean,
  cautious: () => Promise<string>,
): Promise<SourceLocation[]> {
  const suspects: SourceLocation[] = [];
  for (const loop of loopsDeletedFrom(assembly)) {
    if (!isHeader(loop.file) && !(await countsUp(loop))) suspects.push(loop);
  }
  if (suspects.length === 0) return [];
  const finite = new Set(loopsDeletedFrom(await cautious()).map((loop) => JSON.stringify(loop)));
  return suspects.filter((loop) => !finite.has(JSON.stringify(loop)));
}
