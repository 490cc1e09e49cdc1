// Stream-ordered allocation. A pool keeps counts and nothing else: memory is never reused, so stale pointers are found.

import type { Allocation, Blocking, Gpu, Stream } from '../../sim/index.ts';
import { alignUp } from '../../support/align.ts';
import { packedAt, rowOf, transfer } from '../copies.ts';
import {
  ADDRESS,
  constPointerTo,
  enumeration,
  handle,
  INT,
  Pointer,
  pointerTo,
  SIZE,
  struct,
  UINT64,
  type ValueOf,
} from '../table/c-types.ts';
import { call, type Entries, repeatable } from '../table/entry.ts';
import { LOCATION, POINTER_RESULT, STREAM } from '../types/common.ts';
import { buffersOf, freeOperation } from './buffers.ts';
import type { ApiCall } from './call.ts';
import { allocateForGraph, CHUNK_BYTES, freeForGraph } from './graph-memory.ts';
import { Handles } from './handles.ts';

const POOL = handle('cudaMemPool_t', 'CUmemPoolHandle_st');

const ATTRIBUTE = enumeration('cudaMemPoolAttr', {
  cudaMemPoolReuseFollowEventDependencies: 1,
  cudaMemPoolReuseAllowOpportunistic: 2,
  cudaMemPoolReuseAllowInternalDependencies: 3,
  cudaMemPoolAttrReleaseThreshold: 4,
  cudaMemPoolAttrReservedMemCurrent: 5,
  cudaMemPoolAttrReservedMemHigh: 6,
  cudaMemPoolAttrUsedMemCurrent: 7,
  cudaMemPoolAttrUsedMemHigh: 8,
});
type Attribute = keyof typeof ATTRIBUTE.numbers;

export const POOL_PROPERTIES = struct('cudaMemPoolProps', {
  allocType: enumeration('cudaMemAllocationType', ['cudaMemAllocationTypeInvalid', 'cudaMemAllocationTypePinned']),
  handleTypes: enumeration('cudaMemAllocationHandleType', [
    'cudaMemHandleTypeNone',
    'cudaMemHandleTypePosixFileDescriptor',
    'cudaMemHandleTypeWin32',
  ]),
  location: LOCATION,
  win32SecurityAttributes: ADDRESS,
  maxSize: SIZE,
});

export const ACCESS = struct('cudaMemAccessDesc', {
  location: LOCATION,
  flags: enumeration('cudaMemAccessFlags', {
    cudaMemAccessFlagsProtNone: 0,
    cudaMemAccessFlagsProtRead: 1,
    cudaMemAccessFlagsProtReadWrite: 3,
  }),
});

class Pool {
  handle = 0n;
  readonly attributes: Record<Attribute, bigint> = {
    cudaMemPoolReuseFollowEventDependencies: 1n,
    cudaMemPoolReuseAllowOpportunistic: 1n,
    cudaMemPoolReuseAllowInternalDependencies: 1n,
    cudaMemPoolAttrReleaseThreshold: 0n,
    cudaMemPoolAttrReservedMemCurrent: 0n,
    cudaMemPoolAttrReservedMemHigh: 0n,
    cudaMemPoolAttrUsedMemCurrent: 0n,
    cudaMemPoolAttrUsedMemHigh: 0n,
  };

  constructor(
    readonly gpu: Gpu,
    readonly maxBytes = Infinity,
  ) {}

  get usedBytes(): number {
    return Number(this.attributes.cudaMemPoolAttrUsedMemCurrent);
  }

  use(bytes: number): void {
    const { attributes } = this;
    const larger = (a: bigint, b: bigint): bigint => (a > b ? a : b);
    const used = attributes.cudaMemPoolAttrUsedMemCurrent + BigInt(bytes);
    const reserved = BigInt(alignUp(Number(used), CHUNK_BYTES));
    attributes.cudaMemPoolAttrUsedMemCurrent = used;
    attributes.cudaMemPoolAttrReservedMemCurrent = reserved;
    attributes.cudaMemPoolAttrUsedMemHigh = larger(used, attributes.cudaMemPoolAttrUsedMemHigh);
    attributes.cudaMemPoolAttrReservedMemHigh = larger(reserved, attributes.cudaMemPoolAttrReservedMemHigh);
  }
}

