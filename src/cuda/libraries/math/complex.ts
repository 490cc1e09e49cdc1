/** Every routine is written for complex numbers. A real one has an `im` of 0. */
export interface Complex {
  readonly re: number;
  readonly im: number;
}

export const real = (re: number): Complex => ({ re, im: 0 });
export const [ZERO, ONE, MINUS_ONE] = [0, 1, -1].map(real);

export const isZero = ({ re, im }: Complex): boolean => re === 0 && im === 0;
export const modulus = ({ re, im }: Complex): number => (im === 0 ? Math.abs(re) : Math.hypot(re, im));
/** What BLAS and LAPACK compare and sum in place of the modulus. */
export const taxicab = ({ re, im }: Complex): number => Math.abs(re) + Math.abs(im);

export const conjugate = ({ re, im }: Complex): Complex => ({ re, im: 0 - im });
export const negated = ({ re, im }: Complex): Complex => ({ re: -re, im: 0 - im });
export const plus = (a: Complex, b: Complex): Complex => ({ re: a.re + b.re, im: a.im + b.im });
export const minus = (a: Complex, b: Complex): Complex => ({ re: a.re - b.re, im: a.im - b.im });

// Real numbers take a path of their own, so that an infinity does not meet an imaginary 0 and make a NaN.

export function times(a: Complex, b: Complex): Complex {
  if (a.im === 0 && b.im === 0) return real(a.re * b.re);
  return { re: a.re * b.re - a.im * b.im, im: a.re * b.im + a.im * b.re };
}

export function over(a: Complex, b: Complex): Complex {
  if (b.im === 0) return { re: a.re / b.re, im: a.im && a.im / b.re };
  const size = real(modulus(b));
  return times(over(a, size), over(conjugate(b), size));
}

/** The number of modulus 1 in the same direction. That of 0 is 1. */
export const phase = (a: Complex): Complex => (isZero(a) ? ONE : over(a, real(modulus(a))));
