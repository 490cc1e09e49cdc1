import { DEFAULT_QUANTUM, type Position } from '../../sim/index.ts';
import type { ChoiceKind } from '../../support/schedule.ts';
import type { Random } from '../random.ts';
import { siteOf } from './conflicts.ts';
import {
  accessPriorities,
  fastHost,
  nearlyInTurn,
  type Order,
  priorities,
  slowHost,
  stalls,
  uniform,
} from './orders.ts';

/** How one run is disturbed. Each leaves some kinds of disturbance out, as in swarm testing (Groce et al., 2012). */
export interface Strategy {
  readonly order: Order;
  quantum(): number;
  /** The chance that a choice of each kind gets another answer than the default. */
  readonly rates: Readonly<Record<Exclude<ChoiceKind, 'first'> | 'group' | 'split' | 'merge', number>>;
  /** The same for a load that may see an older value. Without it memory is sequential, which is faster. */
  readonly staleRate?: number;
  /** Agents are preempted only just before these instructions. */
  readonly aimsAt?: (position: Position) => boolean;
  /** The chance that a warp's turn goes to the lanes that had its last. */
  readonly stickiness: number;
  /** Lanes are split only at an atomic or volatile access, and then wait while another agent may change the word. */
  readonly splitsAtAtomics?: boolean;
  readonly watchesForLivelock?: boolean;
}

/** @param length is roughly how many choice points a run has. */
export type DrawStrategy = (random: Random, length: number) => Strategy;

const SHORTEST_LENGTH = 64;
const LONGEST_QUANTUM = 2 ** 24;

function varied(random: Random, pace: number, order: Order): Strategy {
  const rate = (): number => random.pick([0, 0.1, 0.5, 1]);
  const split = random.pick([0, random.scale(0.01, 0.2), random.scale(0.1, 0.6)]);
  // After a spin, lanes stop short of their next choice point. An empty turn takes them there, where others may merge.
  const empty = split > 0 ? random.pick([0, 0.2]) : 0;
  const steps = (): number => Math.min(1 + Math.floor(random.exponential() * (pace - 1)), LONGEST_QUANTUM);
  return {
    order,
    quantum: () => (random.chance(empty) ? 0 : steps()),
    rates: { block: rate(), side: rate(), winner: rate(), apart: rate(), merge: rate(), group: 1, split },
    stickiness: random.pick([0, 0.8, 1]),
  };
}

/** The mean number of choice points in a turn. Most races are narrow, so half of the runs switch often. */
const drawPace = (random: Random, length: number): number =>
  random.scale(1, random.chance(0.5) ? 8 : Math.max(length, SHORTEST_LENGTH) / 2);

const delayed =
  (order: (random: Random) => Order): DrawStrategy =>
  (random, length) =>
    varied(random, drawPace(random, length), order(random));

const pct: DrawStrategy = (random, length) => {
  const pace = drawPace(random, length);
  return varied(random, pace, priorities(random, random.scale(pace / Math.max(length, SHORTEST_LENGTH), 1)));
};

const splitAtomics: DrawStrategy = (random) => {
  const { rates, ...rest } = varied(random, 1, random.pick([uniform, slowHost, slowHost])(random));
  return { ...rest, rates: { ...rates, split: random.scale(0.05, 0.5), apart: 0 }, splitsAtAtomics: true };
};

const livelock: DrawStrategy = (random) => ({
  ...varied(random, random.scale(1, 3), uniform(random)),
  watchesForLivelock: true,
});

/** Departs from the default rule only a few times, so what it finds has a short schedule. */
export const sparse: DrawStrategy = (random) => {
  const rate = (): number => random.pick([0, random.scale(0.02, 0.5)]);
  const preempt = random.scale(0.03, 0.7);
  return {
    order: nearlyInTurn(random, rate()),
    quantum: () => (random.chance(preempt) ? Math.floor(random.scale(1, 64)) : DEFAULT_QUANTUM),
    rates: { block: rate(), side: rate(), winner: rate(), apart: rate(), merge: rate(), group: rate(), split: rate() },
    stickiness: 0,
  };
};

const PORTFOLIO = [
  ...[uniform, stalls, slowHost, fastHost].map(delayed),
  pct,
  pct,
  splitAtomics,
  splitAtomics,
  sparse,
  livelock,
];

export const portfolio: DrawStrategy = (random, length) => random.pick(PORTFOLIO)(random, length);

/** Preempts only at the given sites, which are those where threads have been seen to conflict. */
export const aimed =
  (sites: ReadonlySet<number>): DrawStrategy =>
  (random) => {
    const { rates } = varied(random, 1, uniform(random));
    return {
      order: accessPriorities(random, random.pick([0, 0, 0.5, 0.8])),
      quantum: () => 1,
      rates: { ...rates, split: random.pick([0, 0.2, 0.7]) },
      stickiness: random.pick([0.5, 0.8, 0.95]),
      aimsAt: (position) => sites.has(siteOf(position)),
    };
  };

/** One run in three may see stale values. */
export const withWeakMemory = (strategy: Strategy, random: Random): Strategy =>
  random.chance(1 / 3) ? { ...strategy, staleRate: random.scale(0.03, 0.9) } : strategy;
