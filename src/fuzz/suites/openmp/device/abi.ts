// How the runtime under test differs from ours. The suite rewrites these lines for one that does.
export const HAS_PARALLEL_60 = false;
export const HAS_CRITICAL = true;
export const HAS_REDUCTIONS = true;
/** None of it is ours, so it is asked only for what LLVM's is designed to do. */
export const IS_FOREIGN = false;
