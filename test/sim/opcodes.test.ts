import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { BINARY_MATH, OPCODES, UNARY_MATH, widthOf } from '../../src/isa/opcodes.ts';
import { float32, float64 } from '../../src/isa/operands.ts';
import { parseProgram } from '../../src/isa/text/parse.ts';
import { LIBM } from '../../src/sim/engine/math/libm.ts';
import { ESTIMATORS } from '../../src/sim/engine/vector/elementary.ts';
import { hardwareFuses } from '../../src/sim/engine/vector/relaxed.ts';
import { launch } from '../support/machine.ts';
import { decode, isNan, NAN, reference } from './reference.ts';

vi.mock('../../src/sim/engine/vector/relaxed.ts', { spy: true });

const UNTOUCHED = 0x5a5a5a5an;
const LANES = 32;

const unsigned = (width, values) => values.map((value) => BigInt.asUintN(width, BigInt(value)));
const SMALL = [0, 1, -1, 2, -7, 31, 32, 33, 64, 0x80, 0x8000, 2 ** 24 + 1, 2 ** 31 - 1, -(2 ** 31)];
const FLOATS = [
  0,
  -0,
  1,
  -1,
  0.5,
  -1.5,
  2.5,
  0.1,
  -1 / 3,
  65519.9,
  65520,
  2 ** -25,
  1 + 2 ** -11,
  Infinity,
  -Infinity,
  NaN,
];
const LIMITS = [2 ** 31, -(2 ** 31), 2 ** 32, 2 ** 63, -(2 ** 63), 2 ** 64];

const EDGES = {
  32: unsigned(32, [...SMALL, -150, 128, -1075, 1024, 0x03ff, 0x7bff, 0x7c00, 0xfe00]),
  64: unsigned(64, [...SMALL, 2 ** 32, 2n ** 53n + 1n, 2n ** 60n + 2n ** 36n + 1n, 2n ** 63n - 1n, 2n ** 63n]),
  f32: [...FLOATS, ...LIMITS, 2 ** -149, -(2 ** -126), 2 ** 128 - 2 ** 104, 1 + 2 ** -23].map((x) => float32(x).bits),
  f64: [
    ...[...FLOATS, ...LIMITS, Number.MIN_VALUE, -(2 ** -1022), Number.MAX_VALUE, 1 + 2 ** -52, 2 ** -537, 2 ** 512],
    ...[2 ** 31 - 0.5, 2 ** -150, 2 ** 128 - 2 ** 103, 1 + 2 ** -11 + 2 ** -40],
  ].map((x) => float64(x).bits),
};
const edgesOf = (type) => EDGES[type] ?? EDGES[widthOf(type)];

/**
 * Runs an opcode in one thread for each row of operands. With `literal`, that operand is an immediate from the first
 * row. The opcode is behind a branch that only the lanes in `mask` take.
 */
function run(opcode, rows, { literal, mask = 0xffffffff, device } = {}) {
  const { result, operands } = OPCODES[opcode];
  const args = operands.map((_, i) => (i === literal ? `0x${rows[0][i].toString(16)}` : `%a${i}`));
  const text = `simt 1
    global rows size ${24 * rows.length} align 8 {
      b64 ${rows.flatMap(([a, b = 0n, c = 0n]) => [a, b, c]).join(', ')}
    }
    kernel k(%out: pointer, %flags: pointer) {
      %lane = special tid.x
      %block = special ctaid.x
      %first = mul.i32 %block, ${LANES}
      %thread = add.i32 %first, %lane
      %inside = lt.u32 %thread, ${rows.length}
      branch %inside, read, done
    read:
      %index = cvt.i64.u32 %thread
      %offset = mul.i64 %index, 24
      %rows:64 = symbol rows
      %row = add.i64 %rows, %offset
      ${operands.map((type, i) => `%a${i} = load.global.b${widthOf(type)} [%row + ${8 * i}]`).join('\n')}
      %result = mov.b${widthOf(result)} ${UNTOUCHED}
      %bit = shl.i32 1, %lane
      %chosen = and.i32 %bit, ${mask}
      branch %chosen, work, write
    work:
      %result = ${opcode} ${args.join(', ')}
    write:
      %offset = mul.i64 %index, 8
      %slot = add.i64 %out, %offset
      store.global.b${widthOf(result)} [%slot], %result
    done:
      exit
    }`;
  const options = { grid: Math.ceil(rows.length / LANES), block: LANES, words: 2 * rows.length, device };
  const { verdict, out } = launch(parseProgram(text, 'opcode.simt'), options);
  expect(verdict).toBe('ok');
  return [...new BigUint64Array(Uint32Array.from(out).buffer)];
}

