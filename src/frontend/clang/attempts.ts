// Runs clang's front end. We never read a user's source to guess what it needs. The first attempt is the quickest, and
// serves most files. If it fails, the spellings that only nvcc accepts are repaired, and then more headers are tried.
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Dependencies } from '../cache.ts';
import { CompileError, runCompiler } from '../compiler.ts';
import { includePathIn } from '../dependencies.ts';
import { isLibraryFile } from '../llvm/debug-info.ts';
import { HEADERS } from './command.ts';
import { repaired } from './repairs.ts';

const UNOPTIMISED = ['-Xclang', '-disable-llvm-passes'];

/** Whether a file is ours, the system's or a toolkit's, and not the user's. */
export const isHeader = (path: string): boolean =>
  path.startsWith('<') || path.startsWith(HEADERS) || isLibraryFile(path);

interface FrontEndOutput extends Dependencies {
  readonly assembly: string;
}

/** Gives unoptimised IR. If no attempt compiles, the error is the last one's, unless that is in a library and hides the user's. */
export async function firstThatCompiles(
  clang: string,
  attempts: readonly (readonly string[])[],
  file: string,
  folder: string,
): Promise<FrontEndOutput> {
  const examined = new Set<string>();
  const remapping: string[] = [];
  let usersError: CompileError | undefined;
  for (let attempt = 0; ; ) {
    try {
      return await runFrontEnd(clang, [...attempts[attempt], ...UNOPTIMISED, ...remapping], file, folder);
    } catch (error) {
      if (!(error instanceof CompileError)) throw error;
      const known = remapping.length;
      for (const path of error.files.filter((path) => !isHeader(path) && !examined.has(path))) {
        const copy = join(folder, `repaired-${examined.add(path).size}`);
        const text = await repaired(clang, path).catch(() => undefined);
        if (text === undefined) continue;
        await writeFile(copy, text, 'latin1');
        remapping.push('-Xclang', '-remap-file', '-Xclang', `${path};${copy}`);
      }
      if (remapping.length > known) continue;
      const isUsers = !isHeader(error.location?.file ?? '');
      if (++attempt === attempts.length) throw isUsers ? error : (usersError ?? error);
      usersError = isUsers && !error.isFatal ? error : undefined;
    }
  }
}

export async function runFrontEnd(
  clang: string,
  args: readonly string[],
  file: string,
  folder: string,
): Promise<FrontEndOutput> {
  const [output, list] = [join(folder, 'out.ll'), join(folder, 'headers')];
  const listHeaders = ['-header-include-file', list, '-sys-header-deps', '-v'].flatMap((flag) => ['-Xclang', flag]);
  const { diagnostics } = await runCompiler(clang, [...args, '-o', output, ...listHeaders], file, isHeader);
  // Clang appends to the list, so it also has the headers that made earlier attempts fail.
  const headers = (await readFile(list, 'utf8')).split(/\r?\n/).filter(Boolean);
  return { assembly: await readFile(output, 'utf8'), files: [file, ...headers], folders: includePathIn(diagnostics) };
}
