import type { Access, Position, WarpView } from '../../sim/index.ts';
import { laneBit, lanesOf, type Mask, maskOf } from '../../support/masks.ts';

/** Some lanes at some instruction. */
export interface CallSite extends Position {
  readonly agent: WarpView;
  readonly lanes: readonly number[];
}

export const siteOf = ({ agent, call, pc, lanes }: CallSite): CallSite => ({ agent, call, pc, lanes });

/** One store in which lanes gave the outbox different values. */
export interface Conflict extends CallSite {
  readonly before: number;
  /** The lanes that stored what was there already. */
  readonly keepers: Mask;
}

/** What a client has been seen to do with a port since it wrote the header. It is read off its accesses alone. */
export class RpcRequest {
  closed = false;
  /** It has read or written the packets since it last handed them over. */
  hasTouchedPackets = false;
  lastFlip?: CallSite;
  /** The first flip that was made without lanes that had made the ones before. */
  firstMiss?: CallSite;
  conflict?: Conflict;
  /** How often each lane has stored the outbox. Lanes that leave that to another have no entry. */
  private readonly flips = new Map<number, number>();

  constructor(readonly opened: CallSite) {}

  /** @param before what the outbox holds until this store. */
  recordFlip(access: Access, before: number): void {
    const { instruction, call, lanes } = access;
    const site = siteOf(access);
    this.lastFlip = site;
    this.hasTouchedPackets = false;
    if (lanes.length < this.flips.size) this.firstMiss ??= site;
    for (const lane of lanes) this.flips.set(lane, this.flipsOf(lane) + 1);
    if (instruction.kind !== 'store' || lanes.length === 1) return;
    const values = call.frame.row(instruction.values[0]);
    const keepers = lanes.filter((lane) => values.low(lane) === before);
    if (keepers.length > 0 && keepers.length < lanes.length)
      this.conflict = { ...site, before, keepers: maskOf(keepers) };
  }

  /** Lanes that each keep track of the outbox, split by whether they have missed an odd number of its flips. */
  get division(): { readonly stale: Mask; readonly current: Mask } | undefined {
    if (!this.firstMiss) return undefined;
    const most = this.mostFlips;
    let [stale, current] = [0n, 0n];
    for (const [lane, flips] of this.flips) {
      if ((most - flips) % 2 === 1) stale |= laneBit(lane);
      else current |= laneBit(lane);
    }
    return stale === 0n ? undefined : { stale, current };
  }

  /** The different numbers of flips that these lanes have missed. */
  missedBy(lanes: Mask): number[] {
    return [...new Set(lanesOf(lanes).map((lane) => this.mostFlips - this.flipsOf(lane)))].sort((a, b) => a - b);
  }

  private get mostFlips(): number {
    return Math.max(...this.flips.values());
  }

  private flipsOf(lane: number): number {
    return this.flips.get(lane) ?? 0;
  }
}
