import { minus, modulus, over, times } from './complex.ts';
import type { Matrix } from './matrix.ts';
import { swapRows } from './vectors.ts';

/**
 * Replaces b with x, where A·x = b, by elimination with row exchanges.
 * @param diagonals has an odd number of vectors, the lowest first. Element i of each is in row i of A.
 */
export function solveBanded(diagonals: readonly Matrix[], b: Matrix): Matrix {
  const [order, reach] = [b.rows, diagonals.length >> 1];
  // Exchanges double the reach above the diagonal.
  const band = b.blank(3 * reach + 1, order);
  const at = (row: number, column: number): number => row * band.rows + column - row + reach;
  for (const [d, diagonal] of diagonals.entries()) for (let i = 0; i < order; i++) band.set(d, i, diagonal.at(i));
  const endOf = (row: number): number => Math.min(order, row + 2 * reach + 1);

  for (let k = 0; k < order; k++) {
    const last = Math.min(order - 1, k + reach);
    let best = k;
    for (let i = k + 1; i <= last; i++) if (modulus(band.at(at(i, k))) > modulus(band.at(at(best, k)))) best = i;
    swapRows(b, k, best);
    for (let j = k; best !== k && j < endOf(k); j++) {
      const old = band.at(at(k, j));
      band.put(at(k, j), band.at(at(best, j)));
      band.put(at(best, j), old);
    }
    for (let i = k + 1; i <= last; i++) {
      const factor = over(band.at(at(i, k)), band.at(at(k, k)));
      for (let j = k; j < endOf(k); j++) band.put(at(i, j), minus(band.at(at(i, j)), times(factor, band.at(at(k, j)))));
      for (let j = 0; j < b.columns; j++) b.set(i, j, minus(b.get(i, j), times(factor, b.get(k, j))));
    }
  }

  for (let column = 0; column < b.columns; column++) {
    for (let i = order - 1; i >= 0; i--) {
      let rest = b.get(i, column);
      for (let j = i + 1; j < endOf(i); j++) rest = minus(rest, times(band.at(at(i, j)), b.get(j, column)));
      b.set(i, column, over(rest, band.at(at(i, i))));
    }
  }
  return b;
}
