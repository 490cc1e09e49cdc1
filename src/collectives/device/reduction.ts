// `count` is in elements. Reductions always act as IN_MYSYNC | OUT_MYSYNC.
import { cast, sizeOf } from 'lanewise/device';
import { type CollectiveEvent, submit, wait } from './client.ts';
import { KINDS } from './wire.ts';

/** `type` is one of `TYPES`, and `operator` one of `OPERATORS`. */
export function reduceToOne(
  team: u32,
  root: u32,
  dst: Ptr<void>,
  src: Ptr<void>,
  count: u64,
  type: u32,
  operator: u32,
): void {
  wait(startReduceToOne(team, root, dst, src, count, type, operator));
}

export function startReduceToOne(
  team: u32,
  root: u32,
  dst: Ptr<void>,
  src: Ptr<void>,
  count: u64,
  type: u32,
  operator: u32,
): CollectiveEvent {
  return submit({ kind: KINDS.reduceToOne, team, root, dst, src, count, first: type, second: operator });
}

export function reduceToAll(team: u32, dst: Ptr<void>, src: Ptr<void>, count: u64, type: u32, operator: u32): void {
  wait(startReduceToAll(team, dst, src, count, type, operator));
}

export function startReduceToAll(
  team: u32,
  dst: Ptr<void>,
  src: Ptr<void>,
  count: u64,
  type: u32,
  operator: u32,
): CollectiveEvent {
  return submit({ kind: KINDS.reduceToAll, team, dst, src, count, first: type, second: operator });
}

/**
 * `combine` is a function at the top of a file, which overwrites each `right[i]` with `left[i]` ⊕ `right[i]`.
 * It must be associative and commutative, and never wait.
 */
export function reduceToOneWith<T>(
  team: u32,
  root: u32,
  dst: Ptr<T>,
  src: Ptr<T>,
  count: u64,
  combine: (left: Ptr<T>, right: Ptr<T>, count: u64, data: Ptr<void>) => void,
  data: Ptr<void> | null = null,
): void {
  wait(startReduceToOneWith<T>(team, root, dst, src, count, combine, data));
}

export function startReduceToOneWith<T>(
  team: u32,
  root: u32,
  dst: Ptr<T>,
  src: Ptr<T>,
  count: u64,
  combine: (left: Ptr<T>, right: Ptr<T>, count: u64, data: Ptr<void>) => void,
  data: Ptr<void> | null = null,
): CollectiveEvent {
  return submit({
    kind: KINDS.reduceToOneWith,
    team,
    root,
    dst,
    src,
    count,
    first: sizeOf<T>(),
    second: cast<u64>(combine),
    data: cast<u64>(data),
  });
}

export function reduceToAllWith<T>(
  team: u32,
  dst: Ptr<T>,
  src: Ptr<T>,
  count: u64,
  combine: (left: Ptr<T>, right: Ptr<T>, count: u64, data: Ptr<void>) => void,
  data: Ptr<void> | null = null,
): void {
  wait(startReduceToAllWith<T>(team, dst, src, count, combine, data));
}

export function startReduceToAllWith<T>(
  team: u32,
  dst: Ptr<T>,
  src: Ptr<T>,
  count: u64,
  combine: (left: Ptr<T>, right: Ptr<T>, count: u64, data: Ptr<void>) => void,
  data: Ptr<void> | null = null,
): CollectiveEvent {
  return submit({
    kind: KINDS.reduceToAllWith,
    team,
    dst,
    src,
    count,
    first: sizeOf<T>(),
    second: cast<u64>(combine),
    data: cast<u64>(data),
  });
}
