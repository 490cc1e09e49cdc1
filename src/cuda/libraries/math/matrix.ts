import { type Complex, conjugate, ONE, real } from './complex.ts';

/** BLAS's letters for a matrix as it is, transposed, and transposed and conjugated. */
export type Transposition = 'N' | 'T' | 'C';
export type Fill = 'lower' | 'upper';

export const opposite = (fill: Fill): Fill => (fill === 'lower' ? 'upper' : 'lower');

/** A column-major matrix of doubles with no gaps. A vector is one column. A real matrix has no `im`. */
export class Matrix {
  constructor(
    readonly rows: number,
    readonly columns: number,
    readonly re: Float64Array,
    readonly im?: Float64Array,
  ) {}

  static zeros(rows: number, columns: number, isComplex = false): Matrix {
    const part = (): Float64Array => new Float64Array(rows * columns);
    return new Matrix(rows, columns, part(), isComplex ? part() : undefined);
  }

  static vector(values: ArrayLike<number>): Matrix {
    return new Matrix(values.length, 1, values instanceof Float64Array ? values : new Float64Array(values));
  }

  get length(): number {
    return this.re.length;
  }

  /** Zeros, which are complex if this is. */
  blank(rows = this.rows, columns = this.columns): Matrix {
    return Matrix.zeros(rows, columns, this.im !== undefined);
  }

  identity(rows = this.rows, columns = rows): Matrix {
    return this.blank(rows, columns).withUnitDiagonal();
  }

  copy(): Matrix {
    return new Matrix(this.rows, this.columns, this.re.slice(), this.im?.slice());
  }

  at(index: number): Complex {
    return { re: this.re[index], im: this.im ? this.im[index] : 0 };
  }

  put(index: number, { re, im }: Complex): void {
    this.re[index] = re;
    if (this.im) this.im[index] = im;
  }

  get(row: number, column: number): Complex {
    return this.at(column * this.rows + row);
  }

  set(row: number, column: number, value: Complex): void {
    this.put(column * this.rows + row, value);
  }

  /** A view of a column's rows from `first` up to `last`, which is left out. */
  column(column: number, first = 0, last = this.rows): Matrix {
    const [start, end] = [column * this.rows + first, column * this.rows + last];
    return new Matrix(end - start, 1, this.re.subarray(start, end), this.im?.subarray(start, end));
  }

  /** Copies another matrix in, as far as it fits, with its first element at a given place. */
  paste(source: Matrix, top = 0, left = 0): this {
    const rows = Math.min(source.rows, this.rows - top);
    for (let j = 0; j < Math.min(source.columns, this.columns - left); j++) {
      const [from, to] = [j * source.rows, (left + j) * this.rows + top];
      this.re.set(source.re.subarray(from, from + rows), to);
      if (source.im) this.im?.set(source.im.subarray(from, from + rows), to);
    }
    return this;
  }

  /** A copy that is cut, or filled out with zeros. */
  resized(rows: number, columns = this.columns): Matrix {
    return this.blank(rows, columns).paste(this);
  }

  /** A copy of some columns, in the order given. */
  pickColumns(columns: readonly number[]): Matrix {
    const result = this.blank(this.rows, columns.length);
    for (const [to, from] of columns.entries()) result.paste(this.column(from), 0, to);
    return result;
  }

  /** The vector of some elements, in the order given. */
  pick(indices: ArrayLike<number>): Matrix {
    const from = (part: Float64Array): Float64Array => {
      const result = new Float64Array(indices.length);
      for (let i = 0; i < result.length; i++) result[i] = part[indices[i]];
      return result;
    };
    return new Matrix(indices.length, 1, from(this.re), this.im && from(this.im));
  }

  /** It may share elements with this. */
  conjugated(): Matrix {
    return new Matrix(
      this.rows,
      this.columns,
      this.re,
      this.im?.map((value) => 0 - value),
    );
  }

  /** It may share elements with this. */
  transposed(how: Transposition = 'T'): Matrix {
    if (how === 'N') return this;
    const { rows, columns, re, im } = how === 'C' ? this.conjugated() : this;
    const flip = (part: Float64Array): Float64Array =>
      rows > 1 && columns > 1 ? transpose(part, rows, columns) : part;
    return new Matrix(columns, rows, flip(re), im && flip(im));
  }

  /** Changes this matrix, as the next two do. */
  withUnitDiagonal(): this {
    for (let i = 0; i < Math.min(this.rows, this.columns); i++) this.set(i, i, ONE);
    return this;
  }

  withRealDiagonal(): this {
    for (let i = 0; i < Math.min(this.rows, this.columns); i++) this.set(i, i, real(this.get(i, i).re));
    return this;
  }

  /** Fills one triangle in from the given one, so that the matrix equals its own transposition. */
  mirror(given: Fill, how: 'T' | 'C'): this {
    const reflected = (value: Complex): Complex => (how === 'C' ? conjugate(value) : value);
    for (let j = 0; j < this.columns; j++) {
      for (let i = j + 1; i < this.rows; i++) {
        if (given === 'lower') this.set(j, i, reflected(this.get(i, j)));
        else this.set(i, j, reflected(this.get(j, i)));
      }
    }
    return how === 'C' ? this.withRealDiagonal() : this;
  }
}

/** So many columns are read at once, which keeps the rows being written in the cache. */
const STRIP = 16;

function transpose(values: Float64Array, rows: number, columns: number): Float64Array {
  const result = new Float64Array(values.length);
  for (let left = 0; left < columns; left += STRIP) {
    const right = Math.min(left + STRIP, columns);
    for (let i = 0; i < rows; i++) for (let j = left; j < right; j++) result[i * columns + j] = values[j * rows + i];
  }
  return result;
}