function check(opcode, given, options = {}) {
  const { literal, mask = 0xffffffff } = options;
  const { result, operands } = OPCODES[opcode];
  const rows = literal === undefined ? given : given.map((row) => row.with(literal, given[0][literal]));
  const format = opcode.startsWith('cvt.f16') ? 'f16' : result;
  const wrong = run(opcode, rows, options).flatMap((bits, thread) => {
    const got = format[0] === 'f' && isNan(decode(bits, format)) ? NAN : bits;
    const wanted = (mask >>> (thread % LANES)) & 1 ? reference(opcode, operands, rows[thread]) : UNTOUCHED;
    const [args, shown] = [rows[thread].map((arg) => arg.toString(16)), got.toString(16)];
    return got === wanted ? [] : `${opcode} ${args} gave ${shown}, not ${wanted.toString(16)}`;
  });
  expect(wrong.slice(0, 5)).toEqual([]);
}

/** Every pair of edges. A third operand takes them in turn. */
function edgeRows(opcode) {
  const [first, second, third] = OPCODES[opcode].operands.map(edgesOf);
  const pairs = first.flatMap((a) => second?.map((b) => [a, b]) ?? [[a]]);
  return third ? pairs.map((pair, index) => [...pair, third[(index * 7 + (index >> 5)) % third.length]]) : pairs;
}

function operand(type) {
  const bits = fc.bigInt(0n, 2n ** BigInt(widthOf(type)) - 1n);
  const encode = type === 'f32' ? float32 : float64;
  const ordinary = type[0] === 'f' ? fc.integer().map((n) => encode(n / 1000003).bits) : bits;
  return fc.oneof(fc.constantFrom(...edgesOf(type)), bits, ordinary);
}

const nameOf = (opcode) => opcode.split('.')[0];
const LIBRARY = [...UNARY_MATH, ...BINARY_MATH].filter((name) => name !== 'rsqrt');
const ADDRESSES = Object.keys(OPCODES).filter((opcode) => /^(cast|is)\./.test(opcode));
// rsqrt.f64 rounds twice, so it is checked with the library's functions.
const EXACT = Object.keys(OPCODES).filter(
  (opcode) => !LIBRARY.includes(nameOf(opcode)) && !ADDRESSES.includes(opcode) && opcode !== 'rsqrt.f64',
);

describe('an exact opcode agrees with rational arithmetic', () => {
  test.each(EXACT)('%s', (opcode) => {
    const { operands } = OPCODES[opcode];
    check(opcode, edgeRows(opcode));
    const rows = fc.array(fc.tuple(...operands.map(operand)), { minLength: LANES, maxLength: LANES + 8 });
    const mask = fc.oneof(fc.constant(0xffffffff), fc.integer({ min: 1, max: 0xffffffff }));
    for (const literal of [undefined, ...operands.keys()]) {
      fc.assert(
        fc.property(rows, mask, fc.constantFrom('h100', 'mi250', 'toy'), (rows, mask, device) =>
          check(opcode, rows, { literal, mask, device }),
        ),
        { numRuns: 1, unbiased: true, endOnFailure: true },
      );
    }
  });

  test.each([
    ...EXACT.filter((opcode) => nameOf(opcode) === 'fma').map((opcode) => [opcode, 'as this machine does it']),
    ['fma.f32', 'emulated'],
    ['fma.f64', 'emulated'],
  ])('%s, %s, where only the last bits decide', (opcode, method) => {
    if (method === 'emulated') {
      hardwareFuses.mockReturnValue(false);
      onTestFinished(() => hardwareFuses.mockReset());
      check(opcode, edgeRows(opcode));
    }
    const [encode, precision] = opcode.includes('f32') ? [float32, 24] : [float64, 53];
    const nearOne = fc.tuple(fc.integer({ min: 1, max: precision - 1 }), fc.integer({ min: -3, max: 3 }));
    const factor = nearOne.map(([place, count]) => 1 + count * 2 ** -place);
    const triple = fc.tuple(factor, factor, fc.integer({ min: -3 * precision, max: precision + 2 }), fc.boolean());
    const rows = fc.sample(triple, { numRuns: 400, unbiased: true }).flatMap(([a, b, power, negative]) => [
      [a, b, (negative ? -1 : 1) * 2 ** power],
      [a, b, -a * b],
    ]);
    check(
      opcode,
      rows.map((row) => row.map((x) => encode(x).bits)),
    );
  });
});

