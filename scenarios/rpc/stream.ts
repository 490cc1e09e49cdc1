import { kernel, privateArray, threadIdx } from 'lanewise/device';
import { close, OPCODES, open, recvN, sendN } from 'lanewise/rpc';

const LONGEST = 128;

/** Each thread has the host echo a string of its own size, and counts the bytes that come back right. */
export const echo = kernel((sizes: Global<u32>, intact: Global<u32>) => {
  const thread = threadIdx.x;
  const size = sizes[thread];
  const text = privateArray<u8>(LONGEST);
  const reply = privateArray<u8>(LONGEST);
  for (let i: u32 = 0; i < size; i++) text[i] = u8(thread + i);

  const port = open(OPCODES.stream);
  sendN(port, text, size);
  const received = recvN(port, () => reply);
  close(port);

  for (let i: u32 = 0; i < received; i++) if (reply[i] === text[i]) intact[thread]++;
});
