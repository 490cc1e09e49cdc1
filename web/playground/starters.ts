import type { Workspace } from '../../src/cli/playground/protocol.ts';

export interface Starter {
  readonly name: string;
  readonly title: string;
  readonly needsClang: boolean;
  readonly workspace: Workspace;
}

const LAUNCH = `buffers:
  out: { type: u32, length: 4 }
launch: { kernel: demo, grid: 1, block: 4, args: [out] }
`;

function starter(
  name: string,
  title: string,
  program: string,
  source: string,
  rest = `device: toy\n${LAUNCH}`,
): Starter {
  const files = { [program]: source, 'scenario.yaml': `program: ${program}\n${rest}` };
  return { name, title, needsClang: !program.endsWith('.ts'), workspace: { scenario: 'scenario.yaml', files } };
}

const BODY = `  if (thread % 2 == 0) {
    out[thread] = thread * 10;
  }
  out[thread] += 1;
`;
const CUDA = `__global__ void demo(unsigned *out) {
  unsigned thread = threadIdx.x;
${BODY}}
`;
const PROGRAM = `#include <cstdio>

__global__ void square(int *values) {
  int value = values[threadIdx.x];
  values[threadIdx.x] = value * value;
}

int main() {
  int values[4] = {1, 2, 3, 4}, *onDevice;
  cudaMalloc(&onDevice, sizeof values);
  cudaMemcpy(onDevice, values, sizeof values, cudaMemcpyHostToDevice);
  square<<<1, 4>>>(onDevice);
  cudaMemcpy(values, onDevice, sizeof values, cudaMemcpyDeviceToHost);
  for (int value : values) printf("%d\\n", value);
  cudaFree(onDevice);
}
`;
const OPENCL = `kernel void demo(global uint *out) {
  uint thread = get_local_id(0);
${BODY}}
`;
const TYPESCRIPT = `import { kernel, threadIdx } from 'lanewise/device';

export const demo = kernel((out: Global<u32>) => {
  const thread = threadIdx.x;
${BODY.replace('==', '===')}});
`;

const UNOPTIMISED = 'flags: [-O0] # so that the steps follow the lines as they are written\n';

export const STARTERS: readonly Starter[] = [
  starter('cuda', 'New CUDA kernel', 'kernel.cu', CUDA, `${UNOPTIMISED}device: toy\n${LAUNCH}`),
  starter('program', 'New CUDA program, with a main', 'main.cu', PROGRAM, `${UNOPTIMISED}device: h100\n`),
  starter(
    'hip',
    'New HIP kernel',
    'kernel.hip',
    `#include <hip/hip_runtime.h>\n\n${CUDA}`,
    `${UNOPTIMISED}device: mi250\n${LAUNCH}`,
  ),
  starter('opencl', 'New OpenCL kernel', 'kernel.cl', OPENCL, `${UNOPTIMISED}device: toy\n${LAUNCH}`),
  starter('typescript', 'New TypeScript kernel', 'kernel.ts', TYPESCRIPT),
];
