import { BANKS, LINE_SHIFT, SECTOR_SHIFT } from '../costs/table.ts';
import { SECTOR_BITS } from '../trace.ts';

/** Every lane of the widest warp may straddle two lines. */
const MOST_KEYS = 128;
const TABLE_BITS = 11;

/** Numbers the distinct keys of one access in the order in which they come. */
class Distinct {
  size = 0;
  private readonly keys = new Int32Array(MOST_KEYS);
  /** A key's number, added to the `base` of the access that it is from. So nothing needs clearing between accesses. */
  private readonly table = new Int32Array(2 ** TABLE_BITS);
  private base = MOST_KEYS;

  clear(): void {
    this.size = 0;
    this.base += MOST_KEYS;
    if (this.base < 2 ** 30) return;
    this.table.fill(0);
    this.base = MOST_KEYS;
  }

  numberOf(key: number): number {
    const { table, keys, base } = this;
    let place = Math.imul(key, 0x9e3779b1) >>> (32 - TABLE_BITS);
    for (; table[place] >= base; place = (place + 1) & ((1 << TABLE_BITS) - 1)) {
      if (keys[table[place] - base] === key) return table[place] - base;
    }
    keys[this.size] = key;
    table[place] = base + this.size;
    return this.size++;
  }
}

/** What the lanes of one access touch. Each method overwrites its last results. Accesses are at most 16 bytes wide. */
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
  private readonly bankWords = new Int32Array(BANKS);
  private readonly bankLoads = new Int32Array(BANKS);
  private readonly wordLoads = new Uint8Array(MOST_KEYS);

  /** Returns the number of sectors. */
  coalesce(lanes: readonly number[], addresses: Uint32Array, bytes: number): number {
    this.distinctLines.clear();
    this.lineCount = 0;
    let offsets = 0;
    let sectors = 0;
    for (let i = 0, previous = -1; i < lanes.length; i++) {
      const address = addresses[lanes[i]];
      offsets |= address;
      if (address >>> SECTOR_SHIFT === previous) continue;
      previous = address >>> SECTOR_SHIFT;
      sectors += this.addSector(previous);
    }
    // Only an access that is not aligned to its size can reach into the next sector.
    if (((offsets | bytes) & (bytes - 1)) === 0) return sectors;
    for (const lane of lanes) sectors += this.addSector((addresses[lane] + bytes - 1) >>> SECTOR_SHIFT);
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
    const shift = bytes > 8 ? 4 : bytes > 4 ? 3 : 2;
    const groupShift = LINE_SHIFT - shift + (shift > 2 && arePaired(lanes, addresses) ? 1 : 0);
    let passes = 0;
    let groups = 0;
    for (let end = lanes.length; end > 0; groups++) {
      const firstLane = (lanes[end - 1] >> groupShift) << groupShift;
      let start = Math.max(0, end - (1 << groupShift));
      while (lanes[start] < firstLane) start++;
      const clashes = !share || this.clash(lanes, start, end, addresses, shift);
      passes += clashes ? this.busiestBank(lanes, start, end, addresses, shift, share) : 1;
      end = start;
    }
    this.conflicts = passes - groups;
    return passes;
  }

  /** Returns 1 if it is new. */
  private addSector(sector: number): number {
    const { lines } = this;
    const line = sector >>> (LINE_SHIFT - SECTOR_SHIFT);
    const bit = sector & (SECTOR_BITS - 1);
    const index = this.distinctLines.numberOf(line);
    const before = index < this.lineCount ? lines[index] : line << SECTOR_BITS;
    lines[index] = before | (1 << bit);
    this.lineCount = this.distinctLines.size;
    return (~before >> bit) & 1;
  }

  /** Whether two of the lanes name different words of one bank. Most accesses have none that do. */
  private clash(lanes: readonly number[], start: number, end: number, addresses: Uint32Array, shift: number): boolean {
    const { bankWords } = this;
    const bankMask = ((4 * BANKS) >> shift) - 1;
    for (let i = start, used = 0; i < end; i++) {
      const word = addresses[lanes[i]] >>> shift;
      const bank = word & bankMask;
      if (((used >> bank) & 1) * (bankWords[bank] ^ word) !== 0) return true;
      bankWords[bank] = word;
      used |= 1 << bank;
    }
    return false;
  }

  private busiestBank(
    lanes: readonly number[],
    start: number,
    end: number,
    addresses: Uint32Array,
    shift: number,
    share: boolean,
  ): number {
    const { distinctWords, bankLoads } = this;
    const bankMask = ((4 * BANKS) >> shift) - 1;
    distinctWords.clear();
    for (let bank = 0; bank <= bankMask; bank++) bankLoads[bank] = 0;
    let most = 0;
    for (let i = start; i < end; i++) {
      const word = addresses[lanes[i]] >>> shift;
      if (share && distinctWords.size > distinctWords.numberOf(word)) continue;
      // A load is at most one more than the most so far, so this takes the greater without a branch.
      most += (most - ++bankLoads[word & bankMask]) >>> 31;
    }
    return most;
  }
}

/** A wide access serves twice the lanes in a pass if each asks for the same as its neighbour, or the one after. */
function arePaired(lanes: readonly number[], addresses: Uint32Array): boolean {
  return sameAsPartners(lanes, addresses, 1) || sameAsPartners(lanes, addresses, 2);
}

function sameAsPartners(lanes: readonly number[], addresses: Uint32Array, distance: number): boolean {
  for (let i = distance; i < lanes.length; i++) {
    const partner = lanes[i] ^ distance;
    if (lanes[i - distance] === partner && addresses[partner] !== addresses[lanes[i]]) return false;
  }
  return true;
}
