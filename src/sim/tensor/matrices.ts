import { ELEMENT_BITS, MAX_MATRIX_COLUMNS, MAX_MATRIX_ROWS, type MatrixForm, storedShape } from '../../isa/matrix.ts';

const MAX_DEPTH = 64;

/**
 * One product's matrices, row-major and packed, with each element's bits in a word. A double takes two words, and 32
 * single bits count as one element.
 */
export class Matrices {
  readonly a = new Int32Array(MAX_MATRIX_ROWS * MAX_DEPTH);
  readonly b = new Int32Array(MAX_DEPTH * MAX_MATRIX_COLUMNS);
  /** C, and then D. */
  readonly c = new Int32Array(MAX_MATRIX_ROWS * MAX_MATRIX_COLUMNS);
  /** For each element of A, the row of B that it multiplies. That is its own column unless A is sparse. */
  readonly partners = new Int32Array(MAX_MATRIX_ROWS * MAX_DEPTH);
}

/** The elements in a row of A, or in a column of B. */
export const depthOf = (form: MatrixForm, role: 'a' | 'b'): number =>
  storedShape(form, role).k / (ELEMENT_BITS[form.a] === 1 ? 32 : 1);
