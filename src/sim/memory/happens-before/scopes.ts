import type { Scope } from '../../../isa/instructions.ts';

/** Scopes as numbers, narrowest first. The distance between two threads is the narrowest scope that holds both. */
export const SCOPE = { thread: 0, warp: 1, block: 2, cluster: 3, device: 4, system: 5 } as const satisfies Record<
  Scope,
  number
>;
