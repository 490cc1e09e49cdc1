import type { Position } from '../engine/splits.ts';
import { describeAddress } from '../memory/resolve.ts';
import type { Waiter } from './hang.ts';

/**
 * Something other than lanes that has a place in the graph of who waits for whom, such as a blocked host thread. Each
 * reason completes "waiting for it …", and is absent if there is no such wait.
 */
export interface NonWarpWaiter {
  readonly who: string;
  readonly doing: string;
  readonly position?: Position;
  /** Why these lanes wait for it. */
  awaitedBy?(waiter: Waiter): string | undefined;
  /** Why it waits for these lanes. */
  awaits?(waiter: Waiter): string | undefined;
  /** Others of its kind that it waits for. They are in the same list. */
  readonly others?: readonly { readonly waiter: NonWarpWaiter; readonly why: string }[];
}

export const polledBy = ({ agent, polls }: Waiter, poll = polls[0]): string =>
  describeAddress(agent, poll.lane, poll.address, poll.bytes);
