// cuFFT, and by renaming hipFFT.

import type { Blocking } from '../../../sim/index.ts';
import type { ApiCall } from '../../api/call.ts';
import { ADDRESS, address, type CType, enumeration, INT, pointerTo } from '../../table/c-types.ts';
import { call, type Entry, type Library } from '../../table/entry.ts';
import { STREAM } from '../../types/common.ts';
import { statusesFor } from '../common/failures.ts';
import { runOnStream } from '../common/tasks.ts';
import { named } from '../common/terms.ts';
import { KINDS, type Kind, PLAN, planCalls, planOf, shapeOf } from './cufft-plans.ts';
import { spreadCalls } from './cufft-spread.ts';
import {
  defaultStrides,
  elementOn,
  FORWARD,
  INVERSE,
  type Side,
  signOf,
  sizesOn,
  transformTask,
  wholeBrick,
} from './transform.ts';

const VERSION = 11000;

const { numbers: STATUSES } = named(
  'cufftResult',
  'CUFFT_',
  `SUCCESS INVALID_PLAN ALLOC_FAILED INVALID_TYPE INVALID_VALUE INTERNAL_ERROR EXEC_FAILED SETUP_FAILED INVALID_SIZE
  UNALIGNED_DATA INCOMPLETE_PARAMETER_LIST INVALID_DEVICE PARSE_ERROR NO_WORKSPACE NOT_IMPLEMENTED LICENSE_ERROR
  NOT_SUPPORTED MISSING_DEPENDENCY NVRTC_FAILURE NVJITLINK_FAILURE NVSHMEM_FAILURE`,
);

function execute(
  api: ApiCall,
  args: Record<Side, bigint> & { plan: number; direction?: number },
  kind?: Kind,
): Blocking {
  const shape = shapeOf(api, args.plan, kind);
  const sign = signOf(shape, args.direction);
  api.require(args.input && args.output && Math.abs(sign) === 1);
  const bricksOn = (side: Side) => {
    const strides = shape.strides?.[side] ?? defaultStrides(shape, side, args.input === args.output);
    return [wholeBrick({ address: args[side], element: elementOn(shape, side) }, sizesOn(shape, side), strides)];
  };
  const bricks = { input: bricksOn('input'), output: bricksOn('output') };
  return runOnStream(api, planOf(api, args.plan).stream, transformTask(shape, sign, bricks), false, [
    shape,
    sign,
    bricks,
  ]);
}

const SPELLINGS: Readonly<Record<string, string>> = {
  R: 'cufftReal',
  C: 'cufftComplex',
  D: 'cufftDoubleReal',
  Z: 'cufftDoubleComplex',
};

function executor(letters: string, kind: Kind): Entry {
  const data = {
    plan: PLAN,
    input: address(`${SPELLINGS[letters[0]]} *`),
    output: address(`${SPELLINGS[letters[2]]} *`),
  };
  return call(kind.realSide ? data : { ...data, direction: INT }, (api, args) => execute(api, args, kind));
}

/** No transform needs a workspace. */
const workspaceSetter = (value: CType): Entry => call({ plan: PLAN, value }, (api, { plan }) => void planOf(api, plan));

export const cufft = (): Library => ({
  status: enumeration('cufftResult', STATUSES, 'cufftResult_t'),
  statusFor: statusesFor({ value: 'CUFFT_INVALID_VALUE', execution: 'CUFFT_EXEC_FAILED' }),
  constants: { CUFFT_FORWARD: FORWARD, CUFFT_INVERSE: INVERSE },
  entries: {
    ...planCalls(),
    cufftGetVersion: call({ version: pointerTo(INT) }, (api, { version }) => api.store(version, VERSION)),
    cufftSetStream: call({ plan: PLAN, stream: STREAM }, (api, { plan, stream }) => {
      planOf(api, plan).stream = api.explicit(stream);
    }),
    cufftSetAutoAllocation: workspaceSetter(INT),
    cufftSetWorkArea: workspaceSetter(ADDRESS),
    ...Object.fromEntries(
      Object.entries(KINDS).map(([letters, kind]) => [`cufftExec${letters}`, executor(letters, kind)]),
    ),
    cufftXtExec: call({ plan: PLAN, input: ADDRESS, output: ADDRESS, direction: INT }, (api, args) =>
      execute(api, args),
    ),
    ...spreadCalls(),
  },
});
