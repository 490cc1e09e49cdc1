import { describe, expect, test } from 'vitest';
import { initialBuffer } from '../../src/scenario/data/contents.ts';
import { ELEMENTS, formatElement, viewOf } from '../../src/scenario/data/elements.ts';
import { expectedRegion } from '../../src/scenario/data/expected.ts';
import { parseScenario } from '../../src/scenario/scenario.ts';
import { refusalOf } from '../support/scenarios.ts';

function load(buffer, expected, files) {
  const text = `program: k.ts\nlaunch: { kernel: k }\nbuffers: { x: ${buffer} }\nexpect: { buffers: { x: ${expected} } }`;
  const scenario = parseScenario(text, 'k.yaml', { resolve: String, read: (path) => files[path] });
  const region = initialBuffer(scenario, 'x', scenario.spec.buffers.x, scenario.place.at('buffers', 'x'));
  const bytes = new Uint8Array(region.size);
  region.write(bytes);
  return { scenario, region, bytes };
}

function valuesOf(buffer, files = {}) {
  const { region, bytes } = load(buffer, '[0]', files);
  const { size, get } = ELEMENTS[region.type];
  return Array.from({ length: bytes.length / size }, (_, index) => get(viewOf(bytes), index * size));
}

function difference(buffer, expected, files = {}) {
  const { scenario, region, bytes } = load(buffer, expected, files);
  const place = scenario.place.at('expect', 'buffers', 'x');
  return expectedRegion(scenario, region, scenario.spec.expect.buffers.x, place).difference(bytes);
}

const raw = (array) => new Uint8Array(array.buffer);

function npy(descr, shape, bytes, { fortran = 'False', version = 1 } = {}) {
  const header = `{'descr': '${descr}', 'fortran_order': ${fortran}, 'shape': ${shape}, }`.padEnd(117).concat('\n');
  const length = version === 1 ? [header.length, 0] : [header.length, 0, 0, 0];
  return Uint8Array.of(0x93, ...Buffer.from('NUMPY'), version, 0, ...length, ...Buffer.from(header), ...bytes);
}

describe('buffers', () => {
  test.each([
    ['{ type: i16, length: 3 }', [0, 0, 0]],
    ['{ type: i64, length: 3, fill: iota }', [0n, 1n, 2n]],
    ['{ type: f64, length: 2, fill: -0.0 }', [-0, -0]],
    ['{ type: u32, length: 3, data: [5], fill: -1 }', [5, 2 ** 32 - 1, 2 ** 32 - 1]],
    ['{ type: i32, data: [0xffffffff, 1e3] }', [-1, 1000]],
    ['{ type: u64, data: [0xfffffffffffffffd] }', [2n ** 64n - 3n]],
    ['{ type: u8, length: 2, fill: none }', [0xcd, 0xcd]],
    ['{ type: f16, data: [1, 2049, 2051, 65519, 3e-8, -.inf] }', [1, 2048, 2052, 65504, 2 ** -24, -Infinity]],
  ])('%s', (buffer, values) => expect(valuesOf(buffer)).toEqual(values));

  test('every half survives a round trip', () => {
    const view = new DataView(new ArrayBuffer(2));
    const changed = Array.from({ length: 65536 }, (_, bits) => bits).filter((bits) => {
      view.setUint16(0, bits, true);
      const value = ELEMENTS.f16.get(view, 0);
      ELEMENTS.f16.set(view, 0, value);
      return !Number.isNaN(value) && view.getUint16(0, true) !== bits;
    });
    expect(changed).toEqual([]);
  });

  test("a seed gives the Mersenne Twister's published sequence, so stored digests stay right", () => {
    expect(valuesOf('{ type: i32, length: 3, fill: { random: 5489 } }')).toEqual(
      [3499211612, 581869302, 3890346734].map((word) => word | 0),
    );
  });

  test('random values keep to their range', () => {
    expect(new Set(valuesOf('{ type: i64, length: 99, fill: { random: 1, min: -1, max: 1 } }'))).toEqual(
      new Set([-1n, 0n, 1n]),
    );
    const floats = valuesOf('{ type: f32, length: 999, fill: { random: 2 } }');
    expect([Math.min(...floats), Math.max(...floats)].map((value) => value.toFixed(1))).toEqual(['0.0', '1.0']);
  });

  test('files, raw and from NumPy', () => {
    const files = {
      'a.bin': raw(Float32Array.of(1.5, 2)),
      'a.npy': npy('<f8', '(2, 1)', raw(Float64Array.of(0.1, 3))),
      'big.npy': npy('>i2', '(2,)', [1, 2, 255, 254], { version: 2 }),
      'bool.npy': npy('|b1', '()', [1]),
    };
    expect(valuesOf('{ type: f32, file: a.bin }', files)).toEqual([1.5, 2]);
    expect(valuesOf('{ file: a.npy }', files)).toEqual([0.1, 3]);
    expect(valuesOf('{ file: big.npy }', files)).toEqual([258, -2]);
    expect(valuesOf('{ file: bool.npy }', files)).toEqual([1]);
  });

  const files = {
    'odd.bin': new Uint8Array(6),
    'double.npy': npy('<f8', '(1,)', new Uint8Array(8)),
    'cut.npy': npy('<f4', '(4,)', new Uint8Array(8)),
    'columns.npy': npy('|u1', '(2, 2)', new Uint8Array(4), { fortran: 'True' }),
    'objects.npy': npy('|O', '(1,)', []),
    'text.npy': Buffer.from('1, 2, 3, 4, 5, 6'),
  };
  test.each([
    ['{ type: u8, data: [256] }', '256 does not fit u8'],
    ['{ type: f32, data: [1e39] }', '1e+39 does not fit f32'],
    ['{ type: i32, length: 1, fill: 0.5 }', '0.5 is not a whole number, as i32 needs'],
    ['{ type: u64, data: [1e19] }', '10000000000000000000 may have been rounded; write it with digits alone'],
    ['{ type: u8, length: 1, data: [1, 2] }', 'x has 1 element, but the list has 2'],
    ['{ type: u8, length: 8, file: odd.bin }', 'x has 8 elements, but odd.bin has 6'],
    ['{ type: u8 }', 'x needs a `length`'],
    ['{ length: 1 }', 'the type of the elements is not known'],
    ['{ type: u8, length: 1, fill: { random: 1, min: 3, max: 2 } }', 'there are no values from 3 to 2'],
    ['{ type: f32, file: odd.bin }', 'odd.bin holds 6 bytes, which is not a whole number of f32'],
    ['{ type: f32, file: double.npy }', 'double.npy holds f64, not f32'],
    ['{ file: cut.npy }', 'cut.npy holds 8 bytes of data, and its header promises 16'],
    ['{ file: columns.npy }', 'columns.npy is in column-major order'],
    ['{ file: objects.npy }', 'objects.npy does not hold plain integers or floats'],
    ['{ file: text.npy }', 'text.npy is not a NumPy array file'],
  ])('refuses %s', async (buffer, message) => {
    expect(await refusalOf(() => valuesOf(buffer, files))).toBe(`3: ${message}`);
  });
});

