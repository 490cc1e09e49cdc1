import type { Blocking } from '../../sim/index.ts';
import type { Movement } from '../engine/calls.ts';
import type { CollectiveOperation } from '../engine/operation.ts';
import { chunksOf, contentsOf, type Span } from '../engine/spans.ts';
import { ageOf } from '../engine/trees.ts';
import { type Algorithm, ARRIVED, isAllSyncIn, isAllSyncOut, withAllSyncBarriers } from './algorithm.ts';
import { receiveData, serveData } from './rendezvous.ts';

export function eagerBroadcast(call: Movement): Algorithm {
  const { root, dst, src, bytes } = call;
  return {
    outBarrier: isAllSyncOut(call),
    *run(operation) {
      const { parent, children } = operation.node(root);
      if (isAllSyncIn(call)) {
        yield* operation.awaitCounter(children.length, 'its children in the tree to enter');
        if (parent) yield* operation.send(parent.rank, { handler: 'advance' });
      }
      if (parent) yield* operation.awaitState(ARRIVED, 'the data', parent.rank);
      const payload = (parent ? operation.entry.data : src).read(0, bytes);
      dst.write(0, payload);
      for (const { rank } of children) yield* operation.sendEager(rank, 0, payload, ARRIVED);
    },
  };
}

export function rendezvousBroadcast(call: Movement): Algorithm {
  const { root, dst, src } = call;
  return withAllSyncBarriers(call, function* (operation) {
    const { parent, children } = operation.node(root, 'binomial');
    if (parent) yield* receiveData(operation, parent.rank, ageOf(parent), dst);
    else dst.write(0, contentsOf(src));
    const receivers = children.map((child) => ({ rank: child.rank, slot: ageOf(child), src: parent ? dst : src }));
    yield* serveData(operation, receivers);
  });
}

/**
 * Spreads rank 0's `buffer` through the eager buffers, a chunk at a time. It ends another algorithm and
 * shares its entry, so `firstPhase` and its neighbour must differ from any state that was left there.
 */
export function* broadcastInChunks(operation: CollectiveOperation, buffer: Span, firstPhase: number): Blocking {
  const { rounds, eagerBytes, settings } = operation.team;
  const { parent, children } = operation.node(0, 'binomial');
  for (const { offset, length, round, isLast } of chunksOf(buffer.length, Math.min(eagerBytes, settings.maxMedium))) {
    const value = firstPhase ^ (round % 2);
    if (parent) {
      yield* operation.awaitState({ slot: rounds, value }, `chunk ${round + 1} of the result`, parent.rank);
      buffer.write(offset, operation.entry.data.read(0, length));
      if (!isLast) yield* operation.signal(parent.rank, { slot: ageOf(parent), value });
    }
    const payload = buffer.read(offset, length);
    for (const { rank } of children) yield* operation.sendEager(rank, 0, payload, { slot: rounds, value });
    if (isLast) return;
    for (const child of children)
      yield* operation.awaitState({ slot: ageOf(child), value }, 'leave to send', child.rank);
  }
}
