import { type Blocking, until } from '../../sim/index.ts';
import type { CollectiveOperation } from '../engine/operation.ts';
import { chunksOf, type Span } from '../engine/spans.ts';
import { RECORD_BYTES } from '../engine/team.ts';

export const READY = 1;

/** The record and its flag travel in one message, so the flag is never seen first. */
export function announceReady(operation: CollectiveOperation, to: number, slot: number, record: Uint8Array): Blocking {
  return operation.sendEager(to, slot * RECORD_BYTES, record, { slot, value: READY });
}

/** Tells the sender where its data is to go. */
export function sendWindow(operation: CollectiveOperation, to: number, slot: number, window: number): Blocking {
  const record = new Uint8Array(RECORD_BYTES);
  new DataView(record.buffer).setUint32(0, window, true);
  return operation.team.host.routines.announceReady(operation, to, slot, record);
}

export function windowIn({ entry }: CollectiveOperation, slot: number): number {
  return new DataView(entry.data.read(slot * RECORD_BYTES, RECORD_BYTES).buffer).getUint32(0, true);
}

/** Asks for `dst` to be filled. The entry's counter is the number of pieces still to come. */
export function* requestData(operation: CollectiveOperation, from: number, slot: number, dst: Span): Blocking {
  const { host, settings } = operation.team;
  yield* sendWindow(operation, from, slot, host.windows.expose(dst));
  operation.entry.counter += Math.ceil(dst.length / settings.maxMedium);
}

export function* receiveData(operation: CollectiveOperation, from: number, slot: number, dst: Span): Blocking {
  yield* requestData(operation, from, slot, dst);
  yield* operation.awaitCounter(0, `the data from ${operation.team.name(from)}`);
}

export interface Receiver {
  readonly rank: number;
  readonly slot: number;
  readonly src: Span;
}

/** Sends each its data, in the order in which they turn out to be ready. */
export function* serveData(operation: CollectiveOperation, receivers: readonly Receiver[]): Blocking {
  const { entry, team } = operation;
  const waiting = [...receivers];
  const isReady = ({ slot }: Receiver): boolean => entry.state(slot) === READY;
  while (waiting.length > 0) {
    yield* until(
      () => waiting.some(isReady),
      () => `${team.name(waiting[0].rank)} to be ready to receive`,
    );
    const [{ rank, slot, src }] = waiting.splice(waiting.findIndex(isReady), 1);
    const window = windowIn(operation, slot);
    for (const { offset, length } of chunksOf(src.length, team.settings.maxMedium)) {
      yield* operation.send(rank, { handler: 'copy', window, offset, payload: src.read(offset, length) });
    }
  }
}
