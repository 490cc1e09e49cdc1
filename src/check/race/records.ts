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
 * An extent is [ mapping : 16 | last byte : 7 | first byte : 7 ]. The mapping says which lanes touched a byte:
 *
 *   consecutive   [ origin + 128 : 13 | shift : 3 ]      lane (origin + byte) >> shift
 *   uniform       [ last lane : 6 | first lane : 6 | 7 ]   all of those lanes
 */
export enum MAPPING {
  shift = 14,
  uniform = 7,
  /** Consecutive lanes have at most 2 ** maxShift bytes each. */
  maxShift = 5,
  originUnit = 8,
}

export const uniformLanes = (first: number, last: number): number => (((last << 6) | first) << 3) | MAPPING.uniform;

/** @param firstByte is where the first lane's bytes start in the line. */
export const consecutiveLanes = (lane: number, firstByte: number, shift: number): number =>
  (((lane << shift) - firstByte + LINE.bytes) << 3) | shift;

export const extentOf = (first: number, last: number, mapping: number): number =>
  first | (last << LINE.bits) | (mapping << MAPPING.shift);
export const firstByteIn = (extent: number): number => extent & LINE.lastByte;
export const lastByteIn = (extent: number): number => (extent >> LINE.bits) & LINE.lastByte;
export const mappingIn = (extent: number): number => extent >> MAPPING.shift;

export const isUniform = (mapping: number): boolean => (mapping & 7) === MAPPING.uniform;

export function firstLaneAt(mapping: number, byte: number): number {
  return isUniform(mapping) ? (mapping >> 3) & (MAX_LANES - 1) : ((mapping >> 3) - LINE.bytes + byte) >> (mapping & 7);
}

export const lastLaneAt = (mapping: number, byte: number): number =>
  isUniform(mapping) ? mapping >> 9 : firstLaneAt(mapping, byte);

export const hasOneLanePerByte = (mapping: number): boolean =>
  !isUniform(mapping) || firstLaneAt(mapping, 0) === mapping >> 9;

/** The last byte that has the same lanes as `byte`. It may lie past the line. */
export function endOfLaneAt(mapping: number, byte: number): number {
  if (isUniform(mapping)) return LINE.lastByte;
  const origin = (mapping >> 3) - LINE.bytes;
  return ((origin + byte) | ((1 << (mapping & 7)) - 1)) - origin;
}

/** Bits `first` to `last` of a word. */
export const bitRange = (first: number, last: number): number => (-1 >>> (31 - last)) & (-1 << first);

/** A bit for each 4-byte word of a line that some bytes touch. */
export const wordsTouched = (first: number, last: number): number => bitRange(first >> 2, last >> 2);

/** One thread's earlier access. */
export interface Epoch {
  readonly serial: number;
  readonly lane: number;
  readonly time: number;
  readonly tag: number;
  /** Of two records in one list, the later has the higher index. */
  readonly index: number;
}
