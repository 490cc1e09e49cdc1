import { hasOddSignificand, nextDouble } from '../math/binary64.ts';
import { sumError } from '../math/fma.ts';

/** a × b + c for floats. The product is exact in a double, and the sum is rounded to odd, so a float takes it correctly. */
export function fusedSingle(a: number, b: number, c: number): number {
  const sum = a * b + c;
  const lost = Number.isFinite(sum) ? sumError(a * b, c, sum) : 0;
  return lost === 0 || hasOddSignificand(sum) ? sum : nextDouble(sum, lost);
}
