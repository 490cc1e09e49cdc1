/*
 * Holds a warp between two of its accesses to one address, until others have written that address a few times. This is the
 * window of most atomicity violations, and of ABA. The idea is that of CTrigger (Park, Lu and Zhou, ASPLOS 2009). Less often it
 * holds a warp that goes on to another address, until the one that it has left is written. That breaks a rule about two words.
 */
import { type Access, type Agent, type Observer, Warp, type WarpSplit } from '../../sim/index.ts';
import { lanesOf } from '../../support/masks.ts';
import type { Random } from '../random.ts';
import { nextAccessOf } from './next-access.ts';

const RECENT_ADDRESSES = 4;
const MAX_WRITES = 4;
/** A warp is let go after this many decisions whatever happens. */
const MAX_DECISIONS = 200;
/** A failed poll counts as so many. The spinner may be waiting for the held warp, or only for a third agent. */
const SPIN_DECISIONS = 50;
const NO_ADDRESS = -1;

export class Holder implements Observer {
  private held?: { readonly agent: Agent; readonly address: number; writesLeft: number; decisionsLeft: number };
  private readonly recent = new Map<Agent, number[]>();

  /** The chance that a warp is held as it returns to an address, and as it leaves one. */
  private rate = 0;
  private leavingRate = 0;

  constructor(private readonly random: Random) {
    this.drawRate();
  }

  drawRate(): void {
    this.rate = this.random.pick([0, 0.15, 0.3, 0.5, 0.8]);
    this.leavingRate = this.random.pick([0, 0.1, 0.25]);
  }

  memoryAccess({ agent, space, lanes, addresses, writes }: Access): void {
    if (space === 'private') return;
    const address = addresses[lanes[0]];
    if (writes && this.held?.address === address) this.held.writesLeft--;
    const recent = this.recent.get(agent) ?? [];
    if (recent.push(address) > RECENT_ADDRESSES) recent.shift();
    this.recent.set(agent, recent);
  }

  /** Says whether it takes the agent, which is about to run `split`. It holds one at a time. */
  takes(agent: Agent, split: WarpSplit): boolean {
    const recent = this.recent.get(agent);
    if (this.held || !recent || this.rate + this.leavingRate === 0 || !(agent instanceof Warp)) return false;
    const address = nextAccessOf(agent, split, lanesOf(split.lanes)[0])?.physical;
    const returns = address !== undefined && recent.includes(address);
    if (!this.random.chance(returns ? this.rate : this.leavingRate)) return false;
    this.held = {
      agent,
      address: returns ? address : recent[recent.length - 1],
      writesLeft: returns ? 1 + this.random.below(MAX_WRITES) : 1,
      decisionsLeft: MAX_DECISIONS,
    };
    return true;
  }

  /** Holds an agent until the others have had a good while, whatever they write. */
  keeps(agent: Agent): boolean {
    if (this.held) return false;
    this.held = { agent, address: NO_ADDRESS, writesLeft: 1, decisionsLeft: 2 * MAX_DECISIONS };
    return true;
  }

  get isKeeping(): boolean {
    return this.held?.address === NO_ADDRESS;
  }

  /** Call it once for each decision. It gives the agent that is due, if any. */
  release(isNeeded: boolean, hasSpun: boolean): Agent | undefined {
    const { held } = this;
    if (!held) return undefined;
    held.decisionsLeft -= hasSpun ? SPIN_DECISIONS : 1;
    if (!isNeeded && held.writesLeft > 0 && held.decisionsLeft > 0) return undefined;
    this.held = undefined;
    return held.agent;
  }
}
