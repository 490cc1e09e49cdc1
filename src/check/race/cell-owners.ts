/*
 * Which thread has used each cell of a block's shared memory, among the accesses in the log. Accesses cannot conflict while
 * each cell has one user, or only readers. That costs one word to test, where a gather or a scatter would cost the history
 * a record for each lane. A refusal proves nothing: the history then decides.
 */
import { MAX_LANES } from '../../sim/index.ts';
import { ENTRY } from './log-entries.ts';
import { isWrite } from './records.ts';

/** A cell is [ generation | thread : 16 | written : 1 ]. One of an earlier generation is unused. */
enum CELL {
  written = 1,
  threadUnit = 2,
  manyReaders = 0x1fffe,
  generationUnit = 0x20000,
  lastGeneration = 0x3ffe0000,
}

const WORD_SHIFT = 2;

export class CellOwners {
  private cells = new Int32Array(0);
  private generation: number = CELL.generationUnit;
  /** A cell has 2 ** shift bytes: a word, until threads are seen to use parts of one. */
  private shift = WORD_SHIFT;
  private nextShift = WORD_SHIFT;

  /** From the next `clear` on. */
  useWords(): void {
    this.nextShift = WORD_SHIFT;
  }

  /** Frees all cells. */
  clear(): void {
    this.shift = this.nextShift;
    if (this.generation === CELL.lastGeneration) {
      this.cells.fill(0);
      this.generation = 0;
    }
    this.generation += CELL.generationUnit;
  }

  /** Gives an entry's lanes their cells. If it refuses, nothing may be claimed until `clear`. */
  claim(entries: Int32Array, at: number, sharedStart: number, sharedBytes: number): boolean {
    if (this.cells.length < sharedBytes) this.grow(sharedBytes);
    const isFree =
      this.claimLanes(entries, at, sharedStart, entries[at + ENTRY.maskLow], 0) &&
      this.claimLanes(entries, at, sharedStart, entries[at + ENTRY.maskHigh], 32);
    if (!isFree) this.nextShift = Math.min(this.nextShift, 31 - Math.clz32(entries[at + ENTRY.bytes]));
    return isFree;
  }

  private claimLanes(entries: Int32Array, at: number, sharedStart: number, mask: number, firstLane: number): boolean {
    const { cells, generation, shift } = this;
    const written = Number(isWrite(entries[at + ENTRY.tag]));
    const firstThread = generation + CELL.threadUnit * MAX_LANES * entries[at + ENTRY.warp];
    const base = (entries[at + ENTRY.base] - sharedStart) | 0;
    const stride = entries[at + ENTRY.stride];
    const pitch = entries[at + ENTRY.pitch];
    const rowLanes = entries[at + ENTRY.rowLanes];
    const rowShift = 31 - Math.clz32(rowLanes);
    const lastByte = entries[at + ENTRY.bytes] - 1;
    for (let rest = mask; rest !== 0; rest &= rest - 1) {
      const lane = firstLane + 31 - Math.clz32(rest & -rest);
      const offset =
        rowLanes === 0
          ? (entries[at + ENTRY.words + lane] - sharedStart) | 0
          : (base + Math.imul(stride, lane & (rowLanes - 1)) + Math.imul(pitch, lane >> rowShift)) | 0;
      const thread = firstThread + CELL.threadUnit * lane;
      for (let cell = offset >> shift, last = (offset + lastByte) >> shift; cell <= last; cell++) {
        const owner = cells[cell];
        if (owner < generation || owner === thread) cells[cell] = thread | written;
        else if (owner === (thread | CELL.written)) continue;
        else if (((owner | written) & CELL.written) !== 0) return false;
        else cells[cell] = generation | CELL.manyReaders;
      }
    }
    return true;
  }

  private grow(length: number): void {
    const cells = new Int32Array(length);
    cells.set(this.cells);
    this.cells = cells;
  }
}
