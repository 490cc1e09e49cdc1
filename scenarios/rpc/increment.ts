import { kernel, threadIdx } from 'lanewise/device';
import { close, OPCODES, open, sendAndRecv } from 'lanewise/rpc';

/** The smallest call: each lane sends a number, and the host sends back the next. */
export const increment = kernel((values: Global<u64>) => {
  const port = open(OPCODES.increment);
  sendAndRecv(
    port,
    (packet) => {
      packet.words[0] = values[threadIdx.x];
    },
    (packet) => {
      values[threadIdx.x] = packet.words[0];
    },
  );
  close(port);
});
