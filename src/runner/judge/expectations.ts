import { HOST_PREFIX } from '../../isa/program.ts';
import type { NamedArray } from '../../scenario/data/contents.ts';
import type { Place } from '../../scenario/format/place.ts';
import type { ExpectedFinding } from '../../scenario/format/schema.ts';
import { type CallStack, type Finding, locationsOf } from '../../support/findings.ts';
import { suggest } from '../../support/suggest.ts';
import { counted } from '../../support/text.ts';
import type { Prepared } from '../prepare.ts';
import type { Stats, Verdict } from '../result.ts';

/** What a run leaves behind for a scenario's `expect` to look at. */
export interface Products {
  readonly stdout: string;
  readonly exit: number;
  readonly exitedAt?: CallStack;
  bytes(region: NamedArray, rank: number): Uint8Array;
}

export function expectedVerdictOf({ scenario, device }: Prepared): Verdict {
  const { verdict } = scenario.spec.expect;
  return typeof verdict === 'string' ? verdict : (Reflect.get(verdict, device.name) ?? verdict.default ?? 'ok');
}

export function wrongResults({ scenario, expected, program }: Prepared, outcome: Products): Finding[] {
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
  return [
    ...differences.flatMap(({ place, message }) => (message ? wrongResult(message, place) : [])),
    ...(exit === undefined && outcome.exit !== 0 ? [failedExit(program, outcome)] : []),
  ];
}

function failedExit({ functions }: Prepared['program'], { exit, exitedAt }: Products): Finding {
  const main = functions.find(({ name }) => name === `${HOST_PREFIX}main`);
  const stack = exitedAt ?? (main && [main.location]);
  return {
    kind: 'wrong-result',
    severity: 'error',
    message: `The program ends with exit status ${exit}.`,
    notes: stack ? [{ text: 'The status comes from here.', value: String(exit), stack }] : [],
    hint: `Its output may say why. If that status is right, give a scenario \`expect: { exit: ${exit} }\`.`,
  };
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
export function missingFindings(prepared: Prepared, findings: readonly Finding[]): string[] {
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

export function statsOutOfBounds({ scenario }: Prepared, stats: Stats, skipped: readonly string[]): string[] {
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
