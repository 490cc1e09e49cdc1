import type { Routines } from '../engine/routines.ts';

/** The try polls the network, which runs progress, where an operation tries the same barrier and ends it. */
export const nestedProgress: Partial<Routines> = { tryOutsideProgress: (_host, attempt) => attempt() };
