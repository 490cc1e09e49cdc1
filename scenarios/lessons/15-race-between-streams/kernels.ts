import { kernel, threadIdx } from 'lanewise/device';

export const produce = kernel((data: Global<u32>) => {
  data[threadIdx.x] = threadIdx.x + 1;
});

export const consume = kernel((data: Global<u32>, doubled: Global<u32>) => {
  doubled[threadIdx.x] = 2 * data[threadIdx.x];
});
