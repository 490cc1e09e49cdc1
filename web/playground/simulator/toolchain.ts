import type { Workspace } from '../../../src/cli/playground/protocol.ts';
import type { AssemblyOf } from '../../../src/frontend/clang/modules.ts';
import { type Compilers, compileAll } from '../../../src/runner/load/front-ends.ts';
import type { Toolchain } from '../../../src/runner/prepare.ts';
import { RUNTIME_ROOT } from '../../../src/runner/runtimes/runtime.ts';
import type { ProgramFile } from '../../../src/scenario/scenario.ts';
import { InputError } from '../../../src/support/errors.ts';
import { packageFile } from '../../../src/support/package.ts';
import { suggest } from '../../../src/support/suggest.ts';
import type { Files } from '../compiler/clang.ts';
import type { CompileOrder } from '../compiler/messages.ts';

/** What the page has of Lanewise, and its way to clang. */
export interface PageTools {
  /** Device TypeScript by its path under src/, and what clang reads by its path in the package. */
  readonly sources: Files;
  compile(order: CompileOrder): Promise<string>;
}

/** The commands' front ends, on the files of a workspace. */
export function pageToolchain({ files, scenario }: Workspace, { sources, compile }: PageTools): Toolchain {
  const lookUp = (table: Files, path: string): string | undefined =>
    Object.hasOwn(table, path) ? table[path] : undefined;
  // A host library in web/sysroot takes the place of ours, which is written for glibc and libstdc++.
  const pathOf = (name: string): string | undefined =>
    [`web/sysroot/${name}`, name, `include/${name}`].find((path) => Object.hasOwn(sources, path));
  const source = (file: string): string | undefined => {
    if (!file.startsWith(RUNTIME_ROOT)) return lookUp(files, file.replace(/^\.\//, ''));
    const name = file.slice(RUNTIME_ROOT.length);
    return lookUp(sources, name) ?? lookUp(sources, `include/${name}`);
  };
  const missing = (file: string): string => `there is no file called ${file}; ${suggest(file, Object.keys(files))}`;
  // So that a change to the scenario compiles nothing again.
  const { [scenario]: _, ...visible } = files;
  const clang: AssemblyOf = (job) =>
    compile({
      job: job.options.flags.length > 0 ? job : { ...job, options: { ...job.options, flagsOrigin: undefined } },
      files: job.purpose === 'library' ? {} : visible,
    });
  const compilers: Compilers = {
    read(file) {
      const text = source(file);
      if (text === undefined) throw new InputError(missing(file));
      return text;
    },
    locate: (file) =>
      file.startsWith(RUNTIME_ROOT) ? packageFile(pathOf(file.slice(RUNTIME_ROOT.length)) as string) : file,
    clang,
    nvcc: (file) =>
      Promise.reject(new InputError('the playground compiles with clang, and not with nvcc', { file, line: 0 })),
  };
  const check = ({ path, place }: ProgramFile): void => {
    if (source(path) === undefined) throw new InputError(missing(path), place?.location);
  };
  return {
    source,
    async compile(programs, request) {
      const absent = programs.some(
        ({ path }) => path.startsWith(`${RUNTIME_ROOT}runtime/`) && !HOST_LIBRARIES.test(path),
      );
      return absent ? [] : compileAll(programs, request, compilers, check);
    },
  };
}

/** The others need libstdc++'s headers. A call to one of their functions is refused by name. */
const HOST_LIBRARIES = /\/(libc\.c|runtime\.cpp|support\.cpp|openmp\.c|float80\.cpp)$/;
