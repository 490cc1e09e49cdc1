// The host API of cuRAND and hipRAND, for their two commonest generators.

import type { Blocking } from '../../sim/index.ts';
import type { ApiCall } from '../api/call.ts';
import { Handles } from '../api/handles.ts';
import { packedAt, rowOf } from '../copies.ts';
import {
  address,
  type CType,
  DOUBLE,
  enumeration,
  FLOAT,
  handle,
  pointerTo,
  SIZE,
  UINT64,
  UNSIGNED,
} from '../table/c-types.ts';
import { ApiError, call, type Entry, type Library } from '../table/entry.ts';
import { STREAM } from '../types/common.ts';
import { type Element, F32, F64, U32 } from './elements.ts';
import { type Bits, type Generator, normalPair, philox, uniform, uniformDouble, xorwow } from './generators.ts';
import { runOnStream } from './operands.ts';

const STATUS = enumeration(
  'curandStatus_t',
  {
    CURAND_STATUS_SUCCESS: 0,
    CURAND_STATUS_VERSION_MISMATCH: 100,
    CURAND_STATUS_NOT_INITIALIZED: 101,
    CURAND_STATUS_ALLOCATION_FAILED: 102,
    CURAND_STATUS_TYPE_ERROR: 103,
    CURAND_STATUS_OUT_OF_RANGE: 104,
    CURAND_STATUS_LENGTH_NOT_MULTIPLE: 105,
    CURAND_STATUS_DOUBLE_PRECISION_REQUIRED: 106,
    CURAND_STATUS_LAUNCH_FAILURE: 201,
    CURAND_STATUS_PREEXISTING_FAILURE: 202,
    CURAND_STATUS_INITIALIZATION_FAILED: 203,
    CURAND_STATUS_ARCH_MISMATCH: 204,
    CURAND_STATUS_INTERNAL_ERROR: 999,
  },
  'curandStatus',
);

const TYPE = enumeration(
  'curandRngType_t',
  {
    CURAND_RNG_PSEUDO_DEFAULT: 100,
    CURAND_RNG_PSEUDO_XORWOW: 101,
    CURAND_RNG_PSEUDO_MRG32K3A: 121,
    CURAND_RNG_PSEUDO_MTGP32: 141,
    CURAND_RNG_PSEUDO_MT19937: 142,
    CURAND_RNG_PSEUDO_PHILOX4_32_10: 161,
    CURAND_RNG_QUASI_DEFAULT: 200,
    CURAND_RNG_QUASI_SOBOL32: 201,
    CURAND_RNG_QUASI_SCRAMBLED_SOBOL32: 202,
    CURAND_RNG_QUASI_SOBOL64: 203,
    CURAND_RNG_QUASI_SCRAMBLED_SOBOL64: 204,
  },
  'curandRngType',
);

const ORDERING = enumeration('curandOrdering_t', {
  CURAND_ORDERING_PSEUDO_BEST: 100,
  CURAND_ORDERING_PSEUDO_DEFAULT: 101,
  CURAND_ORDERING_PSEUDO_SEEDED: 102,
  CURAND_ORDERING_PSEUDO_LEGACY: 103,
  CURAND_ORDERING_PSEUDO_DYNAMIC: 104,
  CURAND_ORDERING_QUASI_DEFAULT: 201,
});

const GENERATOR = handle('curandGenerator_t', 'curandGenerator_st');

const ALGORITHMS: Partial<Record<keyof typeof TYPE.numbers, (seed: bigint) => Generator>> = {
  CURAND_RNG_PSEUDO_DEFAULT: xorwow,
  CURAND_RNG_PSEUDO_XORWOW: xorwow,
  CURAND_RNG_PSEUDO_PHILOX4_32_10: philox,
};

/** An offset is reached by drawing that many values. */
const MAX_OFFSET = 2n ** 28n;

interface Settings {
  readonly algorithm: (seed: bigint) => Generator;
  readonly isOnHost: boolean;
  seed: bigint;
  offset: number;
  stream: bigint;
  /** It starts again when its seed or offset is set. */
  generator?: Generator;
}

class Generators extends Handles<Settings> {
  constructor() {
    super('a generator');
  }
}

function settingsOf(api: ApiCall, generator: bigint): Settings {
  if (generator === 0n) throw new ApiError('CURAND_STATUS_NOT_INITIALIZED');
  return api.process.stateOf(Generators).get(api, generator);
}

const creation = (isOnHost: boolean): Entry =>
  call({ generator: pointerTo(GENERATOR), type: TYPE }, (api, { generator, type }) => {
    if (!type) throw new ApiError('CURAND_STATUS_TYPE_ERROR');
    const algorithm =
      ALGORITHMS[type] ?? api.refuse(`asks for ${type}, which is not supported`, 'XORWOW and Philox are.');
    api.store(
      generator,
      api.process.stateOf(Generators).add(api, { algorithm, isOnHost, seed: 0n, offset: 0, stream: 0n }),
    );
  });

