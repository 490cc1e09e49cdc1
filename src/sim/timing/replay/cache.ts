import { LINE_BYTES } from '../costs/table.ts';
import { SECTOR_BITS, SECTORS } from '../trace.ts';

/** So many neighbouring lines stay neighbours in the table, for the sake of the real processor's cache. */
const GROUP_BITS = 3;

/**
 * A cache of sectored lines, first in and first out: a line stays until a whole cache of others has been brought
 * in. That needs no search. Lines are kept in a direct-mapped table with room to spare, in which those of one
 * stretch of memory never collide.
 */
export class Cache {
  /** Four words to an entry: a request's word, with the sectors that are there; the `fills` when it came; and its `arrivals`. */
  words = new Int32Array();
  /** Two to an entry. The second is when the last of its sectors arrives. */
  arrivals = new Float64Array();
  private readonly tableBits: number;
  private capacity: number;
  /** Counts the lines brought in. */
  private fills = 0;

  constructor(mostBytes: number) {
    this.capacity = mostBytes / LINE_BYTES;
    this.tableBits = Math.ceil(Math.log2(3 * this.capacity));
  }

  /** The index in `words` of the line that a request's word names. The line is brought in, without sectors, if need be. This may replace the arrays. */
  lookUp(word: number): number {
    const { tableBits } = this;
    const line = word >>> SECTOR_BITS;
    const stretch = Math.imul(line >>> tableBits, 0x9e3779b1);
    const group = Math.imul(line >>> GROUP_BITS, (stretch >>> 16) | 1) << GROUP_BITS;
    const entry = (((group | (line & ((1 << GROUP_BITS) - 1))) ^ (stretch >>> 8)) & ((1 << tableBits) - 1)) << 2;
    if (entry >= this.words.length) this.grow(entry);
    const { words } = this;
    if (((words[entry] ^ word) & LINE) !== 0 || (this.fills - words[entry + 1]) >>> 0 >= this.capacity) {
      words[entry] = word & LINE;
      this.arrivals[arrivalOf(entry)] = 0;
      this.fills = (this.fills + 1) | 0;
      words[entry + 1] = this.fills;
    }
    return entry;
  }

  /** Empties it, and from now on uses `bytes` of it. */
  reset(bytes = this.capacity * LINE_BYTES): void {
    this.fills = (this.fills + 2 ** this.tableBits) | 0;
    this.capacity = Math.floor(bytes / LINE_BYTES);
  }

  /** The first stretch is in the order of its addresses, so a small run needs little of the table. */
  private grow(entry: number): void {
    const words = new Int32Array(2 ** Math.ceil(Math.log2(entry + 4)));
    words.set(this.words);
    this.words = words;
    this.arrivals = new Float64Array(words.buffer);
  }
}

/** An entry's bits above its line's are its owner's. */
export const FIRST_OWN_BIT = 32 - Math.log2(LINE_BYTES) + SECTOR_BITS;
const LINE = (2 ** FIRST_OWN_BIT - 1) & ~SECTORS;

export const arrivalOf = (entry: number): number => (entry >> 1) + 1;