describe('a math function agrees with the C library', () => {
  const lines = readFileSync(new URL('../cases/libm/results.txt', import.meta.url), 'utf8')
    .trim()
    .split('\n');
  const table = Object.fromEntries(
    lines.map((line) => line.split(' ')).map(([name, ...rest]) => [name, rest.map(Number)]),
  );
  const { many, few } = table;
  // In units of the last place. Γ is a long product, and ln Γ of a negative number is the logarithm of one.
  const ALLOWED = { tgamma: 16, lgamma: 16, fmod: 0, remainder: 0, round: 0, logb: 0 };

  function checkClose(opcode, rows, wanted, allowed) {
    const type = OPCODES[opcode].result;
    const bitsOf = (x) => (type === 'f32' ? float32 : float64)(x).bits;
    const wrong = run(
      opcode,
      rows.map((row) => row.map(bitsOf)),
    ).flatMap((bits, index) => {
      if (type === 'f32' && !rows[index].every((x) => Object.is(x, Math.fround(x)))) return [];
      const distance = Math.abs(Number(bits - bitsOf(wanted[index])));
      const special = wanted[index] === 0 || !Number.isFinite(wanted[index]);
      const close = Number.isNaN(wanted[index]) ? isNan(decode(bits, type)) : distance <= (special ? 0 : allowed);
      return close ? [] : `${opcode} ${rows[index]} is ${distance} from ${wanted[index]}`;
    });
    expect(wrong).toEqual([]);
  }

  test.each(LIBRARY)('%s', (name) => {
    const rows = BINARY_MATH.includes(name) ? few.flatMap((x) => few.map((y) => [x, y])) : many.map((x) => [x]);
    checkClose(`${name}.f64`, rows, table[name], ALLOWED[name] ?? 4);
    checkClose(`${name}.f32`, rows, table[name], 0);
  });

  test.each([...Object.keys(ESTIMATORS), 'round'])('%s of a float is that of a double, rounded', (name) => {
    const quarterTurns = fc.nat(2 ** 20).map((n) => (n * Math.PI) / 2);
    const ordinary = fc.integer().map((n) => n / 2 ** 24);
    const nearOne = fc.integer({ min: -99, max: 99 }).map((n) => 1 + n * 2 ** -23);
    const number = fc.oneof(fc.float(), ordinary, quarterTurns, nearOne).map(Math.fround);
    const operands = OPCODES[`${name}.f32`].operands.map(() => number);
    const rows = fc.sample(fc.tuple(...operands), { numRuns: 3000, unbiased: true });
    checkClose(
      `${name}.f32`,
      rows,
      rows.map((row) => Math.fround(LIBM[name](...row))),
      0,
    );
  });

  test('rsqrt', () => {
    const exact = many.map((x) => reference('rsqrt.f64', ['f64'], [float64(x).bits]));
    const wanted = exact.map((bits) => (bits === NAN ? NaN : new Float64Array(BigUint64Array.of(bits).buffer)[0]));
    checkClose(
      'rsqrt.f64',
      many.map((x) => [x]),
      wanted,
      1,
    );
  });
});

describe.each(['shared', 'private'])('a cast of a %s address', (space) => {
  const other = space === 'shared' ? 'private' : 'shared';
  const column = (opcode, values) =>
    run(
      opcode,
      values.map((value) => [value]),
    );
  const addresses = [0n, 4n, 0x80010n, 0x7fffffffn];

  test('keeps null, and is undone by its inverse', () => {
    const generic = column(`cast.generic.${space}`, addresses);
    expect(generic[0]).toBe(0n);
    expect(column(`cast.${space}.generic`, generic)).toEqual(addresses);
  });

  test('is in that space and no other', () => {
    const generic = column(`cast.generic.${space}`, addresses.slice(1));
    expect(column(`is.${space}`, generic)).toEqual([1n, 1n, 1n]);
    expect([...column(`is.${other}`, generic), ...column('is.global', generic)]).toEqual(Array(6).fill(0n));
  });
});
