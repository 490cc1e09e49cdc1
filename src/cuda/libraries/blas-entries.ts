// The prototypes of the BLAS routines, and which operands each reads and writes.

import type { Blocking } from '../../sim/index.ts';
import type { ApiCall } from '../api/call.ts';
import { Handles } from '../api/handles.ts';
import { address, type Fields, INT, LONG_LONG, type ValuesOf } from '../table/c-types.ts';
import { ApiError, call, type Entry, type Outcome } from '../table/entry.ts';
import {
  addProducts,
  type BlasContext,
  hostScalar,
  type Matrix,
  matrix,
  run,
  scalar,
  swap,
  vector,
} from './blas-routines.ts';
import { HANDLE, OPERATION } from './blas-types.ts';
import { type Element, I32 } from './elements.ts';

export class Contexts extends Handles<BlasContext> {
  constructor() {
    super('a BLAS handle');
  }
}

/** A call whose first parameter is the handle. */
export function withHandle<Parameters extends Fields>(
  parameters: Parameters,
  body: (api: ApiCall, context: BlasContext, args: ValuesOf<Parameters>) => Outcome,
  overloads?: string,
): Entry {
  const run = (api: ApiCall, args: ValuesOf<Fields>): Outcome => {
    if (args.handle === 0n) throw new ApiError('CUBLAS_STATUS_NOT_INITIALIZED');
    return body(api, api.process.stateOf(Contexts).get(api, args.handle as bigint), args as ValuesOf<Parameters>);
  };
  return call<Fields>({ handle: HANDLE, ...parameters }, run, { overloads });
}

export const transposes = (api: ApiCall, operation: keyof typeof OPERATION.numbers | undefined): boolean =>
  (operation ?? api.reject('cudaErrorInvalidValue')) !== 'CUBLAS_OP_N';

export const GEMM_SHAPE = { transa: OPERATION, transb: OPERATION, m: INT, n: INT, k: INT };

interface Gemm extends ValuesOf<typeof GEMM_SHAPE>, Record<'alpha' | 'A' | 'B' | 'beta' | 'C', bigint> {
  readonly lda: number;
  readonly ldb: number;
  readonly ldc: number;
  readonly strideA?: number;
  readonly strideB?: number;
  readonly strideC?: number;
  readonly batchCount?: number;
}

/** @param elements are those of A, B, C and the scalars. */
export function gemm(api: ApiCall, context: BlasContext, args: Gemm, elements: readonly Element[]): Blocking {
  const { m, n, k, batchCount: count } = args;
  const [ofA, ofB = ofA, ofC = ofA, ofScalars = ofA] = elements;
  return run(api, context, {
    scalars: [scalar(ofScalars, args.alpha), scalar(ofScalars, args.beta)],
    inputs: [
      { ...matrix(ofA, args.A, m, k, args.lda, transposes(api, args.transa)), count, stride: args.strideA },
      { ...matrix(ofB, args.B, k, n, args.ldb, transposes(api, args.transb)), count, stride: args.strideB },
    ],
    output: { ...matrix(ofC, args.C, m, n, args.ldc), count, stride: args.strideC },
    updates: 'scaled',
    compute: ([alpha], [a, b], c) => addProducts(alpha, a, b, c, m, n, k),
  });
}

type TwoVectors = Record<'n' | 'incx' | 'incy', number> & Record<'x' | 'y', bigint>;

/** @param elements are those of x, y and alpha. */
export function axpy(
  api: ApiCall,
  context: BlasContext,
  args: TwoVectors & { alpha: bigint },
  elements: readonly Element[],
): Blocking {
  const [ofX, ofY, ofAlpha] = elements;
  return run(api, context, {
    scalars: [scalar(ofAlpha, args.alpha)],
    inputs: [vector(ofX, args.x, args.n, args.incx)],
    output: vector(ofY, args.y, args.n, args.incy),
    updates: 'always',
    compute: ([factor], [x], y) => addScaled(factor, x, y),
  });
}

/** @param elements are those of x, y and the result. */
export function dot(
  api: ApiCall,
  context: BlasContext,
  args: TwoVectors & { result: bigint },
  elements: readonly Element[],
): Blocking {
  const [ofX, ofY, ofResult] = elements;
  return run(api, context, {
    inputs: [vector(ofX, args.x, args.n, args.incx), vector(ofY, args.y, args.n, args.incy)],
    output: scalar(ofResult, args.result),
    isReduction: true,
    compute: (_, [x, y], output) => output.set([x.reduce((sum, value, i) => sum + value * y[i], 0)]),
  });
}

/** A matrix whose factor is 0 need not be valid. */
export const isRead = (api: ApiCall, context: BlasContext, factor: Matrix, input: Matrix): boolean =>
  context.hasDeviceScalars ? input.address !== 0n : hostScalar(api, factor) !== 0;

export function addScaled(factor: number, values: Float64Array, sums: Float64Array): void {
  for (let i = 0; factor !== 0 && i < sums.length; i++) sums[i] += factor * values[i];
}

