// cuFFT's plans. Layouts follow "Data Layout" in its manual, which lists axes from the slowest.

import type { ApiCall } from '../../api/call.ts';
import {
  alias,
  type CType,
  type Fields,
  INT,
  LONG_LONG,
  type Pointer,
  pointerTo,
  SIZE,
  type ValuesOf,
} from '../../table/c-types.ts';
import { ApiError, call, type Entries } from '../../table/entry.ts';
import { DATA_TYPE } from '../../types/common.ts';
import { F32, F64, realOf } from '../common/elements.ts';
import { ELEMENT_TYPE, named } from '../common/terms.ts';
import { packedStrides, type Side, type Transform } from './transform.ts';

const TYPE = named('cufftType', 'CUFFT_', 'R2C C2R C2C D2Z Z2D Z2Z', [0x2a, 0x2c, 0x29, 0x6a, 0x6c, 0x69]);

export const PLAN = alias('cufftHandle', INT);

export type Kind = Pick<Transform, 'precision' | 'realSide'>;

/** By the letters in the names of their types and calls. */
export const KINDS: Readonly<Record<string, Kind>> = {
  C2C: { precision: F32 },
  R2C: { precision: F32, realSide: 'input' },
  C2R: { precision: F32, realSide: 'output' },
  Z2Z: { precision: F64 },
  D2Z: { precision: F64, realSide: 'input' },
  Z2D: { precision: F64, realSide: 'output' },
};

export interface Shape extends Transform {
  /** By default each side is packed. */
  readonly strides?: Record<Side, readonly number[]>;
}

interface Plan {
  shape?: Shape;
  stream: bigint;
  /** Those that it is spread over. */
  devices?: readonly number[];
}

class Plans {
  readonly live = new Map<number, Plan>();
  made = 0;
}

export function reject(status: string): never {
  throw new ApiError(`CUFFT_${status}`);
}

export const planOf = ({ process }: ApiCall, plan: number): Plan =>
  process.stateOf(Plans).live.get(plan) ?? reject('INVALID_PLAN');

/** @param kind is what the call can do, unless it does any. */
export function shapeOf(api: ApiCall, plan: number, kind?: Kind): Shape {
  const shape = planOf(api, plan).shape ?? reject('INVALID_PLAN');
  return !kind || (kind.precision === shape.precision && kind.realSide === shape.realSide)
    ? shape
    : reject('INVALID_PLAN');
}

function create(api: ApiCall, result: Pointer<number>, shape?: Shape): void {
  const plans = api.process.stateOf(Plans);
  plans.live.set(++plans.made, { shape, stream: 0n });
  api.store(result, plans.made);
}

const kindOf = (type?: string): Kind => KINDS[type?.slice('CUFFT_'.length) ?? ''] ?? reject('INVALID_TYPE');

/** No transform needs a workspace. A plan for several devices has a size for each. */
function storeWorkSizes(api: ApiCall, sizes: Pointer<number>, plan?: Plan): void {
  for (let i = 0; !sizes.isNull && i < (plan?.devices?.length ?? 1); i++) api.store(sizes.at(i), 0);
}

/**
 * The calls that take one description of a transform.
 * @param names has the call that makes a plan, that which fills one in, and those that ask for its workspace with and without one.
 */
function planners<Parameters extends Fields>(
  names: { plan?: string; make: string; size: string; estimate?: string },
  parameters: Parameters,
  describe: (args: ValuesOf<Parameters>, api: ApiCall) => Shape,
  trailing: Fields = {},
): Entries {
  const checked = (api: ApiCall, args: ValuesOf<Fields>): Shape => {
    const shape = describe(args as ValuesOf<Parameters>, api);
    return Math.min(shape.batch, ...shape.lengths) < 1 ? reject('INVALID_SIZE') : shape;
  };
  const sized = (first: Fields, fills: boolean) =>
    call<Fields>({ ...first, ...parameters, workSize: pointerTo(SIZE), ...trailing }, (api, args) => {
      const [plan, shape] = ['plan' in args ? planOf(api, args.plan as number) : undefined, checked(api, args)];
      if (plan && fills) plan.shape = shape;
      storeWorkSizes(api, args.workSize as Pointer<number>, plan);
    });
  const maker = call<Fields>({ plan: pointerTo(PLAN), ...parameters }, (api, args) =>
    create(api, args.plan as Pointer<number>, checked(api, args)),
  );
  return {
    ...(names.plan && { [names.plan]: maker }),
    [names.make]: sized({ plan: PLAN }, true),
    [names.size]: sized({ plan: PLAN }, false),
    ...(names.estimate && { [names.estimate]: sized({}, false) }),
  };
}

