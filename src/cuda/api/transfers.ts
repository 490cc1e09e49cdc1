import { bytesOf, offsetOf } from '../../libc/call.ts';
import type { Allocation, Blocking } from '../../sim/index.ts';
import { type Box, packedAt, rowOf } from '../copies.ts';
import { notASymbol } from '../messages.ts';
import {
  ADDRESS,
  CONST_ADDRESS,
  constPointerTo,
  type Fields,
  INT,
  pointerTo,
  SIZE,
  type ValueOf,
  type ValuesOf,
  withDefault,
} from '../table/c-types.ts';
import { call, type Entries, type Entry, repeatable } from '../table/entry.ts';
import { type CopyRequest, copy, type Direction, fill, lineCopy, planeAt } from '../transfers.ts';
import { ARRAY, COPY_3D, COPY_KIND, EXTENT, OPTIONAL_STREAM, PITCHED_POINTER, SYMBOL } from '../types/common.ts';
import { arrayAt, type CudaArray } from './arrays.ts';
import { type ApiCall, LEGACY_STREAM } from './call.ts';

/** The current device's instance of a variable. The host names it by its shadow, unless it is managed. */
function symbolAt(api: ApiCall, symbol: bigint): Allocation {
  const { memory } = api.process;
  const variable = memory.find(memory.find(symbol)?.shadows ?? symbol);
  if (!variable || variable.residence === 'host' || variable.allocatedAt) return api.fail(notASymbol(api.name));
  return api.gpu.memory.instanceOf(variable);
}

/** @param forbidden matches the directions that would take the variable to be the host's. */
function symbolAddress(api: ApiCall, symbol: bigint, offset: number, kind?: Direction, forbidden?: RegExp): bigint {
  if (kind && forbidden?.test(kind)) api.reject('cudaErrorInvalidMemcpyDirection');
  return symbolAt(api, symbol).address + BigInt(offsetOf(symbol) + offset);
}

export const TO_SYMBOL = {
  symbol: SYMBOL,
  src: CONST_ADDRESS,
  count: SIZE,
  offset: withDefault(SIZE, '0'),
  kind: withDefault(COPY_KIND, 'cudaMemcpyHostToDevice'),
};
export const FROM_SYMBOL = {
  dst: ADDRESS,
  symbol: SYMBOL,
  count: SIZE,
  offset: withDefault(SIZE, '0'),
  kind: withDefault(COPY_KIND, 'cudaMemcpyDeviceToHost'),
};

export const toSymbol = (api: ApiCall, { symbol, src, count, offset, kind }: ValuesOf<typeof TO_SYMBOL>): CopyRequest =>
  lineCopy(symbolAddress(api, symbol, offset, kind, /ToHost/), src, count, kind);

export const fromSymbol = (
  api: ApiCall,
  { dst, symbol, count, offset, kind }: ValuesOf<typeof FROM_SYMBOL>,
): CopyRequest => lineCopy(dst, symbolAddress(api, symbol, offset, kind, /HostTo/), count, kind);

/** With an array on either side, the width counts its elements. */
export function boxCopy(api: ApiCall, given: ValueOf<typeof COPY_3D>): CopyRequest {
  const [source, target] = [given.srcArray, given.dstArray].map((array) => (array ? arrayAt(api, array) : undefined));
  const extent = { ...given.extent, width: given.extent.width * ((source ?? target)?.elementBytes ?? 1) };
  const boxOf = (
    array: CudaArray | undefined,
    { ptr, pitch, ysize }: typeof given.srcPtr,
    { x, y, z }: typeof given.srcPos,
  ): Box => {
    api.require(!array !== !ptr);
    if (array) return array.boxAt(api, x * array.elementBytes, y, z, extent);
    return planeAt(ptr + BigInt((z * ysize + y) * pitch + x), pitch, ysize);
  };
  const [to, from] = [boxOf(target, given.dstPtr, given.dstPos), boxOf(source, given.srcPtr, given.srcPos)];
  return { to, from, extent, kind: given.kind };
}

/** A call on the default stream, and its twin that takes a stream. */
function withAsync<Parameters extends Fields, Request>(
  perform: (api: ApiCall, request: Request, stream?: bigint) => Blocking,
  parameters: Parameters,
  describe: (api: ApiCall, args: ValuesOf<Parameters>) => Request,
): { readonly plain: Entry; readonly async: Entry } {
  const asyncParameters = { ...parameters, stream: OPTIONAL_STREAM };
  return {
    plain: call(parameters, (api, args) => perform(api, describe(api, args)), { usesDefaultStream: true }),
    async: call(asyncParameters, (api, args) =>
      perform(api, describe(api, args as ValuesOf<Parameters>), args.stream as bigint),
    ),
  };
}

