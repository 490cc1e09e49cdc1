/*
 * An mbarrier is 64 opaque bits of shared memory. Ours are, from the highest:
 *
 *   [ parity : 1 | initialised : 1 | bytes, signed : 22 | expected : 20 | pending : 20 ]
 *
 * A phase ends when `pending` and `bytes` are both exactly zero, as measured on an H100. So bytes may come before they
 * are expected, and too many of them keep the phase open.
 */
import { MBARRIER_COUNT_BITS } from '../../isa/pipeline.ts';

export interface MbarrierState {
  readonly parity: number;
  /** The arrivals that each later phase needs, and those that this one still does. */
  readonly expected: number;
  readonly pending: number;
  /** Expected and not yet completed. */
  readonly bytes: number;
}

/** For arrivals and for bytes. */
export const MAX_MBARRIER_COUNT = 2 ** MBARRIER_COUNT_BITS - 1;

const INITIALISED = 2 ** 30;
const LOW_BITS_OF_EXPECTED = 32 - MBARRIER_COUNT_BITS;
const BYTES_SHIFT = MBARRIER_COUNT_BITS - LOW_BITS_OF_EXPECTED;

export function readMbarrier(u32: Readonly<Uint32Array>, address: number): MbarrierState | undefined {
  const [low, high] = [u32[address >>> 2], u32[(address >>> 2) + 1]];
  if ((high & INITIALISED) === 0) return undefined;
  return {
    parity: high >>> 31,
    expected: ((high << LOW_BITS_OF_EXPECTED) | (low >>> MBARRIER_COUNT_BITS)) & MAX_MBARRIER_COUNT,
    pending: low & MAX_MBARRIER_COUNT,
    bytes: (high << 2) >> (2 + BYTES_SHIFT),
  };
}

export function writeMbarrier(u32: Uint32Array, address: number, state: MbarrierState | undefined): void {
  const { parity = 0, expected = 0, pending = 0, bytes = 0 } = state ?? {};
  const counts = ((bytes << BYTES_SHIFT) & (INITIALISED - 1)) | (expected >>> LOW_BITS_OF_EXPECTED);
  u32[address >>> 2] = (expected << MBARRIER_COUNT_BITS) | pending;
  u32[(address >>> 2) + 1] = (parity << 31) | (state ? INITIALISED : 0) | counts;
}

/** The next phase, if this one is complete. */
export function settled(state: MbarrierState): MbarrierState {
  const { parity, expected, pending, bytes } = state;
  return pending === 0 && bytes === 0 ? { parity: parity ^ 1, expected, pending: expected, bytes } : state;
}
