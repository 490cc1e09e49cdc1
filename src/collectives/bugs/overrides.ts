import { ROUTINES, type Routines } from '../engine/routines.ts';
import { barrierWithoutPhase } from './barrier-without-phase.ts';
import { earlyGatherAll } from './early-gather-all.ts';
import { flagBeforeAddress } from './flag-before-address.ts';
import { nestedProgress } from './nested-progress.ts';
import { progressStarvation } from './progress-starvation.ts';

const OVERRIDES: Readonly<Record<string, Partial<Routines> | undefined>> = {
  'early-gather-all': earlyGatherAll,
  'nested-progress': nestedProgress,
  'flag-before-address': flagBeforeAddress,
  'barrier-without-phase': barrierWithoutPhase,
  'progress-starvation': progressStarvation,
};

/** The bugs of other runtimes are passed over. */
export function routinesWith(bugs: readonly string[]): Routines {
  return Object.assign({}, ROUTINES, ...bugs.map((name) => OVERRIDES[name]));
}
