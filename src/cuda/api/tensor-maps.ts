// The calls of the driver API that make tensor maps. The runtime API has no way to, so programs that use only it make these too.

import {
  MAX_TENSOR_RANK,
  TENSOR_INTERLEAVES,
  TENSOR_MAP_ALIGN,
  TENSOR_MAP_BYTES,
  TENSOR_SWIZZLES,
  type TensorType,
} from '../../isa/tensor-map.ts';
import { decodeTensorMap, encodeTensorMap, type TensorMap, tensorMapProblem } from '../../sim/index.ts';
import { capabilityOf } from '../properties.ts';
import {
  ADDRESS,
  address,
  alias,
  type CType,
  constPointerTo,
  enumeration,
  INT,
  pointerTo,
  SIZE,
  UNSIGNED,
  type ValuesOf,
} from '../table/c-types.ts';
import { ApiError, call, declared, type Entries, type Entry, type Library } from '../table/entry.ts';
import { STRING } from '../types/common.ts';
import type { ApiCall } from './call.ts';
import { stringFor } from './errors.ts';

const RESULTS = {
  CUDA_SUCCESS: [0, 'no error'],
  CUDA_ERROR_INVALID_VALUE: [1, 'invalid argument'],
  CUDA_ERROR_OUT_OF_MEMORY: [2, 'out of memory'],
  CUDA_ERROR_NOT_INITIALIZED: [3, 'initialization error'],
  CUDA_ERROR_NOT_FOUND: [500, 'named symbol not found'],
  CUDA_ERROR_NOT_PERMITTED: [800, 'operation not permitted'],
  CUDA_ERROR_NOT_SUPPORTED: [801, 'operation not supported'],
  CUDA_ERROR_UNKNOWN: [999, 'unknown error'],
} as const;
const RESULT = enumeration(
  'CUresult',
  Object.fromEntries(Object.entries(RESULTS).map(([name, [number]]) => [name, number])) as Record<
    keyof typeof RESULTS,
    number
  >,
  'cudaError_enum',
);

const TYPES: Readonly<Record<string, TensorType>> = {
  ...{ UINT8: 'u8', UINT16: 'u16', UINT32: 'u32', INT32: 's32', UINT64: 'u64', INT64: 's64' },
  ...{ FLOAT16: 'f16', FLOAT32: 'f32', FLOAT64: 'f64', BFLOAT16: 'bf16' },
  ...{ FLOAT32_FTZ: 'f32.ftz', TFLOAT32: 'tf32', TFLOAT32_FTZ: 'tf32.ftz' },
} as const;

/** It reads as its enumerator's meaning. Enumerators that have none are Blackwell's, and the encoder rejects them. */
function choice<Value>(
  name: string,
  prefix: string,
  names: readonly string[],
  meanings: readonly Value[],
): CType<Value | undefined> {
  const type = enumeration(
    name,
    names.map((one) => `CU_TENSOR_MAP_${prefix}_${one}`),
    `${name}_enum`,
  );
  return { ...type, read: (view, at) => meanings[INT.read(view, at)] };
}

const MAP: CType<bigint> = {
  ...address('CUtensorMap *'),
  definition: `typedef struct CUtensorMap_st {\n  unsigned long opaque[16] __attribute__((aligned(${TENSOR_MAP_ALIGN})));\n} CUtensorMap;`,
};
const UINT32 = alias('cuuint32_t', UNSIGNED);
const UINT64 = alias('cuuint64_t', { ...SIZE, spelling: 'uint64_t' });

const TENSOR = {
  tensorMap: MAP,
  tensorDataType: choice(
    'CUtensorMapDataType',
    'DATA_TYPE',
    [...Object.keys(TYPES), '16U4_ALIGN8B', '16U4_ALIGN16B', '16U6_ALIGN16B'],
    Object.values(TYPES),
  ),
  tensorRank: UINT32,
  globalAddress: ADDRESS,
  globalDim: constPointerTo(UINT64),
  globalStrides: constPointerTo(UINT64),
};
const TRAVERSAL = {
  elementStrides: constPointerTo(UINT32),
  interleave: choice('CUtensorMapInterleave', 'INTERLEAVE', ['NONE', '16B', '32B'], TENSOR_INTERLEAVES),
  swizzle: choice(
    'CUtensorMapSwizzle',
    'SWIZZLE',
    ['NONE', '32B', '64B', '128B', '128B_ATOM_32B', '128B_ATOM_32B_FLIP_8B', '128B_ATOM_64B'],
    TENSOR_SWIZZLES,
  ),
  l2Promotion: choice(
    'CUtensorMapL2promotion',
    'L2_PROMOTION',
    ['NONE', 'L2_64B', 'L2_128B', 'L2_256B'],
    [0, 64, 128, 256],
  ),
  oobFill: choice('CUtensorMapFloatOOBfill', 'FLOAT_OOB_FILL', ['NONE', 'NAN_REQUEST_ZERO_FMA'], [false, true]),
};

const mapAt = (api: ApiCall, target: bigint): TensorMap | string =>
  decodeTensorMap(api.host.read(target, TENSOR_MAP_BYTES));

/**
 * Programs seldom look at the encoder's result. So a map that it turns down is still written, if its bytes show what is
 * wrong and replace no good map, and a copy through it is reported with that reason.
 */
