import { SWAPPED_OUT } from './addresses.ts';
import type { Arena } from './arena.ts';
import type { Residence } from './global.ts';

/** Byte offsets in one entry, as generated code reads them. Private, global and shared memory each have their own last word. */
export const BOUNDS = {
  start: 0,
  readable: 4,
  writable: 8,
  laneStride: 12,
  exposure: 12,
  origin: 12,
  bytes: 16,
} as const;

/** Who may write a global allocation during a launch, beside work on other streams. The entry has it in place of a stride. */
export enum EXPOSURE {
  none = 0,
  host = 1,
  /** The launch itself. It is a flag. */
  written = 2,
}

/** Flags beside the exposure, which send a global allocation's accesses to the simulator. An atomic meets both. */
export enum TRAP {
  reads = 4,
  writes = 8,
  /** Every access meets this one. */
  swappedOut = 16,
}

export interface Bounds {
  /** Physical, but for shared memory, where it counts from the block's first byte. */
  readonly start: number;
  readonly size: number;
  readonly readOnly?: boolean;
  /** The distance between neighbouring lanes' copies of a private variable. */
  readonly laneStride?: number;
  /** The offset that the first byte of a shared variable has in its addresses. */
  readonly origin?: number;
  /** Set if the host can reach it. */
  residence?: Residence;
}

const INITIAL_CAPACITY = 16;

/** The regions of one address space by id, mirrored in the arena for generated code to check against. */
export class BoundsTable<Entry extends Bounds> {
  /** Where the mirror is. It moves as it grows. */
  address = 0;
  capacity = 0;
  readonly entries: (Entry | undefined)[] = [];

  constructor(private readonly arena: Arena) {}

  set(id: number, entry: Entry): void {
    if (id >= this.capacity) this.grow(Math.max(INITIAL_CAPACITY, 2 * id));
    this.entries[id] = entry;
    this.mirror(id, entry);
  }

  /** Makes every access fail. The entry stays, to be named in the report. */
  revoke(id: number): void {
    this.mirror(id, { start: 0, size: 0 });
  }

  setWritten(id: number, isWritten: boolean): void {
    const { u32 } = this.arena;
    const at = (this.address + id * BOUNDS.bytes + BOUNDS.exposure) >>> 2;
    u32[at] = isWritten ? u32[at] | EXPOSURE.written : u32[at] & ~EXPOSURE.written;
  }

  setTraps(id: number, traps: number): void {
    const { u32 } = this.arena;
    const at = (this.address + id * BOUNDS.bytes + BOUNDS.exposure) >>> 2;
    u32[at] = (u32[at] & ~(TRAP.reads | TRAP.writes)) | traps;
  }

  /** For a global allocation that has been swapped out or in. Its other flags stay. */
  follow(id: number, { start }: Entry): void {
    const { u32 } = this.arena;
    const at = (this.address + id * BOUNDS.bytes) >>> 2;
    const flags = u32[at + BOUNDS.exposure / 4] & ~TRAP.swappedOut;
    u32[at + BOUNDS.start / 4] = start;
    u32[at + BOUNDS.exposure / 4] = start === SWAPPED_OUT ? flags | TRAP.swappedOut : flags;
  }

  release(): void {
    if (this.capacity > 0) this.arena.release(this.address, this.capacity * BOUNDS.bytes);
    this.capacity = 0;
  }

  private mirror(id: number, { start, size, readOnly, laneStride, origin, residence }: Bounds): void {
    const { view } = this.arena;
    const at = this.address + id * BOUNDS.bytes;
    view.setUint32(at + BOUNDS.start, start, true);
    view.setUint32(at + BOUNDS.readable, size, true);
    view.setUint32(at + BOUNDS.writable, readOnly ? 0 : size, true);
    const flags = (residence ? EXPOSURE.host : EXPOSURE.none) | (start === SWAPPED_OUT ? TRAP.swappedOut : 0);
    view.setUint32(at + BOUNDS.laneStride, laneStride ?? origin ?? flags, true);
  }

  private grow(capacity: number): void {
    const address = this.arena.allocate(capacity * BOUNDS.bytes);
    this.arena.u8.copyWithin(address, this.address, this.address + this.capacity * BOUNDS.bytes);
    this.release();
    this.address = address;
    this.capacity = capacity;
  }
}
