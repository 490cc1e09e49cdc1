// What the routines of levels 2 and 3 have in common: products of matrices that are stored in part.

import { isNarrow } from '../common/elements.ts';
import type { LibraryMemory } from '../common/memory.ts';
import { inPlace } from '../common/messages.ts';
import { band, matrix, type Operand, packed, type Scalar, triangle } from '../common/operands.ts';
import { pure, type Task } from '../common/tasks.ts';
import { conjugate, isZero } from '../math/complex.ts';
import type { Matrix, Transposition } from '../math/matrix.ts';
import { addProduct } from '../math/product.ts';
import type { Triangle } from '../math/triangular.ts';
import type { BlasArguments } from './glossary.ts';

/** The transposition that leaves a matrix as it is: `T` for a symmetric one, and `C` for a Hermitian one. */
export type Symmetry = 'T' | 'C';

export interface Factor {
  readonly operand: Operand;
  readonly how?: Transposition;
  /** Fills in what is not stored. */
  complete?(stored: Matrix): Matrix;
}

/** The triangle of A that a routine uses, in full, band or packed storage. A unit diagonal is not stored. */
export function storedTriangle({ A, AP, lda, reach, uplo, diag }: BlasArguments, order: number): Operand {
  const whole = AP
    ? packed(AP, order, uplo)
    : reach === undefined
      ? matrix(A, order, order, lda)
      : band(A, order, order, { lower: 0, upper: 0, [uplo]: reach }, lda);
  return triangle(whole, uplo, diag === 'unit');
}

export const symmetricFactor = (args: BlasArguments, order: number, symmetry: Symmetry): Factor => ({
  operand: storedTriangle(args, order),
  complete: (stored) => stored.mirror(args.uplo, symmetry),
});

export const triangularFactor = (args: BlasArguments, order: number): Factor => ({
  operand: storedTriangle(args, order),
  how: args.trans,
  complete: (stored) => (args.diag === 'unit' ? stored.withUnitDiagonal() : stored),
});

export const readTriangle = (memory: LibraryMemory, operand: Operand, { uplo, diag }: BlasArguments): Triangle => ({
  matrix: memory.read(operand),
  fill: uplo,
  isUnit: diag === 'unit',
});

export interface Update {
  readonly alpha: Scalar;
  /** Pairs of factors. */
  readonly products: readonly (readonly [Factor, Factor])[];
  readonly beta: Scalar;
  readonly output: Operand;
  /** What beta multiplies, if that is not the output. */
  readonly addend?: Operand;
  /** If so, the second product has alpha's conjugate, and the diagonal is real. */
  readonly isHermitian?: boolean;
  /** If so, the output may not be one of the factors. */
  readonly isOutOfPlace?: boolean;
}

const isSameArray = (factor: Operand, output: Operand): boolean =>
  factor.place.address === output.place.address && factor.rows * factor.columns > 0 && output.rows * output.columns > 1;

/** output = alpha·(the sum of the products) + beta·output. What a zero multiplies is not read. */
export const update = ({ alpha, products, beta, output, addend = output, isHermitian, isOutOfPlace }: Update): Task =>
  pure((memory) => {
    if (output.rows * output.columns === 0) return;
    const factor = memory.scalar(alpha);
    const sums = memory.scaled(memory.scalar(beta), addend);
    for (const [i, pair] of isZero(factor) ? [] : products.entries()) {
      if (isOutOfPlace && pair.some(({ operand }) => isSameArray(operand, output)))
        memory.api.fail(inPlace(memory.api.name));
      const [a, b] = pair.map(({ operand, complete = (stored) => stored }) => complete(memory.read(operand)));
      const isExact = pair.every(({ operand }) => isNarrow(operand.place.element));
      const options = { transA: pair[0].how, transB: pair[1].how, isExact };
      addProduct(isHermitian && i > 0 ? conjugate(factor) : factor, a, b, sums, options);
    }
    memory.write(output, isHermitian ? sums.withRealDiagonal() : sums);
  });
