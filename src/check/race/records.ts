/*
 * A record is what the shadow remembers of one access to one line of memory: neighbouring bytes, the lanes of one warp
 * that touched them, and when. A warp that reads 32 floats in a row leaves one record, and a gather one for each lane.
 */
import { MAX_LANES } from '../../sim/index.ts';

export enum LINE {
  bits = 7,
  bytes = 128,
  lastByte = 127,
}

/** The 32-bit words of a record. A time of 0 marks one that is about to be removed. */
export enum RECORD {
  time = 0,
  serial = 1,
  tag = 2,
  extent = 3,
  words = 4,
}

/** A tag says what kind of access it was, and at which site. */
export enum TAG {
  read = 1,
  atomic = 2,
  /** The lowest of the three bits that hold an atomic's scope. */
  scopeUnit = 4,
  /** An atomic update that left the word as it was. */
  unchanged = 32,
  /** A store that is not atomic, by a thread that has made a release fence. */
  fenced = 64,
  /** Its site may be part of an idiom, so it cannot stand in for other accesses. */
  idiom = 128,
  flags = 255,
  siteShift = 8,
}

export const isWrite = (tag: number): boolean => (tag & TAG.read) === 0;
export const isAtomic = (tag: number): boolean => (tag & TAG.atomic) !== 0;
export const scopeIn = (tag: number): number => ((tag / TAG.scopeUnit) | 0) & 7;
/** Host agents run no instructions, and have the site 0. */
export const siteIn = (tag: number): number => tag >>> TAG.siteShift;

/*
 * An extent is [ mapping : 17 | last byte : 7 | first byte : 7 ]. The mapping says which lanes touched a byte:
 *
 *   consecutive   [ origin + 128 : 14 | shift : 3 ]                      lane (origin + byte) >> shift
 *   spaced        [ spacing - 2 : 5 | shift : 3 | first lane : 6 | 6 ]   one element of 2 ** shift bytes in each `spacing`
 *   uniform       [ last lane : 6 | first lane : 6 | 7 ]                 all of those lanes
 *
 * A spaced record, such as one field of an array of structures leaves, starts and ends with a whole element.
 */
export enum MAPPING {
  shift = 14,
  spaced = 6,
  uniform = 7,
  /** Consecutive and spaced lanes have at most 2 ** maxShift bytes each. */
  maxShift = 5,
  maxSpacing = 33,
  originUnit = 8,
}

export const uniformLanes = (first: number, last: number): number => (((last << 6) | first) << 3) | MAPPING.uniform;

/** @param firstByte is where the first lane's bytes start in the line. */
export const consecutiveLanes = (lane: number, firstByte: number, shift: number): number =>
  (((lane << shift) - firstByte + LINE.bytes) << 3) | shift;

export const spacedLanes = (lane: number, shift: number, spacing: number): number =>
  ((spacing - 2) << 12) | (shift << 9) | (lane << 3) | MAPPING.spaced;

export const extentOf = (first: number, last: number, mapping: number): number =>
  first | (last << LINE.bits) | (mapping << MAPPING.shift);
export const firstByteIn = (extent: number): number => extent & LINE.lastByte;
export const lastByteIn = (extent: number): number => (extent >> LINE.bits) & LINE.lastByte;
export const mappingIn = (extent: number): number => extent >> MAPPING.shift;

const formOf = (extent: number): number => (extent >> MAPPING.shift) & 7;
const lowLaneIn = (extent: number): number => (extent >> (MAPPING.shift + 3)) & (MAX_LANES - 1);
const originIn = (extent: number): number => (extent >> (MAPPING.shift + 3)) - LINE.bytes;
const elementBytesIn = (spaced: number): number => 1 << ((spaced >> (MAPPING.shift + 9)) & 7);
const strideIn = (spaced: number): number => ((spaced >> (MAPPING.shift + 12)) + 2) * elementBytesIn(spaced);

export const isSpaced = (extent: number): boolean => formOf(extent) === MAPPING.spaced;
export const isUniform = (extent: number): boolean => formOf(extent) === MAPPING.uniform;

export const coversLine = (extent: number): boolean =>
  firstByteIn(extent) === 0 && lastByteIn(extent) === LINE.lastByte && !isSpaced(extent);

