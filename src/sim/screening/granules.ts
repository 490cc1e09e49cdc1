/*
 * Who has touched each granule of global memory during a launch. A granule is the unit of the kernel's smallest store,
 * and a line is 32 of them, so that one word has a bit for each. The warps of a block run one after another.
 *
 * It never misses a race, and may see one that is not there, as when two threads write halves of one granule.
 */
import { Doubt } from './doubt.ts';

export enum USE {
  read = 0,
  write = 1,
  /** An atomic whose scope holds every thread that can reach the memory. */
  update = 2,
  count = 3,
}

/** A thread's stamp: its warp, how often that has synchronised since the barrier, and its lane. */
export enum STAMP {
  /** In place of a lane, for several of one warp. It has all of the lane's bits. */
  anyLane = 127,
  sync = 128,
  warp = 2 ** 20,
}

export const LINE_BITS = 5;
const LINE_GRANULES = 2 ** LINE_BITS;

/** What is kept of each line that the block has touched. */
enum ENTRY {
  line = 0,
  /** The number of the stretch between barriers that the next two fields are of. */
  phase = 1,
  /** While each granule has had one thread, whose stamp is `owner` plus the granule's place shifted right by `spread`. */
  owner = 2,
  spread = 10,
  /** Once that is no longer so, where its stamps are. There is one for each use of each granule. */
  stamps = 3,
  /** By use, the granules that have had it since the barrier, and since the block began. */
  inPhase = 4,
  inBlock = 7,
  words = 11,
}

/** What is kept of every line. */
enum LINE {
  /** By use, the granules that other blocks have had it of. */
  byOthers = 0,
  /** Its entry, if that has this line. */
  entry = 3,
  words = 4,
}

const PAGE_BITS = 10;
const PAGE_LINES = 2 ** PAGE_BITS;
const NO_STAMPS = -1;

function doubled(words: Int32Array<ArrayBuffer>): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(2 * words.length);
  larger.set(words);
  return larger;
}

/** The granules that have had a use which conflicts with this one, from three words that are by use. */
function conflictingIn(words: Int32Array, at: number, use: USE): number {
  const written = words[at + USE.write];
  if (use === USE.read) return written | words[at + USE.update];
  return written | words[at + USE.read] | (use === USE.write ? words[at + USE.update] : 0);
}

/** Whether an earlier access is by the same thread, or by its warp before a sync. */
const precedes = (earlier: number, stamp: number): boolean =>
  (earlier ^ stamp) < STAMP.warp &&
  ((earlier ^ stamp) >= STAMP.sync || (earlier === stamp && (stamp & STAMP.anyLane) !== STAMP.anyLane));

/** One stamp for two like uses. An earlier warp's stays, since nothing before the next barrier can follow it. */
function merged(earlier: number, stamp: number): number {
  if ((earlier ^ stamp) >= STAMP.warp) return earlier;
  return precedes(earlier, stamp) ? stamp : stamp | STAMP.anyLane;
}

export class Granules {
  private lines = new Int32Array(PAGE_LINES * LINE.words);
  private linesEnd = 0;
  /** By page of lines, the end of its words in `lines`, or 0. */
  private readonly pages = new Int32Array(2 ** (32 - LINE_BITS - PAGE_BITS));
  private readonly usedPages: number[] = [];
  private entries = new Int32Array(64 * ENTRY.words);
  private entriesEnd = 0;
  private stamps = new Int32Array(16 * USE.count * LINE_GRANULES);
  private stampsEnd = 0;
  private phase = 0;

  /** Forgets everything. */
  clear(): void {
    this.lines.fill(0, 0, this.linesEnd);
    this.linesEnd = 0;
    for (const page of this.usedPages.splice(0)) this.pages[page] = 0;
    this.dropBlock();
  }

  /** For a block that the full checks see. */
  noteOthers(line: number, granules: number, use: USE): void {
    const at = this.wordsOf(line);
    this.lines[at + LINE.byOthers + use] |= granules;
  }

  /** The stamp of each granule's thread is `owner` plus its place in the line, shifted right by `spread`. */
  claim(line: number, granules: number, use: USE, owner: number, spread: number): void {
    const at = this.wordsOf(line);
    const { lines } = this;
    if ((conflictingIn(lines, at + LINE.byOthers, use) & granules) !== 0) throw new Doubt();
    let entry = lines[at + LINE.entry];
    if (entry >= this.entriesEnd || this.entries[entry + ENTRY.line] !== at) {
      entry = this.addEntry(at);
      lines[at + LINE.entry] = entry;
    }
    const { entries } = this;
    if (entries[entry + ENTRY.phase] !== this.phase) {
      entries[entry + ENTRY.phase] = this.phase;
      entries[entry + ENTRY.owner] = owner;
      entries[entry + ENTRY.spread] = spread;
      entries[entry + ENTRY.stamps] = NO_STAMPS;
      for (let i = 0; i < USE.count; i++) entries[entry + ENTRY.inPhase + i] = 0;
    }
    const isOwn =
      entries[entry + ENTRY.owner] === owner &&
      entries[entry + ENTRY.spread] === spread &&
      entries[entry + ENTRY.stamps] === NO_STAMPS;
    const isSeveralLanes = spread === LINE_BITS && (owner & STAMP.anyLane) === STAMP.anyLane;
    if (!isOwn || isSeveralLanes) this.compare(entry, granules, use, owner, spread);
    entries[entry + ENTRY.inPhase + use] |= granules;
    entries[entry + ENTRY.inBlock + use] |= granules;
  }

