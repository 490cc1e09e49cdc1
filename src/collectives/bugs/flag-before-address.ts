import { READY } from '../algorithms/rendezvous.ts';
import type { Routines } from '../engine/routines.ts';
import { RECORD_BYTES } from '../engine/team.ts';

/** No state has this number. */
const UNUSED_SLOT = -1;

/** GASNet lacked a fence between the flag and the record. With no weak memory here, they go as two messages. */
export const flagBeforeAddress: Partial<Routines> = {
  *announceReady(operation, to, slot, record) {
    yield* operation.sendEager(to, slot * RECORD_BYTES, record, { slot: UNUSED_SLOT, value: 0 });
    yield* operation.signal(to, { slot, value: READY });
  },
};
