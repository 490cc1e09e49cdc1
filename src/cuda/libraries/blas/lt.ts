// cuBLASLt's product of matrices, with the epilogues that add a bias and apply an activation.

import type { Blocking } from '../../../sim/index.ts';
import type { ApiCall } from '../../api/call.ts';
import {
  ADDRESS,
  CONST_ADDRESS,
  constPointerTo,
  INT,
  LONG_LONG,
  pointerTo,
  SIZE,
  type ValuesOf,
} from '../../table/c-types.ts';
import { call, type Entries } from '../../table/entry.ts';
import { STREAM } from '../../types/common.ts';
import { isNarrow } from '../common/elements.ts';
import { Kind, ObjectType } from '../common/objects.ts';
import { matrix, type Operand, type Scalar, shapeOf, transposed, vector } from '../common/operands.ts';
import { forEachMember, runOnStream, type Task } from '../common/tasks.ts';
import { type ArgumentsOf, choiceOf, ELEMENT_TYPE, loadScalar, optional } from '../common/terms.ts';
import { isZero, ONE } from '../math/complex.ts';
import { addProduct } from '../math/product.ts';
import { addMultiple } from '../math/vectors.ts';
import { COMPUTE_TYPE, OPERATION } from './cublas-types.ts';
import * as types from './lt-types.ts';

const relu = (x: number): number => Math.max(x, 0);
/** The approximation that cuBLAS's manual gives. */
const gelu = (x: number): number => 0.5 * x * (1 + Math.tanh(Math.sqrt(2 / Math.PI) * (x + 0.044715 * x ** 3)));

const EPILOGUE = choiceOf<{ hasBias?: true; activation?: (x: number) => number }>(types.EPILOGUE, {
  CUBLASLT_EPILOGUE_DEFAULT: {},
  CUBLASLT_EPILOGUE_RELU: { activation: relu },
  CUBLASLT_EPILOGUE_GELU: { activation: gelu },
  CUBLASLT_EPILOGUE_BIAS: { hasBias: true },
  CUBLASLT_EPILOGUE_RELU_BIAS: { hasBias: true, activation: relu },
  CUBLASLT_EPILOGUE_GELU_BIAS: { hasBias: true, activation: gelu },
});

const PRODUCT_FIELDS = {
  ...{ computeType: COMPUTE_TYPE, scaleType: ELEMENT_TYPE, pointerMode: types.POINTER_MODE },
  ...{
    transA: OPERATION,
    transB: OPERATION,
    epilogue: optional(EPILOGUE),
    bias: ADDRESS,
    biasType: optional(ELEMENT_TYPE),
  },
};
const LAYOUT_FIELDS = {
  ...{ type: ELEMENT_TYPE, order: types.ORDER, rows: SIZE, cols: SIZE, ld: LONG_LONG, count: INT, stride: LONG_LONG },
};

const HANDLE = new ObjectType(new Kind('a BLASLt handle'), types.HANDLE);
const PRODUCT = new ObjectType(
  new Kind<ArgumentsOf<typeof PRODUCT_FIELDS>>('a matmul descriptor', { transA: 'N', transB: 'N', bias: 0n }),
  types.PRODUCT,
  PRODUCT_FIELDS,
);
const LAYOUT = new ObjectType(
  new Kind<ArgumentsOf<typeof LAYOUT_FIELDS>>('a matrix layout', { count: 1, stride: 0 }),
  types.LAYOUT,
  LAYOUT_FIELDS,
);
const PREFERENCE = new ObjectType(new Kind('a matmul preference'), types.PREFERENCE, { workspaceBytes: SIZE });

const MATMUL = {
  ...{ handle: types.HANDLE, operation: types.PRODUCT, alpha: CONST_ADDRESS },
  ...{ A: CONST_ADDRESS, Adesc: types.LAYOUT, B: CONST_ADDRESS, Bdesc: types.LAYOUT, beta: CONST_ADDRESS },
  ...{ C: CONST_ADDRESS, Cdesc: types.LAYOUT, D: ADDRESS, Ddesc: types.LAYOUT },
  ...{ algo: constPointerTo(types.ALGORITHM), workspace: ADDRESS, workspaceSize: SIZE, stream: STREAM },
};

function operandOf(
  address: bigint,
  { type, order, rows, cols, ld, stride }: ArgumentsOf<typeof LAYOUT_FIELDS>,
): Operand {
  const place = { address, element: type, stride };
  return order === 'row' ? transposed(matrix(place, cols, rows, ld)) : matrix(place, rows, cols, ld);
}

