// Runs clang's front end. We never read a user's source to guess what it needs. The first attempt is the quickest, and
// serves most files. If it fails, the spellings that only nvcc accepts are repaired, and then more headers are tried.
import type { Dependencies } from '../cache.ts';
import { CompileError } from '../compile-error.ts';
import { includePathIn } from '../dependencies.ts';
import { isLibraryFile } from '../llvm/debug-info.ts';
import type { Clang } from './clang.ts';
import { HEADERS } from './command.ts';
import { Repairs } from './repairs.ts';

const UNOPTIMISED = ['-Xclang', '-disable-llvm-passes'];

/** Whether a file is ours, the system's or a toolkit's, and not the user's. */
export const isHeader = (path: string): boolean =>
  path.startsWith('<') || path.startsWith(HEADERS) || isLibraryFile(path);

export interface Compiled extends Dependencies {
  readonly assembly: string;
}

/** Gives unoptimised IR. If no attempt compiles, the error is the last one's, unless that is in a library and hides the user's. */
export async function firstThatCompiles(
  clang: Clang,
  attempts: readonly (readonly string[])[],
  file: string,
): Promise<Compiled> {
  const repairs = new Repairs(clang);
  let usersError: CompileError | undefined;
  for (let attempt = 0; ; ) {
    try {
      return await runFrontEnd(clang, [...attempts[attempt], ...UNOPTIMISED, ...repairs.flags], file);
    } catch (error) {
      if (!(error instanceof CompileError)) throw error;
      if (
        await repairs.extend(
          error.files.filter((path) => !isHeader(path)),
          error.sharedInitialisers,
        )
      )
        continue;
      const isUsers = !isHeader(error.location?.file ?? '');
      if (++attempt === attempts.length) throw isUsers ? error : (usersError ?? error);
      usersError = isUsers && !error.isFatal ? error : undefined;
    }
  }
}

export async function runFrontEnd(clang: Clang, args: readonly string[], file: string): Promise<Compiled> {
  const [output, list] = [clang.temporary('out.ll'), clang.temporary('headers')];
  const listHeaders = ['-header-include-file', list, '-sys-header-deps', '-v'].flatMap((flag) => ['-Xclang', flag]);
  const diagnostics = await clang.run([...args, '-o', output, ...listHeaders], file);
  // Clang appends to the list, so it also has the headers that made earlier attempts fail.
  const headers = (await clang.read(list)).split(/\r?\n/).filter(Boolean);
  return { assembly: await clang.read(output), files: [file, ...headers], folders: includePathIn(diagnostics) };
}
