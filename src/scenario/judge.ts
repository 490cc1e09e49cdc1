import { type Finding, type FindingKind, locationsOf } from '../sim/findings.ts';
import { counted } from '../sim/prose.ts';
import type { ProfileLine } from '../sim/timing/profile.ts';
import type { Region } from './data/contents.ts';
import type { Place } from './format/place.ts';
import type { ExpectedFinding } from './format/schema.ts';
import type { RunOptions } from './options.ts';
import type { Prepared } from './prepare.ts';
import { type Result, STAT_NAMES, type Stats, type Verdict } from './result.ts';
import { suggest } from './wording.ts';

/** What a run did, before it is compared with what the scenario expects. */
export interface Outcome {
  /** Every launch ran to its end. */
  readonly completed: boolean;
  readonly findings: readonly Finding[];
  readonly ignored: readonly string[];
  readonly stdout: string;
  readonly stderr: string;
  readonly exit: number;
  /** Only those that something counted. */
  readonly stats: Readonly<Record<string, number>>;
  readonly profile: readonly ProfileLine[];
  bytes(region: Region, rank: number): Uint8Array;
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

export function judge(prepared: Prepared, options: RunOptions, outcome: Outcome): Result {
  const { scenario, device } = prepared;
  // A run that an error stopped left its data unfinished. One that the program itself ended did not.
  const comparable = outcome.completed || outcome.findings.every(({ severity }) => severity === 'warning');
  const findings = [...outcome.findings, ...(comparable ? wrongResults(prepared, outcome) : [])];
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

function expectedVerdictOf({ scenario, device }: Prepared): Verdict {
  const { verdict } = scenario.spec.expect;
  return typeof verdict === 'string' ? verdict : (Reflect.get(verdict, device.name) ?? verdict.default ?? 'ok');
}

function wrongResults({ scenario, expected }: Prepared, outcome: Outcome): Finding[] {
  const { stdout, exit } = scenario.spec.expect;
  const differences = expected.map(({ region, place, difference, ranks }) => {
    const messages = ranks.map((rank) => difference(outcome.bytes(region, rank)));
    return { place, message: scenario.spec.ranks > 1 ? firstOfRanks(ranks, messages) : messages[0] };
  });
  if (stdout !== undefined && stdout !== outcome.stdout) {
    differences.push({
      place: scenario.place.at('expect', 'stdout'),
      message: outputDifference(outcome.stdout, stdout),
    });
  }
  if (exit !== undefined && exit !== outcome.exit) {
    differences.push({
      place: scenario.place.at('expect', 'exit'),
      message: `The exit status is ${outcome.exit}, not ${exit}.`,
    });
  }
  return differences.flatMap(({ place, message }) => (message ? wrongResult(message, place) : []));
}

function firstOfRanks(ranks: readonly number[], messages: readonly (string | undefined)[]): string | undefined {
  const [first, ...others] = [...messages.keys()].filter((index) => messages[index]);
  const rest = others.length > 0 ? ` It is wrong on ${counted(others.length, 'other rank')} too.` : '';
  return first === undefined ? undefined : `On rank ${ranks[first]}: ${messages[first]}${rest}`;
}

function wrongResult(message: string, place: Place): Finding {
  return {
    kind: 'wrong-result',
    severity: 'error',
    message,
    notes: [{ text: 'Expected here.', stack: [place.location] }],
  };
}

export function outputDifference(output: string, expected: string): string {
  const [got, want] = [output, expected].map((text) => text.match(/[^\n]*\n|[^\n]+/g) ?? []);
  let line = 0;
  while (got[line] === want[line]) line++;
  const [gotLine, wantLine] = [got[line], want[line]].map((text) =>
    text ? JSON.stringify(text.slice(0, 200)) : 'nothing',
  );
  return `At line ${line + 1} the output has ${gotLine} where ${wantLine} was expected.`;
}

/** With a verdict for each device, a finding that is only another device's verdict is not required of this one. */
function missingFindings(prepared: Prepared, findings: readonly Finding[]): string[] {
  const { verdict, findings: expected } = prepared.scenario.spec.expect;
  const verdicts = typeof verdict === 'string' ? [] : Object.values(verdict);
  const elsewhere = verdicts.filter((kind) => kind !== expectedVerdictOf(prepared));
  return expected
    .filter((wanted) => !elsewhere.includes(wanted.kind) && !findings.some((finding) => matches(finding, wanted)))
    .map(({ kind, severity = 'finding', file, line, message }) => {
      const details = [file && ` in ${file}`, line && ` at line ${line}`, message && ` that says "${message}"`];
      return `There is no ${kind} ${severity}${details.join('')}.`;
    });
}

function matches(
  finding: Finding,
  { kind, severity = finding.severity, file, line, message = '' }: ExpectedFinding,
): boolean {
  if (finding.kind !== kind || finding.severity !== severity) return false;
  if (![finding.message, ...finding.notes.map(({ text }) => text)].some((text) => text.includes(message))) return false;
  if (file === undefined && line === undefined) return true;
  // A runtime's lines count once the file is named.
  const frames = finding.notes.flatMap(({ stack = [] }) => stack);
  const candidates = file ? frames.filter((frame) => `/${frame.file}`.endsWith(`/${file}`)) : locationsOf(finding);
  return candidates.some((frame) => line === undefined || frame.line === line);
}

function statsOutOfBounds({ scenario }: Prepared, stats: Stats, skipped: readonly string[]): string[] {
  return Object.entries(scenario.spec.expect.stats).flatMap(([name, { min, max }]) => {
    if (!Object.hasOwn(stats, name)) {
      throw scenario.place
        .at('expect', 'stats', name)
        .error(`unknown statistic "${name}"; ${suggest(name, Object.keys(stats))}`);
    }
    const value = stats[name];
    if (skipped.includes(name) || (value >= (min ?? value) && value <= (max ?? value))) return [];
    const bound =
      min === max
        ? `not ${min}`
        : value < (min ?? value)
          ? `under the minimum of ${min}`
          : `over the maximum of ${max}`;
    return `${name} is ${value}, ${bound}.`;
  });
}

export function sourcesOf(
  { source }: Prepared,
  findings: readonly Pick<Finding, 'notes'>[],
  profile: readonly ProfileLine[] = [],
): Record<string, string> {
  const frames = findings.flatMap(({ notes }) => notes.flatMap(({ stack = [] }) => stack));
  const files = new Set([...frames, ...profile].map(({ file }) => file));
  return Object.fromEntries([...files].map((file) => [file, source(file)]).filter(([, text]) => text !== undefined));
}
