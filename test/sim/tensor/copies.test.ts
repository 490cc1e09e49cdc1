import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { boxOf, convertLoaded, fillOutside, tensorCopyProblem } from '../../../src/sim/tensor/box.ts';
import { decodeTensorMap, encodeTensorMap, tensorMapProblem } from '../../../src/sim/tensor/map.ts';
import RECORDED from './copies.json' with { type: 'json' };

/** Ties, the largest single, NaNs and subnormals. */
const HARD_SINGLES = Uint32Array.of(
  ...[0x3f801000, 0x3f803000, 0x3f801001, 0x3f800fff, 0x7f7fffff, 0x7f800001],
  ...[0xffc12345, 0x00001800, 0x807fffff, 0x00403000, 0x7f800000, 0xbf803000],
);

const halfwords = (length, valueAt) => new Uint8Array(Uint16Array.from({ length }, (_, i) => valueAt(i)).buffer);

/** How the SHA-256 of the memory that the copy writes to starts, or why there is no copy. */
function resultOf(written, copy) {
  if (tensorMapProblem(written)) return 'not encoded';
  const map = decodeTensorMap(encodeTensorMap(written));
  if (tensorCopyProblem(map, copy)) return 'illegal';
  const global = halfwords(65536, (i) => i);
  const shared = halfwords(4096, (i) => (copy.stores ? 0x8000 + i : 0xeeee));
  if (/tf32|ftz/.test(map.type)) global.set(new Uint8Array(HARD_SINGLES.buffer));
  for (const run of boxOf(map, copy).runs) {
    const tile = shared.subarray(copy.sharedAddress + run.shared).subarray(0, run.bytes);
    if (copy.stores) {
      if (run.global !== undefined) global.set(tile, run.global);
    } else if (run.global === undefined) {
      fillOutside(map, tile);
    } else {
      tile.set(global.subarray(run.global, run.global + run.bytes));
      convertLoaded(map, tile);
    }
  }
  return createHash('sha256')
    .update(copy.stores ? global : shared)
    .digest('hex')
    .slice(0, 8);
}

// Recorded on an H100 80GB HBM3 with driver 580.
test.each(RECORDED)('copy %# does what an H100 did', ({ map, copy, result }) => {
  const defaults = {
    address: 256n,
    elementStrides: map.sizes.map(() => 1),
    interleave: 0,
    swizzle: 0,
    fillsNan: false,
  };
  expect(resultOf({ ...defaults, ...map }, { sharedAddress: 0, ...copy })).toBe(result);
});

test('bytes that no encoder wrote are no map', () => {
  expect(decodeTensorMap(new Uint8Array(128))).toBe('it is all zeros');
  expect(decodeTensorMap(new Uint8Array(128).fill(0xcd))).toMatch(/not written by the encoder/);
});
