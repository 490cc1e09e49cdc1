/** One entity's part of a loop of `trips` iterations, numbered from 0. An entity is a thread or a team. */
export interface Share {
  /** At least `trips` if it has none. */
  readonly first: u64;
  /** The iterations in each of its chunks. The loop's end may cut the last one short. */
  readonly length: u64;
  /** From one of its chunks to the next. */
  readonly stride: u64;
  readonly hasLast: boolean;
}

export const chunksIn = (trips: u64, chunk: u64): u64 => (trips - 1) / chunk + 1;

/**
 * Deals chunks in turn. With no chunk size, each entity gets one block, and the first few get an iteration more.
 * No result passes `trips`, so that a huge chunk size cannot overflow the loop's own type.
 */
export function shareOf(trips: u64, chunk: i64, entity: u64, entities: u64): Share {
  if (chunk <= 0 || trips === 0) {
    const longer = trips % entities;
    const first = entity * (trips / entities) + Math.min(entity, longer);
    const length = trips / entities + u64(entity < longer);
    return { first, length, stride: trips, hasLast: length > 0 && first + length === trips };
  }
  const length = Math.min(u64(chunk), trips);
  const chunks = chunksIn(trips, length);
  const first = entity < chunks ? entity * length : trips;
  const stride = entities < chunks ? entities * length : trips;
  return { first, length, stride, hasLast: (chunks - 1) % entities === entity };
}
