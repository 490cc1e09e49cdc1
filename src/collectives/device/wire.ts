// The host imports this file too, so it holds nothing but plain constants. The C header repeats them.

/** The team of all ranks. */
export const WORLD = 0;
/** What `split` gives a rank whose colour is negative. */
export const NO_TEAM = 0xffffffff;

export const IN_NOSYNC = 1;
export const IN_MYSYNC = 2;
export const IN_ALLSYNC = 4;
export const OUT_NOSYNC = 8;
export const OUT_MYSYNC = 16;
export const OUT_ALLSYNC = 32;
/** Lets other ranks write straight into the destination. */
export const DST_IN_SEGMENT = 1024;

export const TYPES = { i32: 0, u32: 1, i64: 2, u64: 3, f32: 4, f64: 5 };
export const OPERATORS = { add: 0, multiply: 1, min: 2, max: 3, and: 4, or: 5, xor: 6 };

export const KINDS = {
  broadcast: 0,
  scatter: 1,
  gather: 2,
  gatherAll: 3,
  exchange: 4,
  reduceToOne: 5,
  reduceToAll: 6,
  reduceToOneWith: 7,
  reduceToAllWith: 8,
  startBarrier: 9,
  barrier: 10,
  split: 11,
  destroyTeam: 12,
  teamRank: 13,
  teamSize: 14,
};