const namesFor = (suffix: string) => ({
  plan: `cufftPlan${suffix}`,
  make: `cufftMakePlan${suffix}`,
  size: `cufftGetSize${suffix}`,
  estimate: `cufftEstimate${suffix}`,
});

const inputOf = (integer: CType<number>) => ({
  rank: INT,
  n: pointerTo(integer),
  inembed: pointerTo(integer),
  istride: integer,
  idist: integer,
});
const outputOf = (integer: CType<number>) => ({ onembed: pointerTo(integer), ostride: integer, odist: integer });
const many = (integer: CType<number>) => ({ ...inputOf(integer), ...outputOf(integer), type: TYPE, batch: integer });

function manyShape(args: Omit<ValuesOf<ReturnType<typeof many>>, 'type'>, api: ApiCall, kind: Kind): Shape {
  const { rank, inembed, onembed, batch } = args;
  if (rank < 1 || rank > 3) reject('INVALID_SIZE');
  const shape = { ...kind, lengths: api.loadAll(args.n, rank).reverse(), batch };
  if (inembed.isNull || onembed.isNull) return shape;
  const stridesOf = (embed: Pointer<number>, stride: number, distance: number): number[] => [
    ...packedStrides(api.loadAll(embed, rank).reverse()).map((step) => step * stride),
    distance,
  ];
  const [input, output] = [stridesOf(inembed, args.istride, args.idist), stridesOf(onembed, args.ostride, args.odist)];
  return { ...shape, strides: { input, output } };
}

const TYPED = {
  ...inputOf(LONG_LONG),
  inputType: DATA_TYPE,
  ...outputOf(LONG_LONG),
  outputType: DATA_TYPE,
  batch: LONG_LONG,
};

function typedShape(args: ValuesOf<typeof TYPED>, api: ApiCall): Shape {
  const [input, output] = [args.inputType, args.outputType].map((type) => ELEMENT_TYPE.meaningOf(api, type));
  if (realOf(input) !== realOf(output) || !(input.part || output.part)) reject('INVALID_TYPE');
  return manyShape(args, api, {
    precision: realOf(input),
    realSide: !input.part ? 'input' : !output.part ? 'output' : undefined,
  });
}

export const planCalls = (): Entries => ({
  cufftCreate: call({ plan: pointerTo(PLAN) }, (api, { plan }) => create(api, plan)),
  cufftDestroy: call({ plan: PLAN }, (api, { plan }) => {
    if (!api.process.stateOf(Plans).live.delete(plan)) reject('INVALID_PLAN');
  }),
  ...planners(namesFor('1d'), { nx: INT, type: TYPE, batch: INT }, ({ nx, type, batch }) => ({
    ...kindOf(type),
    lengths: [nx],
    batch,
  })),
  ...planners(namesFor('2d'), { nx: INT, ny: INT, type: TYPE }, ({ nx, ny, type }) => ({
    ...kindOf(type),
    lengths: [ny, nx],
    batch: 1,
  })),
  ...planners(namesFor('3d'), { nx: INT, ny: INT, nz: INT, type: TYPE }, ({ nx, ny, nz, type }) => ({
    ...kindOf(type),
    lengths: [nz, ny, nx],
    batch: 1,
  })),
  ...planners(namesFor('Many'), many(INT), (args, api) => manyShape(args, api, kindOf(args.type))),
  ...planners({ make: 'cufftMakePlanMany64', size: 'cufftGetSizeMany64' }, many(LONG_LONG), (args, api) =>
    manyShape(args, api, kindOf(args.type)),
  ),
  ...planners({ make: 'cufftXtMakePlanMany', size: 'cufftXtGetSizeMany' }, TYPED, typedShape, {
    executionType: DATA_TYPE,
  }),
  cufftGetSize: call({ plan: PLAN, workSize: pointerTo(SIZE) }, (api, { plan, workSize }) =>
    storeWorkSizes(api, workSize, planOf(api, plan)),
  ),
});