const PLANE = { width: SIZE, height: SIZE, kind: COPY_KIND };
const CORNER = { wOffset: SIZE, hOffset: SIZE };

const LINE = withAsync(
  copy,
  { dst: ADDRESS, src: CONST_ADDRESS, count: SIZE, kind: COPY_KIND },
  (_, { dst, src, count, kind }) => lineCopy(dst, src, count, kind),
);
const RECTANGLE = withAsync(
  copy,
  { dst: ADDRESS, dpitch: SIZE, src: CONST_ADDRESS, spitch: SIZE, ...PLANE },
  (_, { dst, dpitch, src, spitch, width, height, kind }) => ({
    to: planeAt(dst, dpitch, height),
    from: planeAt(src, spitch, height),
    extent: { width, height, depth: 1 },
    kind,
  }),
);
const BOX = withAsync(copy, { p: constPointerTo(COPY_3D) }, (api, { p }) => boxCopy(api, api.load(p)));
const INTO_SYMBOL = withAsync(copy, TO_SYMBOL, toSymbol);
const OUT_OF_SYMBOL = withAsync(copy, FROM_SYMBOL, fromSymbol);

const INTO_ARRAY = withAsync(
  copy,
  { dst: ARRAY, ...CORNER, src: CONST_ADDRESS, spitch: SIZE, ...PLANE },
  (api, { dst, wOffset, hOffset, src, spitch, width, height, kind }) => {
    const extent = { width, height, depth: 1 };
    return {
      to: arrayAt(api, dst).boxAt(api, wOffset, hOffset, 0, extent),
      from: planeAt(src, spitch, height),
      extent,
      kind,
    };
  },
);
const OUT_OF_ARRAY = withAsync(
  copy,
  { dst: ADDRESS, dpitch: SIZE, src: ARRAY, ...CORNER, ...PLANE },
  (api, { dst, dpitch, src, wOffset, hOffset, width, height, kind }) => {
    const extent = { width, height, depth: 1 };
    return {
      to: planeAt(dst, dpitch, height),
      from: arrayAt(api, src).boxAt(api, wOffset, hOffset, 0, extent),
      extent,
      kind,
    };
  },
);
const LINE_INTO_ARRAY = withAsync(
  copy,
  { dst: ARRAY, ...CORNER, src: CONST_ADDRESS, count: SIZE, kind: COPY_KIND },
  (api, args) =>
    lineCopy(arrayAt(api, args.dst).addressAt(args.wOffset, args.hOffset), args.src, args.count, args.kind),
);
const LINE_OUT_OF_ARRAY = withAsync(
  copy,
  { dst: ADDRESS, src: ARRAY, ...CORNER, count: SIZE, kind: COPY_KIND },
  (api, args) =>
    lineCopy(args.dst, arrayAt(api, args.src).addressAt(args.wOffset, args.hOffset), args.count, args.kind),
);

const RECTANGLE_FILL = withAsync(
  fill,
  { devPtr: ADDRESS, pitch: SIZE, value: INT, width: SIZE, height: SIZE },
  (_, { devPtr, pitch, value, width, height }) => ({
    to: planeAt(devPtr, pitch, height),
    pattern: bytesOf(value, 1),
    extent: { width, height, depth: 1 },
  }),
);
const BOX_FILL = withAsync(
  fill,
  { pitchedDevPtr: PITCHED_POINTER, value: INT, extent: EXTENT },
  (_, { pitchedDevPtr: { ptr, pitch, ysize }, value, extent }) => ({
    to: planeAt(ptr, pitch, ysize),
    pattern: bytesOf(value, 1),
    extent,
  }),
);

const elementFill = (bytes: number): ReturnType<typeof withAsync> =>
  withAsync(fill, { devPtr: ADDRESS, value: INT, count: SIZE }, (_, { devPtr, value, count }) => ({
    to: packedAt(devPtr, rowOf(count * bytes)),
    pattern: bytesOf(value, bytes),
    extent: rowOf(count * bytes),
  }));
const [LINE_FILL, SHORT_FILL, WORD_FILL] = [1, 2, 4].map(elementFill);

const PEERS = { dst: ADDRESS, dstDevice: INT, src: CONST_ADDRESS, srcDevice: INT, count: SIZE };

