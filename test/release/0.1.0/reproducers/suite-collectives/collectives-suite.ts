// Makes the calls that a table lists. Each rank has its own table, with a row for each call.
import {
  barrier,
  type CollectiveEvent,
  destroyTeam,
  NO_TEAM,
  split,
  startBarrier,
  startBroadcast,
  startExchange,
  startGather,
  startGatherAll,
  startReduceToAll,
  startReduceToAllWith,
  startReduceToOne,
  startReduceToOneWith,
  startScatter,
  WORLD,
  wait,
} from 'lanewise/collectives';
import {
  addressOf,
  cast,
  kernel,
  privateArray,
  rank,
  sharedVariable,
  syncThreads,
  threadIdx,
  warpSize,
} from 'lanewise/device';

const MOST_CALLS = 8;

interface Row {
  kind: u32;
  /** On the rank's part of a split, and not on the world. */
  isOnPart: u32;
  /** Waited for at once, and not at the end. */
  isBlocking: u32;
  root: u32;
  dst: u32;
  src: u32;
  count: u32;
  flagsOrType: u32;
  operator: u32;
}

let part = sharedVariable<u32>();

function add(left: Ptr<u32>, right: Ptr<u32>, count: u64, _data: Ptr<void>): void {
  for (let index: u64 = 0; index < count; index++) right[index] += left[index];
}

function start(team: u32, row: Global<Row>, dst: Ptr<u32>, src: Ptr<u32>): CollectiveEvent {
  const { root, count, flagsOrType, operator } = row;
  switch (row.kind) {
    case 0:
      return startBroadcast(team, root, dst, src, count, flagsOrType);
    case 1:
      return startScatter(team, root, dst, src, count, flagsOrType);
    case 2:
      return startGather(team, root, dst, src, count, flagsOrType);
    case 3:
      return startGatherAll(team, dst, src, count, flagsOrType);
    case 4:
      return startExchange(team, dst, src, count, flagsOrType);
    case 5:
      return startReduceToOne(team, root, dst, src, count, flagsOrType, operator);
    case 6:
      return startReduceToAll(team, dst, src, count, flagsOrType, operator);
    case 7:
      return startReduceToOneWith<u32>(team, root, dst, src, count, add);
    case 8:
      return startReduceToAllWith<u32>(team, dst, src, count, add);
    case 9:
      return startBarrier(team);
    default:
      barrier(team);
      return 0;
  }
}

/** With two warps, the first makes the calls on the world and the second those on the part. */
export const script = kernel(
  (
    rows: Global<Row>,
    calls: u32,
    output: Global<u8>,
    input: Global<u8>,
    splits: u32,
    colors: Global<i32>,
    warps: u32,
  ) => {
    const events = privateArray<CollectiveEvent>(MOST_CALLS);
    const warp = threadIdx.x / warpSize();
    if (threadIdx.x === 0) part = splits ? split(WORLD, colors[rank()], 0) : NO_TEAM;
    syncThreads();
    if (threadIdx.x % warpSize() !== 0) return;
    let started = 0;
    for (let call: u32 = 0; call < calls; call++) {
      const row = addressOf(rows[call]);
      const team = row.isOnPart ? part : WORLD;
      if (team === NO_TEAM || row.isOnPart % warps !== warp) continue;
      const event = start(
        team,
        row,
        cast<Ptr<u32>>(addressOf(output[row.dst])),
        cast<Ptr<u32>>(addressOf(input[row.src])),
      );
      if (row.isBlocking) wait(event);
      else events[started++] = event;
    }
    while (started > 0) wait(events[--started]);
    if (part !== NO_TEAM && warp === warps - 1) destroyTeam(part);
  },
);
