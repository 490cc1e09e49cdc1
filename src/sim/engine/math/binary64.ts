const view = new DataView(new ArrayBuffer(8));

const FRACTION_BITS = 52;
const MIN_NORMAL_EXPONENT = -1022;
const MAX_EXPONENT = 1023;
/** The weight of a subnormal's last bit. */
const MIN_EXPONENT = MIN_NORMAL_EXPONENT - FRACTION_BITS;

/** Exactly 2^exponent, for the exponent of a normal number. */
export function powerOfTwo(exponent: number): number {
  view.setUint32(0, (exponent + MAX_EXPONENT) << 20);
  view.setUint32(4, 0);
  return view.getFloat64(0);
}

/** The floor of log2 |x|, for a finite x other than zero. */
export function exponentOf(x: number): number {
  view.setFloat64(0, x);
  const biased = (view.getUint32(0) >>> 20) & 0x7ff;
  return biased === 0 ? exponentOf(x * powerOfTwo(64)) - 64 : biased - MAX_EXPONENT;
}

export function hasOddSignificand(x: number): boolean {
  view.setFloat64(0, x);
  return (view.getUint32(4) & 1) === 1;
}

/** The neighbour of x on the side that the sign of `direction` gives. */
export function nextDouble(x: number, direction: number): number {
  if (x === 0) return Math.sign(direction) * Number.MIN_VALUE;
  view.setFloat64(0, x);
  const low = view.getUint32(4) + (x > 0 === direction > 0 ? 1 : -1);
  view.setUint32(0, view.getUint32(0) + Math.floor(low / 2 ** 32));
  view.setUint32(4, low);
  return view.getFloat64(0);
}

/** significand × 2^exponent, with no limit on precision or range. */
export interface Exact {
  readonly significand: bigint;
  readonly exponent: number;
}

export function exact(x: number): Exact {
  if (x === 0) return { significand: 0n, exponent: 0 };
  const exponent = Math.max(exponentOf(x) - FRACTION_BITS, MIN_EXPONENT);
  return { significand: BigInt(scaleExactly(x, -exponent)), exponent };
}

export function exactProduct(a: number, b: number): Exact {
  const [x, y] = [exact(a), exact(b)];
  return { significand: x.significand * y.significand, exponent: x.exponent + y.exponent };
}

export function exactSum(x: Exact, y: Exact): Exact {
  const exponent = Math.min(x.exponent, y.exponent);
  const aligned = (term: Exact): bigint => term.significand << BigInt(term.exponent - exponent);
  return { significand: aligned(x) + aligned(y), exponent };
}

export function roundToNearest({ significand, exponent }: Exact): number {
  if (significand === 0n) return 0;
  if (significand < 0n) return -roundToNearest({ significand: -significand, exponent });
  const leading = exponent + significand.toString(2).length - 1;
  if (leading > MAX_EXPONENT) return Infinity;
  if (leading < MIN_EXPONENT - 1) return 0;
  const last = Math.max(leading - FRACTION_BITS, MIN_EXPONENT, exponent);
  const dropped = BigInt(last - exponent);
  const kept = significand >> dropped;
  const pastHalf = 2n * (significand - (kept << dropped)) - (1n << dropped);
  return scaleExactly(Number(pastHalf > 0n ? kept + 1n : pastHalf === 0n ? kept + (kept & 1n) : kept), last);
}

/** In two steps, because the power of two alone may be out of range. */
function scaleExactly(x: number, exponent: number): number {
  return x * powerOfTwo(exponent >> 1) * powerOfTwo(exponent - (exponent >> 1));
}

export function ldexp(x: number, count: number): number {
  if (count >= MIN_NORMAL_EXPONENT && count <= MAX_EXPONENT) return x * powerOfTwo(count);
  if (x === 0 || !Number.isFinite(x)) return x;
  const { significand, exponent } = exact(x);
  return roundToNearest({ significand, exponent: exponent + count });
}
