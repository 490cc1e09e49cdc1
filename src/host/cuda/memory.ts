import type { Residence } from '../../sim/memory/global.ts';
import { type Blocking, type Call, type HostFunctions, historyOf, int, MAX_ALLOCATION_BYTES } from '../call.ts';
import { copy, fill, residenceOf } from '../copies.ts';
import type { Stream } from '../streams.ts';
import { ERROR, streamOf } from './context.ts';

const PITCH_ALIGN = 512n;
const DIRECTIONS = ['HostToHost', 'HostToDevice', 'DeviceToHost', 'DeviceToDevice', 'Default'];
const DEFAULT_DIRECTION = 4n;

/** A block takes the name of the variable that first points to it. */
function allocate(call: Call, result: bigint, size: bigint, residence?: Residence): number {
  const { cuda } = call.process;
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
function* free(call: Call, pointer: bigint, isPinned: boolean, stream?: Stream): Blocking {
  if (pointer === 0n) return ERROR.none;
  const { process, gpu, stack, name } = call;
  const allocation = gpu.memory.find(pointer);
  const isFit = allocation?.address === pointer && (allocation.residence === 'pinned') === isPinned;
  if (!isFit || !process.cuda.allocations.delete(allocation)) {
    const problem = allocation?.freedAt ? `frees ${allocation.name} twice` : 'is given a pointer that it cannot free';
    const hint = 'Free each block once, by its first address, with the call that matches the one that allocated it.';
    return call.fail('out-of-bounds', `${name} ${problem}.`, hint, historyOf(allocation));
  }
  const work = stream ? process.streams.enqueue(call, stream, name) : process.streams.everything(call);
  if (work.isDone) gpu.memory.free(allocation, stack);
  else work.onDone.push(() => gpu.memory.free(allocation, stack));
  if (!stream) yield work;
  return ERROR.none;
}

/** Says whether the host waits for a copy that is not called asynchronous. It does not within the device. */
function checkDirection(call: Call, to: bigint, from: bigint, size: number, direction: bigint): boolean {
  const sides = [
    { role: 'source', residence: residenceOf(call, from, size, false), isDevice: (direction & 2n) !== 0n },
    { role: 'destination', residence: residenceOf(call, to, size, true), isDevice: (direction & 1n) !== 0n },
  ];
  const problem = (role: string, residence: string): [kind: 'address-space', message: string, hint: string] => [
    'address-space',
    `${call.name} is told ${DIRECTIONS[int(direction)]}, but its ${role} is in ${residence} memory.`,
    'The destination comes first, then the source.',
  ];
  for (const { role, residence, isDevice } of direction === DEFAULT_DIRECTION ? [] : sides) {
    if (isDevice && residence === 'host') call.fail(...problem(role, residence));
  }
  for (const { role, residence, isDevice } of direction === DEFAULT_DIRECTION ? [] : sides) {
    if (!isDevice && residence === 'device') call.warn(...problem(role, residence));
  }
  return sides.some(({ residence }) => residence !== 'device');
}

function* memcpy(call: Call, to: bigint, from: bigint, size: bigint, direction: bigint, stream?: bigint): Blocking {
  if (direction > DEFAULT_DIRECTION) return call.process.cuda.fail(ERROR.invalidDirection);
  if (size === 0n) return ERROR.none;
  const waits = checkDirection(call, to, from, Number(size), direction) && stream === undefined;
  const work = yield* copy(call, streamOf(call, stream ?? 0n), to, from, Number(size));
  if (work && waits) yield work;
  return ERROR.none;
}

function* memset(call: Call, to: bigint, byte: bigint, size: bigint, stream?: bigint): Blocking {
  if (size === 0n) return ERROR.none;
  const residence = residenceOf(call, to, Number(size), true);
  if (residence === 'host') call.fail('address-space', `${call.name} is given a pointer to host memory.`);
  const work = fill(call, streamOf(call, stream ?? 0n), to, byte, Number(size));
  if (residence === 'pinned' && stream === undefined) yield work;
  return ERROR.none;
}

/** The linker has made the host's name for a device variable stand for the variable itself. */
function symbolAt(call: Call, symbol: bigint): bigint {
  const allocation = call.gpu.memory.find(symbol);
  if (allocation && allocation.residence !== 'host' && !allocation.allocatedAt) return symbol;
  const hint = 'Pass the variable itself: not its address, and not its name as a string.';
  return call.fail('address-space', `${call.name} is given something that is not a device variable.`, hint);
}

function register(call: Call, pointer: bigint, from: Residence, to: Residence): number {
  const allocation = call.gpu.memory.find(pointer);
  if (!allocation && pointer !== 0n) call.refuse(`${call.name} cannot pin a small variable on the stack`);
  if (!allocation?.residence || allocation.freedAt) return call.process.cuda.fail(ERROR.invalidValue);
  if (allocation.residence === from) call.gpu.memory.move(allocation, to);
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
    if (call.gpu.memory.find(pointer)?.residence !== 'pinned') return call.process.cuda.fail(ERROR.invalidValue);
    call.store(result, pointer);
    return ERROR.none;
  },
  MemGetInfo(call, free, total) {
    const used = [...call.process.cuda.allocations].reduce((sum, { size }) => sum + size, 0);
    call.store(free, Math.max(Number(MAX_ALLOCATION_BYTES) - used, 0));
    call.store(total, MAX_ALLOCATION_BYTES);
    return ERROR.none;
  },

  Memcpy: (call, to, from, size, direction) => memcpy(call, to, from, size, direction),
  MemcpyAsync: memcpy,
  *Memcpy2D(call, to, toPitch, from, fromPitch, width, height, direction) {
    if (width > toPitch || width > fromPitch) return call.process.cuda.fail(ERROR.invalidValue);
    if (width === toPitch && width === fromPitch) return yield* memcpy(call, to, from, width * height, direction);
    for (let row = 0n; row < height; row++) {
      const error = yield* memcpy(call, to + row * toPitch, from + row * fromPitch, width, direction);
      if (error !== ERROR.none) return error;
    }
    return ERROR.none;
  },
  MemcpyToSymbol: (call, symbol, from, size, offset, direction) =>
    memcpy(call, symbolAt(call, symbol) + offset, from, size, direction),
  MemcpyFromSymbol: (call, to, symbol, size, offset, direction) =>
    memcpy(call, to, symbolAt(call, symbol) + offset, size, direction),
  GetSymbolAddress(call, result, symbol) {
    call.store(result, symbolAt(call, symbol));
    return ERROR.none;
  },
  Memset: (call, to, byte, size) => memset(call, to, byte, size),
  MemsetAsync: memset,
};