  /** The same for one granule, by its number. Most scattered accesses are such. */
  claimOne(granule: number, use: USE, stamp: number): void {
    const at = this.wordsOf(granule >>> LINE_BITS);
    const { lines, entries, stamps } = this;
    const bit = 1 << granule;
    const entry = lines[at + LINE.entry];
    const first =
      entry < this.entriesEnd && entries[entry + ENTRY.line] === at && entries[entry + ENTRY.phase] === this.phase
        ? entries[entry + ENTRY.stamps]
        : NO_STAMPS;
    if (
      first === NO_STAMPS ||
      ((conflictingIn(lines, at + LINE.byOthers, use) | conflictingIn(entries, entry + ENTRY.inPhase, use)) & bit) !== 0
    ) {
      this.claim(granule >>> LINE_BITS, bit, use, stamp, LINE_BITS);
      return;
    }
    const own = first + use * LINE_GRANULES + (granule & (LINE_GRANULES - 1));
    const used = entries[entry + ENTRY.inPhase + use];
    stamps[own] = (used & bit) === 0 ? stamp : merged(stamps[own], stamp);
    entries[entry + ENTRY.inPhase + use] = used | bit;
    entries[entry + ENTRY.inBlock + use] |= bit;
  }

  /** All of the block's accesses so far happen before the rest. */
  barrier(): void {
    this.phase++;
    this.stampsEnd = 0;
  }

  endBlock(): void {
    const { entries, lines } = this;
    for (let entry = 0; entry < this.entriesEnd; entry += ENTRY.words) {
      const at = entries[entry + ENTRY.line] + LINE.byOthers;
      for (let use = 0; use < USE.count; use++) lines[at + use] |= entries[entry + ENTRY.inBlock + use];
    }
    this.dropBlock();
  }

  private dropBlock(): void {
    this.entriesEnd = this.stampsEnd = this.phase = 0;
  }

  private compare(entry: number, granules: number, use: USE, owner: number, spread: number): void {
    const { entries } = this;
    const first = entries[entry + ENTRY.stamps] === NO_STAMPS ? this.addStamps(entry) : entries[entry + ENTRY.stamps];
    const { stamps } = this;
    for (let other = 0; other < USE.count; other++) {
      if (other === use && use !== USE.write) continue;
      for (let rest = entries[entry + ENTRY.inPhase + other] & granules; rest !== 0; rest &= rest - 1) {
        const place = 31 - Math.clz32(rest & -rest);
        if (!precedes(stamps[first + other * LINE_GRANULES + place], owner + (place >> spread))) throw new Doubt();
      }
    }
    const own = first + use * LINE_GRANULES;
    const used = entries[entry + ENTRY.inPhase + use];
    for (let rest = granules; rest !== 0; rest &= rest - 1) {
      const place = 31 - Math.clz32(rest & -rest);
      const stamp = owner + (place >> spread);
      stamps[own + place] = ((used >>> place) & 1) === 0 ? stamp : merged(stamps[own + place], stamp);
    }
  }

  private addStamps(entry: number): number {
    const first = this.stampsEnd;
    this.stampsEnd += USE.count * LINE_GRANULES;
    if (this.stampsEnd > this.stamps.length) this.stamps = doubled(this.stamps);
    const { entries, stamps } = this;
    const owner = entries[entry + ENTRY.owner];
    const spread = entries[entry + ENTRY.spread];
    for (let use = 0; use < USE.count; use++) {
      for (let rest = entries[entry + ENTRY.inPhase + use]; rest !== 0; rest &= rest - 1) {
        const place = 31 - Math.clz32(rest & -rest);
        stamps[first + use * LINE_GRANULES + place] = owner + (place >> spread);
      }
    }
    entries[entry + ENTRY.stamps] = first;
    return first;
  }

  private addEntry(at: number): number {
    const entry = this.entriesEnd;
    this.entriesEnd += ENTRY.words;
    if (this.entriesEnd > this.entries.length) this.entries = doubled(this.entries);
    const { entries } = this;
    entries[entry + ENTRY.line] = at;
    entries[entry + ENTRY.phase] = -1;
    for (let use = 0; use < USE.count; use++) entries[entry + ENTRY.inBlock + use] = 0;
    return entry;
  }

  private wordsOf(line: number): number {
    const end = this.pages[line >> PAGE_BITS] || this.addPage(line >> PAGE_BITS);
    return end + ((line & (PAGE_LINES - 1)) - PAGE_LINES) * LINE.words;
  }

  private addPage(page: number): number {
    this.linesEnd += PAGE_LINES * LINE.words;
    if (this.linesEnd > this.lines.length) this.lines = doubled(this.lines);
    this.pages[page] = this.linesEnd;
    this.usedPages.push(page);
    return this.linesEnd;
  }
}
