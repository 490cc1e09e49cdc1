import type { Movement } from '../engine/calls.ts';
import { blockOf, contentsOf } from '../engine/spans.ts';
import { type Algorithm, ARRIVED, withAllSyncBarriers } from './algorithm.ts';
import { receiveData, serveData } from './rendezvous.ts';

export function eagerScatter(call: Movement): Algorithm {
  const { root, dst, src, bytes } = call;
  return withAllSyncBarriers(call, function* (operation) {
    const { team, entry } = operation;
    if (team.rank === root) {
      for (const rank of team.others) yield* operation.sendEager(rank, 0, src.read(rank * bytes, bytes), ARRIVED);
      dst.write(0, src.read(root * bytes, bytes));
    } else {
      yield* operation.awaitState(ARRIVED, 'its block', root);
      dst.write(0, entry.data.read(0, bytes));
    }
  });
}

export function rendezvousScatter(call: Movement): Algorithm {
  const { root, dst, src, bytes } = call;
  return withAllSyncBarriers(call, function* (operation) {
    const { rank, others } = operation.team;
    if (rank === root) {
      dst.write(0, contentsOf(blockOf(src, root, bytes)));
      const receivers = others.map((other) => ({ rank: other, slot: other, src: blockOf(src, other, bytes) }));
      yield* serveData(operation, receivers);
    } else {
      yield* receiveData(operation, root, rank, dst);
    }
  });
}
