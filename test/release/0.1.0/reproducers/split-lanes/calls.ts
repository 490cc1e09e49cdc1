import { blockDim, blockIdx, kernel, threadIdx } from 'lanewise/device';
import { rpc_test_increment, rpc_test_interface, rpc_test_noop } from 'lanewise/rpc';

const thread = (): u32 => blockIdx.x * blockDim.x + threadIdx.x;

/** One packet each way. */
export const increment = kernel((values: Global<u64>) => {
  values[thread()] = rpc_test_increment(values[thread()]);
});

/** The port is still the server's when the first call closes it. */
export const notifyThenIncrement = kernel((values: Global<u64>) => {
  rpc_test_noop();
  values[thread()] = rpc_test_increment(values[thread()]);
});

/** The kernel ends without waiting for the server. */
export const notify = kernel(() => {
  rpc_test_noop();
});

/** Has two receives in a row. */
export const converse = kernel((values: Global<u64>) => {
  values[thread()] = rpc_test_interface(0);
});
