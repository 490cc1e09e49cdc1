import type { Explanation, Hang } from '../../sim/index.ts';
import type { Finding, Note } from '../../support/findings.ts';
import { counted } from '../../support/text.ts';
import type { RankEndpoint } from '../host/rank-endpoint.ts';
import { absentFrom, type CallRecord, type Meeting } from '../host/record.ts';
import type { Agreement } from './agreement.ts';
import { callNote, formatRanks, nameOf, ranksDo, sideBySide, teamNameOf } from './messages.ts';

const MOST_SHOWN = 4;
const SKIP_HINT =
  'Every rank of a team must make every call. Look for a branch or a loop bound that depends on the rank.';

/** The first thing that is wrong once every kernel has ended. */
export function auditTeardown(rankEndpoints: readonly RankEndpoint[], agreement: Agreement): Finding | undefined {
  const error = { kind: 'protocol', severity: 'error' } as const;
  for (const meeting of agreement.unattended) {
    const absent = absentFrom(meeting);
    const notes = [...sideBySide(meeting.calls), ...ended(agreement, meeting, absent)];
    return { ...error, message: neverJoins(meeting, absent), notes, hint: SKIP_HINT };
  }
  for (const call of rankEndpoints.flatMap(({ events }) => [...events.unseen.values()])) {
    const message = `Rank ${call.rank} ends without waiting for ${nameOf(call)}.`;
    const hint = 'Wait for every event, in this launch or a later one.';
    return { ...error, message, notes: [callNote(call, 'started')], hint };
  }
  return undefined;
}

/** A call for each rank whose lanes spin on an event. */
function awaitedCalls(rankEndpoints: readonly RankEndpoint[], { waiters }: Hang): Map<number, CallRecord> {
  const calls = waiters.flatMap(({ agent: warp, polls }) => {
    const { unseen } = rankEndpoints[warp.process.rank].events;
    return polls.flatMap(({ address }) => unseen.get(address) ?? []);
  });
  return new Map(calls.map((call) => [call.rank, call]));
}

/** Says who is missing from the calls that lanes wait for, and where those ranks are instead. */
export function explainHang(
  rankEndpoints: readonly RankEndpoint[],
  agreement: Agreement,
  hang: Hang,
): Explanation | undefined {
  const awaited = awaitedCalls(rankEndpoints, hang);
  const calls = [...awaited.values()];
  if (calls.length === 0) return undefined;
  const meetings = agreement.unattended.filter(({ number, calls: [{ team }] }) =>
    calls.some((call) => call.team.id === team.id && call.meeting.number >= number),
  );
  const hasEnded = (rank: number): boolean => !rankEndpoints[rank].process.busy;
  const notesOn = (meeting: Meeting): Note[] => [
    ...sideBySide(meeting.calls),
    ...ended(agreement, meeting, absentFrom(meeting).filter(hasEnded)),
    ...elsewhere(
      meeting,
      absentFrom(meeting).filter((rank) => !hasEnded(rank)),
      awaited,
    ),
  ];
  const notes = [...meetings.slice(0, MOST_SHOWN).flatMap(notesOn), ...engineStates(rankEndpoints, calls)];
  for (const meeting of meetings) {
    const gone = absentFrom(meeting).filter(hasEnded);
    if (gone.length > 0) return { message: neverJoins(meeting, gone), notes, hint: SKIP_HINT };
  }
  // Lanes that hang in other code, or an operator that cannot start, have a cause of their own.
  const isStuck = ({ process }: RankEndpoint): boolean =>
    process.gpus.some(({ launches }) => launches.some(({ startedBlocks }) => startedBlocks === 0));
  if (rankEndpoints.some(isStuck) || !meetings.flatMap(absentFrom).every((rank) => awaited.has(rank))) return { notes };
  if (meetings.length === 0) {
    return {
      message: `Every rank has joined ${nameOf(calls[0])}, but it never completes on rank ${calls[0].rank}.`,
      notes,
    };
  }
  const links = meetings.slice(0, MOST_SHOWN).map((meeting) => neverJoins(meeting, absentFrom(meeting)));
  return {
    message: `Ranks wait for each other in different calls. ${links.join(' ')}`,
    notes,
    hint: 'Make blocking calls on different teams in the same order on every rank, or start them all before waiting.',
  };
}

function neverJoins({ calls }: Meeting, absent: readonly number[]): string {
  return `${ranksDo(absent, 'never joins', 'never join')} ${nameOf(calls[0])}.`;
}

function ended(agreement: Agreement, { calls: [call] }: Meeting, ranks: readonly number[]): Note[] {
  if (ranks.length === 0) return [];
  const subject = ranksDo(ranks, 'has ended its launches', 'have ended their launches');
  const last = agreement.latestOn(call.team, ranks[0]);
  return last
    ? [{ text: `${subject}.` }, callNote(last, 'last made')]
    : [{ text: `${subject} without any call on ${teamNameOf(call)}.` }];
}

function elsewhere({ calls }: Meeting, ranks: readonly number[], awaited: ReadonlyMap<number, CallRecord>): Note[] {
  const waiting = ranks.flatMap((rank) => awaited.get(rank) ?? []);
  const stuck = ranks.filter((rank) => !awaited.has(rank));
  return [
    ...waiting.slice(0, MOST_SHOWN).map((call) => callNote(call, 'instead waits for')),
    ...(stuck.length > 0 ? [{ text: `${ranksDo(stuck, 'hangs', 'hang')} before joining ${nameOf(calls[0])}.` }] : []),
  ];
}

/** Which message each engine lacks, and any engine that has work and is not doing it. */
function engineStates(rankEndpoints: readonly RankEndpoint[], awaited: readonly CallRecord[]): Note[] {
  const waits = awaited.flatMap(({ rank, request, event }) => {
    const wait = event.task?.wait;
    return wait ? { text: `The host of rank ${rank}, in ${request.kind}, waits for ${wait.describe()}.` } : [];
  });
  const hidden = waits.length - MOST_SHOWN;
  const idle = rankEndpoints.flatMap(({ host: { network, rank } }) => (network.endpoints[rank].isAwake ? rank : []));
  return [
    ...waits.slice(0, MOST_SHOWN),
    ...(hidden > 0 ? [{ text: `So it goes for ${counted(hidden, 'more host')}.` }] : []),
    ...(idle.length > 0
      ? [{ text: `There is work to do on ${formatRanks(idle)}, where nothing polls the network.` }]
      : []),
  ];
}
