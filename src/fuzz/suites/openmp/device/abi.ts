// How the runtime under test differs from ours. The suite rewrites these lines for one that does.
export const HAS_PARALLEL_60 = false;
export const HAS_CRITICAL = true;
