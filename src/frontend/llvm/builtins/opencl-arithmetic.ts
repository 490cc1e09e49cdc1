import type { Operand } from '../../../isa/operands.ts';
import { bitsOf, elementOf, type Scalar } from '../layout.ts';
import { toFloat } from '../lower/casts.ts';
import { Floats } from '../lower/floats.ts';
import { Integers } from '../lower/integers.ts';
import {
  absolute,
  absoluteDifference,
  countBits,
  funnelShift,
  halvingAdd,
  multiply24,
  multiplyHigh,
  saturate,
  saturating,
  widened,
} from './bits.ts';
import type { BuiltinCall, BuiltinResult, Rule } from './call.ts';
import { convertToInteger, rounding } from './conversions.ts';
import { formula } from './math.ts';

const isFloat = (call: BuiltinCall): boolean => elementOf(call.value(0).type).kind === 'float';

function convert(call: BuiltinCall, signed: boolean, toUnsigned: string, saturated: string, mode: string): Scalar[] {
  const bits = bitsOf(call.type);
  const { suffix } = rounding(mode);
  return call.map((value) => {
    if (elementOf(call.type).kind === 'float') {
      const to = new Floats(call.code, call.type);
      return isFloat(call)
        ? call.floats().convert(value[0], to, suffix)
        : toFloat(call.integers(), value, signed, to, suffix);
    }
    if (isFloat(call)) return convertToInteger(call.floats(), value[0], !toUnsigned, bits, mode || 'rtz');
    return saturated
      ? saturate(call.integers(), value, signed, bits, !toUnsigned)
      : call.integers().resize(value, bits, signed);
  });
}

/** True is 1 in a scalar and -1 in a vector. */
function relation(call: BuiltinCall, test: (floats: Floats, ...args: Operand[]) => Operand): Scalar[] {
  const truth = new Integers(call.code, 1);
  return call.map((...args) =>
    truth.resize([test(call.floats(), ...args.flat())], bitsOf(call.type), call.type.kind === 'vector'),
  );
}

const RELATIONS = new Map(
  Object.entries({
    equal: 'oeq',
    notequal: 'une',
    greater: 'ogt',
    greaterequal: 'oge',
    less: 'olt',
    lessequal: 'ole',
    lessgreater: 'one',
    ordered: 'ord',
    unordered: 'uno',
  }),
);

function isNormal(floats: Floats, x: Operand): Operand {
  const least = 2 ** ({ 16: -14, 32: -126 }[floats.bits] ?? -1022);
  return floats.code.apply('and.i32', formula('isfinite')(floats, x), floats.test('oge', floats.op('abs', x), least));
}

const dot = (floats: Floats, a: readonly Operand[], b: readonly Operand[]): Operand =>
  a.slice(1).reduce((sum, x, i) => floats.op('fma', x, b[i + 1], sum), floats.op('mul', a[0], b[0]));

function geometric(call: BuiltinCall, name: string): BuiltinResult {
  const floats = call.floats();
  const [a, b] = call.args.map((_, i) => call.scalars(i).flat());
  if (name === 'dot') return dot(floats, a, b);
  if (name === 'cross') {
    const term = (i: number, j: number): Operand => floats.op('mul', a[i % 3], b[j % 3]);
    return a.map((_, i) => [i < 3 ? floats.op('sub', term(i + 1, i + 2), term(i + 2, i + 1)) : floats.constant(0)]);
  }
  const vector = name === 'distance' ? a.map((x, i) => floats.op('sub', x, b[i])) : a;
  const length = floats.op('sqrt', dot(floats, vector, vector));
  return name === 'normalize'
    ? a.map((x) => [floats.choose(floats.test('oeq', length, 0), x, floats.op('div', x, length))])
    : length;
}

const COMMON = new Map<string, (floats: Floats, ...args: Operand[]) => Operand>(
  Object.entries({
    degrees: (f, x) => f.op('mul', x, 180 / Math.PI),
    radians: (f, x) => f.op('mul', x, Math.PI / 180),
    mix: (f, x, y, a) => f.op('fma', f.op('sub', y, x), a, x),
    step: (f, edge, x) => f.choose(f.test('olt', x, edge), 0, 1),
    sign: (f, x) => f.choose(f.test('one', x, 0), f.op('copysign', 1, x), f.choose(f.test('uno', x, x), 0, x)),
    smoothstep: (f, low, high, x) => {
      const t = formula('saturate')(f, f.op('div', f.op('sub', x, low), f.op('sub', high, low)));
      return f.op('mul', f.op('mul', t, t), f.op('fma', t, -2, 3));
    },
  }),
);

