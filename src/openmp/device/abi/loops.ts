import { cast } from 'lanewise/device';
import { partialBarrier } from '../barrier.ts';
import { beginDispatch, currentLoop, endDispatch, nextChunk, RUNTIME_SCHEDULE } from '../dispatch.ts';
import { numTeams, numThreads, Schedule, teamNum, threadNum } from '../queries.ts';
import { chunksIn, shareOf } from '../shares.ts';
import type { Ident } from './kernel.ts';

/** The schedules, as clang numbers them. Its loops have a step of 1 and an inclusive upper bound. */
enum Code {
  StaticChunked = 33,
  Static,
  Dynamic,
  Guided,
  Runtime,
  Auto,
  /** For `simd`: one block each, in multiples of the chunk. */
  Balanced = 45,
  FirstOrdered = 65,
  LastOrdered = 72,
  DistributeChunked = 91,
  Distribute,
  DistributeAmongAllThreads,
}

const MODIFIERS = 0x60000000;

const tripsOf = <T extends number>(lower: T, upper: T): u64 => (upper < lower ? 0 : u64(upper) - u64(lower) + 1);

function staticInit<T extends number, Step extends number>(
  _ident: Ident,
  _thread: i32,
  code: i32,
  last: Ptr<i32>,
  lower: Ptr<T>,
  upper: Ptr<T>,
  stride: Ptr<Step>,
  _step: Step,
  chunkClause: Step,
): void {
  const kind = code & ~MODIFIERS;
  const base = cast<T>(lower[0]);
  const trips = tripsOf(base, cast<T>(upper[0]));
  let entity: u64 = kind >= Code.DistributeChunked ? teamNum() : 0;
  let entities: u64 = kind >= Code.DistributeChunked ? numTeams() : 1;
  if (kind !== Code.DistributeChunked && kind !== Code.Distribute) {
    entity = entity * numThreads() + threadNum();
    entities *= numThreads();
  }
  let chunk: i64 = kind === Code.Static || kind === Code.Distribute ? 0 : chunkClause;
  if (kind === Code.Balanced && chunk > 0) chunk *= chunksIn(chunksIn(trips, entities), chunk);
  const share = shareOf(trips, chunk, entity, entities);
  last[0] = i32(share.hasLast);
  if (trips === 0) return;
  lower[0] = cast<T>(base + share.first);
  upper[0] = cast<T>(base + share.first + share.length - 1);
  stride[0] = cast<Step>(share.stride);
}

function dispatchInit<T extends number, Step extends number>(
  _ident: Ident,
  _thread: i32,
  code: i32,
  base: T,
  upper: T,
  _step: Step,
  chunk: Step,
): void {
  const trips = tripsOf(base, upper);
  const kind = code & ~MODIFIERS;
  if (kind >= Code.FirstOrdered && kind <= Code.LastOrdered) {
    partialBarrier(numThreads());
    beginDispatch(base, trips, Schedule.Static, trips);
  } else if (kind === Code.Dynamic || kind === Code.Guided) beginDispatch(base, trips, Schedule.Dynamic, chunk);
  else if (kind === Code.Runtime) beginDispatch(base, trips, RUNTIME_SCHEDULE, 0);
  else if (kind === Code.Auto) beginDispatch(base, trips, Schedule.Auto, 0);
  else beginDispatch(base, trips, Schedule.Static, kind === Code.Static ? 0 : chunk);
}

function dispatchNext<T extends number, Step extends number>(
  _ident: Ident,
  _thread: i32,
  last: Ptr<i32>,
  lower: Ptr<T>,
  upper: Ptr<T>,
  stride: Ptr<Step>,
): i32 {
  const loop = currentLoop();
  const { first, end } = nextChunk(loop);
  if (first === end) return 0;
  last[0] = i32(end === loop.trips);
  lower[0] = cast<T>(loop.base + first);
  upper[0] = cast<T>(loop.base + end - 1);
  stride[0] = cast<Step>(1);
  return 1;
}

// Each entry point comes in four types.
export const __kmpc_for_static_init_4 = staticInit<i32, i32>;
export const __kmpc_for_static_init_4u = staticInit<u32, i32>;
export const __kmpc_for_static_init_8 = staticInit<i64, i64>;
export const __kmpc_for_static_init_8u = staticInit<u64, i64>;
export const __kmpc_distribute_static_init_4 = staticInit<i32, i32>;
export const __kmpc_distribute_static_init_4u = staticInit<u32, i32>;
export const __kmpc_distribute_static_init_8 = staticInit<i64, i64>;
export const __kmpc_distribute_static_init_8u = staticInit<u64, i64>;
export const __kmpc_dispatch_init_4 = dispatchInit<i32, i32>;
export const __kmpc_dispatch_init_4u = dispatchInit<u32, i32>;
export const __kmpc_dispatch_init_8 = dispatchInit<i64, i64>;
export const __kmpc_dispatch_init_8u = dispatchInit<u64, i64>;
export const __kmpc_dispatch_next_4 = dispatchNext<i32, i32>;
export const __kmpc_dispatch_next_4u = dispatchNext<u32, i32>;
export const __kmpc_dispatch_next_8 = dispatchNext<i64, i64>;
export const __kmpc_dispatch_next_8u = dispatchNext<u64, i64>;

export const __kmpc_dispatch_deinit = (_ident: Ident, _thread: i32): void => endDispatch();

export function __kmpc_for_static_fini(_ident: Ident, _thread: i32): void {}
export function __kmpc_distribute_static_fini(_ident: Ident, _thread: i32): void {}
export function __kmpc_dispatch_fini_4(_ident: Ident, _thread: i32): void {}
export function __kmpc_dispatch_fini_4u(_ident: Ident, _thread: i32): void {}
export function __kmpc_dispatch_fini_8(_ident: Ident, _thread: i32): void {}
export function __kmpc_dispatch_fini_8u(_ident: Ident, _thread: i32): void {}
