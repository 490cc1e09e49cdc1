import { displayName } from '../../isa/program.ts';
import type { Work } from '../../sim/index.ts';
import { starterFor } from '../callback-starters.ts';
import { type Operation, operationOf } from '../graph.ts';
import { nameHandle } from '../names.ts';
import {
  ADDRESS,
  constPointerTo,
  functionPointer,
  INT,
  type Pointer,
  pointerTo,
  UINT64,
  UNSIGNED,
} from '../table/c-types.ts';
import { call, declared, type Entries, repeatable, returning } from '../table/entry.ts';
import { FLAGS, STREAM } from '../types/common.ts';
import { ERROR } from '../types/errors.ts';
import { LAUNCH_ATTRIBUTE_ID, LAUNCH_ATTRIBUTE_VALUE } from '../types/launch-attributes.ts';
import { query } from './busy-flags.ts';
import { type ApiCall, PER_THREAD_STREAM } from './call.ts';
import { CudaStream } from './context.ts';
import { GREATEST_PRIORITY } from './devices.ts';

export const HOST_FUNCTION = functionPointer('cudaHostFn_t', { userData: ADDRESS });
const CALLBACK = functionPointer('cudaStreamCallback_t', { stream: STREAM, status: ERROR, userData: ADDRESS });

const clampPriority = (priority: number): number => Math.min(Math.max(priority, GREATEST_PRIORITY), 0);

function create(api: ApiCall, result: Pointer<bigint>, flags = 0, priority = 0): void {
  api.require(flags <= FLAGS.cudaStreamNonBlocking);
  const name = nameHandle(api, 'stream', result);
  const stream = new CudaStream(api.process.streams.create(flags === FLAGS.cudaStreamDefault, api.gpu, name));
  stream.priority = clampPriority(priority);
  api.store(result, api.context.streams.add(api, stream, `the busy flag of ${name}`));
}

/** What the host waits for when it waits for a stream. Only the default stream's wait covers other streams. */
function awaitedOn(api: ApiCall, stream: CudaStream): (Work | undefined)[] {
  const { queue } = stream;
  api.captures.checkWait(api, stream);
  api.captures.checkUnsafeCall(api);
  return queue.kind === 'default' ? api.process.streams.predecessorsOn(queue) : [queue.last];
}

/** A host function runs in stream order on a thread of its own, and holds up the work behind it. */
export function hostOperation(api: ApiCall, address: bigint, args: readonly bigint[]): Operation {
  const { image } = api.process;
  const { fn } = image.routineAt(address) ?? api.reject('cudaErrorInvalidValue');
  const callback = { routine: image.routine(starterFor(args.length)), args: [address, ...args] };
  // Clang gives every lambda's plain function this name.
  const name = displayName(fn) === '__invoke' ? `from line ${fn.location.line}` : displayName(fn);
  return operationOf(api, 'cudaGraphNodeTypeHost', { name: `the host function ${name}`, callback });
}

export const STREAM_CALLS: Entries = {
  cudaStreamCreate: call({ stream: pointerTo(STREAM) }, (api, { stream }) => create(api, stream)),
  cudaStreamCreateWithFlags: call({ stream: pointerTo(STREAM), flags: UNSIGNED }, (api, { stream, flags }) =>
    create(api, stream, flags),
  ),
  cudaStreamCreateWithPriority: call(
    { stream: pointerTo(STREAM), flags: UNSIGNED, priority: INT },
    (api, { stream, flags, priority }) => create(api, stream, flags, priority),
  ),
  cudaStreamDestroy: call({ stream: STREAM }, (api, { stream }) => {
    if (stream <= PER_THREAD_STREAM) api.reject('cudaErrorInvalidResourceHandle');
    api.process.streams.destroy(api.context.streams.delete(api, stream).queue);
  }),

  cudaStreamSynchronize: repeatable(
    call({ stream: STREAM }, function* (api, { stream: handle }) {
      const stream = api.stream(handle);
      const [last] = awaitedOn(api, stream);
      const work = stream.queue.kind === 'default' ? api.enqueue(stream.queue) : last;
      if (work) yield work;
    }),
  ),
  cudaStreamQuery: declared({ stream: STREAM }),
  __cudaQueryStream: returning(ERROR, { stream: STREAM, busyFlag: ADDRESS }, (api, { stream, busyFlag }) => {
    if (stream <= PER_THREAD_STREAM) api.thread.busyFlags.add(busyFlag);
    return query(api, busyFlag, awaitedOn(api, api.stream(stream)));
  }),

  cudaLaunchHostFunc: call({ stream: STREAM, fn: HOST_FUNCTION, userData: ADDRESS }, (api, { stream, fn, userData }) =>
    api.submit(api.stream(stream), hostOperation(api, fn, [userData])),
  ),
  cudaStreamAddCallback: call(
    { stream: STREAM, callback: CALLBACK, userData: ADDRESS, flags: UNSIGNED },
    (api, { stream, callback, userData, flags }) => {
      api.require(flags === 0);
      api.captures.checkWait(api, api.stream(stream));
      const status = BigInt(ERROR.numbers.cudaSuccess);
      return api.submit(api.stream(stream), hostOperation(api, callback, [stream, status, userData]));
    },
  ),

  cudaStreamGetFlags: call({ stream: STREAM, flags: pointerTo(UNSIGNED) }, (api, { stream, flags }) =>
    api.store(flags, api.stream(stream).queue.isBlocking ? FLAGS.cudaStreamDefault : FLAGS.cudaStreamNonBlocking),
  ),
  cudaStreamGetId: call({ stream: STREAM, streamId: pointerTo(UINT64) }, (api, { stream, streamId }) =>
    api.store(streamId, BigInt(api.stream(stream).queue.id)),
  ),
  cudaStreamGetDevice: call({ stream: STREAM, device: pointerTo(INT) }, (api, { stream, device }) =>
    api.store(device, api.stream(stream).queue.gpu.index),
  ),

  // Priorities and attributes change only speed.
  cudaStreamGetPriority: call({ stream: STREAM, priority: pointerTo(INT) }, (api, { stream, priority }) =>
    api.store(priority, api.stream(stream).priority),
  ),
  cudaStreamSetAttribute: call(
    { stream: STREAM, attr: LAUNCH_ATTRIBUTE_ID, value: constPointerTo(LAUNCH_ATTRIBUTE_VALUE) },
    (api, { stream: handle, attr, value }) => {
      const [stream, given] = [api.stream(handle), api.load(value)];
      stream.attributes.set(attr ?? api.reject('cudaErrorInvalidValue'), given.pad);
      if (attr === 'cudaLaunchAttributePriority') stream.priority = clampPriority(given.priority);
    },
  ),
  cudaStreamCopyAttributes: call({ dst: STREAM, src: STREAM }, (api, { dst, src }) => {
    const [to, from] = [api.stream(dst), api.stream(src)];
    to.priority = from.priority;
    for (const [name, bytes] of from.attributes) to.attributes.set(name, bytes);
  }),
  cudaStreamGetAttribute: call(
    { stream: STREAM, attr: LAUNCH_ATTRIBUTE_ID, value: pointerTo(LAUNCH_ATTRIBUTE_VALUE) },
    (api, { stream, attr, value }) => {
      const { attributes, priority } = api.stream(stream);
      const pad = attributes.get(attr ?? api.reject('cudaErrorInvalidValue'));
      api.store(value, attr === 'cudaLaunchAttributePriority' ? { priority } : { pad });
    },
  ),
};
