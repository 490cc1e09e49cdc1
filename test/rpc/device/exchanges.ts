import { blockDim, blockIdx, kernel, privateArray, threadIdx } from 'lanewise/device';

declare function rpc_test_noop(): void;
declare function rpc_test_increment(value: u64): u64;
declare function rpc_test_interface(endsWithSend: u32): u64;
declare function rpc_test_stream(data: Ptr<void>, size: u64, echo: Ptr<void>): u64;

/** Every exchange, under masks and with sizes that differ from lane to lane. Each thread counts its wrong answers. */
export const exchange = kernel((faults: Global<u32>) => {
  const thread = blockIdx.x * blockDim.x + threadIdx.x;
  const text = privateArray<u8>(190);
  const echo = privateArray<u8>(190);
  let wrong: u32 = 0;
  if (thread % 3 !== 0 && rpc_test_increment(thread) !== thread + 1) wrong++;
  if (thread % 7 === 0) rpc_test_noop();
  if (thread % 2 === 0) wrong += u32(rpc_test_interface(blockIdx.x % 2) !== 9);
  if (thread % 5 !== 1) {
    const size = (thread * 37) % 190;
    for (let i: u32 = 0; i < size; i++) text[i] = u8(thread + i);
    if (rpc_test_stream(text, size, echo) !== size) wrong++;
    for (let i: u32 = 0; i < size; i++) if (echo[i] !== text[i]) wrong++;
  }
  faults[thread] = wrong;
});
