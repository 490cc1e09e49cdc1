import { type Blocking, until, type Wait } from '../../sim/index.ts';
import { failedAssertion, Task } from './task.ts';
import type { RankTeam } from './team.ts';

/** A split-phase barrier. In round i, each rank tells the one 2^i after it, and hears from the one 2^i before. */
export class Dissemination {
  private notified = 0;
  private rounds?: Task;
  /** By phase, a bit for each round. A peer can be one barrier ahead, and no more. */
  private readonly heard = [0, 0];

  constructor(private readonly team: RankTeam) {}

  get wait(): Wait | undefined {
    return this.rounds?.wait;
  }

  hear(phase: number, round: number): void {
    this.heard[phase] |= 1 << round;
  }

  notify(): void {
    this.rounds = new Task(this.run(this.team.host.routines.barrierPhase(this.notified++)));
  }

  /** Polls the network, and says whether every rank has notified. */
  try(): boolean {
    const { host } = this.team;
    host.poll();
    if (!this.rounds) throw failedAssertion(host.rank, 'a barrier is tried without a matching notify');
    this.rounds.poll();
    if (!this.rounds.isFinished) return false;
    this.rounds = undefined;
    return true;
  }

  private *run(phase: number): Blocking {
    const { team, heard } = this;
    const { rank, size } = team;
    for (let round = 0; round < team.rounds; round++) {
      const distance = 1 << round;
      yield* team.send((rank + distance) % size, { handler: 'barrier', phase, round });
      yield* until(
        () => (heard[phase] & distance) !== 0,
        () => `${team.name((rank - distance + size) % size)} in round ${round + 1} of a barrier`,
      );
      heard[phase] &= ~distance;
    }
  }
}