describe('expected values', () => {
  const ABC = 'ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad';
  test.each([
    ['{ type: i32, length: 9, fill: iota }', '[0, 1]'],
    ['{ type: f32, data: [0.1, .nan, -0.0, .inf] }', '[0.1, .nan, 0, .inf]'],
    ['{ type: f64, data: [0.25, 1100] }', '{ data: [0.125, 1000], tolerance: 0.125 }'],
    ['{ type: u8, data: [97, 98, 99] }', `{ sha256: ${ABC.toUpperCase()} }`],
  ])('%s agrees with %s', (buffer, expected) => expect(difference(buffer, expected)).toBeUndefined());

  test.each([
    ['{ type: f32, data: [1, 0.1] }', '[1, 0.2]', 'x[1] is 0.1, not 0.2. 1 of 2 values differs.'],
    ['{ type: u64, data: [9007199254740992] }', '[9007199254740993]', 'is 9007199254740992, not 9007199254740993'],
    ['{ type: f64, data: [1126] }', '{ data: [1000], tolerance: 0.125 }', 'by more than the tolerance of 0.125'],
    ['{ type: f64, data: [.nan] }', '{ data: [1], tolerance: 1 }', 'x[0] is NaN, not 1'],
    ['{ type: f64, data: [1] }', '{ data: [.inf], tolerance: 1 }', 'x[0] is 1, not Infinity'],
    ['{ type: u8, data: [97, 98, 100] }', `{ sha256: ${ABC} }`, `, not ${ABC}.`],
  ])('%s differs from %s', (buffer, expected, text) => expect(difference(buffer, expected)).toContain(text));

  test('a truncated file is not taken for the leading values', async () => {
    const compare = () => difference('{ type: u8, length: 4 }', '{ file: y.bin }', { 'y.bin': new Uint8Array(2) });
    expect(await refusalOf(compare)).toBe('4: x has 4 elements, but y.bin has 2');
  });

  test('floats are shown with no more digits than tell them apart', () => {
    expect([0.1, 1 + 2 ** -23].map((value) => formatElement('f32', Math.fround(value)))).toEqual(['0.1', '1.0000001']);
  });
});