function store(api: ApiCall, target: bigint, map: TensorMap): void {
  const [problem, bytes] = [tensorMapProblem(map), encodeTensorMap(map)];
  if (!problem || (decodeTensorMap(bytes) === problem && typeof mapAt(api, target) === 'string'))
    api.host.write(target, bytes);
  api.require(!problem);
}

function checkTarget(api: ApiCall, target: bigint): void {
  if (capabilityOf(api.process.device).major < 9) throw new ApiError('CUDA_ERROR_NOT_SUPPORTED');
  api.require(target !== 0n);
}

function encode(
  api: ApiCall,
  given: ValuesOf<typeof TENSOR & typeof TRAVERSAL>,
  shape: () => Pick<TensorMap, 'box' | 'corners'>,
): void {
  const { tensorDataType: type, tensorRank: rank, interleave, swizzle, l2Promotion, oobFill: fillsNan } = given;
  checkTarget(api, given.tensorMap);
  api.require(rank >= 1 && rank <= MAX_TENSOR_RANK);
  if (!type || interleave === undefined || swizzle === undefined || l2Promotion === undefined || fillsNan === undefined)
    api.reject('cudaErrorInvalidValue');
  const sizes = api.loadAll(given.globalDim, rank);
  const [strides, elementStrides] = [
    api.loadAll(given.globalStrides, rank - 1),
    api.loadAll(given.elementStrides, rank),
  ];
  const tensor = { address: given.globalAddress, type, sizes, strides, elementStrides };
  store(api, given.tensorMap, { ...tensor, interleave, swizzle, fillsNan, ...shape() });
}

const CORNERS = { pixelBoxLowerCorner: constPointerTo(INT), pixelBoxUpperCorner: constPointerTo(INT) };

const describing = (text: (name: keyof typeof RESULTS) => string): Entry =>
  call({ error: RESULT, pStr: pointerTo(STRING) }, (api, { error, pStr }) => {
    api.store(pStr, error ? stringFor(api, text(error)) : 0n);
    api.require(error);
  });

export const DRIVER: Library = {
  status: RESULT,
  statusFor: (error) => (error === 'cudaErrorNotPermitted' ? 'CUDA_ERROR_NOT_PERMITTED' : 'CUDA_ERROR_INVALID_VALUE'),
  constants: { CU_TENSOR_MAP_NUM_QWORDS: TENSOR_MAP_BYTES / 8 },
  entries: {
    cuInit: call({ flags: UNSIGNED }, (api, { flags }) => api.require(flags === 0)),
    cuGetErrorName: describing((name) => name),
    cuGetErrorString: describing((name) => RESULTS[name][1]),
    cuTensorMapEncodeTiled: call({ ...TENSOR, boxDim: constPointerTo(UINT32), ...TRAVERSAL }, (api, given) =>
      encode(api, given, () => ({ box: api.loadAll(given.boxDim, given.tensorRank) })),
    ),
    cuTensorMapEncodeIm2col: call(
      { ...TENSOR, ...CORNERS, channelsPerPixel: UINT32, pixelsPerColumn: UINT32, ...TRAVERSAL },
      (api, given) =>
        encode(api, given, () => {
          const corners = [given.pixelBoxLowerCorner, given.pixelBoxUpperCorner];
          const [lower, upper] = corners.map((corner) => api.loadAll(corner, given.tensorRank - 2));
          return { box: [given.channelsPerPixel, given.pixelsPerColumn], corners: { lower, upper } };
        }),
    ),
    cuTensorMapReplaceAddress: call({ tensorMap: MAP, globalAddress: ADDRESS }, (api, { tensorMap, globalAddress }) => {
      checkTarget(api, tensorMap);
      const map = mapAt(api, tensorMap);
      store(
        api,
        tensorMap,
        typeof map === 'string' ? api.reject('cudaErrorInvalidValue') : { ...map, address: globalAddress },
      );
    }),
  },
};

const LOOKUP = {
  flags: { ...SIZE, spelling: 'unsigned long long' },
  driverStatus: {
    ...pointerTo(
      enumeration('cudaDriverEntryPointQueryResult', [
        'cudaDriverEntryPointSuccess',
        'cudaDriverEntryPointSymbolNotFound',
        'cudaDriverEntryPointVersionNotSufficent',
      ]),
    ),
    defaultValue: '0',
  },
};
const SYMBOL = { symbol: STRING, funcPtr: pointerTo(ADDRESS) };

/** The runtime's way to those calls. Only compiled code can take their addresses, so runtime/cuda has the bodies. */
export const ENTRY_POINT_CALLS: Entries = {
  cudaGetDriverEntryPoint: declared({ ...SYMBOL, ...LOOKUP }),
  cudaGetDriverEntryPointByVersion: declared({ ...SYMBOL, cudaVersion: UNSIGNED, ...LOOKUP }),
  __cudaRefuseDriverCall: call({ symbol: SYMBOL.symbol }, (api, { symbol }) =>
    api.host.refuse(
      `the driver API's ${api.host.text(symbol)} is not supported`,
      'Only its calls for tensor maps are.',
    ),
  ),
};

export const ENTRY_POINT_FLAGS = {
  cudaEnableDefault: 0,
  cudaEnableLegacyStream: 1,
  cudaEnablePerThreadDefaultStream: 2,
};
