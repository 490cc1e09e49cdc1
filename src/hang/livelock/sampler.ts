import type { Machine } from '../../sim/index.ts';
import { type Livelock, LivelockWatch } from './livelock.ts';

/** Looking hashes the machine, so it is done only for a small one, and for this many turns at a time. */
export const WATCHED = { turns: 256, bytes: 2 ** 20, warps: 16 };
/** After its first, a look comes whenever the number of spins has grown fourfold, and is at least this. */
export const FIRST_LOOK_SPINS = 256;

/** Looks for a livelock now and then in a run that spins. */
export class LivelockSampler {
  private watch?: LivelockWatch;
  private spins = 0;
  private turnsLeft = 0;

  /** @param nextLook the number of spins at which it first looks. */
  constructor(
    private readonly machine: Machine,
    private nextLook: number,
  ) {}

  get isLooking(): boolean {
    return this.turnsLeft > 0;
  }

  /** Gives the fair cycle that the last turn closed, if it did. That ends the look. */
  beforeTurn(hasSpun: boolean): Livelock | undefined {
    if (hasSpun && ++this.spins === this.nextLook) this.begin();
    const { watch } = this;
    if (!watch) return undefined;
    // The program may have allocated since the look began.
    if (this.machine.arena.top > WATCHED.bytes) this.turnsLeft = 0;
    const livelock = hasSpun && this.isLooking ? watch.visit() : undefined;
    if (livelock || !this.isLooking) {
      this.end();
      return livelock;
    }
    watch.beforeTurn();
    this.turnsLeft--;
    return undefined;
  }

  private end(): void {
    this.watch?.close();
    this.watch = undefined;
    this.turnsLeft = 0;
  }

  private begin(): void {
    const { machine } = this;
    this.nextLook = Math.max(FIRST_LOOK_SPINS, 4 * this.spins);
    if (machine.arena.top > WATCHED.bytes || machine.codeAgents.length > WATCHED.warps) return;
    this.end();
    this.watch = new LivelockWatch(machine);
    this.turnsLeft = WATCHED.turns;
  }
}
