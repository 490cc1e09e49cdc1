/*
 * Stream capture, by "Creating a Graph Using Stream Capture" in the CUDA programming guide. While a stream is captured,
 * its operations become nodes that depend on its last ones. An event carries those dependencies to other streams, which
 * join the capture. A call that would need the captured work to have run fails, and invalidates the capture.
 */

import type { Gpu } from '../sim/index.ts';
import type { ApiCall } from './api/call.ts';
import type { CudaStream, ThreadState } from './api/context.ts';
import type { Graph, GraphNode, Operation } from './graph.ts';
import { enumeration } from './table/c-types.ts';
import type { ErrorName } from './types/errors.ts';

export const CAPTURE_MODE = enumeration('cudaStreamCaptureMode', [
  'cudaStreamCaptureModeGlobal',
  'cudaStreamCaptureModeThreadLocal',
  'cudaStreamCaptureModeRelaxed',
]);
export type CaptureMode = keyof typeof CAPTURE_MODE.numbers;

export interface Capture {
  readonly id: number;
  readonly graph: Graph;
  readonly mode: CaptureMode;
  readonly thread: ThreadState;
  readonly origin: CudaStream;
  readonly streams: Set<CudaStream>;
  isInvalidated: boolean;
}

/** Where a stream is in a capture, or where it was when an event was recorded. */
export interface CapturePoint {
  readonly capture: Capture;
  readonly dependencies: readonly GraphNode[];
}

export class Captures {
  private readonly active = new Set<Capture>();
  private nextId = 1;

  isActive({ capture }: CapturePoint): boolean {
    return this.active.has(capture);
  }

  begin(api: ApiCall, stream: CudaStream, mode: CaptureMode, graph: Graph, dependencies: readonly GraphNode[]): void {
    if (stream.queue.kind === 'default') api.reject('cudaErrorStreamCaptureUnsupported');
    if (stream.capture) api.reject('cudaErrorIllegalState');
    const capture: Capture = {
      id: this.nextId++,
      graph,
      mode,
      thread: api.thread,
      origin: stream,
      streams: new Set([stream]),
      isInvalidated: false,
    };
    stream.capture = { capture, dependencies };
    this.active.add(capture);
  }

  end(api: ApiCall, stream: CudaStream): Graph {
    const { capture, dependencies } = stream.capture ?? api.reject('cudaErrorIllegalState');
    if (capture.origin !== stream) this.invalidate(api, [capture], 'cudaErrorStreamCaptureUnmatched');
    const isOtherThread = capture.mode !== 'cudaStreamCaptureModeRelaxed' && capture.thread !== api.thread;
    if (isOtherThread) api.reject('cudaErrorStreamCaptureWrongThread');
    const joined = new Set(dependencies);
    for (const node of joined) for (const earlier of node.dependencies) joined.add(earlier);
    const others = [...capture.streams].flatMap((member) => member.capture?.dependencies ?? []);
    for (const member of capture.streams) member.capture = undefined;
    this.active.delete(capture);
    if (capture.isInvalidated) api.reject('cudaErrorStreamCaptureInvalidated');
    if (others.some((node) => !joined.has(node))) api.reject('cudaErrorStreamCaptureUnjoined');
    return capture.graph;
  }

  /** Where the stream is in a capture, if it is in one. It rejects a stream that no work may go on now. */
  pointOf(api: ApiCall, { capture: point, queue }: CudaStream): CapturePoint | undefined {
    if (this.active.size === 0) return undefined;
    if (queue.kind === 'default') this.invalidate(api, this.blocking(queue.gpu), 'cudaErrorStreamCaptureImplicit');
    if (point?.capture.isInvalidated) api.reject('cudaErrorStreamCaptureInvalidated');
    return point;
  }

  /** Makes the operation a node, if the stream is being captured. */
  add(api: ApiCall, stream: CudaStream, operation: Operation): boolean {
    const point = this.pointOf(api, stream);
    if (!point) return false;
    const { capture, dependencies } = point;
    stream.capture = { capture, dependencies: [capture.graph.add(operation, stream.queue.gpu, dependencies)] };
    return true;
  }

  /** The stream waits for an event that was recorded in a capture. */
  join(api: ApiCall, stream: CudaStream, { capture, dependencies }: CapturePoint): void {
    const own = this.pointOf(api, stream);
    if (own && own.capture !== capture) this.invalidate(api, [own.capture, capture], 'cudaErrorStreamCaptureMerge');
    if (stream.queue.kind === 'default') this.invalidate(api, [capture], 'cudaErrorStreamCaptureImplicit');
    capture.streams.add(stream);
    stream.capture = { capture, dependencies: [...new Set([...(own?.dependencies ?? []), ...dependencies])] };
  }

  /** Before the host waits for a stream, or asks whether it is busy. */
  checkWait(api: ApiCall, stream: CudaStream): void {
    const point = this.pointOf(api, stream);
    if (point) this.invalidate(api, [point.capture], 'cudaErrorStreamCaptureUnsupported');
  }

  /** Before the host waits for a whole device. */
  checkDeviceWait(api: ApiCall): void {
    const onDevice = [...this.active].filter(({ origin }) => origin.queue.gpu === api.gpu);
    this.invalidate(api, onDevice, 'cudaErrorStreamCaptureUnsupported');
  }

  /** Before a call that a launch of the graph would not repeat, such as `cudaMalloc`. */
  checkUnsafeCall(api: ApiCall): void {
    const { thread } = api;
    if (this.active.size === 0 || thread.captureMode === 'cudaStreamCaptureModeRelaxed') return;
    const forbids = ({ mode, thread: owner }: Capture): boolean =>
      owner === thread
        ? mode !== 'cudaStreamCaptureModeRelaxed'
        : mode === 'cudaStreamCaptureModeGlobal' && thread.captureMode === mode;
    this.invalidate(api, [...this.active].filter(forbids), 'cudaErrorStreamCaptureUnsupported');
  }

  /** Rejects the call, unless there are no such captures. */
  invalidate(api: ApiCall, captures: readonly Capture[], error: ErrorName): void {
    for (const capture of captures) capture.isInvalidated = true;
    if (captures.length > 0) api.reject(error);
  }

  /** Those with a stream that takes turns with a device's default stream. */
  blocking(gpu: Gpu): Capture[] {
    return [...this.active].filter(({ streams }) =>
      [...streams].some(({ queue }) => queue.isBlocking && queue.gpu === gpu),
    );
  }
}
