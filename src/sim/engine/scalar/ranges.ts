import type { InstructionOf } from '../../../isa/instructions.ts';
import type { Arena } from '../../memory/arena.ts';
import type { Position } from '../splits.ts';
import { CHUNK_SHIFT, CHUNK_SLOT_BITS, HASH_FACTOR, HOST, RANGE, RANGE_SLOTS, RECORD_SHIFT } from './control.ts';
import { closeWindows } from './windows.ts';

/** Never zero, even under `KEY_MASKS.direction`. */
const IN_USE = 2;
export const WRITES = 1;

/** Where nothing can race, all that matters of an access is whether it writes, so any line may add to a range. */
export const KEY_MASKS = { line: -1, direction: IN_USE | WRITES };

/** The same for all of a line's loads, or stores, so that the copies in an unrolled loop share a range. */
export function rangeKey({ kind, location }: InstructionOf<'load' | 'store'>): number {
  let hash = 0;
  for (let at: typeof location | undefined = location; at; at = at.inlinedAt) {
    hash = Math.imul(hash ^ (at.line + (at.file.length << 20)), 0x9e3779b1) >>> 3;
  }
  return (hash << 2) | IN_USE | (kind === 'store' ? WRITES : 0);
}

export type PublishRange = (position: Position, id: number, start: number, bytes: number, writes: boolean) => void;

/**
 * The plain accesses of compiled code that observers have yet to hear of. Compiled code grows a range by itself while a
 * line goes on through adjacent bytes. Ranges are published before the thread does anything that could order them.
 */
export class OpenRanges {
  /** By the slot's address: where the first of its accesses was made. */
  private readonly reads = new Map<number, Position>();
  private readonly writes = new Map<number, Position>();

  constructor(
    private readonly arena: Arena,
    private readonly publish: PublishRange,
  ) {}

  /** A line's own slot takes its first range, and any that goes on from chunk to chunk. The others go by their chunks. */
  open(own: number, key: number, id: number, position: Position, start: number, bytes: number): void {
    const { u32 } = this.arena;
    const before = this.chunkSlot(key, start - 1) / 4;
    const goesOn = u32[before + RANGE.key / 4] === key && u32[before + RANGE.end / 4] === start;
    const slot = goesOn || u32[(own + RANGE.key) / 4] === 0 ? own : this.chunkSlot(key, start);
    if (this.reads.has(slot)) this.closeWrites();
    this.close(this.reads, slot);
    this.close(this.writes, slot);
    (key & WRITES ? this.writes : this.reads).set(slot, position);
    const at = slot / 4;
    u32[at + RANGE.key / 4] = key;
    u32[at + RANGE.start / 4] = start;
    u32[at + RANGE.end / 4] = start + bytes;
    u32[at + RANGE.id / 4] = id;
  }

  closeAll(): void {
    this.closeWrites();
    if (this.reads.size > 0) for (const slot of this.reads.keys()) this.close(this.reads, slot);
  }

  private chunkSlot(key: number, address: number): number {
    const index = Math.imul(key + (address >>> CHUNK_SHIFT), HASH_FACTOR) >>> (32 - CHUNK_SLOT_BITS);
    return this.arena.u32[HOST.chunkRanges / 4] + (index << RECORD_SHIFT);
  }

  /** Writes go before reads, or a loop that reads what its last round wrote would seem to read unwritten memory. */
  private closeWrites(): void {
    if (this.writes.size > 0) for (const slot of this.writes.keys()) this.close(this.writes, slot);
  }

  private close(ranges: Map<number, Position>, slot: number): void {
    const position = ranges.get(slot);
    if (!position) return;
    ranges.delete(slot);
    const { u32 } = this.arena;
    const at = slot / 4;
    const start = u32[at + RANGE.start / 4];
    u32[at + RANGE.key / 4] = 0;
    // Only a line's own slot is ever in a window, and those lie below the chunks'.
    if (slot < HOST.ranges + (RANGE_SLOTS << RECORD_SHIFT)) closeWindows(u32);
    this.publish(position, u32[at + RANGE.id / 4], start, u32[at + RANGE.end / 4] - start, ranges === this.writes);
  }
}
