import { LINE_BYTES } from '../costs/table.ts';
import { SECTOR_BITS } from '../trace.ts';

/** So many neighbouring lines stay neighbours in the table, for the sake of the real processor's cache. */
const GROUP_BITS = 3;
/** An entry's bits above its line's are its owner's. */
export const FIRST_OWN_BIT = 29;
const LINE = 0x1ffffff0;

/**
 * A cache of sectored lines, first in and first out: a line stays until a whole cache of others has been brought
 * in. That needs no search. Lines are kept in a direct-mapped table with room to spare, in which those of one
 * stretch of memory never collide.
 */
export class SectoredCache {
  /** Four words to an entry: a request's word, with the sectors that are there; the `fills` when it came; and its `arrivals`. */
  words = new Int32Array();
  /** Two to an entry. The second is when the last of its sectors arrives. */
  arrivals = new Float64Array();
  /** Of the lines that `skipHits` last went through, or its `now` if that is later. */
  latestArrival = 0;
  private readonly tableBits: number;
  private capacity: number;
  /** Counts the lines brought in. */
  private fills = 0;

  constructor(mostBytes: number) {
    this.capacity = (mostBytes / LINE_BYTES) | 0;
    this.tableBits = 32 - Math.clz32(3 * this.capacity - 1);
  }

  /** The index in `words` of the line that a request's word names. The line is brought in, without sectors, if need be. This may replace the arrays. */
  lookUp(word: number): number {
    const entry = entryOf(word, this.tableBits);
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

  /**
   * Goes through a request's words for as long as they hit, and says where it stopped. Nearly all the time of a
   * kernel with scattered loads is spent here.
   */
  skipHits(request: Int32Array, from: number, to: number, now: number): number {
    const { words, arrivals, tableBits, fills, capacity } = this;
    let latest = now;
    let at = from;
    for (; at < to; at++) {
      const word = request[at];
      const entry = entryOf(word, tableBits);
      if (entry >= words.length || ((words[entry] ^ word) & (LINE | word)) !== 0) break;
      if ((fills - words[entry + 1]) >>> 0 >= capacity) break;
      if (arrivals[arrivalOf(entry)] > latest) latest = arrivals[arrivalOf(entry)];
    }
    this.latestArrival = latest;
    return at;
  }

  /** Empties it, and from now on uses `bytes` of it. */
  reset(bytes = this.capacity * LINE_BYTES): void {
    this.fills = (this.fills + 2 ** this.tableBits) | 0;
    this.capacity = (bytes / LINE_BYTES) | 0;
  }

  /** The first stretch is in the order of its addresses, so a small run needs little of the table. */
  private grow(entry: number): void {
    const words = new Int32Array(2 ** Math.ceil(Math.log2(entry + 4)));
    words.set(this.words);
    this.words = words;
    this.arrivals = new Float64Array(words.buffer);
  }
}

export const arrivalOf = (entry: number): number => (entry >> 1) + 1;

function entryOf(word: number, tableBits: number): number {
  const line = word >>> SECTOR_BITS;
  const stretch = Math.imul(line >>> tableBits, 0x9e3779b1);
  const group = Math.imul(line >>> GROUP_BITS, (stretch >>> 16) | 1) << GROUP_BITS;
  return (((group | (line & ((1 << GROUP_BITS) - 1))) ^ (stretch >>> 8)) & ((1 << tableBits) - 1)) << 2;
}
