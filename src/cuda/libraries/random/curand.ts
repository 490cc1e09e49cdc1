// The host API of cuRAND, and by renaming hipRAND's.

import type { ApiCall } from '../../api/call.ts';
import {
  address,
  alias,
  arrayOf,
  type CType,
  DOUBLE,
  enumeration,
  FLOAT,
  handle,
  INT,
  pointerTo,
  SIZE,
  UINT64,
  UNSIGNED,
} from '../../table/c-types.ts';
import { ApiError, call, type Entry, type Library } from '../../table/entry.ts';
import { STREAM } from '../../types/common.ts';
import { type Element, F32, F64, U32 } from '../common/elements.ts';
import { statusesFor } from '../common/failures.ts';
import { Kind, ObjectType } from '../common/objects.ts';
import { runOnStream } from '../common/tasks.ts';
import { choice, choiceOf, named } from '../common/terms.ts';
import { Matrix } from '../math/matrix.ts';
import { mersenneTwister, mrg32k3a, philox, xorwow } from './generators.ts';
import { directionsOf, MAX_DIMENSIONS } from './sobol.ts';
import { type Algorithm, type Distribution, normal, poisson, RAW, Source, UNIFORM, UNIFORM_DOUBLE } from './source.ts';

const VERSION = 10300;

const { numbers: STATUSES } = named(
  'curandStatus_t',
  'CURAND_STATUS_',
  `SUCCESS VERSION_MISMATCH NOT_INITIALIZED ALLOCATION_FAILED TYPE_ERROR OUT_OF_RANGE LENGTH_NOT_MULTIPLE
  DOUBLE_PRECISION_REQUIRED LAUNCH_FAILURE PREEXISTING_FAILURE INITIALIZATION_FAILED ARCH_MISMATCH INTERNAL_ERROR`,
  [0, 100, 101, 102, 103, 104, 105, 106, 201, 202, 203, 204, 999],
);

const { numbers: TYPES } = named(
  'curandRngType_t',
  'CURAND_RNG_',
  `PSEUDO_DEFAULT PSEUDO_XORWOW PSEUDO_MRG32K3A PSEUDO_MTGP32 PSEUDO_MT19937 PSEUDO_PHILOX4_32_10
  QUASI_DEFAULT QUASI_SOBOL32 QUASI_SCRAMBLED_SOBOL32 QUASI_SOBOL64 QUASI_SCRAMBLED_SOBOL64`,
  [100, 101, 121, 141, 142, 161, 200, 201, 202, 203, 204],
);

const ALGORITHM = choiceOf<Algorithm>(enumeration('curandRngType_t', TYPES, 'curandRngType'), {
  CURAND_RNG_PSEUDO_DEFAULT: xorwow,
  CURAND_RNG_PSEUDO_XORWOW: xorwow,
  CURAND_RNG_PSEUDO_MRG32K3A: mrg32k3a,
  CURAND_RNG_PSEUDO_MTGP32: mersenneTwister,
  CURAND_RNG_PSEUDO_MT19937: mersenneTwister,
  CURAND_RNG_PSEUDO_PHILOX4_32_10: philox,
  CURAND_RNG_QUASI_DEFAULT: 'sobol32',
  CURAND_RNG_QUASI_SOBOL32: 'sobol32',
  CURAND_RNG_QUASI_SOBOL64: 'sobol64',
});

/** Whether it is for quasirandom generators. */
const ORDERING = choice(
  'curandOrdering_t',
  'CURAND_ORDERING_',
  {
    PSEUDO_BEST: false,
    PSEUDO_DEFAULT: false,
    PSEUDO_SEEDED: undefined,
    PSEUDO_LEGACY: false,
    PSEUDO_DYNAMIC: false,
    QUASI_DEFAULT: true,
  },
  [100, 101, 102, 103, 104, 201],
);

