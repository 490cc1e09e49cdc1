import { BINARY_MATH, UNARY_MATH } from '../../../isa/opcodes.ts';
import { int32, type Operand } from '../../../isa/operands.ts';
import { bitsOf, elementOf, type Scalar } from '../layout.ts';
import { toInteger, truncate } from '../lower/casts.ts';
import { DOUBLE, Floats } from '../lower/floats.ts';
import { Integers } from '../lower/integers.ts';
import { store } from '../lower/memory.ts';
import { integerType, type Type } from '../syntax/tree.ts';
import { unsupported } from '../unsupported.ts';
import type { Builtin, BuiltinCall } from './call.ts';

type Formula = (f: Floats, ...args: Operand[]) => Operand;

const { PI, SQRT1_2, SQRT2 } = Math;
const INFINITY = Number.POSITIVE_INFINITY;

const opcode =
  (name: string): Formula =>
  (f, ...args) =>
    f.op(name, ...args);

/** A function too rare for an opcode, which the simulator computes for one lane at a time. */
const native = (name: string): Formula =>
  precise(({ code }, ...args) =>
    code.define(64, (dest) => ({ kind: 'native', name: `math.${name}`, dests: [dest], args })),
  );

/** Computes in double precision, for a formula whose steps would each lose a bit of a float. */
const precise =
  (formula: Formula): Formula =>
  (f, ...args) => {
    const double = new Floats(f.code, DOUBLE);
    return double.convert(formula(double, ...args.map((arg) => f.convert(arg, double))), f);
  };

const either = (f: Floats, a: Operand, b: Operand): Operand => f.code.apply('or.i32', a, b);
const fromInteger = (f: Floats, n: Operand): Operand => f.code.apply('cvt.f64.s32', n);
const isNegative = (f: Floats, x: Operand): Operand => new Integers(f.code, f.bits).isNegative([x]);
const scale: Formula = (f, x, n) => f.round(f.code.apply(`ldexp.${f.suffix}`, f.widen(x), f.code.resize(n, 32)));
const hypotenuse: Formula = (f, ...args) => args.reduce((a, b) => f.op('hypot', a, b));
const reciprocal = (formula: Formula): Formula => precise((f, ...args) => f.op('div', 1, formula(f, ...args)));

function withInteger(formula: Formula): Formula {
  return (f, x, n) => precise((double, wide) => formula(double, wide, fromInteger(f, n)))(f, x);
}

/** `min` or `max` as IEEE 754-2019 has them: NaN wins, and minus zero is below zero. */
const propagating =
  (name: string): Formula =>
  (f, a, b) => {
    const tie = f.code.apply(`${name === 'min' ? 'or' : 'and'}.i${a.width}`, a, b);
    return f.choose(f.test('uno', a, b), f.op('add', a, b), f.choose(f.test('oeq', a, b), tie, f.op(name, a, b)));
  };

const byMagnitude =
  (predicate: string, tie: string): Formula =>
  (f, a, b) => {
    const [x, y] = [f.op('abs', a), f.op('abs', b)];
    return f.choose(f.test(predicate, x, y), a, f.choose(f.test(predicate, y, x), b, f.op(tie, a, b)));
  };

/** Reduces the argument exactly first, so that whole numbers give zero. */
const sinPi: Formula = (f, x) => {
  const turn = f.op('remainder', x, 2);
  const folded = f.choose(
    f.test('ogt', f.op('abs', turn), 0.5),
    f.op('sub', f.op('copysign', f.constant(1), turn), turn),
    turn,
  );
  return f.choose(f.test('oeq', folded, 0), f.op('copysign', 0, x), f.op('sin', f.op('mul', folded, PI)));
};
const cosPi: Formula = (f, x) => sinPi(f, f.op('sub', 0.5, f.op('abs', f.op('remainder', x, 2))));

const nextAfter: Formula = (f, x, toward) => {
  const integers = new Integers(f.code, f.bits);
  const shrinks = f.code.apply('xor.i32', f.test('ogt', x, toward), isNegative(f, x));
  const [neighbour] = integers.apply('add', [x], integers.select(shrinks, integers.constant(-1), integers.constant(1)));
  const [least] = integers.select(
    isNegative(f, toward),
    integers.constant((1n << BigInt(f.bits - 1)) + 1n),
    integers.constant(1),
  );
  const moved = f.choose(f.test('oeq', x, toward), toward, f.choose(f.test('oeq', x, 0), least, neighbour));
  return f.choose(f.test('uno', x, toward), f.op('add', x, toward), moved);
};