/** D = activation(alpha·op(A)·op(B) + beta·C + bias) */
function matmul(api: ApiCall, args: ValuesOf<typeof MATMUL>): Blocking {
  HANDLE.kind.get(api, args.handle);
  const {
    scaleType,
    pointerMode,
    transA,
    transB,
    epilogue = {},
    bias,
    biasType,
  } = PRODUCT.kind.get(api, args.operation);
  const layouts = [args.Adesc, args.Bdesc, args.Cdesc, args.Ddesc].map((layout) => LAYOUT.kind.get(api, layout));
  const [a, b, c, d] = [args.A, args.B, args.C, args.D].map((address, i) => operandOf(address, layouts[i]));
  const [[m, k], [depth, n]] = [shapeOf(a, transA), shapeOf(b, transB)];
  api.require(k === depth && [c, d].every((operand) => `${shapeOf(operand)}` === `${[m, n]}`));
  api.require(layouts.every(({ count }) => count === layouts[0].count));
  const [alpha, beta] = [args.alpha, args.beta].map((address): Scalar => {
    const place = { address, element: scaleType, stride: 0 };
    return pointerMode === 'device' ? place : loadScalar(api, place);
  });
  const biases = vector({ address: bias, element: biasType ?? d.place.element, stride: 0 }, m);
  const isExact = isNarrow(a.place.element) && isNarrow(b.place.element);
  const task: Task = (memory) => {
    const [factor, sums] = [memory.scalar(alpha), memory.scaled(memory.scalar(beta), c)];
    if (!isZero(factor)) addProduct(factor, memory.read(a), memory.read(b), sums, { transA, transB, isExact });
    const column = epilogue.hasBias && memory.read(biases);
    if (column) for (let j = 0; j < n; j++) addMultiple(ONE, column, sums.column(j));
    if (epilogue.activation) sums.re.set(sums.re.map(epilogue.activation));
    memory.write(d, sums);
  };
  return runOnStream(api, args.stream, forEachMember(layouts[0].count, task));
}

export const LT_TYPES = [types.EPILOGUE, types.POINTER_MODE.type, types.ORDER.type];

export const ltCalls = (): Entries => ({
  cublasLtCreate: HANDLE.creator(),
  cublasLtDestroy: HANDLE.destroyer(),

  cublasLtMatmulDescCreate: PRODUCT.creator('computeType scaleType'),
  cublasLtMatmulDescInit: PRODUCT.initializer('computeType scaleType'),
  cublasLtMatmulDescSetAttribute: PRODUCT.attributeSetter(types.PRODUCT_ATTRIBUTE),
  cublasLtMatmulDescDestroy: PRODUCT.destroyer(),

  cublasLtMatrixLayoutCreate: LAYOUT.creator('type rows cols ld'),
  cublasLtMatrixLayoutInit: LAYOUT.initializer('type rows cols ld'),
  cublasLtMatrixLayoutSetAttribute: LAYOUT.attributeSetter(types.LAYOUT_ATTRIBUTE),
  cublasLtMatrixLayoutDestroy: LAYOUT.destroyer(),

  // There is one algorithm, and it needs no workspace.
  cublasLtMatmulPreferenceCreate: PREFERENCE.creator(),
  cublasLtMatmulPreferenceInit: PREFERENCE.initializer(),
  cublasLtMatmulPreferenceSetAttribute: PREFERENCE.attributeSetter(types.PREFERENCE_ATTRIBUTE),
  cublasLtMatmulPreferenceDestroy: PREFERENCE.destroyer(),
  cublasLtMatmulAlgoGetHeuristic: call(
    {
      ...{ handle: types.HANDLE, operation: types.PRODUCT },
      ...{ Adesc: types.LAYOUT, Bdesc: types.LAYOUT, Cdesc: types.LAYOUT, Ddesc: types.LAYOUT },
      ...{
        preference: types.PREFERENCE,
        requested: INT,
        results: pointerTo(types.HEURISTIC),
        returned: pointerTo(INT),
      },
    },
    (api, { requested, results, returned }) => {
      api.require(requested > 0);
      api.store(results, { wavesCount: 1 });
      api.store(returned, 1);
    },
  ),

  cublasLtMatmul: call(MATMUL, matmul),
});