/** The bits of each number. */
const DIRECTION_SET = choice(
  'curandDirectionVectorSet_t',
  'CURAND_',
  {
    ...{ DIRECTION_VECTORS_32_JOEKUO6: 32, SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6: undefined },
    ...{ DIRECTION_VECTORS_64_JOEKUO6: 64, SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6: undefined },
  },
  101,
);

/** A pseudorandom generator reaches an offset by drawing that many values. */
const MAX_OFFSET = 2n ** 28n;

interface Generator {
  readonly isOnHost: boolean;
  stream: bigint;
  /** A new one starts whenever a setting changes. Work that is queued keeps the old one. */
  source: Source;
}

const GENERATOR = new ObjectType(
  new Kind<Generator>('a generator', {}, 'handle'),
  handle('curandGenerator_t', 'curandGenerator_st'),
);

function reject(status: string): never {
  throw new ApiError(`CURAND_STATUS_${status}`);
}

const creation = (isOnHost: boolean): Entry =>
  call({ generator: pointerTo(GENERATOR.type), type: ALGORITHM.type }, (api, { generator, type }) => {
    const algorithm = ALGORITHM.meaningOf(api, type ?? reject('TYPE_ERROR'));
    const source = new Source({ algorithm, seed: 0n, offset: 0, dimensions: 1 });
    api.store(generator, GENERATOR.kind.add(api, { isOnHost, stream: 0n, source }));
  });

const setter = <Value>(
  value: CType<Value>,
  change: (value: Value, source: Source, api: ApiCall) => Partial<Source['settings']>,
): Entry =>
  call({ generator: GENERATOR.type, value }, (api, args) => {
    const generator = GENERATOR.kind.get(api, args.generator);
    generator.source = new Source({
      ...generator.source.settings,
      ...change(args.value as Value, generator.source, api),
    });
  });

function generation<Parameters extends Record<string, CType<number>>>(
  [{ spelling }, element]: readonly [CType, Element],
  parameters: Parameters,
  distributionOf: (args: Record<keyof Parameters, number>) => Distribution,
): Entry {
  return call({ generator: GENERATOR.type, output: address(`${spelling} *`), n: SIZE, ...parameters }, (api, given) => {
    const { output, n, ...args } = given as { generator: bigint; output: bigint; n: number };
    const { source, isOnHost, stream } = GENERATOR.kind.get(api, args.generator);
    const distribution = distributionOf(given as Record<keyof Parameters, number>);
    if (distribution === RAW && source.settings.algorithm === 'sobol64') reject('TYPE_ERROR');
    if (n % source.multipleFor(distribution) !== 0) reject('LENGTH_NOT_MULTIPLE');
    if (!isOnHost)
      return runOnStream(api, stream, (memory) =>
        memory.writeNumbers({ address: output, element }, source.draw(n, distribution)),
      );
    return element.encode(
      api.host.view(output, n * element.bytes, true),
      Matrix.vector(source.draw(n, distribution)),
      0,
    );
  });
}

const [WORDS, FLOATS, DOUBLES] = [
  [UNSIGNED, U32],
  [FLOAT, F32],
  [DOUBLE, F64],
] as const;

const normals = (output: typeof FLOATS, shape?: (value: number) => number): Entry =>
  generation(output, { mean: output[0], stddev: output[0] }, ({ mean, stddev }) =>
    normal(output === DOUBLES, (value) => (shape ?? Number)(mean + stddev * value)),
  );

class DirectionTables {
  readonly byBits = new Map<number, bigint>();
}

