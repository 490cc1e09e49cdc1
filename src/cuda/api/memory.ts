import {
  type HostCall,
  type HostFunctions,
  type HostResult,
  historyOf,
  MAX_ALLOCATION_BYTES,
} from '../../libc/call.ts';
import type { Blocking, Residence, Stream } from '../../sim/index.ts';
import { cudaOf, ERROR, streamOf } from './context.ts';

const PITCH_ALIGN = 512n;
/** In the order of `cudaMemoryType`. Device memory has no residence. */
const MEMORY_TYPES = ['host', 'pinned', undefined, 'managed'];

/** A block takes the name of the variable that first points to it. */
function allocate(call: HostCall, result: bigint, size: bigint, residence?: Residence): number {
  const cuda = cudaOf(call);
  if (result === 0n) return cuda.fail(ERROR.invalidValue);
  call.store(result, 0n);
  if (size > MAX_ALLOCATION_BYTES) return cuda.fail(ERROR.memoryAllocation);
  if (size === 0n) return ERROR.none;
  const pointer = call.describe(result);
  const name = /^[\w:]+$/.test(pointer) ? pointer : undefined;
  const allocation = call.allocate({ size: Number(size), residence, unwrittenFrom: residence ? undefined : 0 }, name);
  cuda.allocations.add(allocation);
  call.store(result, allocation.address);
  return ERROR.none;
}

/** Without a stream, it waits for the whole device. */
function* free(call: HostCall, pointer: bigint, isPinned: boolean, stream?: Stream): Blocking<HostResult> {
  if (pointer === 0n) return ERROR.none;
  const { process, stack, name } = call;
  const allocation = process.memory.find(pointer);
  const isFit = allocation?.address === pointer && (allocation.residence === 'pinned') === isPinned;
  if (!isFit || !cudaOf(call).allocations.delete(allocation)) {
    const problem = allocation?.freedAt ? `frees ${allocation.name} twice` : 'is given a pointer that it cannot free';
    const hint = 'Free each block once, by its first address, with the call that matches the one that allocated it.';
    return call.fail('out-of-bounds', `${name} ${problem}.`, hint, historyOf(allocation));
  }
  const work = stream ? call.enqueue(stream) : call.afterAllWork();
  if (work.isDone) process.memory.free(allocation, stack);
  else work.whenOver(() => process.memory.free(allocation, stack));
  if (!stream) yield work;
  return ERROR.none;
}

function register(call: HostCall, pointer: bigint, from: Residence, to: Residence): number {
  const allocation = call.process.memory.find(pointer);
  if (!allocation && pointer !== 0n) call.refuse(`${call.name} cannot pin a small variable on the stack`);
  if (!allocation?.residence || allocation.freedAt) return cudaOf(call).fail(ERROR.invalidValue);
  if (allocation.residence === from) call.process.memory.move(allocation, to);
  return ERROR.none;
}

export const MEMORY: HostFunctions = {
  Malloc: (call, result, size) => allocate(call, result, size),
  MallocAsync: (call, result, size) => allocate(call, result, size),
  MallocManaged: (call, result, size) => allocate(call, result, size, 'managed'),
  MallocHost: (call, result, size) => allocate(call, result, size, 'pinned'),
  HostAlloc: (call, result, size) => allocate(call, result, size, 'pinned'),
  MallocPitch(call, result, pitchResult, width, height) {
    const pitch = ((width + PITCH_ALIGN - 1n) / PITCH_ALIGN) * PITCH_ALIGN;
    call.store(pitchResult, pitch);
    return allocate(call, result, pitch * height);
  },
  Free: (call, pointer) => free(call, pointer, false),
  FreeAsync: (call, pointer, stream) => free(call, pointer, false, streamOf(call, stream)),
  FreeHost: (call, pointer) => free(call, pointer, true),
  HostRegister: (call, pointer) => register(call, pointer, 'host', 'pinned'),
  HostUnregister: (call, pointer) => register(call, pointer, 'pinned', 'host'),
  HostGetDevicePointer(call, result, pointer) {
    if (call.process.memory.find(pointer)?.residence !== 'pinned') return cudaOf(call).fail(ERROR.invalidValue);
    call.store(result, pointer);
    return ERROR.none;
  },
  MemGetInfo(call, free, total) {
    const used = [...cudaOf(call).allocations].reduce((sum, { size }) => sum + size, 0);
    call.store(free, Math.max(Number(MAX_ALLOCATION_BYTES) - used, 0));
    call.store(total, MAX_ALLOCATION_BYTES);
    return ERROR.none;
  },
  PointerGetAttributes(call, result, pointer) {
    const allocation = call.process.memory.find(pointer);
    const type = allocation && !allocation.freedAt ? MEMORY_TYPES.indexOf(allocation.residence) : 0;
    const [isOnDevice, isOnHost] = [type > 0, MEMORY_TYPES[type] !== undefined];
    call.write(
      result,
      new Uint8Array(BigUint64Array.of(BigInt(type), isOnDevice ? pointer : 0n, isOnHost ? pointer : 0n).buffer),
    );
    return ERROR.none;
  },
};
