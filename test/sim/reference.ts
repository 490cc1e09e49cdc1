// What each opcode gives, on bits, from exact rational arithmetic. It shares no code with the simulator.

const FORMATS = { f16: [5n, 10n], f32: [8n, 23n], f64: [11n, 52n] };
/** Stands for any NaN. */
export const NAN = 'NaN';

const abs = (n) => (n < 0n ? -n : n);
const length = (n) => BigInt(n === 0n ? 0 : n.toString(2).length);
const scaled = ({ n, d }, power) => (power < 0n ? { n, d: d << -power } : { n: n << power, d });

/** A magnitude n / d with a sign. Infinity is 1 / 0 and NaN is 0 / 0. */
export function decode(bits, type) {
  const [exponentBits, fractionBits] = FORMATS[type];
  const top = (1n << exponentBits) - 1n;
  const [exponent, fraction] = [(bits >> fractionBits) & top, bits % (1n << fractionBits)];
  const negative = ((bits >> (exponentBits + fractionBits)) & 1n) === 1n;
  if (exponent === top) return { negative, n: fraction ? 0n : 1n, d: 0n };
  const n = exponent ? fraction + (1n << fractionBits) : fraction;
  return { negative, ...scaled({ n, d: 1n }, (exponent || 1n) - top / 2n - fractionBits) };
}

export const isNan = ({ n, d }) => n === 0n && d === 0n;
const signed = ({ negative, n }) => (negative ? -n : n);
const negated = (x) => ({ ...x, negative: !x.negative });
const whole = (value) => ({ negative: value < 0n, n: abs(value), d: 1n });
const NOT_A_NUMBER = { negative: false, n: 0n, d: 0n };

function roundMagnitude({ negative, n, d }, mode) {
  const [quotient, rest] = [n / d, n % d];
  if (mode) return quotient + BigInt(rest > 0n && mode === (negative ? 'rd' : 'ru'));
  return quotient + BigInt(2n * rest > d || (2n * rest === d && quotient % 2n === 1n));
}

function encode(x, type, mode) {
  if (isNan(x)) return NAN;
  const [exponentBits, fractionBits] = FORMATS[type];
  const top = (1n << exponentBits) - 1n;
  const [sign, infinity] = [BigInt(x.negative) << (exponentBits + fractionBits), top << fractionBits];
  if (x.n === 0n || x.d === 0n) return x.n ? sign | infinity : sign;
  const estimate = length(x.n) - length(x.d);
  const { n, d } = scaled(x, -estimate);
  const biased = estimate - BigInt(n < d) + top / 2n;
  const binade = biased > 1n ? biased : 1n;
  const units = roundMagnitude({ ...x, ...scaled(x, top / 2n + fractionBits - binade) }, mode);
  const magnitude = ((binade - 1n) << fractionBits) + units;
  if (magnitude < infinity) return sign | magnitude;
  return sign | (!mode || mode === (x.negative ? 'rd' : 'ru') ? infinity : infinity - 1n);
}

function add(x, y, mode) {
  if (isNan(x) || isNan(y)) return NOT_A_NUMBER;
  if (x.d === 0n && y.d === 0n) return x.negative === y.negative ? x : NOT_A_NUMBER;
  const sum = signed(x) * y.d + signed(y) * x.d;
  const zeroIsNegative = x.negative === y.negative ? x.negative : mode === 'rd';
  return { negative: sum === 0n ? zeroIsNegative : sum < 0n, n: abs(sum), d: x.d * y.d };
}

const multiply = (x, y) => ({ negative: x.negative !== y.negative, n: x.n * y.n, d: x.d * y.d });
const inverse = (x) => ({ ...x, n: x.d, d: x.n });

/** To 100 bits past the operand's, and then nudged if that was not exact. */
function squareRoot(x) {
  if (x.n === 0n) return x;
  if (x.negative || x.d === 0n) return x.negative ? NOT_A_NUMBER : x;
  const square = (x.n * x.d) << 200n;
  let root = 1n << (length(square) / 2n + 1n);
  while (root * root > square) root = (root + square / root) / 2n;
  return { negative: false, n: 2n * root + BigInt(root * root !== square), d: x.d << 101n };
}

/** Negative, zero or positive, or NaN if they are unordered. */
function compare(x, y) {
  if (isNan(x) || isNan(y)) return NaN;
  return Number(x.d === 0n && y.d === 0n ? signed(x) - signed(y) : signed(x) * y.d - signed(y) * x.d);
}

