import type { Program, Variable } from '../isa/program.ts';
import type { Device } from '../sim/index.ts';

const ASSUMPTIONS = ['no-thread-state', 'no-nested-parallelism', 'teams-oversubscription', 'threads-oversubscription'];

/** The variables for the `-fopenmp-assume` flags. Clang defines them only when it links LLVM's runtime itself. */
export const assumptionsIn = (flags: readonly string[]): Record<string, number> =>
  Object.fromEntries(
    ASSUMPTIONS.map((name) => [
      `__omp_rtl_assume_${name.replaceAll('-', '_')}`,
      Number(flags.includes(`-fopenmp-assume-${name}`)),
    ]),
  );

/** What the device code declares and leaves to the host. A program's own definitions win over these. */
export function hostVariables(device: Device, flags: readonly string[]): Program {
  const isWave64 = device.target === 'amdgcn' && device.architecture.startsWith('gfx9');
  const values = {
    ...assumptionsIn(flags),
    __lanewise_resident_warps: device.multiprocessors * device.residentWarps,
    __lanewise_compiled_warp_size: isWave64 ? 64 : 32,
  };
  const variables = Object.entries(values).map(
    ([name, value]): Variable => ({
      name,
      linkage: 'weak',
      space: 'global',
      size: 4,
      align: 4,
      element: 'i32',
      data: new Uint8Array(Uint32Array.of(value).buffer),
      location: { file: 'the OpenMP runtime', line: 0, library: true },
    }),
  );
  return { functions: [], variables };
}
