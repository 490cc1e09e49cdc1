import { kernel, threadIdx } from 'lanewise/device';
import { rpc_test_increment } from 'lanewise/rpc';

export const increment = kernel((results: Global<u64>) => {
  results[threadIdx.x] = rpc_test_increment(threadIdx.x);
});
