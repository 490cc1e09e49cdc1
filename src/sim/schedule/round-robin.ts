import type { Agent, Scheduler } from './scheduler.ts';

/** Long enough to make the switch between warps negligible. */
export const DEFAULT_QUANTUM = 512;

/** Gives agents equal turns in the order in which they became ready. */
export class RoundRobinScheduler implements Scheduler {
  readonly isRegular = true;
  private arriving: Agent[] = [];
  /** Reversed, so that the next agent is last. */
  private round: Agent[] = [];
  private favoured?: Agent;
  private lastWasFavoured = false;
  /** Agents that were taken out of turn, and keep their place in the round if they are offered again before it. */
  private readonly absent = new Set<Agent>();

  offer(agent: Agent): void {
    if (this.absent.size === 0 || !this.absent.delete(agent)) this.arriving.push(agent);
  }

  offerFirst(agent: Agent): void {
    if (this.absent.size === 0 || !this.absent.delete(agent)) this.round.push(agent);
  }

  favour(agent: Agent): void {
    this.favoured = agent;
  }

  /** A favoured agent gets every other turn at most, so the rest still come round. */
  next(): Agent | undefined {
    const agent = this.lastWasFavoured ? undefined : this.favoured;
    this.favoured = undefined;
    this.lastWasFavoured = agent !== undefined;
    if (agent) this.absent.add(agent);
    return agent ?? this.nextInRound();
  }

  private nextInRound(): Agent | undefined {
    for (;;) {
      if (this.round.length === 0) [this.round, this.arriving] = [this.arriving.reverse(), this.round];
      const agent = this.round.pop();
      if (!agent || this.absent.size === 0 || !this.absent.delete(agent)) return agent;
    }
  }

  quantum(): number {
    return DEFAULT_QUANTUM;
  }
}
