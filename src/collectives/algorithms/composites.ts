import { type Blocking, until } from '../../sim/index.ts';
import { IN_ALLSYNC, IN_MYSYNC, IN_NOSYNC, OUT_ALLSYNC, OUT_MYSYNC, OUT_NOSYNC } from '../device/wire.ts';
import type { Movement } from '../engine/calls.ts';
import { advance } from '../engine/counters.ts';
import type { CollectiveOperation } from '../engine/operation.ts';
import { blockOf, type Span } from '../engine/spans.ts';
import { type Algorithm, isAllSyncOut } from './algorithm.ts';
import { broadcastInChunks } from './broadcast.ts';

type Select = (call: Movement) => Algorithm;

/** A subordinate leaves all synchronisation to its parent, and inherits the other flags. */
function subordinateGather(call: Movement, root: number, src: Span): Movement {
  const inherited = call.flags & ~(IN_MYSYNC | IN_ALLSYNC | OUT_MYSYNC | OUT_ALLSYNC);
  return { ...call, kind: 'gather', root, src, flags: inherited | IN_NOSYNC | OUT_NOSYNC };
}

function* runTogether({ team, sequence }: CollectiveOperation, gathers: readonly Algorithm[]): Blocking {
  const events = gathers.map((gather, index) => team.host.startSubordinate(team, advance(sequence, 1 + index), gather));
  for (const [root, event] of events.entries()) {
    yield* until(
      () => event.hasFired,
      () => `${event.task?.wait?.describe()}, in its gather to ${team.name(root)}`,
    );
  }
}

export function gatherAll(call: Movement, select: Select): Algorithm {
  const gather = select(subordinateGather(call, 0, call.src));
  return {
    inBarrier: (call.flags & IN_NOSYNC) === 0,
    outBarrier: isAllSyncOut(call),
    subordinates: 1,
    *run(operation) {
      yield* runTogether(operation, [gather]);
      yield* broadcastInChunks(operation, call.dst, 1);
    },
  };
}

export function exchange(call: Movement, ranks: number, select: Select): Algorithm {
  const { src, bytes, flags } = call;
  const gathers = Array.from({ length: ranks }, (_, root) =>
    select(subordinateGather(call, root, blockOf(src, root, bytes))),
  );
  return {
    inBarrier: (flags & IN_NOSYNC) === 0,
    outBarrier: (flags & OUT_NOSYNC) === 0,
    subordinates: ranks,
    run: (operation) => runTogether(operation, gathers),
  };
}
