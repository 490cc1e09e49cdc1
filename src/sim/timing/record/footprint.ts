import { BANKS, LINE_BYTES, SECTOR_BYTES } from '../costs/table.ts';
import { SECTOR_BITS } from '../trace.ts';

/** Every lane of the widest warp may straddle two lines. */
const MOST_KEYS = 128;
const TABLE_BITS = 9;
const LINE_SHIFT = Math.log2(LINE_BYTES);
const SECTOR_SHIFT = Math.log2(SECTOR_BYTES);

/** Numbers the distinct keys of one access in the order in which they come. */
class Distinct {
  size = 0;
  private readonly keys = new Int32Array(MOST_KEYS);
  private readonly places = new Uint16Array(MOST_KEYS);
  /** One more than a key's number, or 0. */
  private readonly table = new Uint8Array(2 ** TABLE_BITS);

  clear(): void {
    while (this.size > 0) this.table[this.places[--this.size]] = 0;
  }

  numberOf(key: number): number {
    const { table, keys } = this;
    let place = Math.imul(key, 0x9e3779b1) >>> (32 - TABLE_BITS);
    for (; table[place] !== 0; place = (place + 1) & (2 ** TABLE_BITS - 1)) {
      if (keys[table[place] - 1] === key) return table[place] - 1;
    }
    keys[this.size] = key;
    this.places[this.size] = place;
    table[place] = ++this.size;
    return this.size - 1;
  }
}

export const sectorsIn = (word: number): number =>
  (word & 1) + ((word >> 1) & 1) + ((word >> 2) & 1) + ((word >> 3) & 1);

/** What the lanes of one access touch. Each method overwrites the last one's results. Accesses are at most 16 bytes wide. */
export class Footprint {
  /** From `coalesce`, as a trace has them. */
  readonly lines = new Int32Array(MOST_KEYS);
  lineCount = 0;
  /** From `countRivals`: for each of those lines, the most lanes that name one word of it. */
  readonly rivals = new Uint8Array(MOST_KEYS);
  /** From `passes`: those that the access would not need if its lanes used different banks. */
  conflicts = 0;
  private readonly distinctLines = new Distinct();
  private readonly distinctWords = new Distinct();
  private readonly bankLoads = new Uint8Array(BANKS);
  private readonly wordLoads = new Uint8Array(MOST_KEYS);

  /** Returns the number of sectors. */
  coalesce(lanes: readonly number[], addresses: Uint32Array, bytes: number): number {
    this.distinctLines.clear();
    this.lineCount = 0;
    let sectors = 0;
    let previous = -1;
    for (let i = 0; i < lanes.length; i++) {
      const address = addresses[lanes[i]];
      const first = address >>> SECTOR_SHIFT;
      if (first !== previous) sectors += this.addSector(first);
      previous = (address + bytes - 1) >>> SECTOR_SHIFT;
      if (previous !== first) sectors += this.addSector(previous);
    }
    return sectors;
  }

  /** After `coalesce`. Returns the most for any line. */
  countRivals(lanes: readonly number[], addresses: Uint32Array): number {
    const { distinctWords, wordLoads, rivals } = this;
    distinctWords.clear();
    rivals.fill(0, 0, this.lineCount);
    let most = 0;
    for (let i = 0; i < lanes.length; i++) {
      const address = addresses[lanes[i]];
      const known = distinctWords.size;
      const word = distinctWords.numberOf(address >>> 2);
      wordLoads[word] = word < known ? wordLoads[word] + 1 : 1;
      const line = this.distinctLines.numberOf(address >>> LINE_SHIFT);
      rivals[line] = Math.max(rivals[line], wordLoads[word]);
      most = Math.max(most, wordLoads[word]);
    }
    return most;
  }

  /**
   * The cycles for which the access holds the banks. Lanes go in groups that fill the banks once. Those that name
   * one word are served together if they `share` it.
   */
  passes(lanes: readonly number[], addresses: Uint32Array, bytes: number, share: boolean): number {
    const { distinctWords, bankLoads } = this;
    const shift = bytes > 8 ? 4 : bytes > 4 ? 3 : 2;
    const bankMask = ((4 * BANKS) >> shift) - 1;
    const groupShift = 7 - shift + (shift > 2 && arePaired(lanes, addresses) ? 1 : 0);
    let passes = 0;
    this.conflicts = 0;
    for (let start = 0, end = 0; start < lanes.length; start = end) {
      const group = lanes[start] >> groupShift;
      let used = 0;
      let clashes = 0;
      for (let previous = -1; end < lanes.length && lanes[end] >> groupShift === group; end++) {
        const word = addresses[lanes[end]] >>> shift;
        if (word === previous && share) continue;
        clashes |= used & (1 << (word & bankMask));
        used |= 1 << (word & bankMask);
        previous = word;
      }
      let most = 1;
      if (clashes !== 0) {
        distinctWords.clear();
        for (let bank = 0; bank <= bankMask; bank++) bankLoads[bank] = 0;
        for (let i = start; i < end; i++) {
          const word = addresses[lanes[i]] >>> shift;
          const known = distinctWords.size;
          if (!share || distinctWords.numberOf(word) === known) most = Math.max(most, ++bankLoads[word & bankMask]);
        }
      }
      passes += most;
      this.conflicts += most - 1;
    }
    return passes;
  }

  /** Returns 1 if it is new. */
  private addSector(sector: number): number {
    const line = sector >>> (LINE_SHIFT - SECTOR_SHIFT);
    const index = this.distinctLines.numberOf(line);
    if (index === this.lineCount) this.lines[this.lineCount++] = line << SECTOR_BITS;
    const before = this.lines[index];
    this.lines[index] |= 1 << (sector & (SECTOR_BITS - 1));
    return Number(this.lines[index] !== before);
  }
}

/** A wide access serves twice the lanes in a pass if each asks for the same as its neighbour, or the one after. */
function arePaired(lanes: readonly number[], addresses: Uint32Array): boolean {
  let nextDoor = true;
  let nextButOne = true;
  for (let i = 1; i < lanes.length && (nextDoor || nextButOne); i++) {
    const lane = lanes[i];
    if (lanes[i - 1] === (lane ^ 1) && addresses[lane ^ 1] !== addresses[lane]) nextDoor = false;
    if (i > 1 && lanes[i - 2] === (lane ^ 2) && addresses[lane ^ 2] !== addresses[lane]) nextButOne = false;
  }
  return nextDoor || nextButOne;
}
