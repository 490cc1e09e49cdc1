import type { Hang, NonWarpWaiter, Waiter } from '../sim/index.ts';
import { capitalize } from '../support/text.ts';
import { formatRanks, nameOf, ranksDo } from './check/messages.ts';
import { absentFrom, type CallRecord, type Meeting } from './host/record.ts';
import type { Job } from './job.ts';

const MOST_CALLS = 4;

const rankOf = ({ agent: warp }: Waiter): number => warp.process.rank;

/** Each call that lanes wait for, and the ranks that have ended without joining it. */
export function awaitedCollectives({ rankEndpoints }: Job, { waiters }: Hang): NonWarpWaiter[] {
  const callsOf = (waiter: Waiter): CallRecord[] =>
    waiter.polls.flatMap(({ address }) => rankEndpoints[rankOf(waiter)].events.unseen.get(address) ?? []);
  const partiesTo = (meeting: Meeting): NonWarpWaiter[] => {
    const absent = absentFrom(meeting);
    const gone = absent.filter((rank) => !rankEndpoints[rank].process.busy);
    const ended = gone.length > 0 ? [{ who: capitalize(formatRanks(gone)), doing: 'Every launch has ended.' }] : [];
    const present = meeting.calls.map(({ rank }) => rank);
    const call: NonWarpWaiter = {
      who: `The collective ${nameOf(meeting.calls[0])}`,
      doing:
        absent.length > 0
          ? `${ranksDo(present, 'has', 'have')} joined it, and not ${formatRanks(absent)}.`
          : 'Every rank has joined it, but it never completes.',
      awaitedBy: (waiter) => (callsOf(waiter).some((one) => one.meeting === meeting) ? 'to complete' : undefined),
      awaits: (waiter) => (absent.includes(rankOf(waiter)) ? 'to join' : undefined),
      others: ended.map((waiter) => ({ waiter, why: 'to join' })),
    };
    return [call, ...ended];
  };
  const meetings = new Set(waiters.flatMap(callsOf).map(({ meeting }) => meeting));
  return [...meetings].slice(0, MOST_CALLS).flatMap(partiesTo);
}
