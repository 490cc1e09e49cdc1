// cuBLASLt's product of column-major matrices, with the epilogues that add a bias and apply an activation.

import type { Blocking } from '../../sim/index.ts';
import type { ApiCall } from '../api/call.ts';
import { Handles } from '../api/handles.ts';
import {
  ADDRESS,
  CONST_ADDRESS,
  type CType,
  constPointerTo,
  INT,
  LONG_LONG,
  Pointer,
  pointerTo,
  SIZE,
  UINT64,
  type ValueOf,
  type ValuesOf,
} from '../table/c-types.ts';
import { call, type Entries, type Entry } from '../table/entry.ts';
import { DATA_TYPE, STREAM } from '../types/common.ts';
import { addScaled, isRead, transposes } from './blas-entries.ts';
import {
  ALGORITHM,
  EPILOGUE,
  HANDLE,
  HEURISTIC,
  LAYOUT,
  LAYOUT_ATTRIBUTE,
  POINTER_MODE,
  PREFERENCE,
  PREFERENCE_ATTRIBUTE,
  PRODUCT,
  PRODUCT_ATTRIBUTE,
} from './blas-lt-types.ts';
import { addProducts, type Matrix, matrix, run, scalar, vector } from './blas-routines.ts';
import { COMPUTE_TYPE, OPERATION } from './blas-types.ts';
import { type DataType, elementFor } from './elements.ts';

interface Product {
  scaleType: DataType;
  pointerMode?: ValueOf<typeof POINTER_MODE>;
  transa: ValueOf<typeof OPERATION>;
  transb: ValueOf<typeof OPERATION>;
  epilogue: ValueOf<typeof EPILOGUE>;
  bias?: bigint;
  biasType?: DataType;
}

interface Layout {
  readonly type: DataType;
  readonly rows: number;
  readonly cols: number;
  readonly ld: number;
  count?: number;
  stride?: number;
}

class Objects {
  readonly contexts = new Handles<object>('a BLASLt handle');
  readonly products = new Handles<Product>('a matmul descriptor');
  readonly layouts = new Handles<Layout>('a matrix layout');
  readonly preferences = new Handles<object>('a matmul preference');
}

const objectsOf = ({ process }: ApiCall): Objects => process.stateOf(Objects);

const destroyer = (kind: keyof Objects, object: CType<bigint>): Entry =>
  call({ object }, (api, args) => {
    objectsOf(api)[kind].delete(api, args.object);
  });

/** @param fields gives the field that each attribute sets, and its type. Other attributes are refused. */
function setter<Name extends string>(
  kind: keyof Objects,
  object: CType<bigint>,
  attr: CType<Name | undefined>,
  fields: Partial<Record<Name, readonly [string, CType]>>,
): Entry {
  return call({ object, attr, value: CONST_ADDRESS, size: SIZE }, (api, args) => {
    const name = args.attr ?? api.reject('cudaErrorInvalidValue');
    const [field, type] = fields[name] ?? api.refuse(`sets ${name}, which is not supported`);
    api.require(args.size === type.size);
    Object.assign(objectsOf(api)[kind].get(api, args.object), { [field]: api.load(new Pointer(type, args.value)) });
  });
}

const relu = (x: number): number => Math.max(x, 0);
/** The approximation that cuBLAS's manual gives. */
const gelu = (x: number): number => 0.5 * x * (1 + Math.tanh(Math.sqrt(2 / Math.PI) * (x + 0.044715 * x ** 3)));

const EPILOGUES: Partial<Record<string, { hasBias?: true; activation?: (x: number) => number }>> = {
  CUBLASLT_EPILOGUE_DEFAULT: {},
  CUBLASLT_EPILOGUE_RELU: { activation: relu },
  CUBLASLT_EPILOGUE_GELU: { activation: gelu },
  CUBLASLT_EPILOGUE_BIAS: { hasBias: true },
  CUBLASLT_EPILOGUE_RELU_BIAS: { hasBias: true, activation: relu },
  CUBLASLT_EPILOGUE_GELU_BIAS: { hasBias: true, activation: gelu },
};

const MATMUL = {
  ...{ handle: HANDLE, operation: PRODUCT, alpha: CONST_ADDRESS },
  ...{ A: CONST_ADDRESS, Adesc: LAYOUT, B: CONST_ADDRESS, Bdesc: LAYOUT, beta: CONST_ADDRESS },
  ...{ C: CONST_ADDRESS, Cdesc: LAYOUT, D: ADDRESS, Ddesc: LAYOUT },
  ...{ algo: constPointerTo(ALGORITHM), workspace: ADDRESS, workspaceSize: SIZE, stream: STREAM },
};

