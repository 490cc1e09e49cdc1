import { type Agent, Warp } from '../../sim/index.ts';
import type { Random } from '../random.ts';

/** Why an agent is being queued. */
export interface Arrival {
  readonly agent: Agent;
  /** It took the last turn, and could have gone on. */
  readonly preempted: boolean;
  /** If that turn ended in a spin, how many it has had in close succession. Otherwise 0. */
  readonly spins: number;
  /** That turn split its lanes, to see what others do in between. */
  readonly hasSplit: boolean;
}

/** Says when an agent is due. The one that is due first takes the next turn. */
export type Order = (arrival: Arrival, now: number) => number;

/** Each spin in close succession makes the next wait so many times longer. */
const BACK_OFF = 4;

/** What one spin takes from the priorities that are drawn after it, out of a range of 1. */
const AGEING = 1 / 64;

/** Gives each agent a value at its first arrival. */
function perAgent<Value>(draw: (agent: Agent) => Value): (agent: Agent) => Value {
  const values = new Map<Agent, Value>();
  return (agent) => {
    const value = values.get(agent) ?? draw(agent);
    values.set(agent, value);
    return value;
  };
}

/** Exponential delays make every ready agent as likely as its speed says. A spinner backs off, so none starves. */
function withDelays(random: Random, slowness: (arrival: Arrival) => number): Order {
  return (arrival, now) => {
    const { spins, hasSplit } = arrival;
    const pause = hasSplit ? random.scale(16, 2048) : spins && BACK_OFF ** spins;
    return now + random.exponential() * Math.max(slowness(arrival), pause);
  };
}

export function uniform(random: Random): Order {
  return withDelays(random, () => 1);
}

const hostDelay = (random: Random, slowness: number): Order =>
  withDelays(random, ({ agent }) => (agent instanceof Warp ? 1 : slowness));

/** The host's threads and the network answer late, or at once. */
export const slowHost = (random: Random): Order => hostDelay(random, random.scale(4, 128));
export const fastHost = (random: Random): Order => hostDelay(random, 0);

/** Some agents stop now and then, until the rest have little left to do, and come back in random order. */
export function stalls(random: Random): Order {
  const share = random.scale(0.1, 0.7);
  const rate = random.scale(0.02, 1);
  const isVictim = perAgent(() => random.chance(share));
  return withDelays(random, ({ agent }) => (isVictim(agent) && random.chance(rate) ? 256 : 1));
}

/**
 * PCT (Burckhardt et al., 2010): the agent of the highest priority runs, and at a few points it drops
 * to the lowest. Here those points come at a `rate` for each preemption, so their number varies.
 */
export function priorities(random: Random, rate: number): Order {
  const rankOf = perAgent(() => ({ value: -random.fraction() }));
  let lowest = 0;
  return ({ agent, preempted, spins }) => {
    const rank = rankOf(agent);
    if (spins > 0 || (preempted && random.chance(rate))) rank.value = ++lowest;
    return rank.value;
  };
}

/** Round robin, but for an agent that now and then jumps the queue or misses some rounds. */
export function nearlyInTurn(random: Random, rate: number): Order {
  let last = 0;
  return (_, now) => (!random.chance(rate) ? ++last : random.chance(0.5) ? now : last + random.scale(1, 16));
}

/**
 * Each access gets a priority of its own, as in partial order sampling (Yuan, Yang and Gu, CAV 2018). One is then held back
 * over `n` others with a chance of one in `n + 1`, where a uniform choice would halve the chance with each.
 * @param stays is the chance that an agent goes on without drawing again.
 */
export function accessPriorities(random: Random, stays: number): Order {
  // Each spin lowers all later draws a little. Otherwise an access that drew badly could wait through thousands of polls.
  let floor = 0;
  // A spinner's priority is low but not the lowest, or it could never get in between two accesses of the agent that it waits for.
  return ({ preempted, spins }) => {
    if (spins === 0) return preempted && random.chance(stays) ? 0 : floor + random.fraction();
    floor += AGEING;
    return floor + 1 - random.fraction() / spins;
  };
}
