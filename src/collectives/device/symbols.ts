// What include/collectives/lanewise/collectives.h declares, and the kernel that applies a user's operator.
import { kernel } from 'lanewise/device';
import { type CollectiveEvent, submit } from './client.ts';
import { KINDS } from './wire.ts';

export { test as lanewise_test, wait as lanewise_wait } from './client.ts';
export {
  startBroadcast as lanewise_start_broadcast,
  startExchange as lanewise_start_exchange,
  startGather as lanewise_start_gather,
  startGatherAll as lanewise_start_gather_all,
  startScatter as lanewise_start_scatter,
} from './movement.ts';
export {
  startReduceToAll as lanewise_start_reduce_to_all,
  startReduceToOne as lanewise_start_reduce_to_one,
} from './reduction.ts';
export {
  barrier as lanewise_barrier,
  destroyTeam as lanewise_destroy_team,
  split as lanewise_split,
  startBarrier as lanewise_start_barrier,
  teamRank as lanewise_team_rank,
  teamSize as lanewise_team_size,
} from './teams.ts';

export function lanewise_start_reduce_to_one_with(
  team: u32,
  root: u32,
  dst: Ptr<void>,
  src: Ptr<void>,
  count: u64,
  size: u64,
  combine: u64,
  data: u64,
): CollectiveEvent {
  return submit({ kind: KINDS.reduceToOneWith, team, root, dst, src, count, first: size, second: combine, data });
}

export function lanewise_start_reduce_to_all_with(
  team: u32,
  dst: Ptr<void>,
  src: Ptr<void>,
  count: u64,
  size: u64,
  combine: u64,
  data: u64,
): CollectiveEvent {
  return submit({ kind: KINDS.reduceToAllWith, team, dst, src, count, first: size, second: combine, data });
}

type Combine = (left: Ptr<void>, right: Ptr<void>, count: u64, data: Ptr<void>) => void;

export const lanewise_apply_operator = kernel(
  (combine: Combine, left: Ptr<void>, right: Ptr<void>, count: u64, data: Ptr<void>) => {
    combine(left, right, count, data);
  },
);
