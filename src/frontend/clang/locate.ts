import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '../../support/errors.ts';
import { findExecutable } from '../compiler.ts';

const NAMES = ['clang-22', 'clang', 'clang-21', 'clang-20', 'clang-19'];

/** Where installers put clang without adding it to the PATH. Apple's own clang has no GPU targets, so Homebrew's goes first. */
function candidates(platform: NodeJS.Platform): string[] {
  if (platform === 'darwin') return ['/opt/homebrew/opt/llvm/bin/clang', '/usr/local/opt/llvm/bin/clang', ...NAMES];
  if (platform !== 'win32') return NAMES;
  return [...NAMES, join(process.env.ProgramFiles ?? 'C:\\Program Files', 'LLVM', 'bin', 'clang')];
}

export function findClang(platform = process.platform): string | undefined {
  const { LANEWISE_CLANG } = process.env;
  return findExecutable(LANEWISE_CLANG ? [LANEWISE_CLANG] : candidates(platform), platform);
}

export function demandClang(file: string): string {
  const clang = findClang();
  if (clang) return clang;
  const { LANEWISE_CLANG } = process.env;
  const wanted = LANEWISE_CLANG ? `LANEWISE_CLANG names ${LANEWISE_CLANG}, which` : 'this file needs clang, which';
  const hint =
    'Install clang 19 or later (`apt install clang-22`), or set LANEWISE_CLANG to its path. No CUDA or ROCm is needed. ' +
    'A scenario that only launches CUDA kernels can say `compiler: nvcc` instead.';
  throw new InputError(`${wanted} was not found`, { file, line: 0 }, hint);
}

/** The folders of a toolkit's header libraries. Debian's packages of them are on the include path anyway. */
export interface Libraries {
  /** Holds libcu++, and with it CUB and Thrust. */
  readonly core?: string;
  /** The toolkit's other headers, such as cuRAND's. */
  readonly toolkit?: string;
  /** Whether the system has its own libcu++, which is likely to be older. */
  readonly hasSystemCore?: boolean;
}

/** The folder that a flag puts on the include path, if that has the real runtime's headers. Those do not fit our runtime. */
export function toolkitIn(flag: string): string | undefined {
  const [, folder] = /^-(?:I|isystem|iquote)(.+)/.exec(flag) ?? [];
  const isToolkit = folder && ['crt/host_config.h', 'hip/amd_detail'].some((sign) => existsSync(join(folder, sign)));
  return isToolkit ? folder : undefined;
}

/** @param given are folders of headers that the program's build names, which go first. */
export function findLibraries(given: readonly string[] = []): Libraries {
  const { CUDA_HOME, CUDA_PATH } = process.env;
  const nvcc = findExecutable(['nvcc']);
  const named = CUDA_HOME || CUDA_PATH;
  const roots = named ? [named] : [...(nvcc ? [dirname(dirname(nvcc))] : []), '/usr/local/cuda', '/opt/cuda'];
  const folders = [
    ...given,
    ...roots.flatMap((root) => [join(root, 'include'), join(root, 'targets', 'x86_64-linux', 'include')]),
  ];
  const holding = (header: string, among: readonly string[]): string | undefined =>
    among.find((folder) => existsSync(join(folder, header)));
  return {
    core: holding(
      'cuda/std/version',
      folders.flatMap((folder) => [join(folder, 'cccl'), folder]),
    ),
    toolkit: holding('cuda_runtime.h', folders) ?? holding('curand_kernel.h', folders),
    hasSystemCore: existsSync('/usr/include/cuda/std/version'),
  };
}
