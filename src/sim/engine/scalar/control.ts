import type { WasmFunctionType } from '../wasm.ts';

/** Byte addresses through which compiled host code and the simulator talk. They are the 4 KiB at `CONTROL.host`. */
export enum HOST {
  /** The address and capacity of the process's `HostMemory` table. */
  table = 4096,
  capacity = 4100,
  /** Of the running stack segment: where it ends, and how to get from a frame to its locals and to their ids. */
  stackLimit = 4104,
  dataOffset = 4108,
  idBias = 4112,
  /** All ones while accesses to a new local need not be published. */
  exclusiveMask = 4116,
  /** The bits of a range's key that count. */
  keyMask = 4120,
  /** The innermost frame and the budget, when compiled code has stopped. */
  stopFrame = 4124,
  stopBudget = 4128,
  /** The address of the ranges that are kept by line and chunk. */
  chunkRanges = 4136,
  /** How many more accesses may go unpublished because their memory has no watchpoint. */
  quietAccesses = 4140,
  /** The first of the open windows, and the highest physical address of a local in the running segment that one shows. */
  openWindows = 4144,
  deepestShown = 4148,
  /** The interpreter's immediate operands, eight bytes each. */
  immediates = 4160,
  /** A call's arguments, and then its results, eight bytes each. */
  values = 4224,
  /** 2 ** POWER_BITS powers of two, for exponentials.ts. */
  powers = 5632,
  ranges = 6144,
}

export const MAX_VALUES = (HOST.powers - HOST.values) / 8;
export const POWER_BITS = 6;

/** A frame starts with the place that it has got to. Its rows of registers follow. */
export enum HEADER {
  pc = 0,
  /** Its slot in the table of compiled code. */
  function = 4,
  bytes = 16,
}

/** In a header, says that the call was not made: the callee is not compiled, or cannot start. */
export const NO_FUNCTION = -1;

/** Each 2 ** ID_SHIFT bytes of a stack segment have one allocation id for a local. */
export const ID_SHIFT = 6;

/** One entry of the table. An access inside `readable` or `writable` is not published. One inside `watched` is. */
export enum ENTRY {
  start = 0,
  readable = 4,
  writable = 8,
  watched = 12,
}

/** Physical addresses that one source line has accessed, and that observers have yet to hear of. */
export enum RANGE {
  /** A hash of the line. It is odd for writes, and zero in a free slot. */
  key = 0,
  start = 4,
  end = 8,
  /** Of the allocation. */
  id = 12,
}

export const RANGE_SLOTS = 128;
/** A line that jumps about, as down a matrix's column, has a range for each chunk of 2 ** CHUNK_SHIFT bytes. */
export const CHUNK_SHIFT = 8;
export const CHUNK_SLOT_BITS = 12;
/** Fibonacci hashing, which spreads the rows of a matrix of any width. */
export const HASH_FACTOR = 0x9e3779b1 | 0;
/** Entries and ranges take 16 bytes each. */
export const RECORD_SHIFT = 4;

/** A budget holds the fuel, which counts choice points down, above a count of instructions. One addition moves both. */
export const FUEL_SHIFT = 40n;
export const MAX_FUEL = 2 ** 22;

/** All compiled code is `(frame, budget) → budget`. A negative result says that it has stopped, and is unwinding. */
export const REGION_TYPE: WasmFunctionType = { parameters: ['i32', 'i64'], result: 'i64' };
export type RegionEntry = (frame: number, budget: bigint) => bigint;

/** What compiled code asks of the simulator. Each frame's header says where it is. */
export interface HostCallbacks {
  /** Gives the physical address of a plain load or store that failed the inline check, or throws its fault. */
  translate(frame: number, high: number, low: number, key: number, slot: number): number;
  /** Carries out an instruction whose operands are in their rows. It returns 1 if that ends the turn. */
  perform(frame: number): number;
}

export const CALLBACK_TYPES: Record<keyof HostCallbacks, WasmFunctionType> = {
  translate: { parameters: ['i32', 'i32', 'i32', 'i32', 'i32'], result: 'i32' },
  perform: { parameters: ['i32'], result: 'i32' },
};
