import fc from 'fast-check';
import { expect, test } from 'vitest';
import { kernelModule, runModule } from '../../support/compiled.ts';

const WIDTHS = [1, 5, 8, 16, 24, 32, 33, 48, 64, 65, 96, 128, 200];

/** Each operation's IR and its meaning. `a` and `b` are unsigned, `x` and `y` the same bits signed. */
function operations(bits) {
  const t = `i${bits}`;
  const n = BigInt(bits);
  const [lowest, highest] = [-(1n << (n - 1n)), (1n << (n - 1n)) - 1n];
  const clamp = (value, low, high) => [value, low, high].sort((p, q) => Number(p - q))[1];
  const digits = (value) => value.toString(2).padStart(bits, '0');
  const binary = (name, meaning, right = '%b') => [`${name} ${t} %a, ${right}`, t, meaning];
  const call = (name, meaning, args = `${t} %a, ${t} %b`, type = t) => [
    `call ${type} @llvm.${name}.${t}(${args})`,
    type,
    meaning,
  ];
  const compare = (name, meaning) => [`icmp ${name} ${t} %a, %b`, 'i1', meaning];
  const pair = `{ ${t}, i1 }`;
  const overflows = (name, meaning) => [
    `extractvalue ${pair} %${name}, 1`,
    'i1',
    meaning,
    `%${name} = call ${pair} @llvm.${name}.with.overflow.${t}(${t} %a, ${t} %b)`,
  ];
  return [
    binary('add', ({ a, b }) => a + b),
    binary('sub', ({ a, b }) => a - b),
    binary('mul', ({ a, b }) => a * b),
    binary('xor', ({ a, b }) => a ^ b),
    binary('udiv', ({ a, b }) => (b ? a / b : undefined)),
    binary('urem', ({ a, b }) => (b ? a % b : undefined)),
    binary('sdiv', ({ x, y }) => (y && x / y <= highest ? x / y : undefined)),
    binary('srem', ({ x, y }) => (y && x / y <= highest ? x % y : undefined)),
    ...(bits > 4 ? [binary('sdiv', ({ x }) => x / 8n, '8'), binary('srem', ({ x }) => x % 8n, '8')] : []),
    binary('shl', ({ a, count }) => a << count, '%count'),
    binary('lshr', ({ a, count }) => a >> count, '%count'),
    binary('ashr', ({ x, count }) => x >> count, '%count'),
    compare('eq', ({ a, b }) => a === b),
    compare('ult', ({ a, b }) => a < b),
    compare('uge', ({ a, b }) => a >= b),
    compare('sgt', ({ x, y }) => x > y),
    compare('sle', ({ x, y }) => x <= y),
    [`sext ${t} %a to i256`, 'i256', ({ x }) => x],
    [`zext ${t} %a to i256`, 'i256', ({ a }) => a],
    call('smin', ({ x, y }) => clamp(x, lowest, y)),
    call('umax', ({ a, b }) => clamp(a, b, 1n << n)),
    call('abs', ({ x }) => (x < 0 ? -x : x), `${t} %a, i1 false`),
    call('ctpop', ({ a }) => digits(a).replaceAll('0', '').length, `${t} %a`),
    call('ctlz', ({ a }) => /^0*/.exec(digits(a))[0].length, `${t} %a, i1 false`),
    call('cttz', ({ a }) => /0*$/.exec(digits(a))[0].length, `${t} %a, i1 false`),
    call('bitreverse', ({ a }) => BigInt(`0b${[...digits(a)].reverse().join('')}`), `${t} %a`),
    call('fshl', ({ a, b, count }) => (((a << n) | b) << count) >> n, `${t} %a, ${t} %b, ${t} %count`),
    call('fshr', ({ a, b, count }) => ((a << n) | b) >> count, `${t} %a, ${t} %b, ${t} %count`),
    call('sadd.sat', ({ x, y }) => clamp(x + y, lowest, highest)),
    call('usub.sat', ({ a, b }) => (a > b ? a - b : 0n)),
    call('uadd.sat', ({ a, b }) => clamp(a + b, 0n, (1n << n) - 1n)),
    call('scmp.i8', ({ x, y }) => Number(x > y) - Number(x < y), undefined, 'i8'),
    overflows('uadd', ({ a, b }) => (a + b) >> n !== 0n),
    overflows('ssub', ({ x, y }) => x - y !== clamp(x - y, lowest, highest)),
    overflows('smul', ({ x, y }) => x * y !== clamp(x * y, lowest, highest)),
    overflows('umul', ({ a, b }) => (a * b) >> n !== 0n),
    ...(bits > 128
      ? []
      : [
          [
            'bitcast double %real to i64',
            'i64',
            ({ x }) => new BigUint64Array(Float64Array.of(Number(x)).buffer)[0],
            `%real = sitofp ${t} %a to double`,
          ],
        ]),
  ];
}

const LANES = 32;
const WORDS = 8;

// The operands are loaded from a table, a pair for each lane, so that nothing is folded.
test.each(WIDTHS)('arithmetic on i%i agrees with BigInt', (bits) => {
  const t = `i${bits}`;
  const top = 1n << BigInt(bits);
  const number = fc.oneof(
    fc.bigInt(0n, top - 1n),
    fc.constantFrom(0n, 1n, top - 1n, top / 2n, top / 2n - 1n),
    fc.bigInt(0n, 99n).map((n) => n % top),
  );
  const inputs = fc.sample(fc.record({ a: number, b: number, count: fc.bigInt(0n, BigInt(bits - 1)) }), LANES);
  const cases = operations(bits);
  const row = `[3 x ${t}]`;
  const table = `@table = global [${LANES} x ${row}] [${inputs.map(({ a, b, count }) => `${row} [${t} ${a}, ${t} ${b}, ${t} ${count}]`)}]`;
  const body = [
    '%lane = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()',
    ...['a', 'b', 'count'].map(
      (name, i) =>
        `%${name}.at = getelementptr ${row}, ptr @table, i32 %lane, i32 ${i}\n%${name} = load ${t}, ptr %${name}.at`,
    ),
    ...cases.map(
      ([text, type, , before = ''], i) =>
        `${before}\n%r${i} = ${text}\n%at${i} = getelementptr [${cases.length} x [${WORDS} x i32]], ptr %out, i32 %lane, i32 ${i}\nstore ${type} %r${i}, ptr %at${i}`,
    ),
  ];
  const { out, verdict } = runModule(kernelModule(body.join('\n'), table), {
    block: LANES,
    words: LANES * cases.length * WORDS,
  });
  expect(verdict).toBe('ok');
  const wrong = inputs.flatMap((input, lane) =>
    cases.flatMap(([text, type, meaning], i) => {
      const wanted = meaning({ ...input, x: BigInt.asIntN(bits, input.a), y: BigInt.asIntN(bits, input.b) });
      const start = (lane * cases.length + i) * WORDS;
      const got = out.slice(start, start + WORDS).reduceRight((high, word) => (high << 32n) | BigInt(word), 0n);
      return wanted === undefined || got === BigInt.asUintN(Number(type.slice(1)), BigInt(wanted))
        ? []
        : [{ text, ...input, got, wanted }];
    }),
  );
  expect(wrong.slice(0, 3)).toEqual([]);
});
