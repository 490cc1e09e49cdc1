/* The layout of the memory that the simulator and generated code share, apart from frames and bounds tables. */
import { SPECIAL_REGISTERS, type SpecialRegister } from '../../isa/instructions.ts';
import { access, type Code, i32, type WasmType } from './wasm.ts';

export const MAX_LANES = 64;
/** Generated code works on this many lanes at once. */
export const VECTOR_LANES = 4;

/**
 * Byte addresses at the bottom of the arena. Tables on hot paths are enums because the bundler inlines those, and
 * leaves an object's fields to be loaded.
 */
export enum CONTROL {
  /** The running lanes, 64 bits. */
  mask = 0,
  /** Where they stopped, and how many more choice points they may pass. */
  basicBlock = 8,
  fuel = 12,
  /** The first basic block at which other lanes wait: among those that the simulator holds, and among all. */
  outerLimit = 16,
  limit = 20,
  /** How many entries `parked` has, and how many of those belong to the running call's callers. */
  parkedCount = 24,
  parkedBase = 28,
  /** Counts since generated code was entered. The first two have 64 bits. */
  warpInstructions = 32,
  laneInstructions = 40,
  genericAccesses = 48,
  /** The special registers that the running warp has in common with the same warp of other blocks. */
  context = 52,
  sharedStart = 56,
  /** Whether the simulator takes the running lanes through their instructions one at a time: 0, 1 or UNTRACED_STRETCH. */
  traced = 60,
  /** The address and capacity of the bounds table of each of ACCESSED_SPACES. */
  tables = 64,
  /** A global allocation whose EXPOSURE is below this cannot change while the launch runs. */
  readOnlyBelow = 88,
  /** The lane that an atomic serves first. */
  firstLane = 92,
  /** A REPORT for each of the two. */
  reportBasicBlocks = 96,
  reportAccesses = 100,
  reportCalls = 104,
  /** Set if a scheduler has a choice to make where lanes diverge. */
  stopsAtDivergence = 108,
  /** BLOCK_SPECIALS. */
  block = 112,
  /** Takes the stores that lose, and serves the loads of lanes that are off. */
  sink = 128,
  /** For each 4-bit mask, a vector with those lanes set. */
  vectorMasks = 256,
  /** For the current access: each lane's physical address, an index into ACCESSED_SPACES, and its stride or NO_STRIDE. */
  addresses = 512,
  accessedSpace = 768,
  accessStride = 772,
  /** The address past the last record of the batch. */
  batchEnd = 776,
  /** The current access's `AccessFacts`, as in KIND. */
  accessFlags = 780,
  /** How many entries `calls` has, how many it may have, and the fewest since the simulator last looked. */
  depth = 784,
  maxDepth = 788,
  leastDepth = 792,
  /** Nothing but the launch can reach an allocation while it runs, if its EXPOSURE to the host is below this. */
  isolatedBelow = 796,
  /** For each result of a call that is returning, the address of its row. */
  results = 800,
  /** The warp that a sweep is at. */
  sweptWarp = 1004,
  /** Set while blocks are screened. Nobody then asks which lanes change memory, or hears of a whole warp's shuffle. */
  isScreening = 1008,
  /** The `AccessFacts` of shared memory, as in KIND. It counts as read-only while it cannot race. */
  sharedFacts = 1012,
  /** Where the arena's watchpoints and their exemptions are. */
  watchpoints = 1016,
  exemptions = 1020,
  /** Lanes that generated code has set aside. Within one call, the latest basic block comes first. */
  parked = 1024,
  /** The calls that generated code has made by itself, outermost first. */
  calls = 2048,
  /** 4 KiB for the scalar back end. */
  host = 4096,
  /** What is known of the address registers that were used last. */
  patterns = 8192,
  /** Rows for results that are immediates. */
  scratchRows = 10752,
  /** A direct-mapped cache of site numbers: the number if its accesses may go in a batch, or its negative if not. */
  sites = 12288,
  /** Records that observers have yet to see. It is flushed once it passes `batchFull`. */
  batch = 28672,
  batchFull = 44544,
  /** 25 KiB for the windows of host code. */
  hostWindows = 45056,
  end = 73728,
}

