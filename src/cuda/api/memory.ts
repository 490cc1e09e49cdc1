import { offsetOf } from '../../libc/call.ts';
import type { Allocation, Blocking } from '../../sim/index.ts';
import { alignUp } from '../../support/align.ts';
import { IMPLICIT_SYNCHRONIZATION } from '../messages.ts';
import { propertiesOf } from '../properties.ts';
import {
  ADDRESS,
  CONST_ADDRESS,
  enumeration,
  INT,
  Pointer,
  pointerTo,
  SIZE,
  struct,
  UNSIGNED,
  type ValueOf,
  withDefault,
} from '../table/c-types.ts';
import { call, type Entries, repeatable } from '../table/entry.ts';
import { EXTENT, FLAGS, LOCATION, OPTIONAL_STREAM, PITCHED_POINTER, POINTER_RESULT, STREAM } from '../types/common.ts';
import { type Buffer, buffersOf } from './buffers.ts';
import type { ApiCall } from './call.ts';

const PITCH_ALIGN = 512;
const HOST_FLAGS = FLAGS.cudaHostAllocPortable | FLAGS.cudaHostAllocMapped | FLAGS.cudaHostAllocWriteCombined;

const MEMORY_TYPE = enumeration('cudaMemoryType', [
  'cudaMemoryTypeUnregistered',
  'cudaMemoryTypeHost',
  'cudaMemoryTypeDevice',
  'cudaMemoryTypeManaged',
]);
const MEMORY_TYPES = {
  host: 'cudaMemoryTypeUnregistered',
  pinned: 'cudaMemoryTypeHost',
  device: 'cudaMemoryTypeDevice',
  managed: 'cudaMemoryTypeManaged',
} as const;

const POINTER_ATTRIBUTES = struct('cudaPointerAttributes', {
  type: MEMORY_TYPE,
  device: INT,
  devicePointer: ADDRESS,
  hostPointer: ADDRESS,
});

const ADVICE = enumeration('cudaMemoryAdvise', {
  cudaMemAdviseSetReadMostly: 1,
  cudaMemAdviseUnsetReadMostly: 2,
  cudaMemAdviseSetPreferredLocation: 3,
  cudaMemAdviseUnsetPreferredLocation: 4,
  cudaMemAdviseSetAccessedBy: 5,
  cudaMemAdviseUnsetAccessedBy: 6,
  // HIP's own.
  cudaMemAdviseSetCoarseGrain: 100,
  cudaMemAdviseUnsetCoarseGrain: 101,
});

function allocate(
  api: ApiCall,
  result: Pointer<bigint>,
  size: number,
  kind: Buffer['kind'],
  flags?: number,
): Allocation | undefined {
  api.captures.checkUnsafeCall(api);
  return buffersOf(api).allocate(api, result, size, { kind, gpu: api.gpu, flags });
}

/** It waits for the whole device first, unless the memory came from a pool. A graph's memory stays, for its next launch. */
export function* free(api: ApiCall, pointer: bigint, kinds: readonly Buffer['kind'][]): Blocking {
  api.captures.checkUnsafeCall(api);
  if (pointer === 0n) return;
  const buffer = buffersOf(api).toFree(api, pointer, kinds);
  if (buffer.kind === 'graph') return buffer.onFree?.();
  const release = buffersOf(api).retire(api, buffer);
  if (buffer.kind !== 'pooled') {
    const users = api.process.gpus.filter((gpu) => gpu.canReach(buffer.allocation));
    // Another thread may be about to launch, and then the free waits for that kernel too.
    yield* api.host.thread.giveWay();
    yield api.afterAllWork(users, { incidental: IMPLICIT_SYNCHRONIZATION });
  }
  release();
}

/** Hints about managed memory change only speed, but their arguments are checked. */
function checkHint(api: ApiCall, pointer: bigint, size: number, device: number = FLAGS.cudaCpuDeviceId): void {
  const allocation = api.process.memory.find(pointer);
  api.require(buffersOf(api).residenceAt(pointer) === 'managed' && offsetOf(pointer) + size <= (allocation?.size ?? 0));
  if (device !== FLAGS.cudaCpuDeviceId) api.gpuAt(device);
}

const deviceAt = ({ type, id }: ValueOf<typeof LOCATION>): number | undefined =>
  type === 'cudaMemLocationTypeDevice' ? id : undefined;

