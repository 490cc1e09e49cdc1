import type { Blocking } from '../../sim/index.ts';
import { IN_ALLSYNC, OUT_ALLSYNC } from '../device/wire.ts';
import type { Movement } from '../engine/calls.ts';
import type { Signal } from '../engine/messages.ts';
import type { CollectiveOperation } from '../engine/operation.ts';

/** One way to carry out one call. The engine allocates its barriers and sequence numbers when the call starts. */
export interface Algorithm {
  readonly inBarrier?: boolean;
  readonly outBarrier?: boolean;
  readonly subordinates?: number;
  /** The event fires when this returns, unless it has been fired already. */
  run(operation: CollectiveOperation): Blocking;
}

/** For an operation that is sent only one thing. */
export const ARRIVED: Signal = { slot: 0, value: 1 };

export const isAllSyncIn = ({ flags }: Movement): boolean => (flags & IN_ALLSYNC) !== 0;
export const isAllSyncOut = ({ flags }: Movement): boolean => (flags & OUT_ALLSYNC) !== 0;

/** Enough where a rank's buffers are touched only by its own operation, or at its request. */
export function withAllSyncBarriers(call: Movement, run: Algorithm['run']): Algorithm {
  return { inBarrier: isAllSyncIn(call), outBarrier: isAllSyncOut(call), run };
}
