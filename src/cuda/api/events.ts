import type { Blocking, Stream, Work } from '../../sim/index.ts';
import type { CapturePoint } from '../capture.ts';
import type { Operation } from '../graph.ts';
import { nameHandle } from '../names.ts';
import { FLOAT, type Pointer, pointerTo, UNSIGNED, withDefault } from '../table/c-types.ts';
import { call, declared, type Entries, repeatable, returning } from '../table/entry.ts';
import { EVENT, FLAGS, OPTIONAL_STREAM, STREAM } from '../types/common.ts';
import { ERROR } from '../types/errors.ts';
import { query, setBusyFlag } from './busy-flags.ts';
import type { ApiCall } from './call.ts';
import { Handles } from './handles.ts';

const ALL_FLAGS = FLAGS.cudaEventBlockingSync | FLAGS.cudaEventDisableTiming | FLAGS.cudaEventInterprocess;
/** Times count submissions, so that what a program prints does not depend on the schedule. */
const MILLISECONDS_PER_SUBMISSION = 0.01;

interface CudaEvent {
  readonly name: string;
  readonly isTimed: boolean;
  readonly device: number;
  /** Its last record is one of these, or it has none. */
  recorded?: Work;
  captured?: CapturePoint;
}

class Events extends Handles<CudaEvent> {
  constructor() {
    super('an event');
  }
}

const eventAt = (api: ApiCall, handle: bigint): CudaEvent => api.process.stateOf(Events).get(api, handle);

function create(api: ApiCall, result: Pointer<bigint>, flags = 0): void {
  // HIP has more flags, about fences.
  api.require(api.dialect.isHip || (flags & ~ALL_FLAGS) === 0);
  const name = nameHandle(api, 'event', result);
  const event = { name, isTimed: (flags & FLAGS.cudaEventDisableTiming) === 0, device: api.gpu.index };
  api.store(result, api.process.stateOf(Events).add(api, event, `the busy flag of ${name}`));
}

/** The work that the host waits for when it waits for an event. */
function recordOf(api: ApiCall, handle: bigint): Work | undefined {
  const { recorded, captured } = eventAt(api, handle);
  if (captured) {
    api.require(api.captures.isActive(captured));
    api.captures.invalidate(api, [captured.capture], 'cudaErrorCapturedEvent');
  }
  api.captures.checkUnsafeCall(api);
  return recorded;
}

export function recordOperation(api: ApiCall, handle: bigint): Operation {
  const [event, { stack }] = [eventAt(api, handle), api.host];
  const enqueue = (launcher: ApiCall, queue: Stream): void => {
    event.captured = undefined;
    event.recorded = launcher.enqueue(queue, { stack, event: { action: 'record', identity: event, name: event.name } });
    setBusyFlag(launcher.process, handle, false);
  };
  return { type: 'cudaGraphNodeTypeEventRecord', enqueue };
}

export function waitOperation(api: ApiCall, handle: bigint): Operation {
  const [event, { stack }] = [eventAt(api, handle), api.host];
  const use = { action: 'wait', identity: event, name: event.name } as const;
  const enqueue = (launcher: ApiCall, queue: Stream): Work =>
    launcher.enqueue(queue, { stack, after: [event.recorded], event: use });
  return { type: 'cudaGraphNodeTypeWaitEvent', enqueue };
}

function* record(api: ApiCall, handle: bigint, streamHandle: bigint, flags = 0): Blocking {
  const [event, stream] = [eventAt(api, handle), api.stream(streamHandle)];
  if (event.device !== stream.queue.gpu.index) api.reject('cudaErrorInvalidResourceHandle');
  api.require(flags <= FLAGS.cudaEventRecordExternal);
  const point = api.captures.pointOf(api, stream);
  if (!point || flags === FLAGS.cudaEventRecordExternal) return yield* api.submit(stream, recordOperation(api, handle));
  event.captured = point;
  setBusyFlag(api.process, handle, false);
}

export const EVENT_CALLS: Entries = {
  cudaEventCreate: call({ event: pointerTo(EVENT) }, (api, { event }) => create(api, event)),
  cudaEventCreateWithFlags: call(
    { event: pointerTo(EVENT), flags: UNSIGNED },
    (api, { event, flags }) => create(api, event, flags),
    { overloads: 'cudaEventCreate' },
  ),
  cudaEventDestroy: call({ event: EVENT }, (api, { event }) => {
    api.process.stateOf(Events).delete(api, event);
  }),

  cudaEventRecord: repeatable(
    call({ event: EVENT, stream: OPTIONAL_STREAM }, (api, { event, stream }) => record(api, event, stream)),
  ),
  cudaEventRecordWithFlags: repeatable(
    call(
      { event: EVENT, stream: OPTIONAL_STREAM, flags: withDefault(UNSIGNED, '0') },
      (api, { event, stream, flags }) => record(api, event, stream, flags),
    ),
  ),
  cudaStreamWaitEvent: repeatable(
    call({ stream: STREAM, event: EVENT, flags: withDefault(UNSIGNED, '0') }, function* (api, args) {
      const { captures } = api;
      const [stream, { captured, recorded }] = [api.stream(args.stream), eventAt(api, args.event)];
      api.require(args.flags <= FLAGS.cudaEventWaitExternal);
      if (captured) {
        api.require(captures.isActive(captured));
        return captures.join(api, stream, captured);
      }
      const point = captures.pointOf(api, stream);
      if (!point || args.flags === FLAGS.cudaEventWaitExternal)
        yield* api.submit(stream, waitOperation(api, args.event));
      else if (recorded) captures.invalidate(api, [point.capture], 'cudaErrorStreamCaptureIsolation');
    }),
  ),

  cudaEventSynchronize: repeatable(
    call({ event: EVENT }, function* (api, { event }) {
      const work = recordOf(api, event);
      if (work) yield work;
    }),
  ),
  cudaEventQuery: declared({ event: EVENT }),
  __cudaQueryEvent: returning(ERROR, { event: EVENT }, (api, { event }) => query(api, event, [recordOf(api, event)])),

  cudaEventElapsedTime: returning(
    ERROR,
    { ms: pointerTo(FLOAT), start: EVENT, end: EVENT },
    (api, { ms, start, end }) => {
      const [first, last] = [start, end].map((handle) =>
        eventAt(api, handle).isTimed ? recordOf(api, handle) : undefined,
      );
      if (!first || !last || first.stream?.gpu !== last.stream?.gpu)
        return api.reject('cudaErrorInvalidResourceHandle');
      if (!first.isDone || !last.isDone) return 'cudaErrorNotReady';
      api.store(ms, (last.serial - first.serial) * MILLISECONDS_PER_SUBMISSION);
      return 'cudaSuccess';
    },
  ),
};
