import { type Access, type ArenaView, MAX_LANES } from '../../sim/index.ts';
import type { AccessSite } from '../backend/plan.ts';
import { WriteSignal } from '../signal.ts';
import { AWAITS, FIRES } from '../trace.ts';
import type { TraceWriter } from './writer.ts';

interface Write {
  readonly address: number;
  readonly signal: WriteSignal;
}

/** The last write is kept for this many words. A poll of a word that has been forgotten waits for nothing. */
const REMEMBERED_WORDS = 4096;

/** Ties each atomic or volatile read to the write that it saw, in a program that has polling loops. */
export class Polls {
  private readonly writes = new Array<Write | undefined>(REMEMBERED_WORDS).fill(undefined);
  /** The atomic that is under way, and the words as it found them. */
  private atomic?: { readonly access: Access; readonly site: AccessSite; readonly writer: TraceWriter };
  private readonly before = new Int32Array(MAX_LANES);

  constructor(private readonly arena: ArenaView) {}

  /** After the access has been put in its slot. */
  access(access: Access, site: AccessSite, writer: TraceWriter): void {
    const { lanes, addresses, reads, writes, space } = access;
    if (space === 'private') return;
    writer.note(addresses[lanes[0]]);
    if (writes && !reads) writer.progress();
    if (!site.synchronises) return;
    // The order in which the schedule gave out an uncontended lock says nothing about time.
    if (reads && (!writes || writer.polling)) this.await(access, site, writer);
    if (!reads) {
      this.publish(access, site, writer);
    } else if (writes) {
      this.atomic = { access, site, writer };
      for (const lane of lanes) this.before[lane] = this.arena.u32[addresses[lane] >>> 2];
    }
  }

  atomicEnd(): void {
    if (!this.atomic) return;
    const { access, site, writer } = this.atomic;
    this.atomic = undefined;
    let changed = false;
    for (const lane of access.lanes) {
      const address = access.addresses[lane];
      const difference = (this.arena.u32[address >>> 2] - this.before[lane]) | 0;
      writer.noteChange(address, difference);
      changed ||= difference !== 0;
    }
    if (changed) this.publish(access, site, writer);
  }

  private await({ lanes, addresses }: Access, site: AccessSite, writer: TraceWriter): void {
    for (const lane of lanes) {
      const write = this.writes[placeOf(addresses[lane])];
      if (write?.address !== addresses[lane]) continue;
      writer.flag(site.slot, AWAITS, write.signal);
      return;
    }
  }

  private publish({ lanes, addresses }: Access, site: AccessSite, writer: TraceWriter): void {
    const signal = new WriteSignal();
    if (!writer.flag(site.slot, FIRES, signal)) return;
    for (const lane of lanes) this.writes[placeOf(addresses[lane])] = { address: addresses[lane], signal };
  }
}

const placeOf = (address: number): number => (address >>> 2) % REMEMBERED_WORDS;