class Pools extends Handles<Pool> {
  /** By device. */
  readonly defaults: Pool[] = [];
  readonly current: (Pool | undefined)[] = [];

  constructor() {
    super('a memory pool');
  }

  create(api: ApiCall, pool: Pool): Pool {
    pool.handle = this.add(api, pool);
    return pool;
  }

  defaultOf(api: ApiCall, gpu: Gpu): Pool {
    this.defaults[gpu.index] ??= this.create(api, new Pool(gpu));
    return this.defaults[gpu.index];
  }

  currentOf(api: ApiCall, gpu: Gpu): Pool {
    return this.current[gpu.index] ?? this.defaultOf(api, gpu);
  }
}

const poolsOf = ({ process }: ApiCall): Pools => process.stateOf(Pools);

export function gpuAtLocation(api: ApiCall, { type, id }: ValueOf<typeof LOCATION>): Gpu {
  api.require(type && type !== 'cudaMemLocationTypeInvalid');
  return type === 'cudaMemLocationTypeDevice'
    ? api.gpuAt(id)
    : api.refuse('is given a pool of host memory, which is not supported');
}

/** The switches are ints, and the sizes have 64 bits. */
const isSwitch = (attribute: Attribute): boolean => attribute.startsWith('cudaMemPoolReuse');

function* allocate(api: ApiCall, result: Pointer<bigint>, size: number, handle: bigint, chosen?: Pool): Blocking {
  const stream = api.stream(handle);
  const pool = chosen ?? poolsOf(api).currentOf(api, stream.queue.gpu);
  if (api.captures.pointOf(api, stream))
    return yield* api.submit(stream, allocateForGraph(api, result, size, pool.gpu));
  api.captures.checkUnsafeCall(api);
  if (pool.usedBytes + size > pool.maxBytes) api.reject('cudaErrorMemoryAllocation');
  const onFree = (): void => pool.use(-size);
  const allocation = buffersOf(api).allocate(api, result, size, {
    kind: 'pooled',
    gpu: pool.gpu,
    onFree,
    stream: stream.queue,
  });
  pool.use(size);
  if (allocation) reachInOrder(api, allocation, stream.queue);
}

/**
 * On hardware, earlier work on the stream may still be using these bytes under another name. So they are closed until the
 * stream gets here. It then rewrites them as they are, which races with any use that nothing orders after this point.
 */
function reachInOrder(api: ApiCall, allocation: Allocation, queue: Stream): void {
  const { process, host } = api;
  if (queue.isBusy) queue.last?.whenOver(process.memory.withhold(allocation));
  if (!host.thread.memory.hasUnawaitedWork(queue) || process.streams.isInOrderWithAll(queue)) return;
  const extent = rowOf(allocation.size);
  const block = packedAt(allocation.address, extent);
  api.enqueue(queue, transfer(host, block, block, extent, api.name));
}

