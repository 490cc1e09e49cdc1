import type { ReportingMachine } from '../../sim/index.ts';
import { Fault, type Finding } from '../../support/findings.ts';
import type { RankTeam } from '../engine/team.ts';
import { absentFrom, type CallRecord, isFull, type Meeting } from '../host/record.ts';
import { placeOf, ranksDo, sideBySide, signatureOf, termsOf } from './messages.ts';
import { Swaps } from './swaps.ts';

interface CallHistory {
  /** Those that some member has joined and another has not, oldest first. */
  readonly open: Map<number, Meeting>;
  /** Each member's latest call, by its rank in the job. */
  readonly latest: Map<number, CallRecord>;
  readonly swaps: Swaps;
  /** The first at which calls differ. */
  disputed?: Meeting;
}

/** Compares each team's calls across its members. It sees every rank at once, and so costs no message. */
export class Agreement {
  private readonly histories = new Map<number, CallHistory>();
  private isReported = false;

  constructor(private readonly machine: ReportingMachine) {}

  /** For each team, the first call that some member has yet to make. */
  get unattended(): Meeting[] {
    return [...this.histories.values()].flatMap(({ open }) => open.values().next().value ?? []);
  }

  latestOn(team: RankTeam, rank: number): CallRecord | undefined {
    return this.historyOf(team).latest.get(rank);
  }

  /** The meeting that this member's next call belongs to. */
  next(team: RankTeam): Meeting {
    const number = (this.latestOn(team, team.host.rank)?.meeting.number ?? 0) + 1;
    return this.historyOf(team).open.get(number) ?? { number, members: team.members, calls: [] };
  }

  /** Says whether the call may start. A dispute is reported once every member has had its say, or never can. */
  join(call: CallRecord): boolean {
    const history = this.historyOf(call.team);
    const { meeting } = call;
    const precedesDispute = (): boolean => meeting.number < (history.disputed?.number ?? Infinity);
    meeting.calls.push(call);
    history.open.set(meeting.number, meeting);
    history.latest.set(call.rank, call);
    if (precedesDispute() && signatureOf(call) !== signatureOf(meeting.calls[0])) history.disputed = meeting;
    if (isFull(meeting)) this.close(history, meeting);
    return precedesDispute();
  }

  /** Gives a dispute that has not been reported. */
  takeMismatch(): Finding | undefined {
    const disputed = [...this.histories.values()].find((history) => history.disputed)?.disputed;
    if (!disputed || this.isReported) return undefined;
    this.isReported = true;
    return mismatch(disputed);
  }

  private close(history: CallHistory, meeting: Meeting): void {
    history.open.delete(meeting.number);
    if (history.disputed === meeting) {
      this.isReported = true;
      throw new Fault(mismatch(meeting));
    }
    const swap = history.swaps.check(meeting);
    if (swap?.severity === 'error') throw new Fault(swap);
    if (swap) this.machine.report(swap);
    const [{ request, team }] = meeting.calls;
    // The id may be given to another team.
    if (request.kind === 'destroyTeam') this.histories.delete(team.id);
  }

  private historyOf({ id }: RankTeam): CallHistory {
    const history = this.histories.get(id) ?? { open: new Map(), latest: new Map(), swaps: new Swaps() };
    this.histories.set(id, history);
    return history;
  }
}

function mismatch(meeting: Meeting): Finding {
  const { calls } = meeting;
  const terms = calls.map(({ request }) => termsOf(request));
  const differs = (aspect: string): boolean => terms.some((term) => term[aspect] !== terms[0][aspect]);
  const aspects = differs('kind') ? ['kind'] : Object.keys(terms[0]).filter(differs);
  const absent = absentFrom(meeting);
  return {
    kind: 'protocol',
    severity: 'error',
    message: `Ranks disagree about the ${aspects.join(' and the ')} of ${placeOf(calls[0])}.`,
    notes: [
      ...sideBySide(calls),
      ...(absent.length > 0 ? [{ text: `${ranksDo(absent, 'has', 'have')} not come to this call.` }] : []),
    ],
    hint:
      aspects[0] === 'kind'
        ? 'Calls are matched by their order alone. Look for one that a rank makes out of turn, or skips.'
        : 'Give every rank the same arguments. If they are right, a rank has swapped two calls, or skipped one.',
  };
}
