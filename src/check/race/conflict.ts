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
export type Gap = 'acquire' | 'lock' | 'barrier' | 'release';

export function gapIn({ finder, lane, earlier }: Conflict): Gap | undefined {
  const { warp, barrier } = finder.access;
  const { serial, time } = earlier;
  if (warp.follows(lane, serial, earlier.lane, time, barrier)) return 'lock';
  if (warp.block.has(serial) && time < warp.block.lastBarrier) return 'barrier';
  if (warp.block.has(serial) && time < warp.block.lastBareBarrier) return 'release';
  return warp.hasKnowledge && warp.hasObserved(lane, serial, earlier.lane, time) ? 'acquire' : undefined;
}

/** Holds a result for the other lanes of one conflict. Two warps that race on a word make a conflict for each of their lanes. */
export class ForOtherLanes<Value> {
  private last: { conflict: Conflict; warp: object; tag: number; time: number; value: Value } | undefined = undefined;

  get({ finder: { access }, earlier, address }: Conflict): Value | undefined {
    const { last } = this;
    if (last?.warp !== access.warp || last.tag !== access.tag || last.time !== access.time) return undefined;
    const { earlier: other, address: at } = last.conflict;
    const isSame = at === address && other.serial === earlier.serial && other.tag === earlier.tag;
    return isSame && other.time === earlier.time ? last.value : undefined;
  }

  set(conflict: Conflict, value: Value): void {
    const { warp, tag, time } = conflict.finder.access;
    this.last = { conflict, warp, tag, time, value };
  }
}