/** The warp is traced, but no observer needs the instructions that it has come to. Their access may go in a batch. */
export const UNTRACED_STRETCH = 2;

export const CACHED_SITES = 4096;
export const MAX_CALL_RESULTS = 3;

/** How observers hear of a kind of event. */
export enum REPORT {
  never = 0,
  inBatches = 1,
  live = 2,
  /** In batches, but for accesses that cannot race and touch no watchpoint. It has the bit of `inBatches`. */
  ifContended = 5,
}

export enum PARKED {
  mask = 0,
  basicBlock = 8,
  bytes = 16,
}

/** An entry of `calls`: the call's pc, and what the caller's fields of the same names were. */
export enum CALL {
  pc = 0,
  parkedBase = 4,
  outerLimit = 8,
  limit = 12,
  bytes = 16,
}
export const MAX_INNER_CALLS = 128;

/** One record of a batch. That of a basic block ends after its mask, and has the kind 0. */
export enum RECORD {
  pc = 0,
  kind = 4,
  mask = 8,
  base = 16,
  stride = 20,
  /** Where there is no pattern, the number of addresses that follow the record. */
  pitch = 24,
  rowLanes = 28,
  /** For a store, the lanes that change memory. */
  changed = 32,
}

export enum RECORD_BYTES {
  basicBlock = 16,
  access = 40,
}

/** The fields of an access's `kind`: an index into ACCESSED_SPACES, whether it writes, the `AccessFacts`, and its bytes for each lane. */
export enum KIND {
  space = 3,
  writes = 4,
  readOnly = 8,
  isolated = 16,
  unwatched = 32,
  byte = 64,
}

/** Values of `rowLanes`, for addresses that are one linear range, and for those with no pattern. */
export const LINEAR = 64;
export const SCATTERED = 0;
export const NO_STRIDE = -(2 ** 31);

export const ACCESSED_SPACES = ['global', 'shared', 'private'] as const;
export const NO_LIMIT = 2 ** 31 - 1;

/** Why generated code returned. */
export enum STOP {
  /** At a choice point, with no fuel to pass it. */
  fuel = 0,
  /** At or past the lanes that the simulator holds. */
  limit = 1,
  /** At the top of a polling loop, after a round of it. */
  spin = 2,
  /** At a basic block's last instruction, which is the simulator's to carry out. */
  instruction = 3,
  /** To a caller in generated code, which goes on. The simulator never sees this one. */
  returned = 4,
}

/** These differ from lane to lane, and have a row each in a context. */
export const LANE_SPECIALS: readonly SpecialRegister[] = ['tid.x', 'tid.y', 'tid.z', 'laneid'];
/** These differ from block to block, and are at CONTROL.block. The rest have one word each in a context. */
export const BLOCK_SPECIALS: readonly SpecialRegister[] = ['ctaid.x', 'ctaid.y', 'ctaid.z', 'smid'];
const UNIFORM_SPECIALS = SPECIAL_REGISTERS.filter((name) => !LANE_SPECIALS.includes(name));
const UNIFORM_BYTES = 128;

/** Bytes in a row of 32-bit values. */
export const rowBytes = (lanes: number): number => Math.ceil(lanes / VECTOR_LANES) * VECTOR_LANES * 4;
export const contextBytes = (lanes: number): number => UNIFORM_BYTES + LANE_SPECIALS.length * rowBytes(lanes);

export function contextOffset(name: SpecialRegister, lanes: number): number {
  const row = LANE_SPECIALS.indexOf(name);
  return row < 0 ? 4 * UNIFORM_SPECIALS.indexOf(name) : UNIFORM_BYTES + row * rowBytes(lanes);
}

export const readControl = (address: number, type: WasmType = 'i32'): Code => access(`${type}.load`, address, i32(0));
export const writeControl = (address: number, value: Code, type: WasmType = 'i32'): Code =>
  access(`${type}.store`, address, i32(0), value);

/** What the simulator has made of an instruction that generated code gave it. */
export enum PERFORMED {
  wholly = 0,
  /** The lanes must first wait for others. */
  notYet = 1,
  /** Of a lane operation, whose results generated code now works out. */
  butForResults = 2,
}
