import type { ALGORITHM_NAMES } from '../support/names.ts';
import type { TreeShape } from './engine/trees.ts';

export type Family = keyof typeof ALGORITHM_NAMES;
export type AlgorithmName<Of extends Family> = (typeof ALGORITHM_NAMES)[Of][number];

/** Sizes are in bytes, and times in nanoseconds. They are the same on every rank. */
export interface CollectiveSettings {
  /** A team's eager buffer holds the larger of `eagerMin`, and `eagerScale` for each rank. */
  readonly eagerMin: number;
  readonly eagerScale: number;
  readonly maxMedium: number;
  readonly maxLong: number;
  /** For each rank in each team. */
  readonly scratch: number;
  /** The number of calls that could have used scratch space, at which its absence is reported. */
  readonly noScratchWarning: number;
  /** How many of a rank's messages may be unhandled at once. */
  readonly credits: number;
  readonly tree: TreeShape;
  readonly algorithms: { readonly [Of in Family]?: AlgorithmName<Of> };
  readonly latency: number;
  /** What a message costs its sender, whatever its size. */
  readonly overhead: number;
  /** Bytes in a nanosecond. */
  readonly bandwidth: number;
}

/** The sizes are GASNet's on shared memory. The times are nominal, for a 200 Gb/s link. */
export const DEFAULT_SETTINGS: CollectiveSettings = {
  eagerMin: 16,
  eagerScale: 16,
  maxMedium: 65416,
  maxLong: 2 ** 31 - 1,
  scratch: 2 ** 21,
  noScratchWarning: 8,
  credits: 16,
  tree: 'binomial',
  algorithms: {},
  latency: 1500,
  overhead: 200,
  bandwidth: 25,
};