interface Output {
  readonly generator: bigint;
  readonly output: bigint;
  readonly n: number;
}

/** @param draw gives one value, or a pair. */
function* generate(api: ApiCall, args: Output, element: Element, draw: (bits: Bits) => number | number[]): Blocking {
  const { output, n } = args;
  const settings = settingsOf(api, args.generator);
  if (!settings.generator) {
    settings.generator = settings.algorithm(settings.seed);
    for (let skipped = 0; skipped < settings.offset; skipped++) settings.generator.next(1)();
  }
  const { generator } = settings;
  const fill = ([memory]: readonly Uint8Array[]): void => {
    const values = new Float64Array(n);
    for (let i = 0; i < n; ) {
      const drawn = draw(generator.next(element.bytes / U32.bytes));
      if (typeof drawn === 'number') values[i++] = drawn;
      else for (const value of drawn) values[i++] = value;
    }
    element.encode(memory, values);
  };
  const extent = rowOf(n * element.bytes);
  if (settings.isOnHost) fill([api.host.view(output, extent.width, true)]);
  else yield* runOnStream(api, settings.stream, [{ box: packedAt(output, extent), extent, use: 'out' }], fill);
}

const outputOf = ({ spelling }: CType) => ({ generator: GENERATOR, output: address(`${spelling} *`), n: SIZE });

const plain = (type: CType, element: Element, draw: (bits: Bits) => number): Entry =>
  call(outputOf(type), (api, args) => generate(api, args, element, draw));

function normal(type: CType<number>, shape: (value: number) => number = (value) => value): Entry {
  const [element, draw] = type === FLOAT ? [F32, uniform] : [F64, uniformDouble];
  return call({ ...outputOf(type), mean: type, stddev: type }, (api, args) => {
    const needsPairs = settingsOf(api, args.generator).algorithm === xorwow;
    if (needsPairs && args.n % 2 !== 0) throw new ApiError('CURAND_STATUS_LENGTH_NOT_MULTIPLE');
    return generate(api, args, element, (bits) =>
      normalPair(bits, draw).map((value) => shape(args.mean + args.stddev * value)),
    );
  });
}

export const CURAND: Library = {
  status: STATUS,
  statusFor: () => 'CURAND_STATUS_LAUNCH_FAILURE',
  entries: {
    curandCreateGenerator: creation(false),
    curandCreateGeneratorHost: creation(true),
    curandDestroyGenerator: call({ generator: GENERATOR }, (api, { generator }) => {
      settingsOf(api, generator);
      api.process.stateOf(Generators).delete(api, generator);
    }),
    curandSetStream: call({ generator: GENERATOR, stream: STREAM }, (api, { generator, stream }) => {
      settingsOf(api, generator).stream = api.explicit(stream);
    }),
    curandSetPseudoRandomGeneratorSeed: call({ generator: GENERATOR, seed: UINT64 }, (api, { generator, seed }) => {
      Object.assign(settingsOf(api, generator), { seed, generator: undefined });
    }),
    curandSetGeneratorOffset: call({ generator: GENERATOR, offset: UINT64 }, (api, { generator, offset }) => {
      if (offset > MAX_OFFSET) api.refuse(`is given an offset past ${MAX_OFFSET}, which is not supported`);
      Object.assign(settingsOf(api, generator), { offset: Number(offset), generator: undefined });
    }),
    curandSetGeneratorOrdering: call({ generator: GENERATOR, order: ORDERING }, (api, { generator, order }) => {
      settingsOf(api, generator);
      if (!order || order === 'CURAND_ORDERING_QUASI_DEFAULT') throw new ApiError('CURAND_STATUS_OUT_OF_RANGE');
      if (order === 'CURAND_ORDERING_PSEUDO_SEEDED') api.refuse(`asks for ${order}, which is not supported`);
    }),
    // It only moves the cost of starting.
    curandGenerateSeeds: call({ generator: GENERATOR }, (api, { generator }) => {
      settingsOf(api, generator);
    }),
    curandGenerate: plain(UNSIGNED, U32, (bits) => bits()),
    curandGenerateUniform: plain(FLOAT, F32, uniform),
    curandGenerateUniformDouble: plain(DOUBLE, F64, uniformDouble),
    curandGenerateNormal: normal(FLOAT),
    curandGenerateNormalDouble: normal(DOUBLE),
    curandGenerateLogNormal: normal(FLOAT, Math.exp),
    curandGenerateLogNormalDouble: normal(DOUBLE, Math.exp),
  },
};
