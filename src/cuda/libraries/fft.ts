// The plans and transforms of cuFFT and hipFFT, on one device. Layouts follow "Data Layout" in cuFFT's manual.

import type { Blocking } from '../../sim/index.ts';
import type { ApiCall } from '../api/call.ts';
import {
  address,
  alias,
  enumeration,
  type Fields,
  INT,
  type Pointer,
  pointerTo,
  SIZE,
  type ValueOf,
  type ValuesOf,
} from '../table/c-types.ts';
import { ApiError, call, type Entries, type Entry, type Library } from '../table/entry.ts';
import { STREAM } from '../types/common.ts';
import { type Element, F32, F64 } from './elements.ts';
import { transformAxis } from './fourier.ts';
import { type Axis, operandsOf, runOnStream } from './operands.ts';

const STATUS = enumeration(
  'cufftResult',
  [
    'CUFFT_SUCCESS',
    'CUFFT_INVALID_PLAN',
    'CUFFT_ALLOC_FAILED',
    'CUFFT_INVALID_TYPE',
    'CUFFT_INVALID_VALUE',
    'CUFFT_INTERNAL_ERROR',
    'CUFFT_EXEC_FAILED',
    'CUFFT_SETUP_FAILED',
    'CUFFT_INVALID_SIZE',
    'CUFFT_UNALIGNED_DATA',
    'CUFFT_INCOMPLETE_PARAMETER_LIST',
    'CUFFT_INVALID_DEVICE',
    'CUFFT_PARSE_ERROR',
    'CUFFT_NO_WORKSPACE',
    'CUFFT_NOT_IMPLEMENTED',
    'CUFFT_LICENSE_ERROR',
    'CUFFT_NOT_SUPPORTED',
    'CUFFT_MISSING_DEPENDENCY',
    'CUFFT_NVRTC_FAILURE',
    'CUFFT_NVJITLINK_FAILURE',
    'CUFFT_NVSHMEM_FAILURE',
  ],
  'cufftResult_t',
);
const TYPE = enumeration(
  'cufftType',
  { CUFFT_R2C: 0x2a, CUFFT_C2R: 0x2c, CUFFT_C2C: 0x29, CUFFT_D2Z: 0x6a, CUFFT_Z2D: 0x6c, CUFFT_Z2Z: 0x69 },
  'cufftType_t',
);
const PLAN = alias('cufftHandle', INT);
const [FORWARD, INVERSE] = [-1, 1];

/** Where the elements of one side lie, counted in elements. */
interface Layout {
  readonly embed: readonly number[];
  readonly stride: number;
  readonly distance: number;
}

interface Shape {
  /** The last varies fastest. */
  readonly lengths: readonly number[];
  readonly type: ValueOf<typeof TYPE>;
  readonly batch: number;
  /** The input's and the output's. By default they are packed. */
  readonly layouts?: readonly Layout[];
}

interface Plan {
  shape?: Shape;
  stream: bigint;
}

class Plans {
  readonly live = new Map<number, Plan>();
  made = 0;
}

function reject(status: keyof typeof STATUS.numbers): never {
  throw new ApiError(status);
}

const planOf = ({ process }: ApiCall, plan: number): Plan =>
  process.stateOf(Plans).live.get(plan) ?? reject('CUFFT_INVALID_PLAN');

function create(api: ApiCall, result: Pointer<number>, shape?: Shape): void {
  const plans = api.process.stateOf(Plans);
  plans.live.set(++plans.made, { shape, stream: 0n });
  api.store(result, plans.made);
}