const exponentOf: Formula = (f, x) => {
  const [exponent] = toInteger(f, f.op('logb', x), true, 32);
  return f.code.select(f.test('uno', x, x), int32(-(2 ** 31)), exponent);
};

const isFiniteValue: Formula = (f, x) => f.test('olt', f.op('abs', x), INFINITY);
const binaryExponent: Formula = (f, x) =>
  f.code.select(
    either(f, f.test('oeq', x, 0), f.code.not(isFiniteValue(f, x))),
    int32(0),
    f.code.apply('add.i32', exponentOf(f, x), int32(1)),
  );
const significand: Formula = (f, x) => scale(f, x, f.code.apply('sub.i32', int32(0), binaryExponent(f, x)));
const fraction = (f: Floats, x: Operand, whole: string): Operand =>
  f.choose(f.test('oeq', f.op('abs', x), INFINITY), 0, f.op('sub', x, f.op(whole, x)));

const bessel = (kind: string): [string, Formula][] => [
  [`${kind}n`, (f, n, x) => withInteger(native(`${kind}n`))(f, x, n)],
  ...[0, 1].map((n): [string, Formula] => [`${kind}${n}`, (f, x) => withInteger(native(`${kind}n`))(f, x, int32(n))]),
];

/** The quotient's sign and its last three bits, which is all that C promises. */
const lowQuotient: Formula = (f, x, y) => {
  const double = new Floats(f.code, DOUBLE);
  const [a, b] = [x, y].map((value) => f.convert(value, double));
  const reduced = double.op('fmod', a, double.op('mul', b, 8));
  const quotient = double.op('div', double.op('sub', reduced, double.op('remainder', a, b)), b);
  return f.code.apply('cvt.s32.f64', double.op('rint', quotient));
};

const gammaSign: Formula = (f, x) => f.code.select(isNegative(f, f.op('tgamma', x)), int32(-1), int32(1));

const names = (list: string, formula: Formula): [string, Formula][] => list.split(' ').map((name) => [name, formula]);

/** Functions of C's `math.h`, under their names for doubles. */
const STANDARD = new Map<string, Formula>([
  ...[
    ...UNARY_MATH.filter((name) => name !== 'rsqrt'),
    ...BINARY_MATH,
    ...'sqrt floor ceil trunc rint copysign fma'.split(' '),
  ].map((name): [string, Formula] => [name, opcode(name)]),
  ...names('nearbyint roundeven', opcode('rint')),
  ...names('ldexp scalbn scalbln', scale),
  ...names('isfinite finite', isFiniteValue),
  ...bessel('j'),
  ...bessel('y'),
  ...Object.entries<Formula>({
    fabs: opcode('abs'),
    fmin: opcode('min'),
    fmax: opcode('max'),
    fdim: (f, a, b) => f.choose(f.test('ole', a, b), 0, f.op('sub', a, b)),
    nextafter: nextAfter,
    ilogb: exponentOf,
  }),
]);

/** Those of LLVM, CUDA, AMD's library and OpenCL. */
const EXTENDED = new Map<string, Formula>([
  ...STANDARD,
  ...names('fmuladd mad', opcode('fma')),
  ...names('minnum minimumnum', opcode('min')),
  ...names('maxnum maximumnum', opcode('max')),
  ...names('minimum fminimum', propagating('min')),
  ...names('maximum fmaximum', propagating('max')),
  ...names('divide fdivide', opcode('div')),
  ...names('recip rcp', (f, x) => f.op('div', 1, x)),
  ...names('powi pown', withInteger(opcode('pow'))),
  ...['erfinv', 'erfcinv', 'erfcx'].map((name): [string, Formula] => [name, native(name)]),
  ...names('i0 cyl_bessel_i0', native('i0')),
  ...names('i1 cyl_bessel_i1', native('i1')),
  ...names(
    'normcdfinv ncdfinv',
    precise((f, p) => f.op('mul', native('erfcinv')(f, f.op('mul', p, 2)), -SQRT2)),
  ),
  ...names('norm3d norm4d', precise(hypotenuse)),
  ...names('rhypot rnorm3d rnorm4d', reciprocal(hypotenuse)),
  ...['asin', 'acos', 'atan', 'atan2'].map((name): [string, Formula] => [
    `${name}pi`,
    precise((f, ...args) => f.op('div', f.op(name, ...args), PI)),
  ]),
  ...Object.entries<Formula>({
    rsqrt: opcode('rsqrt'),
    powr: opcode('pow'),
    canonicalize: (_, x) => x,
    saturate: (f, x) => f.op('min', f.op('max', x, 0), 1),
    rcbrt: reciprocal(opcode('cbrt')),
    rootn: withInteger((f, x, n) => {
      const root = f.op('pow', f.op('abs', x), f.op('div', 1, n));
      return f.choose(
        f.test('une', f.op('fmod', n, 2), 0),
        f.op('copysign', root, x),
        f.choose(f.test('olt', x, 0), Number.NaN, root),
      );
    }),
    sinpi: precise(sinPi),
    cospi: precise(cosPi),
    tanpi: precise((f, x) => f.op('div', sinPi(f, x), cosPi(f, x))),
    normcdf: precise((f, x) => f.op('mul', f.op('erfc', f.op('mul', x, -SQRT1_2)), 0.5)),
    maxmag: byMagnitude('ogt', 'max'),
    minmag: byMagnitude('olt', 'min'),
    isnan: (f, x) => f.test('une', x, x),
    isinf: (f, x) => f.test('oeq', f.op('abs', x), INFINITY),
    signbit: isNegative,
  }),
]);

