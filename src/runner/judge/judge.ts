import type { Finding, FindingKind } from '../../support/findings.ts';
import type { ProfileLine } from '../../timing/profile.ts';
import type { RunOptions } from '../options.ts';
import type { Prepared } from '../prepare.ts';
import { NO_STATS, type Result, TIMING_STATS } from '../result.ts';
import { expectedVerdictOf, missingFindings, type Products, statsOutOfBounds, wrongResults } from './expectations.ts';
import { sourcesOf } from './sources.ts';
import { endedBySuppressed, suppress, withoutConsequences } from './suppress.ts';

/** What a run did, before it is compared with what the scenario expects. */
export interface RunOutcome extends Products {
  /** Every launch ran to its end. */
  readonly completed: boolean;
  /** The program ended itself, perhaps before its launches did. */
  readonly hasExited: boolean;
  /** The run goes on, and most of its counts are not in yet. */
  readonly isSnapshot?: boolean;
  readonly findings: readonly Finding[];
  /** Adds to the findings that are left once they are sorted and suppressed. */
  readonly explain?: (findings: readonly Finding[]) => readonly Finding[];
  readonly ignored: readonly string[];
  readonly stderr: string;
  /** Only those that something counted. */
  readonly stats: Readonly<Record<string, number>>;
  readonly profile: readonly ProfileLine[];
}

/** These follow from any other error, whenever they were noticed. */
const SYMPTOMS: readonly FindingKind[] = ['deadlock', 'wrong-result', 'inconclusive'];
const HANGS: readonly FindingKind[] = ['deadlock', 'inconclusive'];

export function judge(prepared: Prepared, options: RunOptions, outcome: RunOutcome): Result {
  const { scenario, device } = prepared;
  const { findings, suppressed, unusedSuppressions } = findingsOf(prepared, options, outcome);
  const verdict = findings[0]?.severity === 'error' ? findings[0].kind : 'ok';
  const expectedVerdict = expectedVerdictOf(prepared);
  const stats = { ...NO_STATS, ...outcome.stats };
  const untimed = Object.keys(scenario.spec.expect.stats).filter(
    (name) => !options.timing && TIMING_STATS.includes(name) && !outcome.stats[name],
  );
  const unmet = [
    ...missingFindings(prepared, findings),
    ...(outcome.isSnapshot ? [] : statsOutOfBounds(prepared, stats, untimed)),
  ];
  return {
    scenario: scenario.file,
    device: device.name,
    seed: options.seed,
    verdict,
    expectedVerdict,
    passed: verdict === expectedVerdict && unmet.length === 0,
    findings,
    suppressed,
    unusedSuppressions,
    unmet,
    unchecked: untimed.map((name) => `${name} is not counted with timing off.`),
    ignored: outcome.ignored,
    stdout: outcome.stdout,
    stderr: outcome.stderr,
    exit: outcome.exit,
    stats,
    profile: outcome.profile,
    sources: sourcesOf(prepared, findings, outcome.profile),
  };
}

function findingsOf(prepared: Prepared, options: RunOptions, outcome: RunOutcome): ReturnType<typeof suppress> {
  const { suppressions } = prepared.scenario;
  const errors = outcome.findings.filter(isError);
  // A run that an error stopped left its data unfinished. One that the program itself ended did not.
  const hasEnded =
    outcome.completed || errors.length === 0 || (outcome.hasExited && !errors.some(({ kind }) => HANGS.includes(kind)));
  const all = [...outcome.findings, ...(hasEnded ? wrongResults(prepared, outcome) : [])];
  const { findings: left, suppressed } = suppress(
    all.sort((one, other) => rank(one) - rank(other)),
    suppressions,
  );
  // An explanation may name a variable, by which the finding can then be suppressed. A race has a variable of its own.
  const explained = outcome.explain?.(left) ?? left;
  const again = suppress(
    [...suppressed.map(({ finding }) => finding), ...explained.filter((one) => !isRace(one))],
    suppressions,
  );
  const sorted = { ...again, findings: explained.filter((one) => isRace(one) || again.findings.includes(one)) };
  if (options.acceptsSuppressedEnd) return withoutConsequences(sorted, all);
  if (hasEnded || sorted.findings.some(isError)) return sorted;
  const last = sorted.suppressed.findLast(({ finding }) => isError(finding)) as Result['suppressed'][number];
  return { ...sorted, findings: [endedBySuppressed(last), ...sorted.findings] };
}

const isError = ({ severity }: Finding): boolean => severity === 'error';

const isRace = ({ kind }: Finding): boolean => kind === 'race';

function rank({ kind, severity }: Finding): number {
  return severity === 'warning' ? 2 : Number(SYMPTOMS.includes(kind));
}