/** D = activation(alpha A B + beta C + bias) */
function matmul(api: ApiCall, args: ValuesOf<typeof MATMUL>): Blocking {
  const { contexts, products, layouts } = objectsOf(api);
  contexts.get(api, args.handle);
  const { scaleType, pointerMode, transa, transb, epilogue, bias = 0n, biasType } = products.get(api, args.operation);
  const { hasBias, activation } =
    EPILOGUES[epilogue ?? ''] ?? api.refuse(`asks for ${epilogue}, which is not supported`);
  const matrixOf = (address: bigint, layout: bigint, isTransposed = false): Matrix => {
    const { type, rows, cols, ld, count = 1, stride } = layouts.get(api, layout);
    return { ...matrix(elementFor(api, type), address, rows, cols, ld), isTransposed, count, stride };
  };
  const [a, b] = [
    matrixOf(args.A, args.Adesc, transposes(api, transa)),
    matrixOf(args.B, args.Bdesc, transposes(api, transb)),
  ];
  const [c, d] = [matrixOf(args.C, args.Cdesc), matrixOf(args.D, args.Ddesc)];
  const shapeOf = ({ rows, columns, isTransposed }: Matrix): number[] =>
    isTransposed ? [columns, rows] : [rows, columns];
  const [[m, k], [depth, n]] = [shapeOf(a), shapeOf(b)];
  api.require(k === depth && [c, d].every(({ rows, columns }) => rows === m && columns === n));
  api.require([a, b, c].every(({ count }) => count === d.count));
  const context = { stream: args.stream, hasDeviceScalars: pointerMode === 'CUBLASLT_POINTER_MODE_DEVICE' };
  const scalars = [args.alpha, args.beta].map((address) => scalar(elementFor(api, scaleType), address));
  const addsC = isRead(api, context, scalars[1], c);
  const biases = hasBias ? [vector(biasType ? elementFor(api, biasType) : d.element, bias, m, 1)] : [];
  return run(api, context, {
    scalars,
    inputs: [a, b, ...biases, ...(addsC ? [c] : [])],
    partlyUsed: context.hasDeviceScalars ? [c] : [],
    output: d,
    compute([alpha, beta], [left, right, ...rest], result) {
      for (let i = 0; i < result.length; i++) result[i] = hasBias ? rest[0][i % m] : 0;
      if (addsC) addScaled(beta, rest[biases.length], result);
      addProducts(alpha, left, right, result, m, n, k);
      if (activation) result.set(result.map(activation));
    },
  });
}

export const BLAS_LT_TYPES = [EPILOGUE, POINTER_MODE];

export const BLAS_LT_CALLS: Entries = {
  cublasLtCreate: call({ handle: pointerTo(HANDLE) }, (api, { handle }) =>
    api.store(handle, objectsOf(api).contexts.add(api, {})),
  ),
  cublasLtDestroy: destroyer('contexts', HANDLE),

  cublasLtMatmulDescCreate: call(
    { operation: pointerTo(PRODUCT), computeType: COMPUTE_TYPE, scaleType: DATA_TYPE },
    (api, { operation, scaleType }) => {
      const product: Product = {
        scaleType,
        transa: 'CUBLAS_OP_N',
        transb: 'CUBLAS_OP_N',
        epilogue: 'CUBLASLT_EPILOGUE_DEFAULT',
      };
      api.store(operation, objectsOf(api).products.add(api, product));
    },
  ),
  cublasLtMatmulDescSetAttribute: setter('products', PRODUCT, PRODUCT_ATTRIBUTE, {
    CUBLASLT_MATMUL_DESC_SCALE_TYPE: ['scaleType', DATA_TYPE],
    CUBLASLT_MATMUL_DESC_POINTER_MODE: ['pointerMode', POINTER_MODE],
    CUBLASLT_MATMUL_DESC_TRANSA: ['transa', OPERATION],
    CUBLASLT_MATMUL_DESC_TRANSB: ['transb', OPERATION],
    CUBLASLT_MATMUL_DESC_EPILOGUE: ['epilogue', EPILOGUE],
    CUBLASLT_MATMUL_DESC_BIAS_POINTER: ['bias', ADDRESS],
    CUBLASLT_MATMUL_DESC_BIAS_DATA_TYPE: ['biasType', DATA_TYPE],
  }),
  cublasLtMatmulDescDestroy: destroyer('products', PRODUCT),

  cublasLtMatrixLayoutCreate: call(
    { layout: pointerTo(LAYOUT), type: DATA_TYPE, rows: SIZE, cols: SIZE, ld: LONG_LONG },
    (api, { layout, ...shape }) => api.store(layout, objectsOf(api).layouts.add(api, shape)),
  ),
  cublasLtMatrixLayoutSetAttribute: setter('layouts', LAYOUT, LAYOUT_ATTRIBUTE, {
    CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT: ['count', INT],
    CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET: ['stride', LONG_LONG],
  }),
  cublasLtMatrixLayoutDestroy: destroyer('layouts', LAYOUT),

  // There is one algorithm, and it needs no workspace.
  cublasLtMatmulPreferenceCreate: call({ preference: pointerTo(PREFERENCE) }, (api, { preference }) =>
    api.store(preference, objectsOf(api).preferences.add(api, {})),
  ),
  cublasLtMatmulPreferenceSetAttribute: setter('preferences', PREFERENCE, PREFERENCE_ATTRIBUTE, {
    CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES: ['workspaceBytes', UINT64],
  }),
  cublasLtMatmulPreferenceDestroy: destroyer('preferences', PREFERENCE),
  cublasLtMatmulAlgoGetHeuristic: call(
    {
      ...{ handle: HANDLE, operation: PRODUCT, Adesc: LAYOUT, Bdesc: LAYOUT, Cdesc: LAYOUT, Ddesc: LAYOUT },
      ...{ preference: PREFERENCE, requested: INT, results: pointerTo(HEURISTIC), returned: pointerTo(INT) },
    },
    (api, { requested, results, returned }) => {
      api.require(requested > 0);
      api.store(results, { wavesCount: 1 });
      api.store(returned, 1);
    },
  ),

  cublasLtMatmul: call(MATMUL, matmul),
};
