import { Worker } from 'node:worker_threads';
import { packageFile } from '../../../support/package.ts';
import { OPCODES } from '../../device/wire.ts';
import type { Recipe } from '../recipe.ts';
import { DEFAULT_TIME_LIMIT, PULSE, type StallWatch } from './stall.ts';

type LoadedHandlers = NonNullable<Recipe['module']>;

/** One watcher serves all of a module's runs. */
const pulses = new Map<string, Int32Array>();

function pulseOf({ file, timeLimit: seconds = DEFAULT_TIME_LIMIT }: LoadedHandlers): Int32Array {
  const known = pulses.get(file);
  if (known) return known;
  const workerData: StallWatch = { pulse: new Int32Array(new SharedArrayBuffer(4 * PULSE.words)), file, seconds };
  new Worker(packageFile('dist/rpc/host/stall/worker.js'), { workerData }).unref();
  pulses.set(file, workerData.pulse);
  return workerData.pulse;
}

/** A simulated server thread is the simulator's own, so only another thread can tell that a handler has kept it. */
export function watched(module: LoadedHandlers): LoadedHandlers {
  const timed = <Value>(opcode: number, action: () => Value): Value => {
    const pulse = pulseOf(module);
    Atomics.store(pulse, PULSE.opcode, opcode);
    Atomics.add(pulse, PULSE.steps, 1);
    try {
      return action();
    } finally {
      Atomics.add(pulse, PULSE.steps, 1);
    }
  };
  return {
    ...module,
    handlers: mapValues(
      module.handlers,
      (handler) =>
        function* (port) {
          const steps = timed(port.opcode, () => handler(port)[Symbol.iterator]());
          yield* { [Symbol.iterator]: () => ({ next: () => timed(port.opcode, () => steps.next()) }) };
        },
    ),
    hostFunctions: mapValues(
      module.hostFunctions,
      (fn) => (data, lane) => timed(OPCODES.hostCall, () => fn(data, lane)),
    ),
  };
}

const mapValues = <Value>(
  record: Record<number, Value> | undefined,
  map: (value: Value) => Value,
): Record<number, Value> => Object.fromEntries(Object.entries(record ?? {}).map(([key, value]) => [key, map(value)]));
