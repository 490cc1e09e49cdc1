/* Turns a schedule that failed into the one to report: short, with no stale value that it can do without, and for a race, harmful. */
import type { Prepared } from '../../runner/prepare.ts';
import type { Result } from '../../runner/result.ts';
import { simulate } from '../../runner/runner.ts';
import type { Finding } from '../../support/findings.ts';
import { readsStaleValues, type Schedule } from '../../support/schedule.ts';
import { counted } from '../../support/text.ts';
import { Narrator } from '../narrator.ts';
import { sparse } from '../search/portfolio.ts';
import { causesIn, signatureOf } from '../signature.ts';
import {
  type Counterexample,
  record,
  replay,
  runOptions,
  type SearchSettings,
  searcher,
  withBudgetOf,
} from '../trials.ts';
import { sizeOf } from './entries.ts';
import { type Oracle, shrinkSchedule } from './schedule.ts';
import { searchAgain } from './second-search.ts';

/** In steps and not in seconds, so that shrinking ends the same way on every machine. */
const STEPS = { shrinking: 12_000_000, sequential: 6_000_000, harm: 40_000_000, perRun: 3000, perFailure: 30_000 };
/** How many other schedules are tried, when a shorter one is wanted. */
const OTHER_RUNS = 300;
const SHORT_SCHEDULE = 16;

export interface Minimized extends Counterexample {
  /** The failure is a race, and its schedule is only there to show what harm that does. */
  readonly isHarmOnly?: boolean;
}

type Goal = (result: Result) => boolean;

const harmIn = ({ findings }: Result): Finding | undefined =>
  findings.find(({ kind, severity }) => severity === 'error' && kind !== 'race' && kind !== 'inconclusive');

/** Looks for schedules that meet a goal, within a budget. */
class Trials implements Oracle {
  runs = 0;

  constructor(
    private readonly prepared: Prepared,
    private readonly settings: SearchSettings,
    private readonly goal: Goal,
    private stepsLeft: number,
  ) {}

  get isSpent(): boolean {
    return this.stepsLeft <= 0;
  }

  stillFails(schedule: Schedule): boolean {
    return this.accepts(replay(this.prepared, schedule, this.settings));
  }

  /** The next of the sparse schedules that meets the goal. */
  find(): Schedule | undefined {
    const { prepared, settings } = this;
    while (this.runs < OTHER_RUNS && !this.isSpent) {
      const found = record(prepared, searcher(settings, this.runs++, { choicePoints: 0, turns: 0 }, sparse), settings);
      if (this.accepts(found.result)) return found.schedule;
    }
    return undefined;
  }

  private accepts(result: Result): boolean {
    this.stepsLeft -= result.stats.warpInstructions + (result.verdict === 'ok' ? STEPS.perRun : STEPS.perFailure);
    return this.goal(result);
  }
}

/** @param signature is that of the error to keep. By default the verdict is kept. */
export function minimize(
  prepared: Prepared,
  found: Counterexample,
  given: SearchSettings,
  signature?: string,
): Minimized {
  const settings = withBudgetOf(found.result, given);
  const isMeant = (finding: Finding): boolean =>
    signature === undefined ? finding.kind === found.result.verdict : signatureOf(finding) === signature;
  const fails: Goal = ({ findings }) =>
    causesIn(findings)
      .slice(0, signature === undefined ? 1 : undefined)
      .some(isMeant);
  let schedule = shortest(prepared, found.schedule, settings, fails);
  if (readsStaleValues(schedule)) {
    const sequential = { ...settings, isSequential: true };
    const other = searchAgain(prepared, sequential, fails, STEPS.sequential).schedule;
    if (other) schedule = shortest(prepared, other, sequential, fails);
  }
  const result = narrated(prepared, schedule, given);
  if (result.findings.find(isMeant)?.kind !== 'race') return { schedule, result };

  const { text, harmful } = harmOf(prepared, result, given, fails);
  const shown = harmful?.result ?? result;
  const race = shown.findings.find(isMeant) as Finding;
  const findings = shown.findings.map((one) => (one === race ? { ...race, notes: [...race.notes, { text }] } : one));
  const isHarmOnly = harmful && !readsStaleValues(schedule);
  return { schedule: harmful?.schedule ?? schedule, result: { ...shown, findings }, isHarmOnly };
}

/** Says whether a race was seen to do harm. If that takes another schedule, it gives that one too. */
function harmOf(
  prepared: Prepared,
  result: Result,
  given: SearchSettings,
  races: Goal,
): { text: string; harmful?: Counterexample } {
  const inThisOne = (harm: Finding): string => `The race does harm in this schedule. ${harm.message}`;
  const harm = harmIn(result);
  if (harm) return { text: inThisOne(harm) };
  // The race checker is left out, for speed and so that results are compared.
  const unchecked = { ...withBudgetOf(result, given), checks: 'basic' } as const;
  const harms: Goal = (other) => harmIn(other) !== undefined;
  const { schedule: found, difference, runs } = searchAgain(prepared, unchecked, harms, STEPS.harm);
  if (found) {
    const schedule = shortest(prepared, found, unchecked, harms);
    const shown = narrated(prepared, schedule, given);
    const seen = harmIn(shown);
    if (seen && races(shown)) return { text: inThisOne(seen), harmful: { schedule, result: shown } };
    const { message } = harmIn(replay(prepared, schedule, unchecked)) as Finding;
    return { text: `The race may do harm: another schedule fails. ${message}` };
  }
  if (difference) return { text: `The race may do harm: runs give different results. ${difference.message}` };
  const others = counted(runs, 'other run');
  return { text: `No schedule was found in which the race does harm: ${others} ended well, with the same results.` };
}

/** A long schedule is compared with those of runs that depart little from the default. */
function shortest(prepared: Prepared, found: Schedule, settings: SearchSettings, goal: Goal): Schedule {
  let schedule = shrinkSchedule(found, new Trials(prepared, settings, goal, STEPS.shrinking));
  const retries = new Trials(
    prepared,
    { ...settings, isSequential: !readsStaleValues(schedule) },
    goal,
    STEPS.shrinking,
  );
  while (schedule.cycle.length === 0 && sizeOf(schedule) > SHORT_SCHEDULE) {
    const other = retries.find();
    if (!other) break;
    const shrunk = shrinkSchedule(other, retries);
    if (sizeOf(shrunk) < sizeOf(schedule)) schedule = shrunk;
  }
  return schedule;
}

function narrated(prepared: Prepared, schedule: Schedule, settings: SearchSettings): Result {
  const narrator = new Narrator(schedule);
  return narrator.annotate(simulate(prepared, { ...runOptions(settings), scheduler: narrator }), prepared.source);
}
