/** A team's 32-bit counters start here, so that every test of a few calls sees them wrap. */
export const FIRST_COUNT = 0xfffffff8;

export const advance = (count: number, by: number): number => (count + by) >>> 0;

/** How far `count` is past `other`, or before it if negative. */
export const lead = (count: number, other: number): number => (count - other) | 0;
