import { type CollectiveEvent, resultOf, submit, wait } from './client.ts';
import { KINDS } from './wire.ts';

/** Waits for every rank of the team. It does not complete the caller's earlier calls. */
export function barrier(team: u32): void {
  wait(submit({ kind: KINDS.barrier, team }));
}

export function startBarrier(team: u32): CollectiveEvent {
  return submit({ kind: KINDS.startBarrier, team });
}

/** Gives the team of the ranks with this colour, ordered by key. A negative colour gives `NO_TEAM`. */
export function split(team: u32, color: i32, key: i32): u32 {
  return resultOf(submit({ kind: KINDS.split, team, first: u32(color), second: u32(key) }));
}

export function destroyTeam(team: u32): void {
  wait(submit({ kind: KINDS.destroyTeam, team }));
}

export function teamRank(team: u32): u32 {
  return u32(submit({ kind: KINDS.teamRank, team }));
}

export function teamSize(team: u32): u32 {
  return u32(submit({ kind: KINDS.teamSize, team }));
}
