import type { AgentView } from '../../sim/index.ts';
import type { Site } from '../sites.ts';
import type { ConflictFinder } from './finder.ts';
import type { Epoch } from './records.ts';

/** One lane of a finder's current access, and an earlier access to the same bytes that does not happen before it. */
export interface Conflict {
  readonly finder: ConflictFinder;
  /** A host agent is no code agent, and its accesses have no site. */
  readonly agent: AgentView | undefined;
  readonly lane: number;
  readonly site: Site | undefined;
  readonly earlier: Epoch;
  readonly earlierSite: Site | undefined;
  /** Physical. */
  readonly address: number;
  readonly bytes: number;
}

/** The one thing that is missing from an order between two accesses. */
export type Gap = 'acquire' | 'lock' | 'barrier';

export function gapIn({ finder, lane, earlier }: Conflict): Gap | undefined {
  const { warp, barrier } = finder.access;
  const { serial, time } = earlier;
  if (warp.follows(lane, serial, earlier.lane, time, barrier)) return 'lock';
  if (warp.block.has(serial) && time < warp.block.lastBarrier) return 'barrier';
  return warp.hasKnowledge && warp.hasObserved(lane, serial, earlier.lane, time) ? 'acquire' : undefined;
}
