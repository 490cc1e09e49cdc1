import type { Waiter } from '../../sim/hang/hang.ts';
import { describeAddress } from '../../sim/memory/resolve.ts';
import type { Position } from '../../sim/paths.ts';
import type { Party } from './recording.ts';

/** A party to a hang that is not lanes. A reason completes "waiting for it …", and is absent if there is no such wait. */
export interface Outsider extends Pick<Party, 'who' | 'doing'> {
  readonly position?: Position;
  /** Why these lanes wait for it. */
  awaitedBy?(waiter: Waiter): string | undefined;
  /** Why it waits for these lanes. */
  awaits?(waiter: Waiter): string | undefined;
  /** Other outsiders that it waits for. They are in the same list. */
  readonly others?: readonly { readonly outsider: Outsider; readonly why: string }[];
}

export const polledBy = ({ warp, polls }: Waiter, poll = polls[0]): string =>
  describeAddress(warp, poll.lane, poll.address, poll.bytes);