export const MEMORY_CALLS: Entries = {
  cudaMalloc: repeatable(
    call({ devPtr: POINTER_RESULT, size: SIZE }, (api, { devPtr, size }) => {
      allocate(api, devPtr, size, 'device');
    }),
  ),
  cudaMallocPitch: repeatable(
    call(
      { devPtr: POINTER_RESULT, pitch: pointerTo(SIZE), width: SIZE, height: SIZE },
      (api, { devPtr, pitch, width, height }) => {
        api.store(pitch, alignUp(width, PITCH_ALIGN));
        allocate(api, devPtr, alignUp(width, PITCH_ALIGN) * height, 'device');
      },
    ),
  ),
  cudaMalloc3D: repeatable(
    call({ pitchedDevPtr: pointerTo(PITCHED_POINTER), extent: EXTENT }, (api, { pitchedDevPtr, extent }) => {
      const { width, height, depth } = extent;
      const pitch = alignUp(width, PITCH_ALIGN);
      const buffer = allocate(api, new Pointer(ADDRESS, pitchedDevPtr.address), pitch * height * depth, 'device');
      api.store(pitchedDevPtr, { ptr: buffer?.address, pitch, xsize: width, ysize: height });
    }),
  ),
  cudaMallocManaged: repeatable(
    call(
      { devPtr: POINTER_RESULT, size: SIZE, flags: withDefault(UNSIGNED, 'cudaMemAttachGlobal') },
      (api, { devPtr, size, flags }) => {
        api.require(flags === FLAGS.cudaMemAttachGlobal || flags === FLAGS.cudaMemAttachHost);
        allocate(api, devPtr, size, 'managed');
      },
    ),
  ),
  cudaMallocHost: repeatable(
    call({ ptr: POINTER_RESULT, size: SIZE }, (api, { ptr, size }) => {
      allocate(api, ptr, size, 'pinned');
    }),
  ),
  cudaHostAlloc: call(
    { ptr: POINTER_RESULT, size: SIZE, flags: UNSIGNED },
    (api, { ptr, size, flags }) => {
      // HIP has more flags, for caching and placement.
      api.require(api.dialect.isHip || (flags & ~HOST_FLAGS) === 0);
      allocate(api, ptr, size, 'pinned', flags);
    },
    { overloads: 'cudaMallocHost' },
  ),
  cudaFree: repeatable(
    call({ devPtr: ADDRESS }, (api, { devPtr }) => {
      const kinds = ['device', 'managed', 'pooled', 'graph'] as const;
      return free(api, devPtr, api.dialect.isHip ? [...kinds, 'pinned'] : kinds);
    }),
  ),
  cudaFreeHost: repeatable(call({ ptr: ADDRESS }, (api, { ptr }) => free(api, ptr, ['pinned']))),

  cudaHostRegister: call({ ptr: ADDRESS, size: SIZE, flags: UNSIGNED }, (api, { ptr, size, flags }) => {
    const { registrations } = buffersOf(api);
    const allocation = api.process.memory.find(ptr);
    if (!allocation || allocation.freedAt || size === 0) return api.reject('cudaErrorInvalidValue');
    const earlier = registrations.get(allocation) ?? [];
    api.require(earlier.length > 0 || allocation.residence === 'host');
    const range = { start: ptr, end: ptr + BigInt(size), flags };
    if (earlier.some(({ start, end }) => range.start < end && start < range.end)) {
      api.reject('cudaErrorHostMemoryAlreadyRegistered');
    }
    registrations.set(allocation, [...earlier, range]);
    api.process.memory.move(allocation, 'pinned');
  }),
  cudaHostUnregister: call({ ptr: ADDRESS }, function* (api, { ptr }) {
    const buffers = buffersOf(api);
    const registration = buffers.registrationAt(ptr);
    if (!registration && buffers.residenceAt(ptr) === 'host') api.reject('cudaErrorHostMemoryNotRegistered');
    api.require(registration?.start === ptr);
    yield api.afterAllWork(api.process.gpus, { incidental: IMPLICIT_SYNCHRONIZATION });
    const allocation = api.process.memory.find(ptr) as Allocation;
    const rest = buffers.registrations.get(allocation)?.filter((other) => other !== registration) ?? [];
    buffers.registrations.set(allocation, rest);
    if (rest.length > 0) return;
    buffers.registrations.delete(allocation);
    if (!allocation.freedAt) api.process.memory.move(allocation, 'host');
  }),
  cudaHostGetDevicePointer: call(
    { devPtr: POINTER_RESULT, ptr: ADDRESS, flags: UNSIGNED },
    (api, { devPtr, ptr, flags }) => {
      api.require(flags === 0 && buffersOf(api).residenceAt(ptr) === 'pinned');
      api.store(devPtr, ptr);
    },
  ),
  cudaHostGetFlags: call({ flags: pointerTo(UNSIGNED), ptr: ADDRESS }, (api, { flags, ptr }) => {
    const buffers = buffersOf(api);
    api.require(buffers.residenceAt(ptr) === 'pinned');
    const given = (buffers.registrationAt(ptr) ?? buffers.live.get(api.process.memory.find(ptr) as Allocation))?.flags;
    api.store(flags, (given ?? 0) | FLAGS.cudaHostAllocMapped);
  }),

  cudaMemGetInfo: call({ free: pointerTo(SIZE), total: pointerTo(SIZE) }, (api, results) => {
    const { totalGlobalMem = 0 } = propertiesOf(api.gpu);
    api.storeIfWanted(results.free, Math.max(totalGlobalMem - buffersOf(api).usedBytesOf(api.gpu), 0));
    api.storeIfWanted(results.total, totalGlobalMem);
  }),
  cudaPointerGetAttributes: call(
    { attributes: pointerTo(POINTER_ATTRIBUTES), ptr: CONST_ADDRESS },
    (api, { attributes, ptr }) => {
      const residence = buffersOf(api).residenceAt(ptr);
      const allocation = api.process.memory.find(ptr);
      const owner = allocation && (allocation.gpu ?? buffersOf(api).live.get(allocation)?.gpu.index);
      api.store(attributes, {
        type: MEMORY_TYPES[residence],
        device: residence === 'host' ? FLAGS.cudaInvalidDeviceId : owner,
        devicePointer: residence === 'host' ? 0n : ptr,
        hostPointer: residence === 'device' ? 0n : ptr,
      });
    },
  ),

  // CUDA has it only in its driver API.
  cudaMemGetAddressRange: call({ base: pointerTo(ADDRESS), size: pointerTo(SIZE), ptr: CONST_ADDRESS }, (api, args) => {
    if (buffersOf(api).residenceAt(args.ptr) === 'host') api.reject('cudaErrorSymbolNotFound');
    const { address, size } = api.process.memory.find(args.ptr) as Allocation;
    api.storeIfWanted(args.base, address);
    api.storeIfWanted(args.size, size);
  }),

  // CUDA 13 says where with a struct.
  cudaMemPrefetchAsync: repeatable(
    call({ devPtr: CONST_ADDRESS, count: SIZE, dstDevice: INT, stream: OPTIONAL_STREAM }, (api, args) => {
      api.stream(args.stream);
      checkHint(api, args.devPtr, args.count, args.dstDevice);
    }),
  ),
  cudaMemPrefetchAsync_v2: repeatable(
    call(
      { devPtr: CONST_ADDRESS, count: SIZE, location: LOCATION, flags: UNSIGNED, stream: OPTIONAL_STREAM },
      (api, { devPtr, count, location, stream }) => {
        api.stream(stream);
        checkHint(api, devPtr, count, deviceAt(location));
      },
      { overloads: 'cudaMemPrefetchAsync' },
    ),
  ),
  cudaMemAdvise: call(
    { devPtr: CONST_ADDRESS, count: SIZE, advice: ADVICE, device: INT },
    (api, { devPtr, count, advice }) => {
      api.require(advice);
      checkHint(api, devPtr, count);
    },
  ),
  cudaMemAdvise_v2: call(
    { devPtr: CONST_ADDRESS, count: SIZE, advice: ADVICE, location: LOCATION },
    (api, { devPtr, count, advice }) => {
      api.require(advice);
      checkHint(api, devPtr, count);
    },
    { overloads: 'cudaMemAdvise' },
  ),
  cudaStreamAttachMemAsync: call(
    {
      stream: STREAM,
      devPtr: ADDRESS,
      length: withDefault(SIZE, '0'),
      flags: withDefault(UNSIGNED, 'cudaMemAttachSingle'),
    },
    (api, { stream, devPtr, length }) => {
      api.stream(stream);
      checkHint(api, devPtr, length);
    },
  ),
};
