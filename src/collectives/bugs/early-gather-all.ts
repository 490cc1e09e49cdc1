import { selectGather } from '../algorithms/select.ts';
import type { Routines } from '../engine/routines.ts';

/** The inner gather may use puts. As a subordinate it has no barrier, so the root ends before they land. */
export const earlyGatherAll: Partial<Routines> = { selectInnerGather: selectGather };
