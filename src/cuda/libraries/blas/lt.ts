// cuBLASLt's product of matrices, and the descriptors that it takes.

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
import { matrix, type Operand, type Scalar, shapeOf, transposed } from '../common/operands.ts';
import { forEachMember, pure, runOnStream, type Task } from '../common/tasks.ts';
import { type ArgumentsOf, ELEMENT_TYPE, loadScalar, optional } from '../common/terms.ts';
import { isZero } from '../math/complex.ts';
import type { Matrix } from '../math/matrix.ts';
import { addProduct } from '../math/product.ts';
import { COMPUTE_TYPE, OPERATION } from './cublas-types.ts';
import { EPILOGUE, finish } from './lt-epilogues.ts';
import * as types from './lt-types.ts';

const PRODUCT_FIELDS = {
  ...{ computeType: COMPUTE_TYPE, scaleType: ELEMENT_TYPE, pointerMode: types.POINTER_MODE },
  ...{
    transA: OPERATION,
    transB: OPERATION,
    epilogue: optional(EPILOGUE),
    bias: ADDRESS,
    biasType: optional(ELEMENT_TYPE),
  },
  ...{ aux: ADDRESS, auxLd: LONG_LONG, auxStride: LONG_LONG, biasStride: LONG_LONG },
};
const LAYOUT_FIELDS = {
  ...{ type: ELEMENT_TYPE, order: types.ORDER, rows: SIZE, cols: SIZE, ld: LONG_LONG, count: INT, stride: LONG_LONG },
};

const HANDLE = new ObjectType(new Kind('a BLASLt handle'), types.HANDLE);
const PRODUCT = new ObjectType(
  new Kind<ArgumentsOf<typeof PRODUCT_FIELDS>>('a matmul descriptor', {
    transA: 'N',
    transB: 'N',
    bias: 0n,
    biasStride: 0,
    aux: 0n,
    auxLd: 0,
    auxStride: 0,
  }),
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

/** D = epilogue(alpha·op(A)·op(B) + beta·C) */
function matmul(api: ApiCall, args: ValuesOf<typeof MATMUL>): Blocking {
  HANDLE.kind.get(api, args.handle);
  const product = PRODUCT.kind.get(api, args.operation);
  const { scaleType, pointerMode, transA, transB, epilogue = {} } = product;
  const layouts = [args.Adesc, args.Bdesc, args.Cdesc, args.Ddesc].map((layout) => LAYOUT.kind.get(api, layout));
  const [a, b, c, d] = [args.A, args.B, args.C, args.D].map((address, i) => operandOf(address, layouts[i]));
  const [[m, k], [depth, n]] = [shapeOf(a, transA), shapeOf(b, transB)];
  api.require(k === depth && [c, d].every((operand) => `${shapeOf(operand)}` === `${[m, n]}`));
  api.require(layouts.every(({ count }) => count === layouts[0].count));
  api.require(epilogue.aux !== 'slope' || epilogue.bias || product.bias === 0n);
  const [alpha, beta] = [args.alpha, args.beta].map((address): Scalar => {
    const place = { address, element: scaleType, stride: 0 };
    return pointerMode === 'device' ? place : loadScalar(api, place);
  });
  const { element } = d.place;
  const bias = { address: product.bias, element: product.biasType ?? element, stride: product.biasStride };
  const aux = epilogue.aux && matrix({ address: product.aux, element, stride: product.auxStride }, m, n, product.auxLd);
  const isExact = isNarrow(a.place.element) && isNarrow(b.place.element);
  const task: Task = (memory) => {
    const [factor, sums] = [memory.scalar(alpha), memory.scaled(memory.scalar(beta), c)];
    if (!isZero(factor)) addProduct(factor, memory.read(a), memory.read(b), sums, { transA, transB, isExact });
    const factorOf = (name: 'A' | 'B'): Matrix =>
      name === 'A' ? memory.read(a).transposed(transA) : memory.read(b).transposed(transB).transposed();
    memory.write(d, finish(memory, epilogue, sums, { bias, aux, factorOf }));
  };
  const inputs = [args.A, args.B, args.C, args.D, product, layouts, alpha, beta];
  return runOnStream(api, args.stream, forEachMember(layouts[0].count, pure(task)), false, inputs);
}

export const LT_TYPES = [EPILOGUE.type, types.POINTER_MODE.type, types.ORDER.type];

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
