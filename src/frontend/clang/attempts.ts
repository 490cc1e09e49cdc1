// Runs clang's front end. We never read a user's source to guess what it needs. The first attempt is the quickest, and
// serves most files. If it fails, the spellings that only nvcc accepts are repaired, and then more headers are tried.
import { DROPPED_BY_CCCL } from '../advice.ts';
import type { Dependencies } from '../cache.ts';
import { CompileError } from '../compile-error.ts';
import { includePathIn } from '../dependencies.ts';
import { isLibraryFile } from '../llvm/debug-info.ts';
import type { Clang } from './clang.ts';
import { HEADERS, WITH_TOOLKIT } from './command.ts';
import { Repairs } from './repairs/index.ts';

const UNOPTIMISED = ['-Xclang', '-disable-llvm-passes'];

/** Whether a file is ours, the system's or a toolkit's, and not the user's. */
export const isHeader = (path: string): boolean =>
  path.startsWith('<') || path.startsWith(HEADERS) || isLibraryFile(path);

const isUsers = (path: string): boolean => !isHeader(path);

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
    const hasToolkit = attempts[attempt].includes(WITH_TOOLKIT);
    const libraries = attempts[attempt].filter((_, i, args) => args[i - 1] === '-isystem');
    const isOwn = (path: string): boolean => isUsers(path) && !libraries.some((folder) => path.startsWith(folder));
    const showNvcc = async (): Promise<boolean> =>
      repairs.showNvccTo([file, ...(await headersRead(clang).catch(() => []))].filter(isOwn));
    if (hasToolkit) await showNvcc();
    try {
      const compiled = await runFrontEnd(clang, [...attempts[attempt], ...UNOPTIMISED, ...repairs.flags], file);
      if (!hasToolkit || !(await showNvcc())) return compiled;
    } catch (error) {
      if (!(error instanceof CompileError)) throw error;
      if (await repairs.extend(error.diagnostics.filter(({ file }) => isUsers(file)))) continue;
      if (hasToolkit && (await showNvcc())) continue;
      const isInUsersFile = isUsers(error.location?.file ?? '');
      // All that can follow the toolkit's libraries is an older release of them.
      if (++attempt === attempts.length || (hasToolkit && !DROPPED_BY_CCCL.test(error.message)))
        throw isInUsersFile ? error : (usersError ?? error);
      usersError = isInUsersFile && !error.isFatal ? error : undefined;
    }
  }
}

/** Clang appends to the list, so it also has the headers that made earlier attempts fail. */
const headersRead = async (clang: Clang): Promise<string[]> =>
  (await clang.read(clang.temporary('headers'))).split(/\r?\n/).filter(Boolean);

export async function runFrontEnd(clang: Clang, args: readonly string[], file: string): Promise<Compiled> {
  const [output, list] = [clang.temporary('out.ll'), clang.temporary('headers')];
  const listHeaders = ['-header-include-file', list, '-sys-header-deps', '-v'].flatMap((flag) => ['-Xclang', flag]);
  const diagnostics = await clang.run([...args, '-o', output, ...listHeaders], file);
  const headers = await headersRead(clang);
  return { assembly: await clang.read(output), files: [file, ...headers], folders: includePathIn(diagnostics) };
}
