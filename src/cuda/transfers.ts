/*
 * Copies and fills. Which of them make the host wait follows "API synchronization behavior" in the runtime API's
 * reference, and what an H100 does where that leaves a choice (test/cases/runtime/blocking-calls.cu).
 */

import { historyOf } from '../libc/call.ts';
import type { Blocking, Stream } from '../sim/index.ts';
import { buffersOf } from './api/buffers.ts';
import type { ApiCall } from './api/call.ts';
import type { CudaStream } from './api/context.ts';
import {
  type Box,
  bytesIn,
  copyOnHost,
  type Extent,
  packedAt,
  residenceOf,
  rowOf,
  spanOf,
  stage,
  transfer,
  uploadStaged,
} from './copies.ts';
import { type Operation, operationOf } from './graph.ts';
import { heapPointer, hostPointer, overlappingCopy, STAGING_IS_FULL, wrongDirection } from './messages.ts';
import type { ValueOf } from './table/c-types.ts';
import type { COPY_KIND } from './types/common.ts';

/** An H100 staged 2 MiB behind a running kernel, and not 4 MiB. */
const STAGING_BYTES = 4 * 2 ** 20;

export type Direction = ValueOf<typeof COPY_KIND>;

export interface CopyRequest {
  readonly to: Box;
  readonly from: Box;
  readonly extent: Extent;
  readonly kind: Direction;
}

export interface FillRequest {
  readonly to: Box;
  /** The bytes of one element. */
  readonly pattern: Uint8Array;
  readonly extent: Extent;
}

type Side = ReturnType<typeof residenceOf>;

export function sideOf(api: ApiCall, box: Box, extent: Extent, writes: boolean): Side {
  residenceOf(api.host, box.address, spanOf(box, extent), writes);
  return buffersOf(api).residenceAt(box.address);
}

const fitsPitch = ({ pitch }: Box, { width, height, depth }: Extent): boolean => width <= pitch || height * depth <= 1;

/** Where the two sides are, unless there is nothing to copy. */
function checkCopy(api: ApiCall, { to, from, extent, kind }: CopyRequest): { source: Side; target: Side } | undefined {
  if (!kind) api.reject('cudaErrorInvalidMemcpyDirection');
  if (bytesIn(extent) === 0) return undefined;
  if (!fitsPitch(to, extent) || !fitsPitch(from, extent)) api.reject('cudaErrorInvalidPitchValue');
  const [source, target] = [sideOf(api, from, extent, false), sideOf(api, to, extent, true)];
  const distance = Math.abs(Number(to.address - from.address));
  if (distance > 0 && distance < extent.width) api.fail(overlappingCopy(api.name, extent.width - distance));
  // An H200 refuses to copy such a block, though it fills one.
  const heapBlock = [from, to].map(({ address }) => api.process.memory.find(address)).find((block) => block?.heap);
  if (heapBlock && api.gpu.device.target === 'nvptx64') api.fail(heapPointer(api.name), historyOf(heapBlock));
  if (kind === 'cudaMemcpyDefault') return { source, target };
  const direction = kind.slice('cudaMemcpy'.length);
  const sides = [
    { role: 'source', side: source, isDevice: direction.startsWith('Device') },
    { role: 'destination', side: target, isDevice: direction.endsWith('Device') },
  ];
  for (const { role, side, isDevice } of sides) {
    if (isDevice && side === 'host') api.fail(wrongDirection(api.name, direction, role, side));
  }
  for (const { role, side, isDevice } of sides) {
    if (!isDevice && side === 'device') api.warn(wrongDirection(api.name, direction, role, side));
  }
  return { source, target };
}

/** For a graph, where even pageable memory is read when the node runs. */
export function copyOperation(api: ApiCall, request: CopyRequest): Operation {
  const { to, from, extent } = request;
  const work = checkCopy(api, request) && transfer(api.host, to, from, extent, api.name);
  return operationOf(api, 'cudaGraphNodeTypeMemcpy', work);
}