const CALLS: Entries = {
  cudaMemcpy: LINE.plain,
  cudaMemcpyAsync: LINE.async,
  cudaMemcpy2D: RECTANGLE.plain,
  cudaMemcpy2DAsync: RECTANGLE.async,
  cudaMemcpy3D: BOX.plain,
  cudaMemcpy3DAsync: BOX.async,
  cudaMemcpyToSymbol: INTO_SYMBOL.plain,
  cudaMemcpyToSymbolAsync: INTO_SYMBOL.async,
  cudaMemcpyFromSymbol: OUT_OF_SYMBOL.plain,
  cudaMemcpyFromSymbolAsync: OUT_OF_SYMBOL.async,
  cudaMemcpy2DToArray: INTO_ARRAY.plain,
  cudaMemcpy2DToArrayAsync: INTO_ARRAY.async,
  cudaMemcpy2DFromArray: OUT_OF_ARRAY.plain,
  cudaMemcpy2DFromArrayAsync: OUT_OF_ARRAY.async,
  cudaMemcpyToArray: LINE_INTO_ARRAY.plain,
  cudaMemcpyToArrayAsync: LINE_INTO_ARRAY.async,
  cudaMemcpyFromArray: LINE_OUT_OF_ARRAY.plain,
  cudaMemcpyFromArrayAsync: LINE_OUT_OF_ARRAY.async,
  cudaMemcpy2DArrayToArray: call(
    {
      ...{ dst: ARRAY, dstX: SIZE, dstY: SIZE, src: ARRAY, srcX: SIZE, srcY: SIZE, width: SIZE, height: SIZE },
      kind: withDefault(COPY_KIND, 'cudaMemcpyDeviceToDevice'),
    },
    (api, { dst, dstX, dstY, src, srcX, srcY, width, height, kind }) => {
      const extent = { width, height, depth: 1 };
      const to = arrayAt(api, dst).boxAt(api, dstX, dstY, 0, extent);
      return copy(api, { to, from: arrayAt(api, src).boxAt(api, srcX, srcY, 0, extent), extent, kind });
    },
    { usesDefaultStream: true },
  ),
  cudaMemset: LINE_FILL.plain,
  cudaMemsetAsync: LINE_FILL.async,
  cudaMemset2D: RECTANGLE_FILL.plain,
  cudaMemset2DAsync: RECTANGLE_FILL.async,
  cudaMemset3D: BOX_FILL.plain,
  cudaMemset3DAsync: BOX_FILL.async,

  // HIP has these in its runtime, and CUDA only in its driver API.
  hipMemsetD16: SHORT_FILL.plain,
  hipMemsetD16Async: SHORT_FILL.async,
  hipMemsetD32: WORD_FILL.plain,
  hipMemsetD32Async: WORD_FILL.async,

  // The host does not wait, but the copy takes its turn with all work on both devices and the current one.
  cudaMemcpyPeer: call(PEERS, function* (api, { dst, dstDevice, src, srcDevice, count }) {
    const { streams } = api.process;
    const gpus = [...new Set([api.gpu, api.gpuAt(dstDevice), api.gpuAt(srcDevice)])];
    const queue = streams.defaultOf(api.gpu);
    if (gpus.length > 1) api.enqueue(queue, { after: [api.afterAllWork(gpus)] });
    yield* copy(api, lineCopy(dst, src, count, 'cudaMemcpyDeviceToDevice'), LEGACY_STREAM);
    for (const gpu of gpus.slice(1)) api.enqueue(streams.defaultOf(gpu), { after: [queue.last] });
  }),
  cudaMemcpyPeerAsync: call(
    { ...PEERS, stream: OPTIONAL_STREAM },
    (api, { dst, dstDevice, src, srcDevice, count, stream }) => {
      for (const device of [dstDevice, srcDevice]) api.gpuAt(device);
      return copy(api, lineCopy(dst, src, count, 'cudaMemcpyDeviceToDevice'), stream);
    },
  ),

  cudaGetSymbolAddress: call({ devPtr: pointerTo(ADDRESS), symbol: SYMBOL }, (api, { devPtr, symbol }) =>
    api.store(devPtr, symbolAddress(api, symbol, 0)),
  ),
  cudaGetSymbolSize: call({ size: pointerTo(SIZE), symbol: SYMBOL }, (api, { size, symbol }) =>
    api.store(size, symbolAt(api, symbol).size),
  ),
};

export const TRANSFER_CALLS: Entries = Object.fromEntries(
  Object.entries(CALLS).map(([name, entry]) => [name, repeatable(entry)]),
);
