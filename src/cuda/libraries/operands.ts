/*
 * A library call as an operation on a stream. Copy agents bring its inputs into a staging buffer, TypeScript computes
 * there, and more copies put the outputs back. So it reads and writes what the real call does, in stream order, and races
 * and stray accesses are found as they are for any copy.
 */

import type { Allocation, Blocking, Stream, Work } from '../../sim/index.ts';
import { alignUp } from '../../support/align.ts';
import type { ApiCall } from '../api/call.ts';
import { type Box, bytesIn, type Extent, packedAt, stage, transfer } from '../copies.ts';
import type { Operation } from '../graph.ts';
import { hostPointer } from '../messages.ts';
import { sideOf } from '../transfers.ts';

export interface Operand {
  readonly box: Box;
  readonly extent: Extent;
  readonly use: 'in' | 'out' | 'both';
  /** Set for a result that the caller may keep in pageable memory. */
  readonly mayBeOnHost?: boolean;
  /** Set for an input that may be multiplied by a zero in device memory, and so need not have been written. */
  readonly mayBeUnused?: boolean;
}

/** One dimension of an array: how many steps it has, and how many bytes each is. */
export interface Axis {
  readonly count: number;
  readonly pitch: number;
}

/** An array of any rank as operands of one size, in order. @param axes has the outermost first. */
export function operandsOf(
  address: bigint,
  elementBytes: number,
  axes: readonly Axis[],
  use: Operand['use'],
): Operand[] {
  const outer = axes.filter(({ count }) => count > 1);
  let width = elementBytes;
  while (outer.at(-1)?.pitch === width) width *= (outer.pop() as Axis).count;
  const [rows, slices] = [outer.pop(), outer.pop()].map((axis) => axis ?? { count: 1, pitch: 0 });
  const extent = { width, height: rows.count, depth: slices.count };
  const offsets = outer.reduce(
    (starts, { count, pitch }) => starts.flatMap((start) => Array.from({ length: count }, (_, i) => start + i * pitch)),
    [0],
  );
  return offsets.map((offset) => ({
    box: { address: address + BigInt(offset), pitch: rows.pitch, slicePitch: slices.pitch },
    extent,
    use,
  }));
}

/** Gets each operand's bytes, with no gaps. */
export type Compute = (operands: readonly Uint8Array[]) => void;

const OPERAND_ALIGN = 8;

/** A stream's operations never overlap, so they share one buffer however many are queued. */
const stagingBuffers = new WeakMap<Stream, { readonly buffer: Allocation; users: number }>();

function borrowStaging({ host, process }: ApiCall, queue: Stream, size: number): [Allocation, release: () => void] {
  const known = stagingBuffers.get(queue);
  const shared = known?.users && known.buffer.size >= size ? known : { buffer: stage(host, size), users: 0 };
  stagingBuffers.set(queue, shared);
  shared.users++;
  const release = (): void => {
    if (--shared.users === 0) process.memory.free(shared.buffer);
  };
  return [shared.buffer, release];
}

function libraryOperation(api: ApiCall, operands: readonly Operand[], compute: Compute): Operation {
  const { host, name, process } = api;
  let size = 0;
  const staged = operands.map((operand) => {
    const { box, extent, use, mayBeOnHost } = operand;
    const [offset, bytes] = [size, bytesIn(extent)];
    if (bytes > 0 && sideOf(api, box, extent, use !== 'in') === 'host' && !mayBeOnHost) api.fail(hostPointer(name));
    size = alignUp(size + bytes, OPERAND_ALIGN);
    return { ...operand, offset, bytes };
  });
  const enqueue = (launcher: ApiCall, queue: Stream): void => {
    const [staging, release] = borrowStaging(launcher, queue, size);
    const move = (direction: 'in' | 'out'): void => {
      for (const { box, extent, use, offset, bytes, mayBeUnused } of staged) {
        if (bytes === 0 || (use !== direction && use !== 'both')) continue;
        const inside = packedAt(staging.address + BigInt(offset), extent);
        const [to, from] = direction === 'in' ? [inside, box] : [box, inside];
        const work = transfer(host, to, from, extent, name);
        const usesValues = direction === 'in' && !mayBeUnused;
        launcher.enqueue(queue, { ...work, copy: work.copy && { ...work.copy, usesValues } });
      }
    };
    move('in');
    launcher.enqueue(queue, { name: `the ${name}`, stack: host.stack }).whenOver(() => {
      const memory = process.memory.bytes(staging);
      compute(staged.map(({ offset, bytes }) => memory.subarray(offset, offset + bytes)));
    });
    move('out');
    (queue.last as Work).whenOver(release);
  };
  return { type: 'cudaGraphNodeTypeKernel', enqueue };
}

/** The host waits only for a result that goes to its own memory. */
export function* runOnStream(api: ApiCall, handle: bigint, operands: readonly Operand[], compute: Compute): Blocking {
  const stream = api.stream(handle);
  const waits = operands.some(({ mayBeOnHost }) => mayBeOnHost);
  if (waits) api.captures.checkWait(api, stream);
  yield* api.submit(stream, libraryOperation(api, operands, compute));
  if (waits) yield stream.queue.last as Work;
}
