/*
 * Conversions between floats and halves in integer arithmetic, with no branch, for one value or for a vector. They round
 * to nearest, and give the same NaNs as math/half.ts.
 */
import type { Code } from './wasm.ts';

/** Arithmetic on 32-bit words. A result may be used several times. */
export interface Words {
  constant(bits: number): Code;
  apply(name: 'add' | 'sub' | 'and' | 'or', a: Code, b: Code): Code;
  /** To the left, or to the right with zeros if the count is negative. */
  shift(value: Code, count: number): Code;
  /** On the floats that have these bits. */
  addFloats(a: Code, b: Code): Code;
  /** For words below 2 ** 31. */
  ifBelow(value: Code, limit: number, then: Code, otherwise: Code): Code;
}

/** How many more bits of fraction a float has, and what its exponent's bias adds to its bits. */
const EXTRA_BITS = 13;
const REBIAS = (127 - 15) << 23;
const HALF = { sign: 0x8000, leastNormal: 0x400, infinity: 0x7c00, nan: 0x7fff };
const FLOAT = { sign: 2 ** 31, infinity: 0x7f800000, nan: 0x7fc00000 };
/** As the bits of floats: 2 ** -14, 2 ** 16, and 0.5, whose last place is a half's least subnormal. */
const LEAST_NORMAL = REBIAS + (1 << 23);
const TOO_LARGE = REBIAS + (31 << 23);
const ONE_HALF = 126 << 23;

export function halfToFloat({ constant, apply, shift, addFloats, ifBelow }: Words, half: Code): Code {
  const magnitude = apply('and', half, constant(HALF.sign - 1));
  const moved = shift(magnitude, EXTRA_BITS);
  const subnormal = addFloats(apply('add', moved, constant(LEAST_NORMAL)), constant(FLOAT.sign + LEAST_NORMAL));
  const finite = ifBelow(magnitude, HALF.leastNormal, subnormal, apply('add', moved, constant(REBIAS)));
  const unsigned = ifBelow(magnitude, HALF.infinity, finite, constant(FLOAT.infinity));
  const sign = shift(apply('and', half, constant(HALF.sign)), 16);
  return ifBelow(magnitude, HALF.infinity + 1, apply('or', unsigned, sign), constant(FLOAT.nan));
}

export function floatToHalf({ constant, apply, shift, addFloats, ifBelow }: Words, float: Code): Code {
  const magnitude = apply('and', float, constant(FLOAT.sign - 1));
  const subnormal = apply('sub', addFloats(magnitude, constant(ONE_HALF)), constant(ONE_HALF));
  // Just under half a place, and the place's own bit, carry into it exactly when the value rounds up.
  const isOdd = apply('and', shift(magnitude, -EXTRA_BITS), constant(1));
  const rounded = apply('add', apply('add', magnitude, constant(2 ** (EXTRA_BITS - 1) - 1 - REBIAS)), isOdd);
  const finite = ifBelow(magnitude, LEAST_NORMAL, subnormal, shift(rounded, -EXTRA_BITS));
  const unsigned = ifBelow(magnitude, TOO_LARGE, finite, constant(HALF.infinity));
  const sign = apply('and', shift(float, -16), constant(HALF.sign));
  return ifBelow(magnitude, FLOAT.infinity + 1, apply('or', unsigned, sign), constant(HALF.nan));
}
