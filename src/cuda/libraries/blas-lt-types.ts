import { arrayOf, enumeration, FLOAT, handle, SIZE, struct, UINT64 } from '../table/c-types.ts';
import { STATUS } from './blas-types.ts';

export const HANDLE = handle('cublasLtHandle_t', 'cublasLtContext');
export const PRODUCT = handle('cublasLtMatmulDesc_t', 'cublasLtMatmulDescOpaque');
export const LAYOUT = handle('cublasLtMatrixLayout_t', 'cublasLtMatrixLayoutOpaque');
export const PREFERENCE = handle('cublasLtMatmulPreference_t', 'cublasLtMatmulPreferenceOpaque');
export const ALGORITHM = struct('cublasLtMatmulAlgo_t', { data: arrayOf(UINT64, 8) });
export const HEURISTIC = struct('cublasLtMatmulHeuristicResult_t', {
  algo: ALGORITHM,
  workspaceSize: SIZE,
  state: STATUS,
  wavesCount: FLOAT,
});

export const PRODUCT_ATTRIBUTE = enumeration('cublasLtMatmulDescAttributes_t', {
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
export const LAYOUT_ATTRIBUTE = enumeration('cublasLtMatrixLayoutAttribute_t', {
  CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT: 5,
  CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET: 6,
});
export const PREFERENCE_ATTRIBUTE = enumeration('cublasLtMatmulPreferenceAttributes_t', {
  CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES: 1,
});

export const POINTER_MODE = enumeration('cublasLtPointerMode_t', [
  'CUBLASLT_POINTER_MODE_HOST',
  'CUBLASLT_POINTER_MODE_DEVICE',
]);
export const EPILOGUE = enumeration('cublasLtEpilogue_t', {
  CUBLASLT_EPILOGUE_DEFAULT: 1,
  CUBLASLT_EPILOGUE_RELU: 2,
  CUBLASLT_EPILOGUE_BIAS: 4,
  CUBLASLT_EPILOGUE_RELU_BIAS: 6,
  CUBLASLT_EPILOGUE_GELU: 32,
  CUBLASLT_EPILOGUE_GELU_BIAS: 36,
  CUBLASLT_EPILOGUE_GELU_AUX: 160,
  CUBLASLT_EPILOGUE_GELU_AUX_BIAS: 164,
  CUBLASLT_EPILOGUE_DGELU: 192,
  CUBLASLT_EPILOGUE_BGRADB: 512,
});
