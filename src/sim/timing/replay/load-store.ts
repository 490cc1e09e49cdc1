import { type Bundle, UNIT } from '../backend/bundles.ts';
import type { CostTable } from '../costs/table.ts';
import { sectorsIn } from '../record/footprint.ts';
import { PLACE, PLACE_MASK, SECTOR_BITS, VALUE_SHIFT } from '../trace.ts';
import { Cache } from './cache.ts';
import type { L2 } from './l2.ts';

const SECTORS = 2 ** SECTOR_BITS - 1;

/** The way from some multiprocessors to L2. */
export interface Port {
  free: number;
}

/** A multiprocessor's load-store unit, with its shared memory and L1. It serves accesses in the order of their issue. */
export class LoadStoreUnit {
  /** When it will have done all that it has been given. */
  free = 0;
  private l1?: Cache;
  private l1Bytes = 0;

  constructor(
    private readonly costs: CostTable,
    private readonly l2: L2,
    private readonly port: Port,
    private readonly half: number,
  ) {}

  /** Empties L1, as the start of a kernel does. */
  resize(bytes: number): void {
    this.l1Bytes = bytes;
    if (this.l1?.bytes === bytes) this.l1.invalidate();
    else this.l1 = undefined;
  }

  invalidate(): void {
    this.l1?.invalidate();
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
        return this.hold(2 * value, now) + value * loadStore.swapLoop;
      case PLACE.private:
        return this.hold(value, now) + l1.latency;
      case PLACE.constant:
        return now + value - 1 + loadStore.constantLatency;
      case PLACE.host:
        return this.hold(value, now) + (bundle.unit === UNIT.store ? 0 : host.latency);
      default:
        // An access that no lane makes still goes down the pipeline.
        return this.hold(Math.max(value, 1), now) + loadStore.sharedLatency;
    }
  }

  /** Returns the cycle of the last pass. */
  private hold(passes: number, now: number): number {
    this.free = Math.max(this.free, now) + passes;
    return this.free - 1;
  }

  private request(bundle: Bundle, words: Int32Array, request: number, now: number): number {
    const { port, l2, half } = this;
    const start = Math.max(this.free, now);
    const end = request + 2 + words[request + 1];
    let done = this.hold(words[request], now) + this.costs.l1.latency;
    let accepted = 0;
    for (let at = request + 2; at < end; at++) {
      const word = words[at];
      if (bundle.unit === UNIT.load && !bundle.action?.ordered) {
        done = Math.max(done, this.readThroughL1(word, now, start));
        continue;
      }
      const sectors = sectorsIn(word);
      if (bundle.unit === UNIT.load) {
        done = Math.max(done, l2.read(word, half, now, this.send(1, now, start)));
      } else if (bundle.unit === UNIT.store) {
        done = Math.max(done, l2.write(word, now, this.send(Math.min(sectors + 1, SECTOR_BITS), now, start)));
      } else {
        const rivals = words[++at];
        done = Math.max(done, l2.atomic(word, rivals, half, now, this.send(sectors + rivals - 1, now, start)));
      }
      accepted = Math.max(accepted, l2.accepted);
    }
    // What is not taken further on backs up.
    this.free = Math.max(this.free, Math.max(accepted, port.free) - this.costs.port.queue);
    return done;
  }

  private readThroughL1(word: number, now: number, start: number): number {
    this.l1 ??= new Cache(this.l1Bytes);
    const { states, arrivals } = this.l1;
    const entry = this.l1.lookUp(word >>> SECTOR_BITS);
    const missing = word & SECTORS & ~states[entry];
    if (missing !== 0) {
      const back = this.l2.read((word & ~SECTORS) | missing, this.half, now, this.send(1, now, start));
      arrivals[entry] = Math.max(arrivals[entry], back);
      states[entry] |= missing;
    }
    return arrivals[entry];
  }

  private send(cycles: number, now: number, start: number): number {
    const { port } = this;
    port.free = Math.max(port.free, now) + cycles;
    return Math.max(port.free - 1, start);
  }
}
