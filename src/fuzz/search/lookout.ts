import type { Machine } from '../../sim/machine.ts';
import { LivelockWatch } from '../../sim/progress/livelock.ts';

/** Looking hashes the machine, so it is done only for a small one, and for this many turns at a time. */
export const WATCHED = { turns: 256, bytes: 2 ** 20, warps: 16 };
/** Any run is looked at after this many spins, and then whenever their number has grown fourfold. */
const FIRST_LOOK_SPINS = 256;

/** Looks for a livelock now and then in a run that spins. */
export class Lookout {
  /** The number of turns in the livelock that ended the run, if one did. */
  livelock?: number;
  private watch?: LivelockWatch;
  private spins = 0;
  private nextLook: number;
  private turnsLeft = 0;

  /** @param isEager has it look from the first spin too. */
  constructor(
    private readonly machine: Machine,
    isEager: boolean,
  ) {
    this.nextLook = isEager ? 1 : FIRST_LOOK_SPINS;
  }

  get isLooking(): boolean {
    return this.turnsLeft > 0;
  }

  /** Ends the run if the last turn closed a fair cycle. */
  beforeTurn(hasSpun: boolean): void {
    if (hasSpun && ++this.spins === this.nextLook) this.begin();
    if (!this.watch || this.turnsLeft === 0) return;
    this.livelock = hasSpun ? this.watch.visit() : undefined;
    if (this.livelock !== undefined) this.watch.stop(this.livelock);
    this.watch.beforeTurn();
    this.turnsLeft--;
  }

  private begin(): void {
    const { machine } = this;
    this.nextLook = Math.max(FIRST_LOOK_SPINS, 4 * this.spins);
    if (machine.arena.top > WATCHED.bytes || machine.warps.length > WATCHED.warps) return;
    this.watch ??= new LivelockWatch(machine);
    this.watch.forget();
    this.turnsLeft = WATCHED.turns;
  }
}
