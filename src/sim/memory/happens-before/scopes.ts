import type { Atomicity, Scope } from '../../../isa/instructions.ts';

/** Scopes as numbers, narrowest first. The distance between two threads is the narrowest scope that holds both. */
export const SCOPE = { thread: 0, warp: 1, block: 2, cluster: 3, device: 4, system: 5 } as const satisfies Record<
  Scope,
  number
>;

export const acquires = ({ ordering }: Atomicity): boolean => ordering !== 'relaxed' && ordering !== 'release';
export const releases = ({ ordering }: Atomicity): boolean => ordering !== 'relaxed' && ordering !== 'acquire';