function shuffle(call: BuiltinCall): Scalar[] {
  const elements = call.args.slice(0, -1).flatMap((_, i) => call.scalars(i));
  const integers = call.integers(-1);
  return call.scalars(-1).map((index) => {
    const position = integers.apply('and', index, integers.constant(elements.length - 1));
    return elements.reduce((other, element, i) =>
      integers.select(integers.compare('ne', position, integers.constant(i)), other, element),
    );
  });
}

export function arithmeticRules(signed: boolean): Rule[] {
  type Each = (integers: Integers, ...args: Scalar[]) => Scalar | Operand;
  const each =
    (lower: Each) =>
    (call: BuiltinCall): Scalar[] =>
      call.map((...args) => lower(call.integers(), ...args));
  const extreme = (call: BuiltinCall, name: string, a: Scalar, b: Scalar): Scalar =>
    isFloat(call) ? [call.floats().op(name, a[0], b[0])] : call.integers().apply(`${signed ? 's' : 'u'}${name}`, a, b);
  return [
    [
      /^convert_(u?)(?:char|short|int|long|half|float|double)\d*(_sat)?(?:_(rt[ezpn]))?$/,
      (call, ...groups) => convert(call, signed, groups[0], groups[1], groups[2]),
    ],
    [/^(min|max)$/, (call, name) => call.map((a, b) => extreme(call, name, a, b))],
    [/^clamp$/, (call) => call.map((x, low, high) => extreme(call, 'min', extreme(call, 'max', x, low), high))],
    [/^abs$/, each((n, x) => (signed ? absolute(n, x) : x))],
    [/^abs_diff$/, each((n, a, b) => absoluteDifference(n, signed, a, b))],
    [/^(add|sub)_sat$/, (call, name) => each((n, a, b) => saturating(n, name, signed, a, b))(call)],
    [/^(r?)hadd$/, (call, up) => each((n, a, b) => halvingAdd(n, signed, up !== '', a, b))(call)],
    [/^(clz|ctz|popc)(?:ount)?$/, (call, name) => each((n, x) => countBits(n, name, x))(call)],
    [/^m(?:ul|ad)_hi$/, each((n, a, b, c = n.constant(0)) => n.apply('add', multiplyHigh(n, signed, a, b), c))],
    [/^m(?:ul|ad)24$/, each((n, [a], [b], c = n.constant(0)) => n.apply('add', [multiply24(n.code, signed, a, b)], c))],
    [
      /^mad_sat$/,
      each((n, a, b, c) => {
        const [wide, widen] = widened(n, signed, 2 * n.bits);
        return saturate(
          wide,
          wide.apply('add', wide.apply('mul', widen(a), widen(b)), widen(c)),
          signed,
          n.bits,
          signed,
        );
      }),
    ],
    [/^rotate$/, each((n, x, count) => funnelShift(n, true, x, x, count))],
    [
      /^upsample$/,
      each((n, high, low) => {
        const wide = new Integers(n.code, 2 * n.bits);
        return wide.apply(
          'or',
          wide.apply('shl', n.resize(high, wide.bits), wide.constant(n.bits)),
          n.resize(low, wide.bits),
        );
      }),
    ],
    [/^bitselect$/, each((n, a, b, mask) => n.apply('xor', a, n.apply('and', n.apply('xor', a, b), mask)))],
    [
      /^select$/,
      (call) =>
        each((n, a, b, c) =>
          n.select(call.type.kind === 'vector' ? n.isNegative(c) : n.compare('ne', c, n.constant(0)), b, a),
        )(call),
    ],
    [
      /^(any|all)$/,
      (call, name) =>
        each((n, x) => n.isNegative(x))(call)
          .flat()
          .reduce((a, b) => call.code.apply(name === 'any' ? 'or.i32' : 'and.i32', a, b)),
    ],
    [/^(isnan|isinf|isfinite|signbit)$/, (call, name) => relation(call, formula(name))],
    [/^isnormal$/, (call) => relation(call, isNormal)],
    [
      new RegExp(`^is(${[...RELATIONS.keys()].join('|')})$`),
      (call, name) => relation(call, (f, a, b) => f.compare(RELATIONS.get(name) ?? name, a, b)),
    ],
    [/^(?:fast_)?(dot|cross|length|distance|normalize)$/, geometric],
    ...[...COMMON].map(
      ([name, lower]): Rule => [
        new RegExp(`^${name}$`),
        (call) => call.map((...args) => lower(call.floats(), ...args.flat())),
      ],
    ),
    [/^shuffle2?$/, shuffle],
    [/^nan$/, (call) => call.map(() => new Floats(call.code, call.type).constant(Number.NaN))],
  ];
}
