import { DEFAULT_QUANTUM } from '../../sim/index.ts';
import type { ChoiceKind } from '../../support/schedule.ts';
import type { Random } from '../random.ts';
import { fastHost, nearlyInTurn, type Order, priorities, slowHost, stalls, uniform } from './orders.ts';

/** How one run is disturbed. Each leaves some kinds of disturbance out, as in swarm testing (Groce et al., 2012). */
export interface Strategy {
  readonly order: Order;
  quantum(): number;
  /** The chance that a question of each kind gets another answer than the default. */
  readonly rates: Readonly<Record<ChoiceKind | 'part' | 'split' | 'merge', number>>;
  /** The chance that a warp's turn goes to the lanes that had its last. */
  readonly stickiness: number;
  /** Lanes are split only at an atomic or volatile access, and then wait while another agent may change the word. */
  readonly drivesWedges?: boolean;
  readonly watchesForLivelock?: boolean;
}

/** @param length is roughly how many choice points a run has. */
export type DrawStrategy = (random: Random, length: number) => Strategy;

const SHORTEST_LENGTH = 64;
const LONGEST_QUANTUM = 2 ** 24;

function hostile(random: Random, pace: number, order: Order): Strategy {
  const rate = (): number => random.pick([0, 0.1, 0.5, 1]);
  const split = random.pick([0, random.scale(0.01, 0.2), random.scale(0.1, 0.6)]);
  // After a spin, lanes stop short of their next choice point. An empty turn takes them there, where others may merge.
  const empty = split > 0 ? random.pick([0, 0.2]) : 0;
  const steps = (): number => Math.min(1 + Math.floor(random.exponential() * (pace - 1)), LONGEST_QUANTUM);
  return {
    order,
    quantum: () => (random.chance(empty) ? 0 : steps()),
    rates: { block: rate(), side: rate(), winner: rate(), apart: rate(), merge: rate(), part: 1, split },
    stickiness: random.pick([0, 0.8, 1]),
  };
}

/** The mean number of choice points in a turn. Most races are narrow, so half of the runs switch often. */
const drawPace = (random: Random, length: number): number =>
  random.scale(1, random.chance(0.5) ? 8 : Math.max(length, SHORTEST_LENGTH) / 2);

const delayed =
  (order: (random: Random) => Order): DrawStrategy =>
  (random, length) =>
    hostile(random, drawPace(random, length), order(random));

const pct: DrawStrategy = (random, length) => {
  const pace = drawPace(random, length);
  return hostile(random, pace, priorities(random, random.scale(pace / Math.max(length, SHORTEST_LENGTH), 1)));
};

const wedges: DrawStrategy = (random) => {
  const { rates, ...rest } = hostile(random, 1, random.pick([uniform, slowHost, slowHost])(random));
  return { ...rest, rates: { ...rates, split: random.scale(0.05, 0.5), apart: 0 }, drivesWedges: true };
};

const livelock: DrawStrategy = (random) => ({
  ...hostile(random, random.scale(1, 3), uniform(random)),
  watchesForLivelock: true,
});

/** Departs from the default rule only a few times, so what it finds has a short schedule. */
export const sparse: DrawStrategy = (random) => {
  const rate = (): number => random.pick([0, random.scale(0.02, 0.5)]);
  const preempt = random.scale(0.03, 0.7);
  return {
    order: nearlyInTurn(random, rate()),
    quantum: () => (random.chance(preempt) ? Math.floor(random.scale(1, 64)) : DEFAULT_QUANTUM),
    rates: { block: rate(), side: rate(), winner: rate(), apart: rate(), merge: rate(), part: rate(), split: rate() },
    stickiness: 0,
  };
};

const PORTFOLIO = [...[uniform, stalls, slowHost, fastHost].map(delayed), pct, pct, wedges, wedges, sparse, livelock];

export const portfolio: DrawStrategy = (random, length) => random.pick(PORTFOLIO)(random, length);
