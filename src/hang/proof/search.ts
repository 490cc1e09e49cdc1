import type { Machine } from '../../sim/index.ts';
import { type Abstraction, type Attempt, Prover, type Task } from './prover.ts';

const EXACT: Abstraction = { skipsDelays: false, counters: new Map() };
/** Most are short: each ends as soon as it rules out one aside. */
const MAX_ATTEMPTS = 32;

/** What to try after an attempt has failed, if anything. */
function coarsen(last: Abstraction, outcome: Attempt, prover: Prover, isThorough: boolean): Abstraction | undefined {
  const isUnbounded = outcome === 'unbounded';
  if (isUnbounded && !last.skipsDelays && prover.slice.hasDelays) return { ...last, skipsDelays: true };
  if (!isThorough) return undefined;
  // Too many values for a tally can also let a part get further than it really could.
  const news = [...prover.interference.countersSeen].filter(([word, kind]) =>
    kind === 'tally' ? last.counters.get(word) !== kind : isUnbounded && last.counters.size === 0,
  );
  if (news.length > 0) return { ...last, counters: new Map([...last.counters, ...news]) };
  return isUnbounded && !last.ruledOut ? { ...last, skipsDelays: true, ruledOut: new Set() } : undefined;
}

/** Tries ever coarser abstractions, and gives the last attempt. Only a `thorough` search goes on to the slow ones. */
export function searchForProof(
  machine: Machine,
  task: Task,
  isThorough: boolean,
): { outcome: Attempt; prover: Prover } {
  for (let abstraction = EXACT, attempts = 1; ; attempts++) {
    const ruledOut = abstraction.ruledOut?.size;
    const prover = new Prover(machine, task, abstraction);
    const outcome = prover.attempt();
    if (outcome === 'proved' || outcome === 'parted' || attempts === MAX_ATTEMPTS) return { outcome, prover };
    const next =
      abstraction.ruledOut?.size === ruledOut ? coarsen(abstraction, outcome, prover, isThorough) : abstraction;
    if (!next) return { outcome, prover };
    abstraction = next;
  }
}
