import { type Bundle, UNIT } from '../backend/bundles.ts';
import type { CostTable } from '../costs/table.ts';
import {
  PLACE,
  PLACE_MASK,
  SECTOR_BITS,
  SECTORS,
  SWAP_LANE_BITS,
  SWAP_WORDS,
  sectorsIn,
  VALUE_SHIFT,
} from '../trace.ts';
import { arrivalOf, SectoredCache } from './cache.ts';
import type { L2 } from './l2.ts';

/** The way from some multiprocessors to L2. */
export interface CrossbarPort {
  free: number;
}

/** A multiprocessor's load-store unit, with its shared memory and L1. It serves accesses in the order of their issue. */
export class LoadStoreUnit {
  /** When it will have done all that it has been given. */
  free = 0;
  readonly l1: SectoredCache;
  /** Whether a tensor map has been fetched in this launch. */
  hasMap = false;
  /** When the engine of bulk copies will have done all that it has been given. */
  private engineFree = 0;
  /** When the last loop of compare-and-swap on each word ends. */
  private swapsEnd?: Float64Array;

  constructor(
    private readonly costs: CostTable,
    private readonly l2: L2,
    private readonly port: CrossbarPort,
    private readonly half: number,
  ) {
    this.l1 = new SectoredCache(costs.l1.bytes);
  }

  shuffle(bytes: number, now: number): number {
    return this.hold(bytes > 4 ? 2 : 1, now) + this.costs.loadStore.shuffleLatency;
  }

  /** When a load's value is back, or a store can be seen. `slot` is from the record at `record`. */
  access(bundle: Bundle, slot: number, words: Int32Array, record: number, now: number): number {
    const { loadStore, l1, host } = this.costs;
    const value = slot >>> VALUE_SHIFT;
    switch (slot & PLACE_MASK) {
      case PLACE.global:
        return this.request(bundle, words, record + value, now);
      case PLACE.swapLoop:
        return this.swap(value >>> SWAP_LANE_BITS, value % 2 ** SWAP_LANE_BITS, now);
      case PLACE.private:
        return this.hold(value, now) + l1.latency;
      case PLACE.constant:
        return now + value - 1 + loadStore.constantLatency;
      case PLACE.cluster:
        return this.hold(value, now) + this.costs.cluster.latency / (bundle.unit === UNIT.store ? 2 : 1);
      case PLACE.host:
        return this.hold(value, now) + (bundle.unit === UNIT.store ? 0 : host.latency);
      default:
        // An access that no lane makes still goes down the pipeline.
        return this.hold(Math.max(value, 1), now) + loadStore.sharedLatency;
    }
  }

  /** When a load's bytes are in shared memory, or a store's have left it. The engine goes past L1, a line at a time. */
  bulkCopy(
    { stores, hasMap }: { stores: boolean; hasMap: boolean },
    words: Int32Array,
    request: number,
    now: number,
  ): number {
    const { l2, half } = this;
    const { issue, latency, perLine, firstMap } = this.costs.bulk;
    this.engineFree = Math.max(this.engineFree, now + issue + latency) + (hasMap && !this.hasMap ? firstMap : 0);
    this.hasMap ||= hasMap;
    let done = this.engineFree;
    for (let at = request + 2; at < request + 2 + words[request + 1]; at++) {
      this.engineFree += perLine;
      const sent = this.send(stores ? this.storeCycles(words[at]) : 1, now, this.engineFree);
      if (stores) l2.write(words[at], now, sent);
      done = Math.max(done, stores ? l2.accepted : l2.read(words[at], half, now, sent));
    }
    return done;
  }

  /** On the port. A whole line needs no header. */
  private storeCycles(word: number): number {
    return Math.min(sectorsIn(word) + 1, SECTOR_BITS) * this.costs.port.perStoredSector;
  }

  /** Returns the cycle of the last pass. */
  private hold(passes: number, now: number): number {
    this.free = Math.max(this.free, now) + passes;
    return this.free - 1;
  }

  /** One lane wins a word in each round, whichever warp it is of. */
  private swap(word: number, rivals: number, now: number): number {
    this.swapsEnd ??= new Float64Array(SWAP_WORDS);
    const start = Math.max(this.hold(2 * rivals, now), this.swapsEnd[word]);
    this.swapsEnd[word] = start + rivals * this.costs.loadStore.swapLoop;
    return this.swapsEnd[word];
  }

  private request(bundle: Bundle, words: Int32Array, request: number, now: number): number {
    const start = Math.max(this.free, now);
    const from = request + 2;
    const to = from + words[request + 1];
    const hit = this.hold(words[request], now) + this.costs.l1.latency;
    const isCached = bundle.unit === UNIT.load && !bundle.action?.ordered;
    const done = isCached
      ? this.readThroughL1(words, from, to, now, start)
      : this.sendToL2(bundle.unit, words, from, to, now, start);
    this.backUp(this.port.free);
    return Math.max(hit, done);
  }

  private readThroughL1(words: Int32Array, from: number, to: number, now: number, start: number): number {
    const { l1 } = this;
    let done = now;
    for (let at = from; at < to; at++) {
      at = l1.skipHits(words, at, to, done);
      done = Math.max(l1.latestArrival, at < to ? this.fill(words[at], now, start) : 0);
    }
    return done;
  }

  /** When the sectors that L1 lacks have come. */
  private fill(word: number, now: number, start: number): number {
    const entry = this.l1.lookUp(word);
    const { words, arrivals } = this.l1;
    const back = this.l2.read(word & ~(words[entry] & SECTORS), this.half, now, this.send(1, now, start));
    words[entry] |= word;
    arrivals[arrivalOf(entry)] = Math.max(arrivals[arrivalOf(entry)], back);
    return arrivals[arrivalOf(entry)];
  }

  private sendToL2(unit: number, words: Int32Array, from: number, to: number, now: number, start: number): number {
    const { l1, l2, half } = this;
    let done = now;
    for (let at = from; at < to; at++) {
      const word = words[at];
      const sectors = sectorsIn(word);
      if (unit === UNIT.load) {
        done = Math.max(done, l2.read(word, half, now, this.send(1, now, start)));
      } else if (unit === UNIT.store) {
        const entry = l1.lookUp(word);
        l1.words[entry] |= word;
        done = Math.max(done, l2.write(word, now, this.send(this.storeCycles(word), now, start)));
      } else {
        const rivals = words[++at];
        done = Math.max(done, l2.atomic(word, rivals, half, now, this.send(sectors + rivals - 1, now, start)));
      }
      this.backUp(l2.accepted);
    }
    return done;
  }

  /** What is not taken further on until `taken` holds up the accesses behind it, once the queue between is full. */
  private backUp(taken: number): void {
    this.free = Math.max(this.free, taken - this.costs.port.queue);
  }

  private send(cycles: number, now: number, start: number): number {
    const { port } = this;
    port.free = Math.max(port.free, now) + cycles;
    return Math.max(port.free - 1, start);
  }
}
