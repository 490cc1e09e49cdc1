import { countTrailingZeros, laneId } from 'lanewise/device';

/** The lane that acts for all, where one is enough. */
export const isFirstLane = (mask: u64): boolean => laneId() === countTrailingZeros(mask);
