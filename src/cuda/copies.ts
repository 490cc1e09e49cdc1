/*
 * Copies and fills on a stream, for CUDA, HIP and OpenMP. Each is an agent of its own. As in a real driver, one from
 * pageable memory that the host does not wait for takes the bytes at once, into a staging buffer.
 */

import { type HostCall, historyOf, offsetOf } from '../libc/call.ts';
import type { Allocation, Blocking, Residence, Stream, Submission, Work } from '../sim/index.ts';
import { copyRoutine } from './copy-routines.ts';
import { copyPastEnd } from './messages.ts';

/** How much is copied: rows of `width` bytes, `height` of them in each of `depth` slices. */
export interface Extent {
  readonly width: number;
  readonly height: number;
  readonly depth: number;
}

/** Where an extent lies. The pitches are the bytes from a row to the next, and from a slice to the next. */
export interface Box {
  readonly address: bigint;
  readonly pitch: number;
  readonly slicePitch: number;
}

export const rowOf = (width: number): Extent => ({ width, height: 1, depth: 1 });
export const bytesIn = ({ width, height, depth }: Extent): number => width * height * depth;

/** A box with no gaps. */
export const packedAt = (address: bigint, { width, height }: Extent): Box => ({
  address,
  pitch: width,
  slicePitch: width * height,
});

/** From its first byte to its last. */
export const spanOf = ({ pitch, slicePitch }: Box, { width, height, depth }: Extent): number =>
  (depth - 1) * slicePitch + (height - 1) * pitch + width;

const isPacked = ({ pitch, slicePitch }: Box, { width, height, depth }: Extent): boolean =>
  (height === 1 || pitch === width) && (depth === 1 || slicePitch === width * height);

/** What a stream needs to copy from a box, or to fill with a byte. */
export function transfer(
  call: Pick<HostCall, 'process' | 'name' | 'stack'>,
  to: Box,
  from: Box | number,
  extent: Extent,
  asker = call.name,
): Submission {
  const isFill = typeof from === 'number';
  const source = isFill ? { ...to, address: BigInt(from & 0xff) } : from;
  const isBox = !isPacked(to, extent) || !isPacked(source, extent);
  const { width, height, depth } = extent;
  const shape = isBox
    ? [width, height, height * depth, to.pitch, to.slicePitch, source.pitch, source.slicePitch]
    : [bytesIn(extent)];
  const name = asker.startsWith('__') ? 'transfer of mapped data' : asker;
  const { stack } = call;
  const routine = copyRoutine(call.process.image, { kind: isFill ? 'fill' : 'copy', isBox, name, stack });
  const range = isBox ? undefined : { to: to.address, from: isFill ? from & 0xff : from.address, bytes: shape[0] };
  const args = [to.address, source.address, ...shape.map(BigInt)];
  return { name: `the ${name}`, stack, copy: { routine, args, range } };
}

/** Whether it is sure to be missing when work that is queued now comes to run. */
export const isGone = ({ freedAt, isRenewable }: Allocation): boolean => freedAt !== undefined && !isRenewable;

/** Where a range of bytes is. It is a fault if they are not all in one allocation. */
export function residenceOf(call: HostCall, address: bigint, size: number, writes: boolean): Residence | 'device' {
  const allocation = call.process.memory.find(address);
  const offset = offsetOf(address);
  if (!allocation || isGone(allocation) || allocation.shadows || offset > allocation.size) {
    call.resolve(address, size, writes);
    return 'host';
  }
  if (offset + size <= allocation.size) return allocation.residence ?? 'device';
  const [kind, message, hint] = copyPastEnd(size, writes, offset, allocation.name, allocation.size);
  return call.fail(kind, message, hint, historyOf(allocation));
}

export const stage = ({ process }: HostCall, size: number): Allocation =>
  process.memory.allocate({ name: "the driver's staging buffer", size, residence: 'host', isSwappable: true });

/** Copies between boxes of host memory, as the calling thread. */
export function copyOnHost(call: HostCall, to: Box, from: Box, extent: Extent): void {
  const rows = isPacked(to, extent) && isPacked(from, extent) ? rowOf(bytesIn(extent)) : extent;
  for (let z = 0; z < rows.depth; z++) {
    for (let y = 0; y < rows.height; y++) {
      const startIn = ({ address, pitch, slicePitch }: Box): bigint => address + BigInt(z * slicePitch + y * pitch);
      call.write(startIn(to), call.view(startIn(from), rows.width, false));
    }
  }
}

/** Queues a copy from a staging buffer, and frees that afterwards. */
export function uploadStaged(
  call: HostCall,
  stream: Stream,
  to: Box,
  staging: Allocation,
  extent: Extent,
  asker?: string,
): Work {
  const work = call.enqueue(stream, transfer(call, to, packedAt(staging.address, extent), extent, asker));
  work.whenOver(() => call.process.memory.free(staging));
  return work;
}

export function upload(call: HostCall, stream: Stream, to: bigint, bytes: Uint8Array): Work {
  const staging = stage(call, bytes.length);
  call.process.memory.bytes(staging).set(bytes);
  const extent = rowOf(bytes.length);
  return uploadStaged(call, stream, packedAt(to, extent), staging, extent);
}

export function* download(call: HostCall, stream: Stream, from: bigint, size: number): Blocking<Uint8Array> {
  const { memory } = call.process;
  const staging = stage(call, size);
  const extent = rowOf(size);
  yield call.enqueue(stream, transfer(call, packedAt(staging.address, extent), packedAt(from, extent), extent));
  const bytes = memory.bytes(staging).slice();
  memory.free(staging);
  return bytes;
}

/** Queues a copy, and gives it unless it is over: one to pageable memory always makes the host wait. */
export function* copy(
  call: HostCall,
  stream: Stream,
  to: bigint,
  from: bigint,
  size: number,
): Blocking<Work | undefined> {
  if (size === 0) return undefined;
  const [source, target] = [residenceOf(call, from, size, false), residenceOf(call, to, size, true)];
  if (target !== 'host') {
    if (source === 'host') return upload(call, stream, to, call.read(from, size));
    const extent = rowOf(size);
    return call.enqueue(stream, transfer(call, packedAt(to, extent), packedAt(from, extent), extent));
  }
  if (source === 'host') yield call.enqueue(stream);
  call.write(to, source === 'host' ? call.read(from, size) : yield* download(call, stream, from, size));
  return undefined;
}
