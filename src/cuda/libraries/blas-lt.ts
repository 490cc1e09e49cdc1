// Enough of cuBLASLt for programs that make its handle as they start. The rest is only declared.

import type { ApiCall } from '../api/call.ts';
import { Handles } from '../api/handles.ts';
import {
  ADDRESS,
  arrayOf,
  CONST_ADDRESS,
  type CType,
  constPointerTo,
  enumeration,
  FLOAT,
  handle,
  INT,
  LONG_LONG,
  pointerTo,
  SIZE,
  struct,
  UINT64,
} from '../table/c-types.ts';
import { call, declared, type Entries, type Entry } from '../table/entry.ts';
import { DATA_TYPE, STREAM } from '../types/common.ts';
import { COMPUTE_TYPE, STATUS } from './blas-types.ts';

const HANDLE = handle('cublasLtHandle_t', 'cublasLtContext');
const OPERATION = handle('cublasLtMatmulDesc_t', 'cublasLtMatmulDescOpaque');
const LAYOUT = handle('cublasLtMatrixLayout_t', 'cublasLtMatrixLayoutOpaque');
const PREFERENCE = handle('cublasLtMatmulPreference_t', 'cublasLtMatmulPreferenceOpaque');
const ALGORITHM = struct('cublasLtMatmulAlgo_t', { data: arrayOf(UINT64, 8) });
const HEURISTIC = struct('cublasLtMatmulHeuristicResult_t', {
  algo: ALGORITHM,
  workspaceSize: SIZE,
  state: STATUS,
  wavesCount: FLOAT,
});

const OPERATION_ATTRIBUTE = enumeration('cublasLtMatmulDescAttributes_t', {
  CUBLASLT_MATMUL_DESC_SCALE_TYPE: 1,
  CUBLASLT_MATMUL_DESC_POINTER_MODE: 2,
  CUBLASLT_MATMUL_DESC_TRANSA: 3,
  CUBLASLT_MATMUL_DESC_TRANSB: 4,
  CUBLASLT_MATMUL_DESC_EPILOGUE: 7,
  CUBLASLT_MATMUL_DESC_BIAS_POINTER: 8,
  CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER: 11,
  CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD: 12,
  CUBLASLT_MATMUL_DESC_BIAS_DATA_TYPE: 26,
});
const LAYOUT_ATTRIBUTE = enumeration('cublasLtMatrixLayoutAttribute_t', {
  CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT: 5,
  CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET: 6,
});
const PREFERENCE_ATTRIBUTE = enumeration('cublasLtMatmulPreferenceAttributes_t', {
  CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES: 1,
});

export const EPILOGUE = enumeration('cublasLtEpilogue_t', {
  CUBLASLT_EPILOGUE_DEFAULT: 1,
  CUBLASLT_EPILOGUE_RELU: 2,
  CUBLASLT_EPILOGUE_BIAS: 4,
  CUBLASLT_EPILOGUE_GELU: 32,
  CUBLASLT_EPILOGUE_GELU_BIAS: 36,
  CUBLASLT_EPILOGUE_GELU_AUX: 160,
  CUBLASLT_EPILOGUE_GELU_AUX_BIAS: 164,
  CUBLASLT_EPILOGUE_DGELU: 192,
  CUBLASLT_EPILOGUE_BGRADB: 512,
});

class Contexts extends Handles<object> {
  constructor() {
    super('a BLASLt handle');
  }
}

const contextsOf = ({ process }: ApiCall): Contexts => process.stateOf(Contexts);
const setter = (object: CType, attr: CType): Entry => declared({ object, attr, value: CONST_ADDRESS, size: SIZE });
const LAYOUTS = { Adesc: LAYOUT, Bdesc: LAYOUT, Cdesc: LAYOUT, Ddesc: LAYOUT };

export const BLAS_LT_CALLS: Entries = {
  cublasLtCreate: call({ handle: pointerTo(HANDLE) }, (api, { handle }) =>
    api.store(handle, contextsOf(api).add(api, {})),
  ),
  cublasLtDestroy: call({ handle: HANDLE }, (api, { handle }) => {
    contextsOf(api).delete(api, handle);
  }),
  cublasLtMatmulDescCreate: declared({
    operation: pointerTo(OPERATION),
    computeType: COMPUTE_TYPE,
    scaleType: DATA_TYPE,
  }),
  cublasLtMatmulDescSetAttribute: setter(OPERATION, OPERATION_ATTRIBUTE),
  cublasLtMatmulDescDestroy: declared({ operation: OPERATION }),
  cublasLtMatrixLayoutCreate: declared({
    layout: pointerTo(LAYOUT),
    type: DATA_TYPE,
    rows: UINT64,
    cols: UINT64,
    ld: LONG_LONG,
  }),
  cublasLtMatrixLayoutSetAttribute: setter(LAYOUT, LAYOUT_ATTRIBUTE),
  cublasLtMatrixLayoutDestroy: declared({ layout: LAYOUT }),
  cublasLtMatmulPreferenceCreate: declared({ preference: pointerTo(PREFERENCE) }),
  cublasLtMatmulPreferenceSetAttribute: setter(PREFERENCE, PREFERENCE_ATTRIBUTE),
  cublasLtMatmulPreferenceDestroy: declared({ preference: PREFERENCE }),
  cublasLtMatmulAlgoGetHeuristic: declared({
    ...{ handle: HANDLE, operation: OPERATION, ...LAYOUTS, preference: PREFERENCE },
    ...{ requested: INT, results: pointerTo(HEURISTIC), returned: pointerTo(INT) },
  }),
  cublasLtMatmul: declared({
    ...{ handle: HANDLE, operation: OPERATION, alpha: CONST_ADDRESS, A: CONST_ADDRESS, Adesc: LAYOUT },
    ...{
      B: CONST_ADDRESS,
      Bdesc: LAYOUT,
      beta: CONST_ADDRESS,
      C: CONST_ADDRESS,
      Cdesc: LAYOUT,
      D: ADDRESS,
      Ddesc: LAYOUT,
    },
    ...{ algo: constPointerTo(ALGORITHM), workspace: ADDRESS, workspaceSize: SIZE, stream: STREAM },
  }),
};
