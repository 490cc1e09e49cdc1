import type { Workspace } from '../../src/cli/playground/protocol.ts';

const starter = (program: string, source: string): Workspace => ({
  scenario: 'scenario.yaml',
  files: {
    [program]: source,
    'scenario.yaml': `program: ${program}
device: toy
buffers:
  out: { type: u32, length: 4 }
launch: { kernel: demo, grid: 1, block: 4, args: [out] }
`,
  },
});

export const TYPESCRIPT_STARTER = starter(
  'kernel.ts',
  `import { kernel, threadIdx } from 'lanewise/device';

export const demo = kernel((out: Global<u32>) => {
  const thread = threadIdx.x;
  if (thread % 2 === 0) {
    out[thread] = thread * 10;
  }
  out[thread] += 1;
});
`,
);

export const CUDA_STARTER = starter(
  'kernel.cu',
  `__global__ void demo(unsigned *out) {
  unsigned thread = threadIdx.x;
  if (thread % 2 == 0) {
    atomicAdd(&out[0], thread);
  }
  atomicAdd(&out[1], 1);
}
`,
);
