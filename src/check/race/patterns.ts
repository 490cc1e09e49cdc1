// Cuts a warp's access into groups of neighbouring lanes with evenly spaced addresses, which the history takes whole.

import { type EventBatch, MAX_LANES } from '../../sim/index.ts';
import type { History } from './history.ts';

/** Lanes and their addresses, as a batch gives them. `rowLanes` is not 0. */
export type Pattern = Pick<EventBatch, 'maskLow' | 'maskHigh' | 'base' | 'stride' | 'pitch' | 'rowLanes' | 'bytes'>;

const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

const firstLaneIn = (low: number, high: number): number => (low !== 0 ? lowestBit(low) : 32 + lowestBit(high));
const lastLaneIn = (low: number, high: number): number => (high === 0 ? 31 - Math.clz32(low) : 63 - Math.clz32(high));

/** The lowest address in a pattern if `direction` is -1, and the highest at which a lane starts if it is 1. */
export function extremeOf({ maskLow, maskHigh, base, stride, pitch, rowLanes }: Pattern, direction: number): number {
  const first = firstLaneIn(maskLow, maskHigh);
  const last = lastLaneIn(maskLow, maskHigh);
  const along = stride * direction > 0 ? Math.imul(stride, Math.min(last - first, rowLanes - 1)) : 0;
  const across = pitch * direction > 0 ? Math.imul(pitch, last >> (31 - Math.clz32(rowLanes))) : 0;
  return (base + Math.imul(first, stride) + along + across) >>> 0;
}

export function visitPattern(history: History, pattern: Pattern): void {
  const { maskLow, maskHigh, base, stride, rowLanes, bytes } = pattern;
  if (rowLanes < MAX_LANES) {
    const lanes = lastLaneIn(maskLow, maskHigh) + 1;
    for (let lane = 0, address = base; lane < lanes; lane += rowLanes, address += pattern.pitch) {
      history.visitLanes(lane, Math.min(rowLanes, lanes - lane), address, stride, bytes);
    }
  } else if (maskLow === -1 && (maskHigh === 0 || maskHigh === -1)) {
    history.visitLanes(0, maskHigh === 0 ? 32 : 64, base, stride, bytes);
  } else {
    visitMask(history, pattern, maskLow, 0);
    visitMask(history, pattern, maskHigh, 32);
  }
}

/** For 32 lanes of a linear pattern. */
function visitMask(history: History, { base, stride, bytes }: Pattern, mask: number, firstLane: number): void {
  for (let rest = mask; rest !== 0; ) {
    // Adding the lowest bit carries through, and clears, the lowest group of ones.
    const carried = (rest + (rest & -rest)) | 0;
    const lane = firstLane + lowestBit(rest);
    const count = firstLane + 32 - Math.clz32(rest & ~carried) - lane;
    history.visitLanes(lane, count, (base + lane * stride) >>> 0, stride, bytes);
    rest &= carried;
  }
}

/** Finds what groups there are among addresses that follow no one pattern. */
export function visitAddresses(
  history: History,
  lanes: readonly number[],
  addresses: Uint32Array,
  bytes: number,
): void {
  for (let i = history.skipSaturated(lanes, 0, addresses, bytes); i < lanes.length; ) {
    const lane = lanes[i];
    const address = addresses[lane];
    const stride = i + 1 < lanes.length && addresses[lanes[i + 1]] === address ? 0 : bytes;
    let count = 1;
    while (
      i + count < lanes.length &&
      lanes[i + count] === lane + count &&
      addresses[lane + count] === address + count * stride
    )
      count++;
    history.visitLanes(lane, count, address, stride, bytes);
    i = history.skipSaturated(lanes, i + count, addresses, bytes);
  }
}
