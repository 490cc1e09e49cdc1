/*
 * cufftXt's complex transforms on several devices ("Multiple GPU Data Organization" in cuFFT's manual). A batch is shared
 * out by its members. A single array in natural order is split along its slowest axis, and a transform leaves it "shuffled",
 * split along the next one, or brings it back. Each call waits for its devices, and then for its own end.
 */

import type { Blocking } from '../../../sim/index.ts';
import { buffersOf } from '../../api/buffers.ts';
import type { ApiCall } from '../../api/call.ts';
import { free } from '../../api/memory.ts';
import {
  ADDRESS,
  arrayOf,
  constPointerTo,
  INT,
  Pointer,
  pointerTo,
  SIZE,
  struct,
  type ValueOf,
} from '../../table/c-types.ts';
import { call, type Entries } from '../../table/entry.ts';
import { runOnStream, type Task } from '../common/tasks.ts';
import { choice, named } from '../common/terms.ts';
import { KINDS, type Kind, PLAN, planOf, reject, type Shape, shapeOf } from './cufft-plans.ts';
import {
  type Brick,
  elementOn,
  packedStrides,
  product,
  readBricks,
  sizesOn,
  transformTask,
  wholeBrick,
  writeBricks,
} from './transform.ts';

const MAX_DEVICES = 64;

const PIECES = struct('cudaXtDesc', {
  version: INT,
  nGPUs: INT,
  GPUs: arrayOf(INT, MAX_DEVICES),
  data: arrayOf(ADDRESS, MAX_DEVICES),
  size: arrayOf(SIZE, MAX_DEVICES),
  cudaXtState: ADDRESS,
});
const DESCRIPTOR = struct('cudaLibXtDesc', {
  version: INT,
  descriptor: pointerTo(PIECES),
  library: INT,
  subFormat: INT,
  libDescriptor: ADDRESS,
});
type Descriptor = Pointer<ValueOf<typeof DESCRIPTOR>>;

const [NATURAL, SHUFFLED] = [2, 3];
const FORMAT = choice('cufftXtSubFormat', 'CUFFT_XT_FORMAT_', {
  INPUT: 0,
  OUTPUT: 1,
  INPLACE: NATURAL,
  INPLACE_SHUFFLED: SHUFFLED,
  '1D_INPUT_SHUFFLED': undefined,
});
const DIRECTION = named('cufftXtCopyType', 'CUFFT_COPY_', 'HOST_TO_DEVICE DEVICE_TO_HOST DEVICE_TO_DEVICE');

function spreadPlan(api: ApiCall, plan: number, kind?: Kind): { shape: Shape; devices: readonly number[] } {
  const [shape, { devices = reject('INVALID_PLAN') }] = [shapeOf(api, plan, kind), planOf(api, plan)];
  if (shape.realSide || shape.strides)
    api.refuse('spreads a real or strided transform over devices, which is not supported');
  return { shape, devices };
}

/** The first devices take what is left over. */
function boxesOf(shape: Shape, devices: number, format: number): Omit<Brick, 'place'>[] {
  const [whole, rank] = [sizesOn(shape, 'input'), shape.lengths.length];
  const axis = shape.batch > 1 ? rank : Math.max(0, format === SHUFFLED ? rank - 2 : rank - 1);
  const startOf = (i: number): number => i * Math.floor(whole[axis] / devices) + Math.min(i, whole[axis] % devices);
  return Array.from({ length: devices }, (_, i) => {
    const sizes = whole.with(axis, startOf(i + 1) - startOf(i));
    return { origin: whole.map((_, other) => (other === axis ? startOf(i) : 0)), sizes, strides: packedStrides(sizes) };
  });
}

/** @param format is one that the descriptor is to have from now on. */
function bricksOf(api: ApiCall, shape: Shape, pointer: Descriptor, format?: number): Brick[] {
  const descriptor = api.load(pointer);
  const { nGPUs, data } = api.load(descriptor.descriptor);
  if (format !== undefined) api.store(pointer, { ...descriptor, subFormat: format });
  const element = elementOn(shape, 'input');
  return boxesOf(shape, nGPUs, format ?? descriptor.subFormat).map((box, i) => ({
    ...box,
    place: { address: data[i], element },
  }));
}

function* runOnAll(api: ApiCall, devices: readonly number[], task: Task): Blocking {
  yield api.afterAllWork(devices.map((device) => api.gpuAt(device)));
  yield* runOnStream(api, 0n, task, true);
}

