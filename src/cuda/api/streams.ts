import type { HostCall, HostFunctions, HostResult } from '../../libc/call.ts';
import type { Blocking } from '../../sim/index.ts';
import { cudaOf, ERROR, streamOf } from './context.ts';

const NON_BLOCKING = 1n;
const DISABLE_TIMING = 2n;
/** Times count requests, so that what a program prints does not depend on the schedule. */
const MILLISECONDS_PER_REQUEST = 0.01;

function createStream(call: HostCall, result: bigint, flags: bigint): number {
  const cuda = cudaOf(call);
  call.store(result, cuda.streams.add(call, call.process.streams.create((flags & NON_BLOCKING) === 0n)));
  return ERROR.none;
}

function createEvent(call: HostCall, result: bigint, flags: bigint): number {
  call.store(result, cudaOf(call).events.add(call, { isTimed: (flags & DISABLE_TIMING) === 0n }));
  return ERROR.none;
}

function* synchronize(call: HostCall): Blocking<HostResult> {
  yield call.afterAllWork();
  return ERROR.none;
}

function* reset(call: HostCall): Blocking<HostResult> {
  const { process, stack } = call;
  yield* synchronize(call);
  for (const allocation of cudaOf(call).allocations) process.memory.free(allocation, stack);
  cudaOf(call).allocations.clear();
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
    call.process.streams.destroy(cudaOf(call).streams.delete(call, handle));
    return ERROR.none;
  },
  *StreamSynchronize(call, handle) {
    const stream = streamOf(call, handle);
    const work = stream === call.process.streams.default ? call.enqueue(stream) : stream.last;
    if (work) yield work;
    return ERROR.none;
  },
  StreamWaitEvent(call, stream, event) {
    const cuda = cudaOf(call);
    call.enqueue(streamOf(call, stream), { after: [cuda.events.get(call, event).recorded] });
    return ERROR.none;
  },

  EventCreate: (call, result) => createEvent(call, result, 0n),
  EventCreateWithFlags: createEvent,
  EventDestroy(call, handle) {
    cudaOf(call).events.delete(call, handle);
    return ERROR.none;
  },
  EventRecord(call, event, stream) {
    const cuda = cudaOf(call);
    cuda.events.get(call, event).recorded = call.enqueue(streamOf(call, stream));
    call.process.streams.onChange?.();
    return ERROR.none;
  },
  *EventSynchronize(call, handle) {
    const { recorded } = cudaOf(call).events.get(call, handle);
    if (recorded) yield recorded;
    return ERROR.none;
  },
  EventElapsedTime(call, result, first, second) {
    const cuda = cudaOf(call);
    const events = [first, second].map((handle) => cuda.events.get(call, handle));
    const [start, end] = events.map(({ isTimed, recorded }) => (isTimed ? recorded : undefined));
    if (!start || !end) return cuda.fail(ERROR.invalidHandle);
    if (!start.isDone || !end.isDone) return ERROR.notReady;
    call.write(result, new Uint8Array(Float32Array.of((end.serial - start.serial) * MILLISECONDS_PER_REQUEST).buffer));
    return ERROR.none;
  },
};
