import type { Blocking, HostCall, HostFunctions } from '../../libc/call.ts';
import { ERROR, streamOf } from './context.ts';

const NON_BLOCKING = 1n;
const DISABLE_TIMING = 2n;
/** Times count requests, so that what a program prints does not depend on the schedule. */
const MILLISECONDS_PER_REQUEST = 0.01;

function createStream(call: HostCall, result: bigint, flags: bigint): number {
  const { cuda, streams } = call.process;
  call.store(result, cuda.streams.add(call, streams.create((flags & NON_BLOCKING) === 0n)));
  return ERROR.none;
}

function createEvent(call: HostCall, result: bigint, flags: bigint): number {
  call.store(result, call.process.cuda.events.add(call, { isTimed: (flags & DISABLE_TIMING) === 0n }));
  return ERROR.none;
}

function* synchronize(call: HostCall): Blocking {
  yield call.process.streams.everything(call);
  return ERROR.none;
}

function* reset(call: HostCall): Blocking {
  const { process, gpu, stack } = call;
  yield* synchronize(call);
  for (const allocation of process.cuda.allocations) gpu.memory.free(allocation, stack);
  process.cuda.allocations.clear();
  return ERROR.none;
}

export const STREAMS: HostFunctions = {
  DeviceSynchronize: synchronize,
  ThreadSynchronize: synchronize,
  DeviceReset: reset,
  ThreadExit: reset,

  StreamCreate: (call, result) => createStream(call, result, 0n),
  StreamCreateWithFlags: createStream,
  StreamDestroy(call, handle) {
    call.process.streams.destroy(call.process.cuda.streams.delete(call, handle));
    return ERROR.none;
  },
  *StreamSynchronize(call, handle) {
    const stream = streamOf(call, handle);
    const work =
      stream === call.process.streams.default ? call.process.streams.enqueue(call, stream, call.name) : stream.last;
    if (work) yield work;
    return ERROR.none;
  },
  StreamWaitEvent(call, stream, event) {
    const { cuda, streams } = call.process;
    streams.enqueue(call, streamOf(call, stream), call.name, undefined, cuda.events.get(call, event).recorded);
    return ERROR.none;
  },

  EventCreate: (call, result) => createEvent(call, result, 0n),
  EventCreateWithFlags: createEvent,
  EventDestroy(call, handle) {
    call.process.cuda.events.delete(call, handle);
    return ERROR.none;
  },
  EventRecord(call, event, stream) {
    const { cuda, streams } = call.process;
    cuda.events.get(call, event).recorded = streams.enqueue(call, streamOf(call, stream), call.name);
    streams.onChange?.();
    return ERROR.none;
  },
  *EventSynchronize(call, handle) {
    const { recorded } = call.process.cuda.events.get(call, handle);
    if (recorded) yield recorded;
    return ERROR.none;
  },
  EventElapsedTime(call, result, first, second) {
    const { cuda } = call.process;
    const events = [first, second].map((handle) => cuda.events.get(call, handle));
    const [start, end] = events.map(({ isTimed, recorded }) => (isTimed ? recorded : undefined));
    if (!start || !end) return cuda.fail(ERROR.invalidHandle);
    if (!start.isDone || !end.isDone) return ERROR.notReady;
    call.write(result, new Uint8Array(Float32Array.of((end.serial - start.serial) * MILLISECONDS_PER_REQUEST).buffer));
    return ERROR.none;
  },
};
