/*
 * An address names its allocation, so an access is checked against the very variable or buffer that
 * its pointer came from, however far it strays.
 *
 *   global, constant, generic   [ allocation id or window : 32 | offset : 32 ]
 *   shared, private             [ variable id : 13 | offset : 19 ]
 *   shared, in another block    [ rank in the cluster + 1 : 5 | variable id : 8 | offset : 19 ]
 *
 * A generic pointer to shared or private memory has a window in its high half and the 32-bit address
 * in its low half. A "physical" address is a byte's index in the simulator's own memory.
 */

export const OFFSET_BITS = 19;
/** The id that a cast gives to a pointer from some other space. No variable has it. */
export const FOREIGN_ID = 2 ** (32 - OFFSET_BITS) - 1;
export const FOREIGN_ADDRESS = FOREIGN_ID * 2 ** OFFSET_BITS;
export const MAX_VARIABLE_BYTES = 2 ** OFFSET_BITS;

/** Low ids stay unused, so that null and small integers are never valid pointers. */
export const FIRST_ALLOCATION_ID = 16;
export const SHARED_WINDOW = 0x7f000000;
export const PRIVATE_WINDOW = 0x7e000000;
export const FUNCTION_WINDOW = 0x7d000000;

/** The physical address of a block that is not in the arena. No access has it. */
export const SWAPPED_OUT = 2 ** 32;

export const wideAddress = (high: number, low = 0): bigint => (BigInt(high) << 32n) | BigInt(low);
export const narrowAddress = (id: number): number => id * 2 ** OFFSET_BITS;

export type MemorySpace = 'global' | 'shared' | 'private';

/** A variable or a buffer. */
export interface Region {
  readonly name: string;
  readonly size: number;
  /** Bytes in one element, where that is known, so that reports can give an index. */
  readonly elementSize?: number;
  /** The offset that its first byte has in an address, if that is not 0. See engine/shared-addresses.ts. */
  readonly origin?: number;
  /** Names a byte in a runtime's own terms. */
  readonly describe?: (offset: number) => string;
}

/** "flag", "scratch[3]" or "byte 12 of tile". */
export function describeOffset(region: Region, offset: number, bytes: number): string {
  const { name, size, elementSize, describe } = region;
  if (describe && offset >= 0 && offset < size) return describe(offset);
  if (elementSize && offset % elementSize === 0) return `${name}[${offset / elementSize}]`;
  return offset === 0 && bytes >= size ? name : `byte ${offset} of ${name}`;
}
