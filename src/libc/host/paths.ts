/* Folders, links and absolute paths. runtime/libc/folders.c builds the C library's functions on these. */
import { encode, type HostCall } from '../call.ts';
import type { Stdio } from '../io/stdio.ts';
import { type DeclaredFunction, type DeclaredFunctions, declare } from '../signature.ts';
import { type ERRNO, setErrno } from './errno.ts';
import { malloc } from './heap.ts';
import { warnIfOutside, withInput } from './stdio.ts';

const OWN_EXECUTABLE = /^\/proc\/(self|2)\/exe$/;

/** Where the program would be, had it been built. */
const executableOf = ({ libc: { invocation } }: HostCall): string => invocation.stdio.disk.absolute(invocation.args[0]);

function failed(call: HostCall, given: string, error: keyof typeof ERRNO): undefined {
  if (error === 'ENOENT' || error === 'EACCES') warnIfOutside(call, given);
  setErrno(call, error);
}

const exists = ({ disk }: Stdio, path: string): boolean => disk.whyNot(path, { exclusive: true }) === 'EEXIST';

/** Takes a path, and gives text in a block that the caller frees, or null. */
const textAbout = (
  answer: (call: HostCall, stdio: Stdio, path: string, given: string) => string | undefined,
): DeclaredFunction =>
  declare('pointer', ['pointer'], (call, pathAt) => {
    const given = call.text(pathAt);
    const text = withInput(call, (stdio) => answer(call, stdio, stdio.onDisk(given), given));
    if (text === undefined) return 0;
    const bytes = encode(`${text}\0`);
    const block = malloc(call, BigInt(bytes.length));
    call.write(block, bytes);
    return block;
  });

export const PATHS: DeclaredFunctions = {
  __lanewise_realpath: textAbout((call, { disk }, path, given) => {
    if (OWN_EXECUTABLE.test(path) || disk.absolute(path) === executableOf(call)) return executableOf(call);
    return disk.realPath(path) ?? failed(call, given, 'ENOENT');
  }),
  __lanewise_readlink: textAbout((call, stdio, path, given) => {
    if (OWN_EXECUTABLE.test(path)) return executableOf(call);
    return stdio.disk.linkAt(path) ?? failed(call, given, exists(stdio, path) ? 'EINVAL' : 'ENOENT');
  }),
  // Each name ends in a slash.
  __lanewise_opendir: textAbout((call, stdio, path, given) => {
    const names = stdio.disk.list(path);
    if (names) return `./../${names.map((name) => `${name}/`).join('')}`;
    if (!exists(stdio, path)) return failed(call, given, 'ENOENT');
    return failed(call, given, stdio.disk.whyNot(path) === 'EISDIR' ? 'EACCES' : 'ENOTDIR');
  }),
  chdir: declare('int', ['pointer'], (call, pathAt) =>
    withInput(call, (stdio) => {
      const given = call.text(pathAt);
      const path = stdio.onDisk(given);
      if (stdio.disk.whyNot(path) !== 'EISDIR')
        return failed(call, given, exists(stdio, path) ? 'ENOTDIR' : 'ENOENT') ?? -1;
      stdio.folder = path;
      return 0;
    }),
  ),
};