const extreme = (wantsLess) => (x, y) => {
  if (isNan(x) || isNan(y)) return isNan(x) ? y : x;
  return (compare(x, y) === 0 ? x.negative : compare(x, y) < 0) === wantsLess ? x : y;
};

const toWhole = (mode) => (x) => (x.d === 0n ? x : { ...x, n: roundMagnitude(x, mode), d: 1n });
const clamp = (value, low, high) => (abs(value - low) - abs(value - high) + low + high) / 2n;

const FLOAT = {
  add,
  sub: (x, y, mode) => add(x, negated(y), mode),
  mul: multiply,
  div: (x, y) => multiply(x, inverse(y)),
  fma: (x, y, z, mode) => add(multiply(x, y), z, mode),
  sqrt: squareRoot,
  rsqrt: (x) => inverse(squareRoot(x)),
  neg: negated,
  abs: (x) => ({ ...x, negative: false }),
  copysign: (x, y) => ({ ...x, negative: y.negative }),
  min: extreme(true),
  max: extreme(false),
  floor: toWhole('rd'),
  ceil: toWhole('ru'),
  trunc: toWhole('rz'),
  rint: toWhole(),
  ldexp: (x, count) => ({ ...x, ...scaled(x, clamp(count, -3000n, 3000n)) }),
};

const digits = (a, width) => [...a.toString(2).padStart(Number(width), '0')];

const INTEGER = {
  mov: (a) => a,
  select: (condition, a, b) => (condition ? a : b),
  add: (a, b) => a + b,
  sub: (a, b) => a - b,
  mul: (a, b) => a * b,
  and: (a, b) => a & b,
  or: (a, b) => a | b,
  xor: (a, b) => a ^ b,
  div: (a, b) => (b ? a / b : -1n),
  rem: (a, b) => (b ? a % b : a),
  min: (a, b) => (a + b - abs(a - b)) / 2n,
  max: (a, b) => (a + b + abs(a - b)) / 2n,
  mulhi: (a, b, width) => (a * b) >> width,
  abs,
  popc: (a, width) => digits(a, width).filter((digit) => digit === '1').length,
  clz: (a, width) => width - length(a),
  ctz: (a, width) => (a ? digits(a, width).reverse().indexOf('1') : width),
  brev: (a, width) => BigInt(`0b${digits(a, width).reverse().join('')}`),
  shl: (a, count, width) => a << (count & (width - 1n)),
  shr: (a, count, width) => a >> (count & (width - 1n)),
};

const RELATIONS = {
  eq: (order) => order === 0,
  ne: (order) => order !== 0,
  lt: (order) => order < 0,
  le: (order) => order <= 0,
  gt: (order) => order > 0,
  ge: (order) => order >= 0,
};

const bitsIn = (type) => Number(type.slice(1));

function interpret(bits, type) {
  if (type[0] === 'f') return decode(bits, type);
  return type[0] === 's' ? BigInt.asIntN(bitsIn(type), bits) : bits;
}

function convert(value, to, mode) {
  if (to[0] === 'f') return encode(typeof value === 'bigint' ? whole(value) : value, to, mode);
  if (typeof value === 'bigint') return BigInt.asUintN(bitsIn(to), value);
  const limit = 1n << BigInt(bitsIn(to) - Number(to[0] === 's'));
  const truncated = value.d === 0n ? signed(value) * limit : signed(value) / value.d;
  return BigInt.asUintN(bitsIn(to), clamp(truncated, to[0] === 's' ? -limit : 0n, limit - 1n));
}

export function reference(opcode, operandTypes, args) {
  const [name, type, ...rest] = opcode.split('.');
  if (name === 'cvt') return convert(interpret(args[0], rest[0]), type, rest[1]);
  const values = args.map((bits, index) => interpret(bits, operandTypes[index]));
  if (name in RELATIONS) {
    return BigInt(RELATIONS[name](type[0] === 'f' ? compare(...values) : Number(values[0] - values[1])));
  }
  if (type[0] === 'f') return encode(FLOAT[name](...values, rest[0]), type, rest[0]);
  return BigInt.asUintN(bitsIn(type), BigInt(INTEGER[name](...values, BigInt(bitsIn(type)))));
}
