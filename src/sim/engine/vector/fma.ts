import { type Code, i32, op } from '../wasm.ts';
import { abs, add, double, type Keep, mul, sub } from './doubles.ts';

/*
 * For where relaxed SIMD is missing or does not fuse. These follow Boldo and Melquiond, "Emulation of a FMA and
 * correctly rounded sums" (2008): a sum that is rounded to odd can be rounded again without error.
 * Every vector here holds two doubles.
 */

/** The rounded sum and what rounding took from it (Knuth). */
function twoSum(a: Code, b: Code, keep: Keep): [Code, Code] {
  const sum = keep(add(a, b));
  const roundedB = keep(sub(sum, a));
  return [sum, keep(add(sub(a, sub(sum, roundedB)), sub(b, roundedB)))];
}

function sumToOdd(a: Code, b: Code, keep: Keep): Code {
  const [sum, error] = twoSum(a, b, keep);
  const inexact = keep(op('i64x2.shr_u', op('f64x2.gt', abs(error), double(0)), i32(63)));
  const overshot = op('v128.and', op('i64x2.shr_u', op('v128.xor', sum, error), i32(63)), inexact);
  return op('v128.or', op('i64x2.sub', sum, overshot), inexact);
}

/** For floats that were widened to doubles, whose product is exact. The result is ready to be narrowed. */
export function singleFma([a, b, c]: readonly Code[], keep: Keep): Code {
  return sumToOdd(keep(mul(a, b)), keep(c), keep);
}

const SPLITTER = 2 ** 27 + 1;
/** Above this, no part of a product underflows. */
const TINY = 2 ** -900;

/** The result, and the lanes in which it cannot be trusted because an operand is near the ends of the range. */
export function doubleFma([a, b, c]: readonly Code[], keep: Keep): { result: Code; extreme: Code } {
  const [[aHigh, aLow], [bHigh, bLow]] = [a, b].map((x) => {
    const scaled = keep(mul(x, double(SPLITTER)));
    const high = keep(sub(scaled, sub(scaled, x)));
    return [high, keep(sub(x, high))];
  });
  const product = keep(mul(a, b));
  const crossTerms = [mul(aHigh, bLow), mul(aLow, bHigh), mul(aLow, bLow)];
  const lostByProduct = keep(crossTerms.reduce(add, sub(mul(aHigh, bHigh), product)));
  const [head, lostBySum] = twoSum(product, c, keep);
  const tail = keep(sumToOdd(lostBySum, lostByProduct, keep));
  const isZero = (x: Code): Code => op('f64x2.eq', x, double(0));
  const notTiny = op('v128.or', op('f64x2.gt', abs(product), double(TINY)), op('v128.or', isZero(a), isZero(b)));
  // Adding a zero would lose the sign of a zero.
  const result = keep(op('v128.bitselect', head, add(head, tail), isZero(tail)));
  // An overflow in any step leaves an infinity or a NaN in the result.
  return { result, extreme: op('v128.not', op('v128.and', notTiny, isZero(sub(result, result)))) };
}
