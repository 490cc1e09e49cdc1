/*
 * What a campaign has learnt, as in a coverage-guided fuzzer: where threads contend, and which schedules first reached a
 * pair of conflicting accesses. A schedule is kept as the seeds that drew it, so it is small, and it is mutated by keeping its
 * start and drawing the rest again.
 */
import type { Random } from '../random.ts';
import type { ConflictObserver, ConflictPair } from './conflicts.ts';

const MAX_PLANS = 256;
const MAX_PAIRS = 8192;
const MAX_FORKS = 16;
/** How often a run that is aimed starts from a schedule that was kept. */
const MUTATION_RATE = 0.5;
/** A schedule's weight halves over this many runs, so that the search moves on. */
const HALF_LIFE = 200;
/** What took more runs to reach is rarer, and weighs more in proportion. This evens out the first few. */
const EARLY_RUNS = 8;

/** From this decision on, a run draws the random numbers of another. */
export interface Fork {
  readonly decision: number;
  readonly run: number;
}

/** All that an aimed run depends on. */
export interface Plan {
  /** The run that drew the strategy and the inputs. */
  readonly run: number;
  /** How many of the corpus's sites were known then. */
  readonly sites: number;
  readonly forks: readonly Fork[];
}

interface KeptPlan {
  readonly plan: Plan;
  /** The run that followed it. */
  readonly run: number;
  /** The decisions at which it reached its most promising new pairs, and their weight. */
  readonly decisions: readonly number[];
  readonly weight: number;
}

/** Plain data, which only grows. */
export interface Corpus {
  readonly sites: readonly number[];
  readonly pairs: ReadonlySet<number>;
  readonly plans: readonly KeptPlan[];
}

/** What one run saw that its corpus lacked. */
export interface Discovery {
  readonly plan: Plan;
  readonly sites: readonly number[];
  readonly pairs: readonly ConflictPair[];
}

export const EMPTY_CORPUS: Corpus = { sites: [], pairs: new Set(), plans: [] };

export function drawPlan({ sites, plans }: Corpus, run: number, random: Random): Plan {
  if (plans.length === 0 || !random.chance(MUTATION_RATE)) return { run, sites: sites.length, forks: [] };
  const newest = plans[plans.length - 1].run;
  const weights = plans.map((kept) => (kept.weight * (kept.run + EARLY_RUNS)) / (1 + (newest - kept.run) / HALF_LIFE));
  let left = random.fraction() * weights.reduce((sum, weight) => sum + weight);
  let index = 0;
  for (; index < plans.length - 1 && left > weights[index]; index++) left -= weights[index];
  const { plan, decisions } = plans[index];
  const decision = Math.max(0, random.pick(decisions) - (random.chance(0.7) ? 0 : random.below(4)));
  const forks = plan.forks.filter((fork) => fork.decision < decision).slice(0, MAX_FORKS);
  return { ...plan, forks: [...forks, { decision, run }] };
}

export function discoveryOf(plan: Plan, seen: ConflictObserver, corpus: Corpus): Discovery | undefined {
  const sites = [...seen.sites].filter((site) => !corpus.sites.includes(site));
  const pairs = corpus.pairs.size < MAX_PAIRS ? [...seen.pairs.values()].filter(({ id }) => !corpus.pairs.has(id)) : [];
  return sites.length + pairs.length > 0 ? { plan, sites, pairs } : undefined;
}

/** @param discoveries in the order of their runs. */
export function extended(corpus: Corpus, discoveries: readonly Discovery[]): Corpus {
  if (discoveries.length === 0) return corpus;
  const pairs = new Set(corpus.pairs);
  const plans = [...corpus.plans];
  for (const discovery of discoveries) {
    const { plan } = discovery;
    const fresh = discovery.pairs.filter(({ id }) => !pairs.has(id));
    if (fresh.length === 0) continue;
    for (const { id } of fresh) pairs.add(id);
    const weight = fresh.reduce((most, pair) => Math.max(most, pair.weight), 0);
    const decisions = [...new Set(fresh.flatMap((pair) => (pair.weight === weight ? pair.time : [])))];
    plans.push({ plan, run: plan.forks.at(-1)?.run ?? plan.run, decisions, weight });
  }
  const sites = [...new Set([...corpus.sites, ...discoveries.flatMap(({ sites }) => sites)])];
  return { sites, pairs, plans: plans.slice(-MAX_PLANS) };
}
