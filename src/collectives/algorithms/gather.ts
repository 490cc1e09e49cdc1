import { OUT_NOSYNC } from '../device/wire.ts';
import type { Movement } from '../engine/calls.ts';
import { blockOf, chunksOf, contentsOf } from '../engine/spans.ts';
import { type Algorithm, ARRIVED, isAllSyncIn, isAllSyncOut, withAllSyncBarriers } from './algorithm.ts';
import { READY, requestData, sendWindow, serveData, windowIn } from './rendezvous.ts';

export function eagerGather(call: Movement): Algorithm {
  const { root, dst, src, bytes } = call;
  return {
    inBarrier: isAllSyncIn(call),
    *run(operation) {
      const { data } = operation.entry;
      const { parent, children, size } = operation.node(root);
      data.write(0, contentsOf(src));
      yield* operation.awaitCounter(children.length, 'the blocks of its children in the tree');
      const payload = data.read(0, size * bytes);
      if (parent) {
        yield* operation.send(parent.rank, { handler: 'counting', offset: parent.offset * bytes, payload });
      } else {
        // The tree numbers ranks from the root.
        dst.write(root * bytes, payload.subarray(0, (size - root) * bytes));
        dst.write(0, payload.subarray((size - root) * bytes));
      }
      if (!isAllSyncOut(call)) return;
      if (parent) yield* operation.awaitState(ARRIVED, 'word that the root has every block', parent.rank);
      for (const { rank } of children) yield* operation.signal(rank, ARRIVED);
    },
  };
}

export function rendezvousGather(call: Movement): Algorithm {
  const { root, dst, src, bytes } = call;
  return withAllSyncBarriers(call, function* (operation) {
    const { team } = operation;
    if (team.rank === root) {
      dst.write(root * bytes, contentsOf(src));
      for (const rank of team.others) yield* requestData(operation, rank, 0, blockOf(dst, rank, bytes));
      yield* operation.awaitCounter(0, "the other ranks' blocks");
    } else {
      yield* serveData(operation, [{ rank: root, slot: 0, src }]);
    }
  });
}

/** The root only gives out its address. It learns that the blocks have landed from the barrier, or not at all. */
export function putGather(call: Movement): Algorithm {
  const { root, dst, src, bytes, flags } = call;
  return {
    inBarrier: isAllSyncIn(call),
    outBarrier: (flags & OUT_NOSYNC) === 0,
    *run(operation) {
      const { team } = operation;
      const { maxLong } = team.settings;
      if (team.rank === root) {
        dst.write(root * bytes, contentsOf(src));
        if (team.size === 1) return;
        const window = team.host.windows.expose(dst, dst.length - bytes);
        for (const rank of team.others) yield* sendWindow(operation, rank, 0, window);
        return;
      }
      yield* operation.awaitState({ slot: 0, value: READY }, 'the address of the destination', root);
      const window = windowIn(operation, 0);
      for (const { offset, length } of chunksOf(bytes, maxLong)) {
        const payload = src.read(offset, length);
        yield* operation.send(root, { handler: 'put', window, offset: team.rank * bytes + offset, payload });
      }
      yield* operation.awaitCounter(Math.ceil(bytes / maxLong), `its block to land at ${team.name(root)}`);
    },
  };
}
