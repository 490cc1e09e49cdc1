import { OPCODES } from '../device/wire.ts';
import type { ServerPort } from '../host/port.ts';
import type { HandlerModule } from '../host/recipe.ts';
import type { Handler, Handlers } from '../host/server.ts';
import { BreachError, type ServerCode } from '../host/steps.ts';
import { int, recvStrings, recvWords, sendWords } from './words.ts';

/** The round trip shows the client that a server is listening before its wave ends. */
function* recvStatus(port: ServerPort): ServerCode<number> {
  yield* port.recvAndSend(() => {});
  const [[status]] = yield* recvWords(port);
  return int(status);
}

function* recvHeapCalls(port: ServerPort): ServerCode<[port: number, lane: number, operand: bigint][]> {
  return (yield* recvWords(port)).map(([operand], place) => [port.index, port.lanes[place], operand]);
}

export const PROCESS_HANDLERS: Handlers = {
  *[OPCODES.exit](port) {
    port.server.ask('process', 'exit', [[yield* recvStatus(port)]]);
  },

  *[OPCODES.abort](port) {
    yield* recvStatus(port);
    port.server.ask('process', 'abort', [[port.index]]);
  },

  *[OPCODES.malloc](port) {
    yield* sendWords(port, port.server.ask('process', 'allocate', yield* recvHeapCalls(port)));
  },

  *[OPCODES.free](port) {
    port.server.ask('process', 'free', yield* recvHeapCalls(port));
  },

  *[OPCODES.collective](port) {
    const packets = yield* recvWords(port);
    const calls = port.lanes.map((lane, place): [number, number, bigint[]] => [port.index, lane, [...packets[place]]]);
    yield* sendWords(port, port.server.ask('process', 'startCollective', calls));
  },

  *[OPCODES.system](port) {
    const calls = (yield* recvStrings(port)).map((command): [number, string] => [port.index, command]);
    yield* sendWords(port, port.server.ask('process', 'system', calls));
  },
};

export function hostCallHandlers(functions: HandlerModule['hostFunctions'] = {}): Handlers {
  const call: Handler = function* (port) {
    const data = yield* port.recvN();
    const results = (yield* recvWords(port)).map(([address], place) => {
      const callee = functions[Number(address)];
      if (!callee) throw new BreachError('no-function');
      return BigInt(callee(data[place], port.lanes[place]) ?? 0);
    });
    yield* sendWords(port, results);
  };
  return { [OPCODES.hostCall]: call, [OPCODES.offloadHostCall]: call };
}