/** One call makes a plan, and its twin fills one that `cufftCreate` made. */
function planners<Parameters extends Fields>(
  suffix: string,
  parameters: Parameters,
  shapeOf: (args: ValuesOf<Parameters>, api: ApiCall) => Shape,
): Entries {
  const checked = (api: ApiCall, args: ValuesOf<Fields>): Shape => {
    const shape = shapeOf(args as ValuesOf<Parameters>, api);
    if (!shape.type) reject('CUFFT_INVALID_TYPE');
    return Math.min(shape.batch, ...shape.lengths) < 1 ? reject('CUFFT_INVALID_SIZE') : shape;
  };
  return {
    [`cufftPlan${suffix}`]: call<Fields>({ plan: pointerTo(PLAN), ...parameters }, (api, args) =>
      create(api, args.plan as Pointer<number>, checked(api, args)),
    ),
    [`cufftMakePlan${suffix}`]: call<Fields>({ plan: PLAN, ...parameters, workSize: pointerTo(SIZE) }, (api, args) => {
      planOf(api, args.plan as number).shape = checked(api, args);
      api.storeIfWanted(args.workSize as Pointer<number>, 0);
    }),
  };
}

const INTS = pointerTo(INT);
const MANY = {
  ...{ rank: INT, n: INTS, inembed: INTS, istride: INT, idist: INT },
  ...{ onembed: INTS, ostride: INT, odist: INT, type: TYPE, batch: INT },
};

function manyShape(args: ValuesOf<typeof MANY>, api: ApiCall): Shape {
  const { rank, inembed, onembed, type, batch } = args;
  if (rank < 1 || rank > 3) reject('CUFFT_INVALID_SIZE');
  const shape = { lengths: api.loadAll(args.n, rank), type, batch };
  if (inembed.isNull || onembed.isNull) return shape;
  const input = { embed: api.loadAll(inembed, rank), stride: args.istride, distance: args.idist };
  const output = { embed: api.loadAll(onembed, rank), stride: args.ostride, distance: args.odist };
  return { ...shape, layouts: [input, output] };
}

const product = (numbers: readonly number[]): number => numbers.reduce((a, b) => a * b, 1);

/** Outermost first, with pitches in bytes. */
function axesOf(lengths: readonly number[], batch: number, { embed, stride, distance }: Layout, bytes: number): Axis[] {
  const within = lengths.map((count, i) => ({ count, pitch: product(embed.slice(i + 1)) * stride * bytes }));
  return [{ count: batch, pitch: distance * bytes }, ...within];
}

/** Rows of `from` complex numbers become rows of `to`. What is added follows from the symmetry of a real row's spectrum. */
function resized(values: Float64Array, from: number, to: number): Float64Array {
  const result = new Float64Array((values.length / from) * to);
  for (let row = 0; row < values.length / (2 * from); row++) {
    for (let k = 0; k < to; k++) {
      const source = 2 * (row * from + (k < from ? k : to - k));
      result[2 * (row * to + k)] = values[source];
      result[2 * (row * to + k) + 1] = k < from ? values[source + 1] : -values[source + 1];
    }
  }
  return result;
}

/** Of a real array's spectrum only the first half of each row is stored. */
function transform(
  input: Float64Array,
  lengths: readonly number[],
  isReal: readonly boolean[],
  sign: number,
): Float64Array {
  const last = lengths[lengths.length - 1];
  const kept = isReal.includes(true) ? (last >> 1) + 1 : last;
  let values = isReal[0] ? new Float64Array(2 * input.length).map((_, i) => (i % 2 ? 0 : input[i >> 1])) : input;
  if (!isReal[1]) transformAxis(values, last, 1, sign);
  if (isReal[0]) values = resized(values, last, kept);
  for (const [axis, length] of lengths.slice(0, -1).entries())
    transformAxis(values, length, product(lengths.slice(axis + 1, -1)) * kept, sign);
  if (!isReal[1]) return values;
  values = resized(values, kept, last);
  transformAxis(values, last, 1, sign);
  return values.filter((_, i) => i % 2 === 0);
}

interface Execution {
  readonly plan: number;
  readonly idata: bigint;
  readonly odata: bigint;
}

