import { type CostTable, LINE_BYTES, SECTOR_BYTES } from '../costs/table.ts';
import type { MissCosts } from '../sampling/l2-contents.ts';
import { SECTOR_BITS, SECTORS, sectorsIn } from '../trace.ts';
import { arrivalOf, FIRST_OWN_BIT, SectoredCache } from './cache.ts';

// Whether a line has been written, and whether the far half of the cache has a copy.
const DIRTY = 1 << FIRST_OWN_BIT;
const COPIED = DIRTY << 1;
/** Which half holds a line changes every 4 KiB. */
const HALF_SHIFT = SECTOR_BITS + 5;

/** In a scale model, how many transfers in a row go to one channel. */
const LINES_PER_CHANNEL = 4;

const LOW_PAIR = 0b0011;
const HIGH_PAIR = 0b1100;

const scramble = (value: number): number => Math.imul(value, 0x9e3779b1);
const isFar = (word: number, half: number): boolean => scramble(word >>> HALF_SHIFT) >>> 31 !== half;
/** DRAM is read in pairs of sectors. */
const withPartners = (sectors: number): number => sectors | ((sectors & 0b0101) << 1) | ((sectors & 0b1010) >> 1);

/** What a scale model knows of the blocks that it leaves out. */
export interface Background {
  readonly contents: MissCosts;
  /** The whole device's slices, and its blocks for each one that is timed. */
  readonly slices: number;
  readonly scale: number;
}

/** Neighbours go to different slices, and so do even strides. */
const sliceOf = (chunk: number, slices: number): number => (chunk + (scramble((chunk / slices) | 0) >>> 12)) % slices;

/**
 * L2 and DRAM. Each slice and each channel serves requests in the order in which they were issued. A method
 * takes a word of a request, the cycle of its issue, and the cycle at which it has left its multiprocessor.
 */
export class L2 {
  /** When the slice took the last request. */
  accepted = 0;
  contents?: MissCosts;
  /** In a scale model, when each of the whole device's slices has done the atomics of all blocks. */
  private readonly atomicsDone?: Float64Array;
  private readonly cache: SectoredCache;
  private readonly sliceFree: Float64Array;
  private readonly channelFree: Float64Array;
  private readonly chunkShift: number;
  private readonly cyclesPerSector: number;
  /** Further lines that can be written before each one pushes another out to DRAM. */
  private cleanLines: number;
  private slice = 0;
  private transfers = 0;

  constructor(
    private readonly costs: CostTable,
    private readonly background?: Background,
  ) {
    this.contents = background?.contents;
    this.atomicsDone = background && new Float64Array(background.slices);
    const { bytes, slices, interleave } = costs.l2;
    this.cache = new SectoredCache(bytes);
    this.cleanLines = bytes / LINE_BYTES / 2;
    this.sliceFree = new Float64Array(slices);
    this.channelFree = new Float64Array(slices);
    this.chunkShift = SECTOR_BITS + Math.log2(interleave / LINE_BYTES);
    this.cyclesPerSector = (SECTOR_BYTES * slices) / costs.dram.bytesPerCycle;
  }

  /** When the sectors are back. `half` is the multiprocessor's. */
  read(word: number, half: number, now: number, sent: number): number {
    const { perRequest, perSector, far } = this.costs.l2;
    const entry = this.reach(word, Math.max(perRequest, perSector * sectorsIn(word)), now, sent);
    const { words } = this.cache;
    const isPresent = (word & SECTORS & ~words[entry]) === 0;
    const transfers = this.transfers;
    const done = this.fetch(entry, word, now);
    // A block outside the sample that fetched the line has most likely made the far copy too.
    const hasCopy = isPresent ? (words[entry] & COPIED) !== 0 : this.transfers === transfers;
    if (hasCopy) words[entry] |= COPIED;
    if (hasCopy || !isFar(word, half)) return done;
    words[entry] |= COPIED;
    return done + far;
  }

  /** When other multiprocessors can see the sectors. */
  write(word: number, now: number, sent: number): number {
    const { perRequest, perSector, latency } = this.costs.l2;
    const entry = this.reach(word, Math.max(perRequest, perSector * sectorsIn(word)), now, sent);
    this.cache.words[entry] |= word & SECTORS;
    this.dirty(entry, now);
    return this.accepted + latency / 2;
  }

