import { address, alias, arrayOf, type CType, FLOAT, handle, SIZE, struct, UINT64 } from '../../table/c-types.ts';
import { choice } from '../common/terms.ts';
import { STATUS } from './cublas-types.ts';

/** A pointer to a struct whose contents are private, and which a program may provide the memory of. */
function opaque(name: string, words: number): CType<bigint> {
  const target = struct(`${name}Opaque_t`, { data: arrayOf(UINT64, words) });
  return alias(`${name}_t`, { ...address(`${target.spelling} *`), parts: [target] });
}

export const HANDLE = handle('cublasLtHandle_t', 'cublasLtContext');
export const PRODUCT = opaque('cublasLtMatmulDesc', 32);
export const LAYOUT = opaque('cublasLtMatrixLayout', 8);
export const PREFERENCE = opaque('cublasLtMatmulPreference', 8);
export const ALGORITHM = struct('cublasLtMatmulAlgo_t', { data: arrayOf(UINT64, 8) });
export const HEURISTIC = struct('cublasLtMatmulHeuristicResult_t', {
  algo: ALGORITHM,
  workspaceSize: SIZE,
  state: STATUS,
  wavesCount: FLOAT,
});

// An attribute's meaning is the field that it sets.

export const PRODUCT_ATTRIBUTE = choice(
  'cublasLtMatmulDescAttributes_t',
  'CUBLASLT_MATMUL_DESC_',
  {
    ...{ SCALE_TYPE: 'scaleType', POINTER_MODE: 'pointerMode', TRANSA: 'transA', TRANSB: 'transB' },
    ...{ EPILOGUE: 'epilogue', BIAS_POINTER: 'bias', BIAS_BATCH_STRIDE: 'biasStride' },
    ...{ EPILOGUE_AUX_POINTER: 'aux', EPILOGUE_AUX_LD: 'auxLd', EPILOGUE_AUX_BATCH_STRIDE: 'auxStride' },
    ...{ A_SCALE_POINTER: undefined, B_SCALE_POINTER: undefined, C_SCALE_POINTER: undefined },
    ...{ D_SCALE_POINTER: undefined, AMAX_D_POINTER: undefined, FAST_ACCUM: undefined, BIAS_DATA_TYPE: 'biasType' },
  },
  [1, 2, 3, 4, 7, 8, 10, 11, 12, 13, 17, 18, 19, 20, 21, 25, 26],
);
export const LAYOUT_ATTRIBUTE = choice('cublasLtMatrixLayoutAttribute_t', 'CUBLASLT_MATRIX_LAYOUT_', {
  ...{ TYPE: 'type', ORDER: 'order', ROWS: 'rows', COLS: 'cols', LD: 'ld' },
  ...{ BATCH_COUNT: 'count', STRIDED_BATCH_OFFSET: 'stride' },
});
export const PREFERENCE_ATTRIBUTE = choice(
  'cublasLtMatmulPreferenceAttributes_t',
  'CUBLASLT_MATMUL_PREF_',
  { MAX_WORKSPACE_BYTES: 'workspaceBytes' },
  1,
);

export const ORDER = choice('cublasLtOrder_t', 'CUBLASLT_ORDER_', {
  COL: 'column',
  ROW: 'row',
  COL32: undefined,
  COL4_4R2_8C: undefined,
  COL32_2R_4R4: undefined,
});
export const POINTER_MODE = choice('cublasLtPointerMode_t', 'CUBLASLT_POINTER_MODE_', {
  HOST: 'host',
  DEVICE: 'device',
});
