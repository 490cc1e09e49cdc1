import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Footprint } from '../../src/timing/record/footprint.ts';

const ALL = Array.from({ length: 32 }, (_, lane) => lane);
const addressesOf = (address) => Uint32Array.from(ALL, (lane) => 4096 + address(lane));
const someLanes = fc
  .uniqueArray(fc.nat(63), { minLength: 1, maxLength: 64, size: 'max' })
  .map((lanes) => lanes.sort((a, b) => a - b));
const nearAddresses = fc.array(fc.nat(2047), { minLength: 64, maxLength: 64 });

describe('the footprint of an access', () => {
  const footprint = new Footprint();

  test('has the sectors and lines that its bytes lie in', () => {
    fc.assert(
      fc.property(someLanes, nearAddresses, fc.integer({ min: 1, max: 16 }), (lanes, addresses, bytes) => {
        const touched = lanes.flatMap((lane) => [addresses[lane], addresses[lane] + bytes - 1]);
        expect(footprint.coalesce(lanes, Uint32Array.from(addresses), bytes)).toBe(
          new Set(touched.map((at) => at >> 5)).size,
        );
        expect(footprint.lineCount).toBe(new Set(touched.map((at) => at >> 7)).size);
      }),
    );
  });

  test('takes a pass for each word of the busiest bank, in each 32 lanes', () => {
    fc.assert(
      fc.property(someLanes, nearAddresses, (lanes, words) => {
        const passesOf = (half) => {
          const distinct = [...new Set(lanes.filter((lane) => lane >> 5 === half).map((lane) => words[lane]))];
          return Math.max(...ALL.map((bank) => distinct.filter((word) => word % 32 === bank).length));
        };
        const addresses = Uint32Array.from(words, (word) => 4 * word);
        expect(footprint.passes(lanes, addresses, 4, true)).toBe(passesOf(0) + passesOf(1));
      }),
    );
  });

  // These are the wavefronts that an H100 counted.
  test.each([
    ['one 16-byte word for all lanes', () => 0, 2],
    ['one for each half of the warp', (lane) => 16 * (lane >> 4), 2],
    ['one for each lane', (lane) => 16 * lane, 4],
    ['sixteen, each for two lanes far apart', (lane) => 16 * (lane % 16), 4],
  ])('loads %s', (_, address, passes) => {
    expect(footprint.passes(ALL, addressesOf(address), 16, true)).toBe(passes);
    expect(footprint.conflicts).toBe(0);
  });

  test('serves atomics on one word one lane at a time', () => {
    expect(
      footprint.passes(
        ALL,
        addressesOf(() => 0),
        4,
        false,
      ),
    ).toBe(32);
  });
});
