import { ELEMENT_BITS, MAX_MATRIX_COLUMNS, type MatrixForm, storedShape } from '../../isa/matrix.ts';

/** It holds the largest matrix: a sparse product's B, of 64 rows. It is also a page of WebAssembly. */
export const PLANE_BYTES = 4 * 64 * MAX_MATRIX_COLUMNS;

/** Where each array is in its memory. A, B and C have two more planes each, for aligned-sums.ts. */
export const AT = { a: 0, b: 3 * PLANE_BYTES, c: 6 * PLANE_BYTES, partners: 9 * PLANE_BYTES, sums: 10 * PLANE_BYTES };
const PLANES = 11;

/**
 * One product's matrices, row-major and packed, with each element's bits in a word. A double takes two words, and 32
 * single bits count as one element.
 */
export class Matrices {
  readonly memory = new WebAssembly.Memory({ initial: PLANES, maximum: PLANES });
  readonly a = this.plane(AT.a);
  readonly b = this.plane(AT.b);
  /** C, and then D. */
  readonly c = this.plane(AT.c);
  /** For each element of A, the row of B that it multiplies. That is its own column unless A is sparse. */
  readonly partners = this.plane(AT.partners);
  /** Of floats, before they are rounded. */
  readonly sums = new Float64Array(this.memory.buffer, AT.sums, PLANE_BYTES / 8);

  private plane(at: number): Int32Array {
    return new Int32Array(this.memory.buffer, at, PLANE_BYTES / 4);
  }
}

let matrices: Matrices | undefined;

/** All products use the one, in turn. */
export function matrixMemory(): Matrices {
  matrices ??= new Matrices();
  return matrices;
}

/** The elements in a row of A, or in a column of B. */
export const depthOf = (form: MatrixForm, role: 'a' | 'b'): number =>
  storedShape(form, role).k / (ELEMENT_BITS[form.a] === 1 ? 32 : 1);
