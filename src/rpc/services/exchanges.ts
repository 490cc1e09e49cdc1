import { OPCODES } from '../device/wire.ts';
import type { Handlers } from '../host/server.ts';
import { recvWords, sendWords } from './words.ts';

/** Whether the client sends, for each packet of the interface test but the last. */
const CLIENT_SENDS = [true, false, true, false, true, true, false, false];

/** LLVM's test services. */
export const EXCHANGE_HANDLERS: Handlers = {
  [OPCODES.noop]: (port) => port.recv(() => {}),

  [OPCODES.increment]: (port) =>
    port.recvAndSend((words) => {
      words[0]++;
    }),

  *[OPCODES.interface](port) {
    const [[endsWithSend] = []] = yield* recvWords(port);
    let counts: bigint[] = [];
    for (const clientSends of [...CLIENT_SENDS, endsWithSend !== 0n]) {
      counts = clientSends ? (yield* recvWords(port)).map(([count]) => count) : counts.map((count) => count + 1n);
      if (!clientSends) yield* sendWords(port, counts);
    }
  },

  *[OPCODES.stream](port) {
    yield* port.sendN(yield* port.recvN());
  },
};
