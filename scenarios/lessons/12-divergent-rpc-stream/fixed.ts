import { kernel, laneId, privateArray } from 'lanewise/device';
import { close, OPCODES, open, recvN, sendN } from 'lanewise/rpc';

// Its scenario uses today's client.
export const echo = kernel((sizes: Global<u32>, echoed: Global<u32>) => {
  const lane = laneId();
  const text = privateArray<u8>(128);
  for (let i: u32 = 0; i < sizes[lane]; i++) text[i] = u8(i);

  const port = open(OPCODES.stream);
  sendN(port, text, sizes[lane]);
  echoed[lane] = u32(recvN(port, () => text));
  close(port);
});
