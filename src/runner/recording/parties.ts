import { groupWaiters, type WaiterGroup } from '../../hang/explain/groups.ts';
import { holdsUp } from '../../hang/explain/wait-graph.ts';
import {
  type Hang,
  isWarp,
  type MachineView,
  type NonWarpWaiter,
  type Position,
  polledBy,
  type Waiter,
  type WarpView,
} from '../../sim/index.ts';
import { capitalize, counted } from '../../support/text.ts';
import type { Party } from './recording.ts';

const MOST_GROUPS = 8;
const MOST_HOST_THREADS = 2;

/** A party before its warp and its place have been given their numbers. */
export interface Suspect extends Pick<Party, 'who' | 'doing'> {
  readonly position?: Position;
  readonly warp?: WarpView;
  readonly awaits: Party['awaits'][number][];
}

/** Who waits for whom. It must be asked while the proof is at hand. */
export function partiesTo(hang: Hang, machine: MachineView, fromRuntimes: readonly NonWarpWaiter[]): Suspect[] {
  const shown = groupWaiters(hang.waiters).slice(0, MOST_GROUPS);
  const groups = shown.map(({ members }) => members);
  const parties = shown.map(describe);
  const link = (from: number, party: number, why: string): void => void parties[from].awaits.push({ party, why });

  for (const [from, [waiter]] of groups.entries()) {
    for (const [to, others] of groups.entries()) {
      const why = from !== to && reasonToAwait(hang, waiter, others);
      if (why) link(from, to, why);
    }
  }

  const servers = machine.hostAgents.filter((one) => one.describeWait()).slice(0, MOST_HOST_THREADS);
  const nonWarpWaiters = [...servers.map(asWaiter), ...fromRuntimes.slice(0, MOST_GROUPS)];
  const first = parties.length;
  for (const { who, doing, position, awaitedBy, awaits, others = [] } of nonWarpWaiters) {
    const party = parties.push({ who, doing, position, awaits: [] }) - 1;
    for (const [index, group] of groups.entries()) {
      const [theirs, its] = [awaitedBy, awaits].map((reason) => reason && group.map(reason).find(Boolean));
      if (theirs) link(index, party, theirs);
      if (its) link(party, index, its);
    }
    for (const { waiter, why } of others) {
      if (nonWarpWaiters.includes(waiter)) link(party, first + nonWarpWaiters.indexOf(waiter), why);
    }
  }

  const spinners = [...groups.keys()].filter((index) => groups[index][0].polls.length > 0);
  const unstarted = machine.gpus
    .flatMap(({ launches }) => launches)
    .reduce((total, { blockCount, startedBlocks }) => total + blockCount - startedBlocks, 0);
  if (unstarted > 0 && groups.length > 0) {
    const party = parties.length;
    parties.push({ who: counted(unstarted, 'more block'), doing: 'Not started: the device is full.', awaits: [] });
    link(party, 0, 'to exit and make room');
    for (const index of spinners.filter((spinner) => parties[spinner].awaits.length === 0)) {
      link(index, party, `to start, and perhaps change ${polledBy(groups[index][0])}`);
    }
  }
  return parties;
}

function describe({ first: waiter, lanes, otherWarps }: WaiterGroup): Suspect {
  const company = otherWarps > 0 ? `, and lanes of ${counted(otherWarps, 'other warp')}` : '';
  const doing = {
    spin: waiter.polls.length > 0 ? `Spinning on ${polledBy(waiter)}` : 'Looping forever',
    parked: 'Parked',
    barrier: 'At a barrier',
    lanes: 'In a lane operation',
  }[waiter.reason];
  const { agent: warp, position } = waiter;
  return {
    who: capitalize(warp.describe(lanes)) + company,
    doing,
    position,
    warp: isWarp(warp) ? warp : undefined,
    awaits: [],
  };
}

function reasonToAwait(hang: Hang, waiter: Waiter, others: readonly Waiter[]): string | undefined {
  const [first] = others;
  if (waiter.reason === 'spin') {
    const write = waiter.polls.length > 0 ? hang.wouldWrite(first, waiter.polls) : undefined;
    return write && `to change ${polledBy(waiter, write.poll)}`;
  }
  if (!others.some((other) => holdsUp(other, waiter))) return undefined;
  const parked = first.reason === 'spin' ? 'to leave the loop' : 'to go on';
  return { lanes: 'to make the same call', barrier: 'to arrive', parked }[waiter.reason];
}

function asWaiter(host: MachineView['hostAgents'][number]): NonWarpWaiter {
  return {
    who: 'The host',
    doing: host.describeWait() as string,
    awaitedBy: (waiter) => (sharesBuffer(waiter, host) ? `to change ${polledBy(waiter)}` : undefined),
    awaits: ({ agent: warp }) => (warp === host.awaited?.() ? 'to take its turn' : undefined),
  };
}

/** Whether the lanes poll a buffer that the host thread is watching too, as the two ends of a protocol do. */
function sharesBuffer({ agent: warp, polls }: Waiter, host: MachineView['hostAgents'][number]): boolean {
  const watched = host.waitingOn() ?? [];
  return warp.process.memory.table.entries.some((entry) => {
    const holds = (address: number): boolean => !!entry && address >= entry.start && address < entry.start + entry.size;
    return polls.some(({ address }) => holds(address)) && watched.some(holds);
  });
}