function directionGetter(bits: 32 | 64): Entry {
  const vectors = alias<unknown>(
    `curandDirectionVectors${bits}_t`,
    arrayOf<unknown>(bits === 32 ? UNSIGNED : UINT64, bits),
  );
  const table = { ...address(`${vectors.spelling} *`), parts: [vectors] };
  return call({ vectors: pointerTo(table), set: DIRECTION_SET.type }, (api, args) => {
    if (DIRECTION_SET.meaningOf(api, args.set ?? reject('OUT_OF_RANGE')) !== bits) reject('OUT_OF_RANGE');
    const { byBits } = api.process.stateOf(DirectionTables);
    if (!byBits.has(bits)) {
      const words = new Uint32Array((MAX_DIMENSIONS * vectors.size) / 4);
      for (let dimension = 0, at = 0; dimension < MAX_DIMENSIONS; dimension++) {
        const { high, low } = directionsOf(dimension);
        for (let i = 0; i < bits; i++) {
          if (bits === 64) words[at++] = low[i];
          words[at++] = high[i];
        }
      }
      const allocation = api.host.allocate({ size: words.byteLength, residence: 'host' }, 'the direction vectors');
      api.host.write(allocation.address, new Uint8Array(words.buffer));
      byBits.set(bits, allocation.address);
    }
    api.store(args.vectors, byBits.get(bits) as bigint);
  });
}

export const curand = (): Library => ({
  status: enumeration('curandStatus_t', STATUSES, 'curandStatus'),
  statusFor: statusesFor({
    handle: 'CURAND_STATUS_NOT_INITIALIZED',
    value: 'CURAND_STATUS_OUT_OF_RANGE',
    execution: 'CURAND_STATUS_LAUNCH_FAILURE',
  }),
  entries: {
    curandCreateGenerator: creation(false),
    curandCreateGeneratorHost: creation(true),
    curandDestroyGenerator: GENERATOR.destroyer(),
    curandGetVersion: call({ version: pointerTo(INT) }, (api, { version }) => api.store(version, VERSION)),
    curandSetStream: call({ generator: GENERATOR.type, stream: STREAM }, (api, { generator, stream }) => {
      GENERATOR.kind.get(api, generator).stream = api.explicit(stream);
    }),
    curandSetPseudoRandomGeneratorSeed: setter(UINT64, (seed, { isQuasi }) =>
      isQuasi ? reject('TYPE_ERROR') : { seed },
    ),
    curandSetQuasiRandomGeneratorDimensions: setter(UNSIGNED, (dimensions, { isQuasi }) => {
      if (!isQuasi) reject('TYPE_ERROR');
      return dimensions >= 1 && dimensions <= MAX_DIMENSIONS ? { dimensions } : reject('OUT_OF_RANGE');
    }),
    curandSetGeneratorOffset: setter(UINT64, (offset, _, api) =>
      offset > MAX_OFFSET
        ? api.refuse(`is given an offset past ${MAX_OFFSET}, which is not supported`)
        : { offset: Number(offset) },
    ),
    curandSetGeneratorOrdering: call({ generator: GENERATOR.type, order: ORDERING.type }, (api, { generator, order }) =>
      api.require(GENERATOR.kind.get(api, generator).source.isQuasi === ORDERING.meaningOf(api, order)),
    ),
    // It only moves the cost of starting.
    curandGenerateSeeds: call(
      { generator: GENERATOR.type },
      (api, { generator }) => void GENERATOR.kind.get(api, generator),
    ),
    curandGenerate: generation(WORDS, {}, () => RAW),
    curandGenerateUniform: generation(FLOATS, {}, () => UNIFORM),
    curandGenerateUniformDouble: generation(DOUBLES, {}, () => UNIFORM_DOUBLE),
    curandGenerateNormal: normals(FLOATS),
    curandGenerateNormalDouble: normals(DOUBLES),
    curandGenerateLogNormal: normals(FLOATS, Math.exp),
    curandGenerateLogNormalDouble: normals(DOUBLES, Math.exp),
    curandGeneratePoisson: generation(WORDS, { lambda: DOUBLE }, ({ lambda }) =>
      lambda > 0 ? poisson(lambda) : reject('OUT_OF_RANGE'),
    ),
    curandGetDirectionVectors32: directionGetter(32),
    curandGetDirectionVectors64: directionGetter(64),
  },
});
