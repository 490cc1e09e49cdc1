import { isWarp, type Position, stackOf, type Waiter } from '../../sim/index.ts';
import type { Mask } from '../../support/masks.ts';

const ORDER: readonly Waiter['reason'][] = ['spin', 'lanes', 'barrier', 'parked'];

/** Waiters of one launch that do the same on the same line. The first speaks for them all. */
export interface WaiterGroup {
  readonly first: Waiter;
  /** Those of the first one's warp that are in the group. */
  readonly lanes: Mask;
  readonly members: readonly Waiter[];
  readonly otherWarps: number;
}

/** @param leaders come first, in this order, and speak for their groups. */
export function groupWaiters(waiters: readonly Waiter[], leaders: readonly Waiter[] = []): WaiterGroup[] {
  const byPlace = new Map<string, Waiter[]>();
  const rest = waiters.toSorted((a, b) => ORDER.indexOf(a.reason) - ORDER.indexOf(b.reason));
  for (const waiter of new Set([...leaders, ...rest])) {
    const { agent, reason, wait, position } = waiter;
    // Ranks run the same launch side by side.
    const launch = isWarp(agent) ? agent.launch.index : '';
    const key = `${launch} ${reason} ${wait?.kind === 'barrier' && wait.id} ${stackOf(position).map(({ file, line }) => `${file}:${line}`)}`;
    const members = byPlace.get(key) ?? [];
    byPlace.set(key, members);
    members.push(waiter);
  }
  return [...byPlace.values()].map((members) => {
    const [first] = members;
    const lanes = members.reduce((all, other) => (other.agent === first.agent ? all | other.lanes : all), 0n);
    return { first, lanes, members, otherWarps: new Set(members.map(({ agent }) => agent)).size - 1 };
  });
}

export function userLineOf(position: Position): string | undefined {
  const own = stackOf(position).find(({ library, line }) => !library && line > 0);
  return own && `${own.file}:${own.line}`;
}