/** The routines for one type of element. */
export function routinesFor(spelling: string, element: Element) {
  const [IN, OUT] = [address(`const ${spelling} *`), address(`${spelling} *`)];
  const X = { x: IN, incx: INT };
  const reduction = (fold: (values: Float64Array) => number, result = element): Entry =>
    withHandle({ n: INT, ...X, result: result === I32 ? address('int *') : OUT }, (api, context, args) =>
      run(api, context, {
        inputs: [vector(element, args.x, args.incx > 0 ? args.n : 0, args.incx || 1)],
        output: scalar(result, args.result),
        isReduction: true,
        compute: (_, [x], output) => output.set([fold(x)]),
      }),
    );
  /** BLAS counts from 1. */
  const indexOf = (isBetter: (a: number, b: number) => boolean): Entry =>
    reduction(
      (x) =>
        x.reduce(
          (best, value, i) => (best === 0 || isBetter(Math.abs(value), Math.abs(x[best - 1])) ? i + 1 : best),
          0,
        ),
      I32,
    );
  return {
    gemm: withHandle(
      { ...GEMM_SHAPE, alpha: IN, A: IN, lda: INT, B: IN, ldb: INT, beta: IN, C: OUT, ldc: INT },
      (api, context, args) => gemm(api, context, args, [element]),
    ),
    gemmStridedBatched: withHandle(
      {
        ...GEMM_SHAPE,
        ...{ alpha: IN, A: IN, lda: INT, strideA: LONG_LONG, B: IN, ldb: INT, strideB: LONG_LONG },
        ...{ beta: IN, C: OUT, ldc: INT, strideC: LONG_LONG, batchCount: INT },
      },
      (api, context, args) => gemm(api, context, args, [element]),
    ),
    geam: withHandle(
      {
        ...{ transa: OPERATION, transb: OPERATION, m: INT, n: INT },
        ...{ alpha: IN, A: IN, lda: INT, beta: IN, B: IN, ldb: INT, C: OUT, ldc: INT },
      },
      (api, context, { transa, transb, m, n, alpha, A, lda, beta, B, ldb, C, ldc }) => {
        const terms = [
          { factor: scalar(element, alpha), input: matrix(element, A, m, n, lda, transposes(api, transa)) },
          { factor: scalar(element, beta), input: matrix(element, B, m, n, ldb, transposes(api, transb)) },
        ].filter(({ factor, input }) => isRead(api, context, factor, input));
        return run(api, context, {
          scalars: terms.map(({ factor }) => factor),
          inputs: terms.map(({ input }) => input),
          partlyUsed: context.hasDeviceScalars ? terms.map(({ input }) => input) : [],
          output: matrix(element, C, m, n, ldc),
          compute(factors, inputs, c) {
            c.fill(0);
            for (const [i, input] of inputs.entries()) addScaled(factors[i], input, c);
          },
        });
      },
    ),
    gemv: withHandle(
      { trans: OPERATION, m: INT, n: INT, alpha: IN, A: IN, lda: INT, ...X, beta: IN, y: OUT, incy: INT },
      (api, context, { trans, m, n, alpha, A, lda, x, incx, beta, y, incy }) => {
        const [rows, columns] = transposes(api, trans) ? [n, m] : [m, n];
        return run(api, context, {
          scalars: [scalar(element, alpha), scalar(element, beta)],
          inputs: [matrix(element, A, rows, columns, lda, transposes(api, trans)), vector(element, x, columns, incx)],
          output: vector(element, y, rows, incy),
          updates: 'scaled',
          compute: ([factor], [a, b], c) => addProducts(factor, a, b, c, rows, 1, columns),
        });
      },
    ),
    ger: withHandle(
      { m: INT, n: INT, alpha: IN, ...X, y: IN, incy: INT, A: OUT, lda: INT },
      (api, context, { m, n, alpha, x, incx, y, incy, A, lda }) =>
        run(api, context, {
          scalars: [scalar(element, alpha)],
          inputs: [vector(element, x, m, incx), vector(element, y, n, incy)],
          output: matrix(element, A, m, n, lda),
          updates: 'always',
          compute: ([factor], [a, b], c) => addProducts(factor, a, b, c, m, n, 1),
        }),
    ),
    axpy: withHandle({ n: INT, alpha: IN, ...X, y: OUT, incy: INT }, (api, context, args) =>
      axpy(api, context, args, [element, element, element]),
    ),
    scal: withHandle({ n: INT, alpha: IN, x: OUT, incx: INT }, (api, context, { n, alpha, x, incx }) =>
      run(api, context, {
        scalars: [scalar(element, alpha)],
        inputs: [],
        output: vector(element, x, incx > 0 ? n : 0, incx || 1),
        updates: 'always',
        compute: ([factor], _, values) => values.set(values.map((value) => factor * value)),
      }),
    ),
    copy: withHandle({ n: INT, ...X, y: OUT, incy: INT }, (api, context, { n, x, incx, y, incy }) =>
      run(api, context, {
        inputs: [vector(element, x, n, incx)],
        output: vector(element, y, n, incy),
        compute: (_, [values], output) => output.set(values),
      }),
    ),
    swap: withHandle({ n: INT, x: OUT, incx: INT, y: OUT, incy: INT }, (api, context, { n, x, incx, y, incy }) =>
      swap(api, context, vector(element, x, n, incx), vector(element, y, n, incy)),
    ),
    dot: withHandle({ n: INT, ...X, y: IN, incy: INT, result: OUT }, (api, context, args) =>
      dot(api, context, args, [element, element, element]),
    ),
    nrm2: reduction((x) => Math.sqrt(x.reduce((sum, value) => sum + value * value, 0))),
    asum: reduction((x) => x.reduce((sum, value) => sum + Math.abs(value), 0)),
    amax: indexOf((a, b) => a > b),
    amin: indexOf((a, b) => a < b),
  };
}
