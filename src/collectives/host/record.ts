import { type NativeCall, stackOf } from '../../sim/index.ts';
import type { CallStack } from '../../support/findings.ts';
import type { CallEvent } from '../engine/event.ts';
import type { RankTeam } from '../engine/team.ts';
import type { CallBuffers } from './buffers.ts';
import type { CollectiveRequest } from './request.ts';

/** The user's lines alone: the runtime's are the same for every call. */
export function callSiteOf({ position }: NativeCall): CallStack {
  const stack = stackOf(position);
  return stack.some(({ library }) => !library) ? stack.filter(({ library }) => !library) : stack;
}

/** One rank's call, as the checks and the reports see it. */
export interface CallRecord extends CallBuffers {
  /** In the job. */
  readonly rank: number;
  readonly team: RankTeam;
  readonly request: CollectiveRequest;
  readonly stack: CallStack;
  readonly event: CallEvent;
  readonly meeting: Meeting;
}

/** The members' calls that have the same place in a team's order. */
export interface Meeting {
  /** The team's first call is 1. */
  readonly number: number;
  readonly members: readonly number[];
  /** In the order in which they were made. */
  readonly calls: CallRecord[];
}

export const isFull = ({ members, calls }: Meeting): boolean => calls.length === members.length;

export function absentFrom({ members, calls }: Meeting): number[] {
  const present = new Set(calls.map(({ rank }) => rank));
  return members.filter((rank) => !present.has(rank));
}
