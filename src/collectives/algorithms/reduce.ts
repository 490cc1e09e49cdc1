import { type Blocking, until } from '../../sim/index.ts';
import type { Reduction } from '../engine/calls.ts';
import type { CollectiveOperation } from '../engine/operation.ts';
import { chunksOf, contentsOf } from '../engine/spans.ts';
import { ageOf } from '../engine/trees.ts';
import type { Algorithm } from './algorithm.ts';
import { broadcastInChunks } from './broadcast.ts';

/** With 5, it differs from every state that a reduction leaves behind. */
const BROADCAST_PHASE = 4;
const RESULT = { slot: 0, value: 2 };
/** In place of the slot that the parent has given leave to write. */
const NO_SLOT = -1;

const phaseOf = (round: number): number => 1 - (round % 2);

/** Always in the order of the slots, so that a sum of floats does not depend on which message came first. */
function* fold({ combine }: Reduction, own: Uint8Array, contributions: readonly Uint8Array[]): Blocking<Uint8Array> {
  let left = own;
  for (const right of contributions) {
    const wait = combine(left, right);
    if (wait) yield wait;
    left = right;
  }
  return left;
}

/** Up the binomial tree, through a slot of `chunk` bytes for each child in the eager buffer. */
function* reduceEagerly(operation: CollectiveOperation, call: Reduction, chunk: number): Blocking {
  const { entry, team } = operation;
  const { parent, children } = operation.node(call.root, 'binomial');
  const byAge = children.toReversed();
  // The first chunk needs no leave.
  entry.setState(team.rounds, phaseOf(0));
  for (const { offset, length, round, isLast } of chunksOf(call.bytes, chunk)) {
    const value = phaseOf(round);
    for (const [slot, { rank }] of byAge.entries())
      yield* operation.awaitState({ slot, value }, 'a contribution', rank);
    const contributions = byAge.map((_, slot) => entry.data.read(slot * chunk, length));
    const result = yield* fold(call, call.src.read(offset, length), contributions);
    if (parent) {
      yield* operation.awaitState({ slot: team.rounds, value }, 'leave to send', parent.rank);
      yield* operation.sendEager(parent.rank, ageOf(parent) * chunk, result, { slot: ageOf(parent), value });
    } else {
      call.dst.write(offset, result);
    }
    if (isLast) return;
    for (const { rank } of children) yield* operation.signal(rank, { slot: team.rounds, value: phaseOf(round + 1) });
  }
}

export function binomialEager(call: Reduction): Algorithm {
  const { dst, bytes } = call;
  return {
    *run(operation) {
      yield* reduceEagerly(operation, call, bytes);
      if (call.kind === 'reduceToOne') return;
      const { parent, children } = operation.node(0, 'binomial');
      if (parent) {
        yield* operation.awaitState(RESULT, 'the result', parent.rank);
        dst.write(0, operation.entry.data.read(0, bytes));
      }
      for (const { rank } of children) yield* operation.sendEager(rank, 0, contentsOf(dst), RESULT);
    },
  };
}

export function binomialEagerSeg(call: Reduction, chunk: number): Algorithm {
  return {
    *run(operation) {
      yield* reduceEagerly(operation, call, chunk);
      if (call.kind === 'reduceToAll') yield* broadcastInChunks(operation, call.dst, BROADCAST_PHASE);
    },
  };
}

/**
 * Up the configured tree, through a slot of `chunk` bytes for each child in the scratch space. State 0 names
 * the slot that this rank may write at its parent, and state 1 + i says that child i has written.
 */
function* reduceThroughScratch(
  operation: CollectiveOperation,
  call: Reduction,
  chunk: number,
  spareSlots: number,
): Blocking {
  const { entry, team } = operation;
  const { scratch } = team;
  const node = operation.node(call.root);
  const { parent, children } = node;
  const grant = yield* scratch.acquire(call.root, node, (count) => chunk * (count + spareSlots));
  // The result is left in the last child's slot until it is sent, so that child alternates with the spare.
  const slotOf = (child: number, round: number): number => child + (child === children.length - 1 ? round % 2 : 0);
  entry.setState(0, parent?.sibling ?? NO_SLOT);
  for (const { offset, length, round, isLast } of chunksOf(call.bytes, chunk)) {
    const value = phaseOf(round);
    for (const [child, { rank }] of children.entries()) {
      yield* operation.awaitState({ slot: 1 + child, value }, 'a contribution', rank);
    }
    const contributions = children.map((_, child) =>
      scratch.space.read(grant.own + chunk * slotOf(child, round), length),
    );
    const payload = yield* fold(call, call.src.read(offset, length), contributions);
    for (const [child, { rank }] of isLast ? [] : children.entries()) {
      yield* operation.signal(rank, { slot: 0, value: slotOf(child, round + 1) });
    }
    if (!parent) {
      call.dst.write(offset, payload);
      continue;
    }
    // The source has been read, so the caller need not wait for the last send.
    if (isLast && call.kind === 'reduceToOne') operation.event.fire();
    yield* until(
      () => entry.state(0) !== NO_SLOT,
      () => `leave to send from ${team.name(parent.rank)}`,
    );
    const target = grant.parent + chunk * entry.state(0);
    entry.setState(0, NO_SLOT);
    yield* operation.send(parent.rank, {
      handler: 'scratch',
      offset: target,
      payload,
      slot: 1 + parent.sibling,
      value,
    });
  }
  scratch.release();
}

function throughScratch(call: Reduction, chunk: number, spareSlots: number): Algorithm {
  return {
    *run(operation) {
      yield* reduceThroughScratch(operation, call, chunk, spareSlots);
      if (call.kind === 'reduceToAll') yield* broadcastInChunks(operation, call.dst, BROADCAST_PHASE);
    },
  };
}

export const treePut = (call: Reduction): Algorithm => throughScratch(call, call.bytes, 0);

export const treePutSeg = (call: Reduction, chunk: number): Algorithm => throughScratch(call, chunk, 1);