/** @param handle is the stream of a call that is named asynchronous. */
export function* copy(api: ApiCall, request: CopyRequest, handle?: bigint): Blocking {
  const { host, name } = api;
  const { to, from, extent } = request;
  const stream = api.stream(handle ?? 0n);
  if (handle === undefined) api.captures.checkWait(api, stream);
  if (api.captures.pointOf(api, stream)) return yield* api.submit(stream, copyOperation(api, request));
  const { source, target } = checkCopy(api, request) ?? {};
  if (!source) return;
  const { queue } = stream;
  yield* api.waitForRoom(queue);
  if (source === 'host' && target === 'host') {
    yield api.enqueue(queue);
    return copyOnHost(host, to, from, extent);
  }
  const isOnHost = (side?: Side): boolean => side === 'host' || side === 'pinned';
  const waits =
    handle === undefined
      ? source !== 'device' || target !== 'device'
      : target === 'host' || (isOnHost(source) && isOnHost(target));
  if (source === 'host' && !waits) return yield* uploadSoon(api, request, stream);
  // The host's side is the calling thread's access too, which may race with another thread's.
  if (source === 'host') host.view(from.address, spanOf(from, extent), false);
  const work = api.enqueue(queue, transfer(host, to, from, extent, name));
  if (waits) yield work;
  if (target === 'host') host.view(to.address, spanOf(to, extent), true);
}

function* uploadSoon(api: ApiCall, { to, from, extent }: CopyRequest, { queue }: CudaStream): Blocking {
  const { host, name, process } = api;
  if (bytesIn(extent) >= STAGING_BYTES) {
    const after = process.streams.predecessorsOn(queue);
    yield process.streams.marker({ name, stack: host.stack, after, incidental: STAGING_IS_FULL });
  }
  const staging = stage(host, bytesIn(extent));
  copyOnHost(host, packedAt(staging.address, extent), from, extent);
  uploadStaged(host, queue, to, staging, extent, name);
}

export function fillOperation(api: ApiCall, { to, pattern, extent }: FillRequest): Operation {
  const { host, name, process } = api;
  const type = 'cudaGraphNodeTypeMemset';
  if (bytesIn(extent) === 0) return operationOf(api, type);
  api.require(fitsPitch(to, extent));
  if (sideOf(api, to, extent, true) === 'host') api.fail(hostPointer(name));
  if (pattern.every((byte) => byte === pattern[0]))
    return operationOf(api, type, transfer(host, to, pattern[0], extent, name));
  // Each row is then a copy of one that is staged.
  const enqueue = (launcher: ApiCall, queue: Stream): void => {
    const row = stage(host, extent.width);
    const bytes = process.memory.bytes(row);
    for (let at = 0; at < bytes.length; at += pattern.length) bytes.set(pattern, at);
    const everyRow = { address: row.address, pitch: 0, slicePitch: 0 };
    launcher.enqueue(queue, transfer(host, to, everyRow, extent, name)).whenOver(() => process.memory.free(row));
  };
  return { type, enqueue };
}

export function* fill(api: ApiCall, request: FillRequest, handle?: bigint): Blocking {
  if (bytesIn(request.extent) === 0) return;
  const stream = api.stream(handle ?? 0n);
  yield* api.submit(stream, fillOperation(api, request));
  const waits = handle === undefined && buffersOf(api).residenceAt(request.to.address) !== 'device';
  if (waits && !stream.capture && stream.queue.last) yield stream.queue.last;
}

export function lineCopy(to: bigint, from: bigint, count: number, kind: Direction): CopyRequest {
  const extent = rowOf(count);
  return { to: packedAt(to, extent), from: packedAt(from, extent), extent, kind };
}

export const planeAt = (address: bigint, pitch: number, height: number): Box => ({
  address,
  pitch,
  slicePitch: pitch * height,
});