export const POOL_CALLS: Entries = {
  cudaMallocAsync: repeatable(
    call({ devPtr: POINTER_RESULT, size: SIZE, stream: STREAM }, (api, { devPtr, size, stream }) =>
      allocate(api, devPtr, size, stream),
    ),
  ),
  cudaMallocFromPoolAsync: repeatable(
    call(
      { devPtr: POINTER_RESULT, size: SIZE, memPool: POOL, stream: STREAM },
      (api, { devPtr, size, memPool, stream }) => allocate(api, devPtr, size, stream, poolsOf(api).get(api, memPool)),
      { overloads: 'cudaMallocAsync' },
    ),
  ),
  cudaFreeAsync: repeatable(
    call({ devPtr: ADDRESS, stream: STREAM }, function* (api, { devPtr, stream: handle }) {
      if (devPtr === 0n) return;
      const stream = api.stream(handle);
      const buffer = buffersOf(api).toFree(api, devPtr, ['device', 'managed', 'pooled', 'graph']);
      if (buffer.kind === 'graph') return yield* api.submit(stream, freeForGraph(api, buffer));
      api.require(!api.captures.pointOf(api, stream));
      freeOperation(api, buffer).enqueue(api, stream.queue);
      stream.queue.last?.whenOver(buffersOf(api).retire(api, buffer));
    }),
  ),

  cudaDeviceGetDefaultMemPool: call({ memPool: pointerTo(POOL), device: INT }, (api, { memPool, device }) =>
    api.store(memPool, poolsOf(api).defaultOf(api, api.gpuAt(device)).handle),
  ),
  cudaDeviceGetMemPool: call({ memPool: pointerTo(POOL), device: INT }, (api, { memPool, device }) =>
    api.store(memPool, poolsOf(api).currentOf(api, api.gpuAt(device)).handle),
  ),
  cudaDeviceSetMemPool: call({ device: INT, memPool: POOL }, (api, { device, memPool }) => {
    const pool = poolsOf(api).get(api, memPool);
    api.require(pool.gpu === api.gpuAt(device));
    poolsOf(api).current[device] = pool;
  }),
  cudaMemPoolCreate: call(
    { memPool: pointerTo(POOL), poolProps: constPointerTo(POOL_PROPERTIES) },
    (api, { memPool, poolProps }) => {
      const { allocType, location, maxSize } = api.load(poolProps);
      api.require(allocType === 'cudaMemAllocationTypePinned');
      api.store(memPool, poolsOf(api).create(api, new Pool(gpuAtLocation(api, location), maxSize || Infinity)).handle);
    },
  ),
  cudaMemPoolDestroy: call({ memPool: POOL }, (api, { memPool }) => {
    const pools = poolsOf(api);
    const pool = pools.get(api, memPool);
    api.require(!pools.defaults.includes(pool));
    if (pools.current[pool.gpu.index] === pool) pools.current[pool.gpu.index] = undefined;
    pools.delete(api, memPool);
  }),
  cudaMemPoolGetAttribute: call({ memPool: POOL, attr: ATTRIBUTE, value: ADDRESS }, (api, { memPool, attr, value }) => {
    const name = attr ?? api.reject('cudaErrorInvalidValue');
    const current = poolsOf(api).get(api, memPool).attributes[name];
    if (isSwitch(name)) api.store(new Pointer(INT, value), Number(current));
    else api.store(new Pointer(UINT64, value), current);
  }),
  cudaMemPoolSetAttribute: call({ memPool: POOL, attr: ATTRIBUTE, value: ADDRESS }, (api, { memPool, attr, value }) => {
    const name = attr ?? api.reject('cudaErrorInvalidValue');
    const given = isSwitch(name) ? BigInt(api.load(new Pointer(INT, value))) : api.load(new Pointer(UINT64, value));
    // A high-water mark can only be reset.
    api.require(!name.endsWith('Current') && (!name.endsWith('High') || given === 0n));
    const pool = poolsOf(api).get(api, memPool);
    pool.attributes[name] = given;
    pool.use(0);
  }),
  // A pool here holds nothing that it could give back.
  cudaMemPoolTrimTo: call({ memPool: POOL, minBytesToKeep: SIZE }, (api, { memPool }) => {
    poolsOf(api).get(api, memPool);
  }),
  cudaMemPoolSetAccess: call({ memPool: POOL, descList: constPointerTo(ACCESS), count: SIZE }, (api, args) => {
    const owner = poolsOf(api).get(api, args.memPool).gpu;
    for (const { location, flags } of api.loadAll(args.descList, args.count)) {
      if (flags !== 'cudaMemAccessFlagsProtNone') gpuAtLocation(api, location).memory.setPeerAccess(owner.index, true);
    }
  }),
};