/** Functions with two results. C returns the first and stores the second; `sincos` stores both. */
const PAIRS = new Map<string, [Formula, Formula]>(
  Object.entries<[Formula, Formula]>({
    sincos: [opcode('sin'), opcode('cos')],
    sincospi: [precise(sinPi), precise(cosPi)],
    frexp: [significand, binaryExponent],
    remquo: [opcode('remainder'), lowQuotient],
    lgamma_r: [opcode('lgamma'), gammaSign],
    modf: [(f, x) => f.op('copysign', fraction(f, x, 'trunc'), x), opcode('trunc')],
    fract: [
      (f, x) =>
        f.choose(
          f.test('oeq', fraction(f, x, 'floor'), 1),
          nextAfter(f, f.constant(1), f.constant(0)),
          fraction(f, x, 'floor'),
        ),
      opcode('floor'),
    ],
  }),
);

export function formula(name: string): Formula {
  return EXTENDED.get(name) ?? unsupported(`the function ${name}`);
}

function pair(call: BuiltinCall, name: string, formulas: readonly Formula[]): Scalar[] {
  const inputs = name === 'remquo' ? 2 : 1;
  const results = formulas.map((each) => call.map((...args) => each(call.floats(), ...args.flat()), inputs));
  const { type } = call.value(0);
  const integers: Type = type.kind === 'vector' ? { ...type, element: integerType(32) } : integerType(32);
  const stored = results.splice(results.length - (call.args.length - inputs));
  for (const [i, result] of stored.entries())
    store(call.context, call.address(i + inputs), /frexp|remquo|_r/.test(name) ? integers : type, result);
  return results.flat();
}

export function mathFunction(name: string): Builtin | undefined {
  const formulas = PAIRS.get(name);
  if (formulas) return (call) => pair(call, name, formulas);
  const whole = /^ll?(rint|round)$/.exec(name)?.[1];
  if (whole)
    return (call) =>
      call.map(([x]) => truncate(call.floats(), call.floats().op(whole, x), true, bitsOf(elementOf(call.type))));
  const each = EXTENDED.get(name);
  const real = /^[jy]n$/.test(name) ? 1 : 0;
  return each && ((call) => call.map((...args) => each(call.floats(real), ...args.flat())));
}

const isStandard = (name: string): boolean =>
  STANDARD.has(name) || /^(sincos|frexp|modf|remquo|ll?(rint|round))$/.test(name);

/** Approximate variants, such as `__nv_fast_sinf`, are computed as the precise ones. A device's `long double` is a double. */
export function findMath(symbol: string): Builtin | undefined {
  const bare = /^llvm\.(\w+)\.|^__ocml_(?:native_)?(\w+)_f\d+$/.exec(symbol);
  if (bare) return mathFunction(bare[1] ?? bare[2]);
  const name = symbol.replace(/^__nv_(fast_)?/, '');
  const spellings = [name, name.replace(name === symbol ? /[fl]$/ : /[fd]$/, '')];
  return spellings
    .filter((spelling) => name !== symbol || isStandard(spelling))
    .map(mathFunction)
    .find(Boolean);
}