function execute(api: ApiCall, type: string, element: Element, args: Execution, sign: number): Blocking {
  const { shape, stream } = planOf(api, args.plan);
  const { lengths, batch, layouts } = shape?.type === `CUFFT_${type}` ? shape : reject('CUFFT_INVALID_PLAN');
  api.require(args.idata && args.odata && Math.abs(sign) === 1);
  const isReal = [type[0], type[2]].map((letter) => 'RD'.includes(letter));
  const half = (lengths[lengths.length - 1] >> 1) + 1;
  const [inputs, outputs] = [args.idata, args.odata].map((address, side) => {
    const stored = isReal[1 - side] ? lengths.with(-1, half) : lengths;
    // In place, a real row is padded to the size of its spectrum.
    const embed = isReal[side] && args.idata === args.odata ? lengths.with(-1, 2 * half) : stored;
    const layout = layouts?.[side] ?? { embed, stride: 1, distance: product(embed) };
    const bytes = element.bytes * (isReal[side] ? 1 : 2);
    return operandsOf(address, bytes, axesOf(stored, batch, layout, bytes), side === 0 ? 'in' : 'out');
  });
  return runOnStream(api, stream, [...inputs, ...outputs], (memory) => {
    const parts = memory.slice(0, inputs.length).map((bytes) => element.decode(bytes));
    const input = new Float64Array(parts.length * parts[0].length);
    for (const [i, part] of parts.entries()) input.set(part, i * part.length);
    const output = transform(input, lengths, isReal, sign);
    const each = output.length / outputs.length;
    for (const [i, bytes] of memory.slice(inputs.length).entries())
      element.encode(bytes, output.subarray(i * each, (i + 1) * each));
  });
}

const SPELLINGS: Readonly<Record<string, string>> = {
  R: 'cufftReal',
  C: 'cufftComplex',
  D: 'cufftDoubleReal',
  Z: 'cufftDoubleComplex',
};

/** @param sign is left to the caller of a transform from complex to complex. */
function executor(type: string, element: Element, sign?: number): Entry {
  const data = { plan: PLAN, idata: address(`${SPELLINGS[type[0]]} *`), odata: address(`${SPELLINGS[type[2]]} *`) };
  return sign
    ? call(data, (api, args) => execute(api, type, element, args, sign))
    : call({ ...data, direction: INT }, (api, args) => execute(api, type, element, args, args.direction));
}

export const CUFFT: Library = {
  status: STATUS,
  statusFor: (error) => (error === 'cudaErrorInvalidValue' ? 'CUFFT_INVALID_VALUE' : 'CUFFT_EXEC_FAILED'),
  constants: { CUFFT_FORWARD: FORWARD, CUFFT_INVERSE: INVERSE },
  entries: {
    cufftCreate: call({ plan: pointerTo(PLAN) }, (api, { plan }) => create(api, plan)),
    cufftDestroy: call({ plan: PLAN }, (api, { plan }) => {
      if (!api.process.stateOf(Plans).live.delete(plan)) reject('CUFFT_INVALID_PLAN');
    }),
    ...planners('1d', { nx: INT, type: TYPE, batch: INT }, ({ nx, type, batch }) => ({ lengths: [nx], type, batch })),
    ...planners('2d', { nx: INT, ny: INT, type: TYPE }, ({ nx, ny, type }) => ({ lengths: [nx, ny], type, batch: 1 })),
    ...planners('3d', { nx: INT, ny: INT, nz: INT, type: TYPE }, ({ nx, ny, nz, type }) => ({
      lengths: [nx, ny, nz],
      type,
      batch: 1,
    })),
    ...planners('Many', MANY, manyShape),
    cufftSetStream: call({ plan: PLAN, stream: STREAM }, (api, { plan, stream }) => {
      planOf(api, plan).stream = api.explicit(stream);
    }),
    cufftGetSize: call({ plan: PLAN, workSize: pointerTo(SIZE) }, (api, { plan, workSize }) => {
      planOf(api, plan);
      api.store(workSize, 0);
    }),
    cufftExecC2C: executor('C2C', F32),
    cufftExecR2C: executor('R2C', F32, FORWARD),
    cufftExecC2R: executor('C2R', F32, INVERSE),
    cufftExecZ2Z: executor('Z2Z', F64),
    cufftExecD2Z: executor('D2Z', F64, FORWARD),
    cufftExecZ2D: executor('Z2D', F64, INVERSE),
  },
};
