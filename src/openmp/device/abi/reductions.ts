import {
  type CopyBetweenWarps,
  type List,
  launchEnvironment,
  reduceAcrossTeams,
  reduceInTeam,
  type ShuffleAndReduce,
  type SlotOperation,
  shuffleDownInTeam,
} from '../reduction.ts';
import type { Ident } from './kernel.ts';

export const __kmpc_shuffle_int32 = (value: u32, offset: i16, _width: i16): u32 =>
  u32(shuffleDownInTeam(value, offset));
export const __kmpc_shuffle_int64 = (value: u64, offset: i16, _width: i16): u64 => shuffleDownInTeam(value, offset);
export const __kmpc_reduction_get_fixed_buffer = (): Ptr<void> => launchEnvironment().buffer;

// Clang uses the nvptx names on AMD too.
export function __kmpc_nvptx_parallel_reduce_nowait_v2(
  _ident: Ident,
  _bytes: u64,
  list: List,
  step: ShuffleAndReduce,
  copy: CopyBetweenWarps,
): i32 {
  return i32(reduceInTeam(list, step, copy));
}

export function __kmpc_nvptx_teams_reduce_nowait_v2(
  _ident: Ident,
  buffer: Ptr<void>,
  slots: u32,
  _bytes: u64,
  list: List,
  _step: ShuffleAndReduce,
  _copy: CopyBetweenWarps,
  store: SlotOperation,
  foldIntoSlot: SlotOperation,
  load: SlotOperation,
  foldFromSlot: SlotOperation,
): i32 {
  return i32(reduceAcrossTeams(list, buffer, slots, { store, foldIntoSlot, load, foldFromSlot }));
}
