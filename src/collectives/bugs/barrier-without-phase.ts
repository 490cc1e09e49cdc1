import type { Routines } from '../engine/routines.ts';

/** A message of the next barrier sets the same flag as one of this barrier, so one of them is lost. */
export const barrierWithoutPhase: Partial<Routines> = { barrierPhase: () => 0 };
