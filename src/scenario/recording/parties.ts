import type { Hang, Waiter } from '../../sim/hang/hang.ts';
import { groupWaiters } from '../../sim/hang/report.ts';
import type { HostThread } from '../../sim/host-thread.ts';
import type { Machine } from '../../sim/machine.ts';
import { describeAddress } from '../../sim/memory/resolve.ts';
import { capitalize, counted } from '../../sim/prose.ts';
import type { Party } from './recording.ts';

const MOST_GROUPS = 8;
const MOST_HOST_THREADS = 2;

/** A party before its warp and its place have been given their numbers. */
export interface Suspect extends Pick<Party, 'who' | 'doing'> {
  readonly waiter?: Waiter;
  readonly awaits: Party['awaits'][number][];
}

const polledBy = ({ warp, polls: [poll] }: Waiter): string =>
  describeAddress(warp, poll.lane, poll.address, poll.bytes);

/** Who waits for whom. It must be asked while the proof is at hand. */
export function partiesTo(hang: Hang, machine: Machine): Suspect[] {
  const groups = groupWaiters(hang.waiters).slice(0, MOST_GROUPS);
  const parties = groups.map(describe);
  const link = (from: number, party: number, why: string): void => void parties[from].awaits.push({ party, why });
  const join = (who: string, doing: string): number => parties.push({ who, doing, awaits: [] }) - 1;

  for (const [from, [waiter]] of groups.entries()) {
    for (const [to, others] of groups.entries()) {
      const why = from !== to && reasonToAwait(hang, waiter, others);
      if (why) link(from, to, why);
    }
  }

  const spinners = [...groups.keys()].filter((index) => groups[index][0].polls.length > 0);
  for (const host of machine.hostThreads.filter((one) => one.describeWait()).slice(0, MOST_HOST_THREADS)) {
    const party = join('The host', host.describeWait() as string);
    for (const index of spinners.filter((spinner) => sharesBuffer(groups[spinner][0], host))) {
      link(index, party, `to change ${polledBy(groups[index][0])}`);
    }
    const awaited = groups.findIndex((group) => group.some(({ warp }) => warp === host.awaited?.()));
    if (awaited >= 0) link(party, awaited, 'to take its turn');
  }

  const unstarted = machine.gpus
    .flatMap(({ launches }) => launches)
    .reduce((total, { blockCount, startedBlocks }) => total + blockCount - startedBlocks, 0);
  if (unstarted > 0 && groups.length > 0) {
    const party = join(counted(unstarted, 'more block'), 'Not started: the device is full.');
    link(party, 0, 'to exit and make room');
    for (const index of spinners.filter((spinner) => parties[spinner].awaits.length === 0)) {
      link(index, party, `to start, and perhaps change ${polledBy(groups[index][0])}`);
    }
  }
  return parties;
}

function describe([waiter, ...others]: readonly Waiter[]): Suspect {
  const otherWarps = new Set(others.map(({ warp }) => warp)).size;
  const company = otherWarps > 0 ? `, and lanes of ${counted(otherWarps, 'other warp')}` : '';
  const doing = {
    spin: waiter.polls.length > 0 ? `Spinning on ${polledBy(waiter)}` : 'Looping forever',
    parked: 'Parked',
    barrier: 'At a barrier',
    lanes: 'In a lane operation',
  }[waiter.reason];
  return { who: capitalize(waiter.warp.describe(waiter.lanes)) + company, doing, waiter, awaits: [] };
}

function reasonToAwait(hang: Hang, waiter: Waiter, others: readonly Waiter[]): string | undefined {
  const { warp, wait, polls } = waiter;
  const [{ reason, position }] = others;
  const siblings = others.filter((other) => other.warp === warp);
  if (wait?.kind === 'lanes') {
    return siblings.some(({ lanes }) => (lanes & wait.members) !== 0n) ? 'to make the same call' : undefined;
  }
  if (wait?.kind === 'barrier') {
    const isAbsent = (other: Waiter): boolean =>
      other.warp.block === warp.block && !(other.wait?.kind === 'barrier' && other.wait.id === wait.id);
    return others.some(isAbsent) ? 'to arrive' : undefined;
  }
  if (waiter.reason === 'parked') {
    if (siblings.length === 0 || reason === 'parked') return undefined;
    return reason === 'spin' ? 'to leave the loop' : 'to go on';
  }
  if (polls.length === 0) return undefined;
  const original = hang.waiters.find((other) => other.position === position) as Waiter;
  const write = hang.wouldWrite(original, polls);
  return write && `to change ${polledBy({ ...waiter, polls: [write.poll] })}`;
}

/** Whether the lanes poll a buffer that the host thread is watching too, as the two ends of a protocol do. */
function sharesBuffer({ warp, polls }: Waiter, host: HostThread): boolean {
  const watched = host.waitingOn() ?? [];
  return warp.block.launch.gpu.memory.table.entries.some((entry) => {
    const holds = (address: number): boolean => !!entry && address >= entry.start && address < entry.start + entry.size;
    return polls.some(({ address }) => holds(address)) && watched.some(holds);
  });
}
