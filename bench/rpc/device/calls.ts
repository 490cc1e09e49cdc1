import { blockDim, blockIdx, kernel, threadIdx } from 'lanewise/device';
import { rpc_test_increment } from 'lanewise/rpc';

/** Each thread's value goes through the host `rounds` times, so a call that is lost or served twice shows in it. */
export const count = kernel((gains: Global<u32>, rounds: u32) => {
  const thread = blockIdx.x * blockDim.x + threadIdx.x;
  const start = u64(thread) << 32;
  let value = start;
  for (let round: u32 = 0; round < rounds; round++) value = rpc_test_increment(value);
  gains[thread] = u32(Math.min(value - start, 0xffffffff));
});
