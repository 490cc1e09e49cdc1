// The meaning of the BLAS routines, as in the reference BLAS. Matrices are column-major.

import type { Blocking } from '../../sim/index.ts';
import type { ApiCall } from '../api/call.ts';
import type { MATH_MODE } from './blas-types.ts';
import type { Element } from './elements.ts';
import { type Operand, runOnStream } from './operands.ts';

export interface BlasContext {
  stream: bigint;
  /** Whether scalars and results are in device memory. */
  hasDeviceScalars: boolean;
  mathMode?: keyof typeof MATH_MODE.numbers;
}

/** Some columns of `rows` elements, `leading` apart, in each of `count` matrices that are `stride` apart. */
export interface Matrix {
  readonly element: Element;
  readonly address: bigint;
  readonly rows: number;
  readonly columns: number;
  readonly leading: number;
  readonly count?: number;
  readonly stride?: number;
  /** A vector with a negative increment starts at its far end. */
  readonly isReversed?: boolean;
  readonly isTransposed?: boolean;
}

export const vector = (element: Element, address: bigint, length: number, increment: number): Matrix => ({
  element,
  address,
  rows: 1,
  columns: Math.max(length, 0),
  leading: Math.abs(increment),
  isReversed: increment < 0,
});

export const scalar = (element: Element, address: bigint): Matrix => vector(element, address, 1, 1);

/** @param rows and `columns` are those that it has after it has been transposed. */
export function matrix(
  element: Element,
  address: bigint,
  rows: number,
  columns: number,
  leading: number,
  isTransposed = false,
): Matrix {
  return {
    element,
    address,
    leading,
    isTransposed,
    ...(isTransposed ? { rows: columns, columns: rows } : { rows, columns }),
  };
}

interface Routine {
  readonly scalars?: readonly Matrix[];
  readonly inputs: readonly Matrix[];
  readonly output: Matrix;
  /** Whether the output is read too. `scaled` is by the last scalar, and then a 0 means that it is not read. */
  readonly updates?: 'always' | 'scaled';
  readonly isReduction?: boolean;
  /** Inputs of which it may not use all, so that they need not have been written. */
  readonly partlyUsed?: readonly Matrix[];
  /** All arrays are packed, and have been transposed. It changes `output`. */
  compute(scalars: readonly number[], inputs: readonly Float64Array[], output: Float64Array): void;
}

function transposed(values: Float64Array, { rows, columns }: Matrix): Float64Array {
  const result = new Float64Array(values.length);
  for (let base = 0; base < values.length; base += rows * columns) {
    for (let j = 0; j < columns; j++)
      for (let i = 0; i < rows; i++) result[base + i * columns + j] = values[base + j * rows + i];
  }
  return result;
}

function decode(operand: Matrix, bytes: Uint8Array): Float64Array {
  const values = operand.element.decode(bytes);
  if (operand.isReversed) return values.reverse();
  return operand.isTransposed ? transposed(values, operand) : values;
}

function operandOf(matrix: Matrix, use: Operand['use']): Operand {
  const { element, address, rows, columns, leading, count = 1, stride = 0 } = matrix;
  return {
    box: { address, pitch: leading * element.bytes, slicePitch: stride * element.bytes },
    extent: { width: rows * element.bytes, height: columns, depth: count },
    use,
  };
}

export function hostScalar(api: ApiCall, { element, address }: Matrix): number {
  api.require(address);
  return element.decode(api.host.read(address, element.bytes))[0];
}

/** Exchanges two vectors of one length. */
export function* swap(api: ApiCall, { stream }: BlasContext, x: Matrix, y: Matrix): Blocking {
  if (x.columns === 0) return;
  yield* runOnStream(api, stream, [operandOf(x, 'both'), operandOf(y, 'both')], ([first, second]) => {
    const [ofX, ofY] = [decode(x, first), decode(y, second)];
    x.element.encode(first, x.isReversed ? ofY.reverse() : ofY);
    y.element.encode(second, y.isReversed ? ofX.reverse() : ofX);
  });
}

export function* run(api: ApiCall, { stream, hasDeviceScalars }: BlasContext, routine: Routine): Blocking {
  const { scalars = [], inputs, output, updates, isReduction } = routine;
  const all = [...inputs, ...(hasDeviceScalars ? scalars : []), output];
  api.require(all.every(({ rows, columns, count = 1 }) => Math.min(rows, columns, count) >= 0));
  api.require(all.every(({ rows, leading }) => leading >= rows));
  if (output.rows * output.columns === 0) return;
  const onHost = (hasDeviceScalars ? [] : scalars).map((one) => hostScalar(api, one));
  const reads = updates === 'always' || (updates === 'scaled' && onHost.at(-1) !== 0);
  const operands = all.map((operand) => ({
    ...operandOf(operand, operand !== output ? 'in' : reads ? 'both' : 'out'),
    mayBeOnHost: operand === output && isReduction && !hasDeviceScalars,
    mayBeUnused:
      operand === output
        ? hasDeviceScalars && updates === 'scaled'
        : onHost[0] === 0 || routine.partlyUsed?.includes(operand),
  }));
  yield* runOnStream(api, stream, operands, (memory) => {
    const arrays = all.map((operand, i) => decode(operand, memory[i]));
    const result = arrays.pop() as Float64Array;
    const factors = hasDeviceScalars ? arrays.slice(inputs.length).map(([value]) => value) : onHost;
    if (updates === 'scaled') scale(result, factors.at(-1) as number);
    routine.compute(factors, arrays, result);
    output.element.encode(memory[arrays.length], output.isReversed ? result.reverse() : result);
  });
}

/** A factor of 0 also clears NaNs. */
function scale(values: Float64Array, factor: number): void {
  for (let i = 0; i < values.length; i++) values[i] = factor === 0 ? 0 : factor * values[i];
}

/** Adds `alpha` times each m × k matrix of `a` times each k × n matrix of `b` to `c`. */
export function addProducts(
  alpha: number,
  a: Float64Array,
  b: Float64Array,
  c: Float64Array,
  m: number,
  n: number,
  k: number,
): void {
  for (let column = 0; column < c.length / m; column++) {
    const first = Math.floor(column / n) * m * k;
    const [target, factors] = [column * m, column * k];
    let l = 0;
    // Four columns of `a` at once, since most of the time goes in loading and storing `c`.
    for (; l + 4 <= k; l += 4) {
      const f0 = alpha * b[factors + l];
      const f1 = alpha * b[factors + l + 1];
      const f2 = alpha * b[factors + l + 2];
      const f3 = alpha * b[factors + l + 3];
      for (let i = 0, at = first + l * m; i < m; i++, at++)
        c[target + i] += f0 * a[at] + f1 * a[at + m] + f2 * a[at + 2 * m] + f3 * a[at + 3 * m];
    }
    for (; l < k; l++) {
      const factor = alpha * b[factors + l];
      for (let i = 0, at = first + l * m; i < m; i++, at++) c[target + i] += factor * a[at];
    }
  }
}