function allocate(api: ApiCall, plan: number, result: Pointer<Descriptor>, subFormat: number): void {
  const { shape, devices } = spreadPlan(api, plan);
  const [outer, inner] = [DESCRIPTOR, PIECES].map(({ size }) => api.host.allocate({ size, residence: 'host' }).address);
  const layouts = [NATURAL, SHUFFLED].map((format) => boxesOf(shape, devices.length, format));
  const size = devices.map(
    (_, i) => elementOn(shape, 'input').bytes * Math.max(...layouts.map((boxes) => product(boxes[i].sizes))),
  );
  // The pointer passes through the caller's variable, after which reports then name each piece.
  const data = devices.map((device, i) => {
    const buffer = { kind: 'device', gpu: api.gpuAt(device) } as const;
    return buffersOf(api).allocate(api, new Pointer(ADDRESS, result.address), size[i], buffer)?.address ?? 0n;
  });
  const [pointer, descriptor] = [new Pointer(DESCRIPTOR, outer), new Pointer(PIECES, inner)];
  api.store(descriptor, { nGPUs: devices.length, GPUs: devices, data, size });
  api.store(pointer, { descriptor, subFormat });
  api.store(result, pointer);
}

function execute(
  api: ApiCall,
  args: { plan: number; input: Descriptor; output: Descriptor; direction: number },
  kind?: Kind,
): Blocking {
  const { shape, devices } = spreadPlan(api, args.plan, kind);
  api.require(Math.abs(args.direction) === 1);
  const input = bricksOf(api, shape, args.input);
  const format = shape.batch > 1 ? undefined : api.load(args.input).subFormat === SHUFFLED ? NATURAL : SHUFFLED;
  return runOnAll(
    api,
    devices,
    transformTask(shape, args.direction, { input, output: bricksOf(api, shape, args.output, format) }),
  );
}

const EXECUTION = { plan: PLAN, input: pointerTo(DESCRIPTOR), output: pointerTo(DESCRIPTOR), direction: INT };

export const spreadCalls = (): Entries => ({
  cufftXtSetGPUs: call({ plan: PLAN, count: INT, devices: constPointerTo(INT) }, (api, { plan, count, devices }) => {
    api.require(count >= 2 && count <= MAX_DEVICES);
    const given = api.loadAll(devices, count);
    planOf(api, plan).devices = given.every((device) => api.process.gpus[device]) ? given : reject('INVALID_DEVICE');
  }),
  cufftXtMalloc: call({ plan: PLAN, result: pointerTo(pointerTo(DESCRIPTOR)), format: FORMAT.type }, (api, args) =>
    allocate(api, args.plan, args.result, FORMAT.meaningOf(api, args.format)),
  ),
  cufftXtFree: call({ descriptor: pointerTo(DESCRIPTOR) }, function* (api, { descriptor }) {
    const { nGPUs, data } = api.load(api.load(descriptor).descriptor);
    for (const piece of data.slice(0, nGPUs)) yield* free(api, piece, ['device']);
  }),
  cufftXtMemcpy: call(
    { plan: PLAN, to: ADDRESS, from: ADDRESS, direction: DIRECTION },
    (api, { plan, to, from, direction }) => {
      const { shape, devices } = spreadPlan(api, plan);
      api.require(direction);
      const sizes = sizesOn(shape, 'input');
      const sideAt = (address: bigint, isOnHost: boolean): Brick[] =>
        isOnHost
          ? [wholeBrick({ address, element: elementOn(shape, 'input'), mayBeOnHost: true }, sizes)]
          : bricksOf(api, shape, new Pointer(DESCRIPTOR, address));
      const [source, target] = [
        sideAt(from, direction === 'CUFFT_COPY_HOST_TO_DEVICE'),
        sideAt(to, direction === 'CUFFT_COPY_DEVICE_TO_HOST'),
      ];
      return runOnAll(api, devices, (memory) => writeBricks(memory, target, sizes, readBricks(memory, source, sizes)));
    },
  ),
  cufftXtExecDescriptor: call(EXECUTION, (api, args) => execute(api, args)),
  cufftXtExecDescriptorC2C: call(EXECUTION, (api, args) => execute(api, args, KINDS.C2C)),
  cufftXtExecDescriptorZ2Z: call(EXECUTION, (api, args) => execute(api, args, KINDS.Z2Z)),
});