  /** When the old values are back. `rivals` is the most lanes on one word. */
  atomic(word: number, rivals: number, half: number, now: number, sent: number): number {
    const { perAtomic, perAtomicConflict, far } = this.costs.l2;
    const busy = perAtomic * sectorsIn(word) + perAtomicConflict * (rivals - 1);
    const entry = this.reach(word, busy, now, sent);
    if (this.atomicsDone) this.queueWithOtherBlocks(this.atomicsDone, word, busy, now);
    this.dirty(entry, now);
    return this.fetch(entry, word, now) + (isFar(word, half) ? far : 0);
  }

  /** The blocks that are left out are taken to make as many atomics on the same lines, so that a hot counter stays hot. */
  private queueWithOtherBlocks(done: Float64Array, word: number, busy: number, now: number): void {
    const slice = sliceOf(word >>> this.chunkShift, done.length);
    const start = Math.max(done[slice], now);
    done[slice] = start + busy * (this.background as Background).scale;
    this.accepted = Math.max(this.accepted, start + busy);
  }

  /** Queues at the line's slice, and finds its entry. */
  private reach(word: number, busy: number, now: number, sent: number): number {
    const { sliceFree } = this;
    const slice = sliceOf(word >>> this.chunkShift, sliceFree.length);
    this.slice = slice;
    sliceFree[slice] = Math.max(sliceFree[slice], now) + busy;
    this.accepted = Math.max(sliceFree[slice], sent);
    return this.cache.lookUp(word);
  }

  private dirty(entry: number, now: number): void {
    const { words } = this.cache;
    if (words[entry] & DIRTY) return;
    words[entry] |= DIRTY;
    if (this.cleanLines > 0) this.cleanLines--;
    else this.transfer(LINE_BYTES / SECTOR_BYTES, now);
  }

  private fetch(entry: number, word: number, now: number): number {
    const { words, arrivals } = this.cache;
    const { accepted, costs } = this;
    if ((word & SECTORS & ~words[entry]) !== 0) {
      const missing = withPartners(word & SECTORS) & ~words[entry];
      const back = this.contents
        ? this.fetchUnpaid(this.contents, word, missing, now)
        : this.transfer(sectorsIn(missing), now);
      if (back !== undefined) arrivals[arrivalOf(entry)] = Math.max(back, accepted) + costs.dram.latency;
      words[entry] |= missing;
    }
    return Math.max(accepted, arrivals[arrivalOf(entry)]) + costs.l2.latency;
  }

  /** Transfers those of the sectors that no other block has fetched, and says when, unless an earlier launch left them all in L2. */
  private fetchUnpaid(contents: MissCosts, word: number, sectors: number, now: number): number | undefined {
    const address = (word >>> SECTOR_BITS) * LINE_BYTES;
    const low = sectors & LOW_PAIR ? contents.claim(address) : 'nothing';
    const high = sectors & HIGH_PAIR ? contents.claim(address + LINE_BYTES / 2) : 'nothing';
    if (low === 'nothing' && high === 'nothing') return undefined;
    const unpaid =
      (low === 'bandwidth and latency' ? LOW_PAIR : 0) | (high === 'bandwidth and latency' ? HIGH_PAIR : 0);
    return unpaid === 0 ? now : this.transfer(sectorsIn(sectors & unpaid), now);
  }

  /** When the slice's channel has moved the sectors. The channels take turns to refresh. */
  private transfer(sectors: number, now: number): number {
    const { channelFree } = this;
    // A grid's blocks together spread their addresses evenly over the channels, which a sample of them does not.
    const slice = this.background ? Math.floor(this.transfers / LINES_PER_CHANNEL) % channelFree.length : this.slice;
    this.transfers++;
    const { refresh, refreshPeriod } = this.costs.dram;
    const start = Math.max(channelFree[slice], now);
    const turn = start / refreshPeriod + slice / channelFree.length;
    const sinceRefresh = (turn - Math.floor(turn)) * refreshPeriod;
    channelFree[slice] = start + Math.max(0, refresh - sinceRefresh) + sectors * this.cyclesPerSector;
    return channelFree[slice];
  }
}
