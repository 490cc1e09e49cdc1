import { type CostTable, LINE_BYTES, SECTOR_BYTES } from '../costs/table.ts';
import { sectorsIn } from '../record/footprint.ts';
import { SECTOR_BITS } from '../trace.ts';
import { Cache, spread } from './cache.ts';

// A line's bits: its valid sectors, its dirty ones, and whether the far half of the cache has a copy.
const SECTORS = 2 ** SECTOR_BITS - 1;
const COPIED = 1 << (2 * SECTOR_BITS);
/** Which half holds a line changes every 4 KiB. */
const HALF_SHIFT = 5;

/** DRAM is read in pairs of sectors. */
const withPartners = (sectors: number): number => sectors | ((sectors & 0b0101) << 1) | ((sectors & 0b1010) >> 1);

/**
 * L2 and DRAM. Each slice and each channel serves requests in the order in which they were issued. A method
 * takes a word of a request, the cycle of its issue, and the cycle at which it has left its multiprocessor.
 */
export class L2 {
  /** When the slice took the last request. */
  accepted = 0;
  private readonly cache: Cache;
  private readonly sliceFree: Float64Array;
  private readonly channelFree: Float64Array;
  private readonly linesPerChunk: number;
  private readonly cyclesPerSector: number;
  private slice = 0;

  constructor(private readonly costs: CostTable) {
    const { bytes, slices, interleave } = costs.l2;
    this.cache = new Cache(bytes);
    this.sliceFree = new Float64Array(slices);
    this.channelFree = new Float64Array(slices);
    this.linesPerChunk = interleave / LINE_BYTES;
    this.cyclesPerSector = (SECTOR_BYTES * slices) / costs.dram.bytesPerCycle;
  }

  /** When the sectors are back. `half` is the multiprocessor's. */
  read(word: number, half: number, now: number, sent: number): number {
    const { perRequest, perSector, far } = this.costs.l2;
    const entry = this.reach(word, Math.max(perRequest, perSector * sectorsIn(word)), now, sent);
    const { states } = this.cache;
    const missed = (word & SECTORS & ~states[entry]) !== 0;
    const done = this.fetch(entry, word, now);
    if (!isFar(word, half) || (states[entry] & COPIED && !missed)) return done;
    states[entry] |= COPIED;
    return done + far;
  }

  /** When other multiprocessors can see the sectors. */
  write(word: number, now: number, sent: number): number {
    const { perRequest, perSector, latency } = this.costs.l2;
    const entry = this.reach(word, Math.max(perRequest, perSector * sectorsIn(word)), now, sent);
    const { states } = this.cache;
    states[entry] |= (word & SECTORS) * (1 + (1 << SECTOR_BITS));
    return this.accepted + latency / 2;
  }

  /** When the old values are back. `rivals` is the most lanes on one word. */
  atomic(word: number, rivals: number, half: number, now: number, sent: number): number {
    const { perAtomic, perAtomicConflict, far } = this.costs.l2;
    const busy = perAtomic * sectorsIn(word) + perAtomicConflict * (rivals - 1);
    const entry = this.reach(word, busy, now, sent);
    const done = this.fetch(entry, word, now);
    this.cache.states[entry] |= (word & SECTORS) << SECTOR_BITS;
    return done + (isFar(word, half) ? far : 0);
  }

  /** Queues at the line's slice, and finds its entry. */
  private reach(word: number, busy: number, now: number, sent: number): number {
    const { cache, sliceFree, channelFree } = this;
    const line = word >>> SECTOR_BITS;
    const slice = spread((line / this.linesPerChunk) | 0, sliceFree.length);
    this.slice = slice;
    sliceFree[slice] = Math.max(sliceFree[slice], now) + busy;
    this.accepted = Math.max(sliceFree[slice], sent);
    const entry = cache.lookUp(line);
    const dirty = sectorsIn(cache.evicted >> SECTOR_BITS);
    if (dirty > 0) channelFree[slice] = Math.max(channelFree[slice], now) + dirty * this.cyclesPerSector;
    return entry;
  }

  private fetch(entry: number, word: number, now: number): number {
    const { states, arrivals } = this.cache;
    const { channelFree, slice, accepted } = this;
    if ((word & SECTORS & ~states[entry]) !== 0) {
      const { latency, refresh, refreshPeriod } = this.costs.dram;
      const missing = withPartners(word & SECTORS) & ~states[entry];
      channelFree[slice] = Math.max(channelFree[slice], now) + sectorsIn(missing) * this.cyclesPerSector;
      const start = Math.max(channelFree[slice], accepted);
      // The channels take turns to refresh.
      const turn = start / refreshPeriod + slice / channelFree.length;
      const phase = (turn - Math.floor(turn)) * refreshPeriod;
      arrivals[entry] = start + Math.max(0, refresh - phase) + latency;
      states[entry] |= missing;
    }
    return Math.max(accepted, arrivals[entry]) + this.costs.l2.latency;
  }
}

const isFar = (word: number, half: number): boolean =>
  Math.imul(word >>> (SECTOR_BITS + HALF_SHIFT), 0x9e3779b1) >>> 31 !== half;
