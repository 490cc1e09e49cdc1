import type { Finding, FindingKind } from '../../support/findings.ts';
import type { ProfileLine } from '../../timing/profile.ts';
import type { RunOptions } from '../options.ts';
import type { Prepared } from '../prepare.ts';
import { type Result, STAT_NAMES, type Stats } from '../result.ts';
import { expectedVerdictOf, missingFindings, type Products, statsOutOfBounds, wrongResults } from './expectations.ts';
import { sourcesOf } from './sources.ts';

/** What a run did, before it is compared with what the scenario expects. */
export interface RunOutcome extends Products {
  /** Every launch ran to its end. */
  readonly completed: boolean;
  readonly findings: readonly Finding[];
  readonly ignored: readonly string[];
  readonly stderr: string;
  /** Only those that something counted. */
  readonly stats: Readonly<Record<string, number>>;
  readonly profile: readonly ProfileLine[];
}

/** These follow from any other error, whenever they were noticed. */
const SYMPTOMS: readonly FindingKind[] = ['deadlock', 'wrong-result', 'inconclusive'];
const NO_STATS = Object.fromEntries(STAT_NAMES.map((name) => [name, 0])) as Stats;
const TIMING_STATS: readonly string[] = [
  'cycles',
  'globalSectors',
  'bankConflicts',
  'waitcnts',
  'vmcntWaits',
  'lgkmcntWaits',
];

export function judge(prepared: Prepared, options: RunOptions, outcome: RunOutcome): Result {
  const { scenario, device } = prepared;
  // A run that an error stopped left its data unfinished. One that the program itself ended did not.
  const comparable = outcome.completed || outcome.findings.every(({ severity }) => severity === 'warning');
  const findings = [
    ...outcome.findings,
    ...(comparable ? wrongResults(prepared, outcome) : []),
    ...deletedLoops(prepared),
  ];
  findings.sort((one, other) => rank(one) - rank(other));
  const verdict = findings[0]?.severity === 'error' ? findings[0].kind : 'ok';
  const expectedVerdict = expectedVerdictOf(prepared);
  const stats = { ...NO_STATS, ...outcome.stats };
  const untimed = Object.keys(scenario.spec.expect.stats).filter(
    (name) => !options.timing && TIMING_STATS.includes(name) && !outcome.stats[name],
  );
  const unmet = [...missingFindings(prepared, findings), ...statsOutOfBounds(prepared, stats, untimed)];
  return {
    scenario: scenario.file,
    device: device.name,
    seed: options.seed,
    verdict,
    expectedVerdict,
    passed: verdict === expectedVerdict && unmet.length === 0,
    findings,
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

function rank({ kind, severity }: Finding): number {
  return severity === 'warning' ? 2 : Number(SYMPTOMS.includes(kind));
}

function deletedLoops({ deletedLoops: loops = [] }: Prepared): Finding[] {
  // A function that both sides compile is listed twice.
  return [...new Map(loops.map((loop) => [`${loop.line}:${loop.file}`, loop])).values()].map((loop) => ({
    kind: 'deadlock',
    severity: 'warning',
    message:
      'Clang deleted a loop that may never end, so this run did not wait in it. Another compiler may keep it, and hang.',
    notes: [{ text: 'The loop is here. It makes no volatile or atomic access.', stack: [loop] }],
    hint: 'If it waits for another thread, read the flag atomically. To run it as it is, compile with -fno-finite-loops.',
  }));
}
