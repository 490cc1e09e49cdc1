import { type HostCall, type HostFunction, type HostFunctions, type HostResult, int } from '../../libc/call.ts';
import type { Blocking } from '../../sim/index.ts';
import { copy, fill, residenceOf } from '../copies.ts';
import { cudaOf, ERROR, streamOf } from './context.ts';

const DIRECTIONS = ['HostToHost', 'HostToDevice', 'DeviceToHost', 'DeviceToDevice', 'Default'];
const DEFAULT_DIRECTION = 4n;

/** Says whether the host waits for a copy that is not called asynchronous. It does not within the device. */
function checkDirection(call: HostCall, to: bigint, from: bigint, size: number, direction: bigint): boolean {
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

function* memcpy(
  call: HostCall,
  to: bigint,
  from: bigint,
  size: bigint,
  direction: bigint,
  stream?: bigint,
): Blocking<HostResult> {
  if (direction > DEFAULT_DIRECTION) return cudaOf(call).fail(ERROR.invalidDirection);
  if (size === 0n) return ERROR.none;
  const waits = checkDirection(call, to, from, Number(size), direction) && stream === undefined;
  const work = yield* copy(call, streamOf(call, stream ?? 0n), to, from, Number(size));
  if (work && waits) yield work;
  return ERROR.none;
}

function* memset(call: HostCall, to: bigint, byte: bigint, size: bigint, stream?: bigint): Blocking<HostResult> {
  if (size === 0n) return ERROR.none;
  const residence = residenceOf(call, to, Number(size), true);
  if (residence === 'host') call.fail('address-space', `${call.name} is given a pointer to host memory.`);
  const work = fill(call, streamOf(call, stream ?? 0n), to, byte, Number(size));
  if (residence === 'pinned' && stream === undefined) yield work;
  return ERROR.none;
}

/** Does something to each row of a rectangle, or to all at once if there are no gaps between them. */
function* eachRow(
  call: HostCall,
  [width, height, ...pitches]: readonly bigint[],
  action: (row: bigint, size: bigint) => Blocking<HostResult>,
): Blocking<HostResult> {
  if (pitches.some((pitch) => width > pitch)) return cudaOf(call).fail(ERROR.invalidPitch);
  if (pitches.every((pitch) => width === pitch)) return yield* action(0n, width * height);
  for (let row = 0n; row < height; row++) {
    const error = yield* action(row, width);
    if (error !== ERROR.none) return error;
  }
  return ERROR.none;
}

/** Each has a variant with a stream as its last argument, which is otherwise undefined. */
const STREAMED: HostFunctions = {
  Memcpy: memcpy,
  Memset: memset,
  Memcpy2D: (call, to, toPitch, from, fromPitch, width, height, direction, stream) =>
    eachRow(call, [width, height, toPitch, fromPitch], (row, size) =>
      memcpy(call, to + row * toPitch, from + row * fromPitch, size, direction, stream),
    ),
  Memset2D: (call, to, pitch, byte, width, height, stream) =>
    eachRow(call, [width, height, pitch], (row, size) => memset(call, to + row * pitch, byte, size, stream)),
  MemcpyToSymbol: (call, symbol, from, size, offset, direction, stream) =>
    memcpy(call, symbolAt(call, symbol) + offset, from, size, direction, stream),
  MemcpyFromSymbol: (call, to, symbol, size, offset, direction, stream) =>
    memcpy(call, to, symbolAt(call, symbol) + offset, size, direction, stream),
};

/** The linker has made the host's name for a device variable stand for the variable itself. */
function symbolAt(call: HostCall, symbol: bigint): bigint {
  const allocation = call.process.memory.find(symbol);
  if (allocation && allocation.residence !== 'host' && !allocation.allocatedAt) return symbol;
  const hint = 'Pass the variable itself: not its address, and not its name as a string.';
  return call.fail('address-space', `${call.name} is given something that is not a device variable.`, hint);
}

function variants([name, fn]: [string, HostFunction]): [string, HostFunction][] {
  // The length is all that tells the parameters of a function that is only called through a pointer.
  const plain: HostFunction = (call, ...args) => fn(call, ...args);
  return [
    [name, Object.defineProperty(plain, 'length', { value: fn.length - 1 })],
    [`${name}Async`, fn],
  ];
}

export const TRANSFERS: HostFunctions = {
  ...Object.fromEntries(Object.entries(STREAMED).flatMap(variants)),
  GetSymbolAddress(call, result, symbol) {
    call.store(result, symbolAt(call, symbol));
    return ERROR.none;
  },
  GetSymbolSize(call, result, symbol) {
    call.store(result, call.process.memory.find(symbolAt(call, symbol))?.size ?? 0);
    return ERROR.none;
  },
};
