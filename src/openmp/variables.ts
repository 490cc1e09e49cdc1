import type { Program, Variable } from '../isa/program.ts';
import type { Device } from '../sim/index.ts';

/** What the device code declares and leaves to the host. A program's own definitions win over these. */
export function hostVariables(device: Device, flags: readonly string[]): Program {
  const isWave64 = device.target === 'amdgcn' && device.architecture.startsWith('gfx9');
  const values = {
    // Clang defines these two only when it links LLVM's own runtime.
    __omp_rtl_assume_no_thread_state: Number(flags.includes('-fopenmp-assume-no-thread-state')),
    __omp_rtl_assume_no_nested_parallelism: Number(flags.includes('-fopenmp-assume-no-nested-parallelism')),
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
