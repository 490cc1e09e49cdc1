import type { Agent, Scheduler } from '../scheduler.ts';

/** Long enough to make the switch between warps negligible. */
export const DEFAULT_QUANTUM = 512;

/** Gives agents equal turns in the order in which they became ready. */
export class RoundRobinScheduler implements Scheduler {
  private arriving: Agent[] = [];
  /** Reversed, so that the next agent is last. */
  private round: Agent[] = [];

  offer(agent: Agent): void {
    this.arriving.push(agent);
  }

  next(): Agent | undefined {
    if (this.round.length === 0) [this.round, this.arriving] = [this.arriving.reverse(), this.round];
    return this.round.pop();
  }

  quantum(): number {
    return DEFAULT_QUANTUM;
  }
}
