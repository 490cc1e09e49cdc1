import { besselI, besselJ, besselY } from './bessel.ts';
import { erfcinv, erfcx, erfinv } from './special.ts';

/** The functions that are natives, and not opcodes. A Bessel function takes its order last. */
export const RARE_MATH: Readonly<Record<string, (...args: number[]) => number>> = {
  erfinv,
  erfcinv,
  erfcx,
  jn: besselJ,
  yn: besselY,
  i0: (x) => besselI(x, 0),
  i1: (x) => besselI(x, 1),
};
