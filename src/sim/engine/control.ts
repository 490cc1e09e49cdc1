import { SPECIAL_REGISTERS, type SpecialRegister } from '../../isa/instructions.ts';
import { access, type Code, i32, type WasmType } from './wasm.ts';

export const MAX_LANES = 64;
/** Generated code works on this many lanes at once. */
export const GROUP = 4;

/**
 * Byte addresses at the bottom of the arena, through which the simulator and generated code talk.
 * Tables on hot paths are enums because the bundler inlines those, and leaves an object's fields to be loaded.
 */
export enum CONTROL {
  /** The running lanes, 64 bits. */
  mask = 0,
  /** Where they stopped, and how many more choice points they may pass. */
  basicBlock = 8,
  fuel = 12,
  /** The first run at which other lanes wait: among those that the simulator holds, and among all. */
  outerLimit = 16,
  limit = 20,
  parkedCount = 24,
  warpInstructions = 28,
  laneInstructions = 32,
  genericAccesses = 40,
  /** Whether the simulator wants to hear of each run of instructions, and of each access. */
  reportBasicBlocks = 44,
  reportAccesses = 48,
  /** An index into ACCESSED_SPACES. */
  accessedSpace = 52,
  /** The running warp's special registers. */
  context = 56,
  sharedStart = 60,
  /** The address and capacity of the bounds table of each of ACCESSED_SPACES. */
  tables = 64,
  /** Whether the simulator takes the running lanes through their instructions one at a time. */
  traced = 88,
  /** The lane that an atomic serves first. */
  firstLane = 92,
  /** The address past the last record of the batch. */
  batchEnd = 96,
  /** Takes the stores that lose, and serves the loads of lanes that are off. */
  sink = 128,
  /** For each 4-bit mask, a vector with those lanes set. */
  groupMasks = 256,
  /** Each lane's physical address for the current access. */
  addresses = 512,
  /** A row for an operand that is an immediate. */
  scratchRow = 1024,
  /** Lanes that generated code has set aside, latest run first. */
  parked = 2048,
  /** 4 KiB for the scalar back end. */
  host = 4096,
  /** Records that observers have yet to see. */
  batch = 8192,
  end = 8448,
}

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
}

export enum RECORD_BYTES {
  basicBlock = 16,
  access = 32,
}

/** The fields of an access's `kind`: an index into ACCESSED_SPACES, whether it writes, and its bytes for each lane. */
export enum KIND {
  space = 3,
  writes = 4,
  byte = 8,
}

/** Values of `rowLanes`, for addresses that are one linear range, and for those with no pattern. */
export const LINEAR = 64;
export const SCATTERED = 0;

export enum PARKED {
  mask = 0,
  basicBlock = 8,
  bytes = 16,
}
export const ACCESSED_SPACES = ['global', 'shared', 'private'] as const;
/** Tells the address check to accept any of ACCESSED_SPACES. */
export const ANY_SPACE = 3;
export const NO_LIMIT = 2 ** 31 - 1;

/** Why generated code returned. */
export enum STOP {
  /** At a choice point, with no fuel to pass it. */
  fuel = 0,
  /** At or past the lanes that the simulator holds. */
  limit = 1,
  /** At the top of a polling loop, after a round of it. */
  spin = 2,
  /** At a run's last instruction, which is the simulator's to carry out. */
  instruction = 3,
}

/** These differ from lane to lane, and have a row each in a warp's context. The rest have one word. */
export const LANE_SPECIALS: readonly SpecialRegister[] = ['tid.x', 'tid.y', 'tid.z', 'laneid'];
const UNIFORM_SPECIALS = SPECIAL_REGISTERS.filter((name) => !LANE_SPECIALS.includes(name));
const UNIFORM_BYTES = 128;

/** Bytes in a row of 32-bit values. */
export const rowBytes = (lanes: number): number => Math.ceil(lanes / GROUP) * GROUP * 4;
export const contextBytes = (lanes: number): number => UNIFORM_BYTES + LANE_SPECIALS.length * rowBytes(lanes);

export function contextOffset(name: SpecialRegister, lanes: number): number {
  const row = LANE_SPECIALS.indexOf(name);
  return row < 0 ? 4 * UNIFORM_SPECIALS.indexOf(name) : UNIFORM_BYTES + row * rowBytes(lanes);
}

export const readControl = (address: number, type: WasmType = 'i32'): Code => access(`${type}.load`, address, i32(0));
export const writeControl = (address: number, value: Code, type: WasmType = 'i32'): Code =>
  access(`${type}.store`, address, i32(0), value);
