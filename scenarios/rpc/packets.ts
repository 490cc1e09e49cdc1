import { kernel, privateArray } from 'lanewise/device';
import { rpc_test_stream } from 'lanewise/rpc';

const LONGEST = 256;

/** Has the host echo `size` bytes for each thread. */
export const echo = kernel((echoed: Global<u64>, size: u32) => {
  const text = privateArray<u8>(LONGEST);
  for (let i: u32 = 0; i < size; i++) text[i] = u8(i);
  echoed[0] = rpc_test_stream(text, size, text);
});