export const hasOneLanePerByte = (extent: number): boolean =>
  !isUniform(extent) || lowLaneIn(extent) === extent >> (MAPPING.shift + 9);

/** Whether two extents of one warp give each byte that they share to one and the same lane, as far as a glance tells. */
export const haveSameLanes = (a: number, b: number): boolean =>
  isSpaced(a) ? a === b : mappingIn(a) === mappingIn(b) && hasOneLanePerByte(a);

/** In a gap, it is past `lastLaneAt`. */
export function firstLaneAt(extent: number, byte: number): number {
  if (isUniform(extent)) return lowLaneIn(extent);
  if (!isSpaced(extent)) return (originIn(extent) + byte) >> formOf(extent);
  const offset = byte - firstByteIn(extent);
  const stride = strideIn(extent);
  return offset % stride < elementBytesIn(extent) ? lowLaneIn(extent) + ((offset / stride) | 0) : MAX_LANES;
}

export const lastLaneAt = (extent: number, byte: number): number =>
  isUniform(extent) ? extent >> (MAPPING.shift + 9) : Math.min(firstLaneAt(extent, byte), MAX_LANES - 1);

/** A power of two of bytes, in aligned pieces of which each byte has the same lanes. */
export function grainOf(extent: number): number {
  let edges = firstByteIn(extent) | (lastByteIn(extent) + 1);
  if (isSpaced(extent)) edges |= elementBytesIn(extent);
  else if (!isUniform(extent)) edges |= (1 << formOf(extent)) | originIn(extent);
  return edges & -edges;
}

/** Bits `first` to `last` of a word. */
export const bitRange = (first: number, last: number): number => (-1 >>> (31 - last)) & (-1 << first);

/** A bit for each of 32 cells, of 2 ** shift bytes each, that an extent touches. The cells start at the byte `from`. */
export function cellsTouched(extent: number, shift: number, from: number): number {
  const last = lastByteIn(extent);
  const first = firstByteIn(extent);
  const bytes = isSpaced(extent) ? elementBytesIn(extent) : last - first + 1;
  const stride = isSpaced(extent) ? strideIn(extent) : LINE.bytes;
  let cells = 0;
  for (let start = first - from; start <= last - from; start += stride) {
    const low = Math.max(0, start >> shift);
    const high = Math.min(31, (start + bytes - 1) >> shift);
    if (low <= high) cells |= bitRange(low, high);
  }
  return cells;
}

/** By a stride in words, a bit for the first word of each element. */
const ELEMENT_STARTS = Int32Array.from({ length: 32 }, (_, stride) => {
  let starts = 0;
  for (let word = 0; stride > 0 && word < 32; word += stride) starts |= 1 << word;
  return starts;
});

/** A bit for each 4-byte word of a line that an extent touches. */
export function wordsTouched(extent: number): number {
  const first = firstByteIn(extent) >> 2;
  const span = bitRange(first, lastByteIn(extent) >> 2);
  if (!isSpaced(extent)) return span;
  const stride = strideIn(extent);
  if ((stride & 3) !== 0) return cellsTouched(extent, 2, 0);
  // Elements do not overlap, so the product has no carries.
  const element = bitRange(0, (elementBytesIn(extent) - 1) >> 2);
  return (Math.imul(ELEMENT_STARTS[stride >> 2], element) << first) & span;
}

/** Whether two spaced extents are different fields of one array of structures, and so share no byte. */
export const areInterleaved = (a: number, b: number): boolean =>
  isSpaced(a) &&
  isSpaced(b) &&
  a >> (MAPPING.shift + 9) === b >> (MAPPING.shift + 9) &&
  (firstByteIn(a) - firstByteIn(b)) % strideIn(a) !== 0;

/** One thread's earlier access. */
export interface Epoch {
  readonly serial: number;
  readonly lane: number;
  readonly time: number;
  readonly tag: number;
  /** Of two records in one list, the later has the higher index. */
  readonly index: number;
}

export function epochAt(words: Int32Array, index: number, lane: number): Epoch {
  return {
    serial: words[index + RECORD.serial],
    lane,
    time: words[index + RECORD.time],
    tag: words[index + RECORD.tag],
    index,
  };
}
