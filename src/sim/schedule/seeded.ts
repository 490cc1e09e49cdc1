import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { RoundRobinScheduler } from './round-robin.ts';
import type { Agent, NextTurn, Scheduler } from './scheduler.ts';

const LONGEST_QUANTUM_LOG2 = 7;

/** Interleaves agents at random, and leaves every other choice to the device. */
class RandomOrderScheduler implements Scheduler {
  private readonly offered: Agent[] = [];
  private readonly random: RandomGenerator;

  constructor(seed: number) {
    this.random = xoroshiro128plus(seed);
    // Neighbouring seeds start out alike.
    for (let warmUp = 0; warmUp < 8; warmUp++) this.random.next();
  }

  offer(agent: Agent): void {
    this.offered.push(agent);
  }

  next(): NextTurn | undefined {
    const { offered } = this;
    if (offered.length > 1) {
      const last = offered.length - 1;
      const index = uniformInt(this.random, 0, last);
      [offered[index], offered[last]] = [offered[last], offered[index]];
    }
    const agent = offered.pop();
    return agent && { agent, quantum: 1 << uniformInt(this.random, 0, LONGEST_QUANTUM_LOG2) };
  }
}

/** The schedule of a plain run. Seed 0 is round robin. */
export function seededScheduler(seed: number): Scheduler {
  return seed === 0 ? new RoundRobinScheduler() : new RandomOrderScheduler(seed);
}
