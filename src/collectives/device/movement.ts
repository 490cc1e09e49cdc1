// `bytes` is the size of one rank's block. A buffer that only the root uses may be null elsewhere.
import { type CollectiveEvent, submit, wait } from './client.ts';
import { IN_MYSYNC, KINDS, OUT_MYSYNC } from './wire.ts';

const MYSYNC = IN_MYSYNC | OUT_MYSYNC;

/** Copies the root's block to every rank. */
export function broadcast(team: u32, root: u32, dst: Ptr<void>, src: Ptr<void>, bytes: u64, flags: u32 = MYSYNC): void {
  wait(startBroadcast(team, root, dst, src, bytes, flags));
}

export function startBroadcast(
  team: u32,
  root: u32,
  dst: Ptr<void>,
  src: Ptr<void>,
  bytes: u64,
  flags: u32 = MYSYNC,
): CollectiveEvent {
  return submit({ kind: KINDS.broadcast, team, root, dst, src, count: bytes, flags });
}

/** Gives the root's block i to rank i. */
export function scatter(team: u32, root: u32, dst: Ptr<void>, src: Ptr<void>, bytes: u64, flags: u32 = MYSYNC): void {
  wait(startScatter(team, root, dst, src, bytes, flags));
}

export function startScatter(
  team: u32,
  root: u32,
  dst: Ptr<void>,
  src: Ptr<void>,
  bytes: u64,
  flags: u32 = MYSYNC,
): CollectiveEvent {
  return submit({ kind: KINDS.scatter, team, root, dst, src, count: bytes, flags });
}

/** Puts rank i's block at position i on the root. */
export function gather(team: u32, root: u32, dst: Ptr<void>, src: Ptr<void>, bytes: u64, flags: u32 = MYSYNC): void {
  wait(startGather(team, root, dst, src, bytes, flags));
}

export function startGather(
  team: u32,
  root: u32,
  dst: Ptr<void>,
  src: Ptr<void>,
  bytes: u64,
  flags: u32 = MYSYNC,
): CollectiveEvent {
  return submit({ kind: KINDS.gather, team, root, dst, src, count: bytes, flags });
}

/** Puts rank i's block at position i on every rank. */
export function gatherAll(team: u32, dst: Ptr<void>, src: Ptr<void>, bytes: u64, flags: u32 = MYSYNC): void {
  wait(startGatherAll(team, dst, src, bytes, flags));
}

export function startGatherAll(
  team: u32,
  dst: Ptr<void>,
  src: Ptr<void>,
  bytes: u64,
  flags: u32 = MYSYNC,
): CollectiveEvent {
  return submit({ kind: KINDS.gatherAll, team, dst, src, count: bytes, flags });
}

/** Puts rank i's block j at position i on rank j. */
export function exchange(team: u32, dst: Ptr<void>, src: Ptr<void>, bytes: u64, flags: u32 = MYSYNC): void {
  wait(startExchange(team, dst, src, bytes, flags));
}

export function startExchange(
  team: u32,
  dst: Ptr<void>,
  src: Ptr<void>,
  bytes: u64,
  flags: u32 = MYSYNC,
): CollectiveEvent {
  return submit({ kind: KINDS.exchange, team, dst, src, count: bytes, flags });
}
