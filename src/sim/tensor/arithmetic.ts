import { ELEMENT_BITS, MAX_MATRIX_COLUMNS, type MatrixElement, type MatrixForm } from '../../isa/matrix.ts';
import { fma } from '../engine/math/fma.ts';
import { multiplyFloats } from './floats.ts';
import { depthOf, type Matrices } from './matrices.ts';

/** Replaces C with A·B + C. It may change A and B too. */
export function multiplyMatrices(form: MatrixForm, matrices: Matrices): void {
  if (form.d === 'f64') multiplyDoubles(form, matrices);
  else if (form.a === 'b1') multiplyBits(form, matrices);
  else if (form.d === 's32') multiplyIntegers(form, matrices);
  else multiplyFloats(form, matrices);
}

/** A chain of fused multiply-adds, in the order of K. */
function multiplyDoubles({ m, n, k }: MatrixForm, matrices: Matrices): void {
  const [a, b, c] = [matrices.a, matrices.b, matrices.c].map(
    ({ buffer, byteOffset }) => new Float64Array(buffer, byteOffset),
  );
  for (let i = 0; i < m; i++)
    for (let j = 0; j < n; j++)
      for (let t = 0; t < k; t++) c[i * n + j] = fma(a[i * k + t], b[t * n + j], c[i * n + j]);
}

function countBits(word: number): number {
  let count = 0;
  for (let rest = word; rest !== 0; rest &= rest - 1) count++;
  return count;
}

function multiplyBits(form: MatrixForm, { a, b, c }: Matrices): void {
  const { m, n } = form;
  const [depth, differs] = [depthOf(form, 'a'), form.flags.includes('xor')];
  for (let i = 0; i < m; i++) {
    for (let t = 0; t < depth; t++) {
      const word = a[i * depth + t];
      for (let j = 0; j < n; j++) c[i * n + j] += countBits(differs ? word ^ b[t * n + j] : word & b[t * n + j]);
    }
  }
}

function extendSigns(elements: Int32Array, count: number, type: MatrixElement): void {
  const above = 32 - ELEMENT_BITS[type];
  if (type.startsWith('s')) for (let i = 0; i < count; i++) elements[i] = (elements[i] << above) >> above;
}

const rowSums = new Int32Array(MAX_MATRIX_COLUMNS);

function multiplyIntegers(form: MatrixForm, { a, b, c, partners }: Matrices): void {
  const { m, n } = form;
  const [depth, clamps] = [depthOf(form, 'a'), form.flags.includes('satfinite')];
  extendSigns(a, m * depth, form.a);
  extendSigns(b, depthOf(form, 'b') * n, form.b);
  for (let i = 0; i < m; i++) {
    rowSums.fill(0, 0, n);
    for (let at = i * depth; at < (i + 1) * depth; at++) {
      const factor = a[at];
      const row = partners[at] * n;
      for (let j = 0; j < n; j++) rowSums[j] += Math.imul(factor, b[row + j]);
    }
    for (let j = 0; j < n; j++) {
      const sum = rowSums[j] + c[i * n + j];
      c[i * n + j] = clamps ? Math.max(Math.min(sum, 2 ** 31 - 1), -(2 ** 31)) : sum;
    }
  }
}
