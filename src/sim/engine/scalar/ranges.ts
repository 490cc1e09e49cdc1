import type { InstructionOf } from '../../../isa/instructions.ts';
import type { Arena } from '../../memory/arena.ts';
import type { Position } from '../splits.ts';
import { HOST, RANGE } from './control.ts';

/** Never zero, even under `KEY_MASKS.direction`. */
const IN_USE = 2;
const WRITES = 1;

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

export type PublishRange = (position: Position, start: number, bytes: number, writes: boolean) => void;

/**
 * The plain accesses of compiled code that observers have yet to hear of. Compiled code grows a range by itself while a
 * line goes on through adjacent bytes. Ranges are published before the thread does anything that could order them.
 */
export class OpenRanges {
  /** By the slot's byte offset: where the first of its accesses was made. */
  private readonly reads = new Map<number, Position>();
  private readonly writes = new Map<number, Position>();

  constructor(
    private readonly arena: Arena,
    private readonly publish: PublishRange,
  ) {}

  open(slot: number, key: number, id: number, position: Position, start: number, bytes: number): void {
    if (this.reads.has(slot)) this.closeWrites();
    this.close(this.reads, slot);
    this.close(this.writes, slot);
    (key & WRITES ? this.writes : this.reads).set(slot, position);
    const { u32 } = this.arena;
    const at = (HOST.ranges + slot) / 4;
    u32[at + RANGE.key / 4] = key;
    u32[at + RANGE.start / 4] = start;
    u32[at + RANGE.end / 4] = start + bytes;
    u32[at + RANGE.id / 4] = id;
  }

  closeAll(): void {
    this.closeWrites();
    if (this.reads.size > 0) for (const slot of this.reads.keys()) this.close(this.reads, slot);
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
    const at = (HOST.ranges + slot) / 4;
    const start = u32[at + RANGE.start / 4];
    u32[at + RANGE.key / 4] = 0;
    this.publish(position, start, u32[at + RANGE.end / 4] - start, ranges === this.writes);
  }
}
