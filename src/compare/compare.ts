import { deviceOf } from '../runner/device.ts';
import { outputDifference } from '../runner/judge/expectations.ts';
import { sourcesOf } from '../runner/judge/sources.ts';
import type { RunOptions } from '../runner/options.ts';
import { type Prepared, prepare, type Toolchain } from '../runner/prepare.ts';
import type { Result } from '../runner/result.ts';
import { Runner } from '../runner/runner.ts';
import { valueDifference } from '../scenario/data/expected.ts';
import type { TypedBytes } from '../scenario/data/npy.ts';
import { isCompiled, type Scenario } from '../scenario/scenario.ts';
import { DEVICES, type Device } from '../sim/index.ts';
import { InputError } from '../support/errors.ts';
import type { Finding, Note } from '../support/findings.ts';
import type { DeviceName } from '../support/names.ts';
import { firstParting } from './parting.ts';
import { Trail } from './trail.ts';

const REAL_DEVICES = (Object.keys(DEVICES) as DeviceName[]).filter((name) => name !== 'toy');
const LEVELS = ['-O0', '-O2'];

export interface Variant {
  readonly device: string;
  /** Absent if the program has no source that is optimised. */
  readonly optimization?: string;
}

export interface ComparedRun extends Variant {
  readonly result: Result;
  /** Runs with the same verdict, buffers, output and exit status share a letter. */
  readonly outcome: string;
}

/** Where two runs with different outcomes part. */
export interface Parting {
  readonly runs: readonly [Variant, Variant];
  readonly message: string;
  readonly notes: readonly Note[];
  readonly hint?: string;
}

export interface Comparison {
  readonly scenario: string;
  readonly runs: readonly ComparedRun[];
  /** Those for which the program does not compile or link. */
  readonly skipped: readonly (Variant & { readonly reason: string })[];
  /** One for each outcome but the first. */
  readonly partings: readonly Parting[];
  /** The keys and options that had no effect on any of the runs. */
  readonly ignored: readonly string[];
  readonly sources: Result['sources'];
}

export type CompareOptions = Partial<Pick<RunOptions, 'seed' | 'checks' | 'maxSteps' | 'timeout'>>;

interface Specimen extends Variant {
  readonly prepared: Prepared;
  readonly result: Result;
  /** Left out where a fault or a hang stopped the run halfway. */
  readonly buffers: ReadonlyMap<string, TypedBytes>;
}

const variantName = ({ device, optimization }: Variant): string =>
  optimization ? `${device} at ${optimization}` : device;

const variantOf = ({ device, optimization }: Variant): Variant => ({ device, optimization });

/** Runs a scenario on every real device and, where its language has them, at two levels of optimisation. */
export async function compare(scenario: Scenario, toolchain: Toolchain, options: CompareOptions): Promise<Comparison> {
  const settings = { ...options, host: 'simulated', timing: false } as const;
  const levels = isCompiled(scenario) ? LEVELS : [undefined];
  const groups: Specimen[][] = [];
  const runs: ComparedRun[] = [];
  const skipped: (Variant & { error: InputError })[] = [];
  for (const device of REAL_DEVICES) {
    for (const optimization of levels) {
      try {
        const prepared = await prepareVariant(scenario, deviceOf(scenario, device), optimization, toolchain);
        const specimen = { device, optimization, ...collect(prepared, settings) };
        const group = groups.find(([first]) => !difference(first, specimen)) ?? groups[groups.push([]) - 1];
        // Only the first of a group is compared with again, and buffers can be large.
        group.push(group.length === 0 ? specimen : { ...specimen, buffers: group[0].buffers });
        runs.push({ device, optimization, result: specimen.result, outcome: 'ABCDEFGH'[groups.indexOf(group)] });
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        skipped.push({ device, optimization, error });
      }
    }
  }
  if (runs.length < 2) throw skipped[0].error;
  const partings = groups.slice(1).map((group) => explain(...closestPair(groups[0], group), settings));
  return {
    scenario: scenario.file,
    runs,
    skipped: skipped.map(({ error, ...variant }) => ({ ...variant, reason: error.message })),
    partings,
    ignored: runs[0].result.ignored.filter((text) => runs.every(({ result }) => result.ignored.includes(text))),
    sources: sourcesOf(groups[0][0].prepared, partings),
  };
}

/** A stored schedule fits only the program and the device that it was found on, so it is left out. */
function prepareVariant(
  scenario: Scenario,
  device: Device,
  level: string | undefined,
  toolchain: Toolchain,
): Promise<Prepared> {
  const given = scenario.spec.flags ?? [];
  const flags = level ? [...given.filter((flag) => !/^-O|^-cl-opt-disable$/.test(flag)), level] : given;
  return prepare({ ...scenario, spec: { ...scenario.spec, flags, schedule: undefined } }, device, toolchain);
}

function collect(prepared: Prepared, options: Partial<RunOptions>): Omit<Specimen, keyof Variant> {
  const run = new Runner(prepared, options);
  try {
    const result = run.simulate();
    const regions = [...prepared.buffers.values(), ...prepared.expected.map(({ region }) => region)];
    const buffers = new Map<string, TypedBytes>();
    for (const region of result.verdict === 'ok' || result.verdict === 'wrong-result' ? regions : []) {
      if (!buffers.has(region.name))
        buffers.set(region.name, { type: region.type ?? 'u8', bytes: run.bytes(region).slice() });
    }
    return { prepared, result, buffers };
  } finally {
    run.dispose();
  }
}

/** How `other` differs from `one`, in a sentence or two. A buffer has the tolerance that the scenario expects it to. */
function difference(one: Specimen, other: Specimen): string | undefined {
  const [first, second] = [one.result, other.result];
  const names = `On ${variantName(other)}, against ${variantName(one)}`;
  const verdicts =
    first.verdict !== second.verdict && `${names}, the verdict is ${second.verdict}, not ${first.verdict}.`;
  if (causeOf(one) || causeOf(other)) return verdicts || undefined;
  const differences = [
    ...[...one.buffers].map(([name, wanted]) => {
      const tolerance = one.prepared.scenario.spec.expect.buffers[name]?.tolerance ?? 0;
      return valueDifference(name, (other.buffers.get(name) as TypedBytes).bytes, wanted, tolerance);
    }),
    first.stdout !== second.stdout && outputDifference(second.stdout, first.stdout),
    first.exit !== second.exit && `The exit status is ${second.exit}, not ${first.exit}.`,
  ];
  const found = differences.find(Boolean);
  return found ? `${names}: ${found}` : verdicts || undefined;
}

/** The error, if there is one that says more than that a result is wrong. */
function causeOf({ result: { verdict, findings } }: Specimen): Finding | undefined {
  return verdict === 'ok' || verdict === 'wrong-result' ? undefined : findings[0];
}

/** The fewer things two runs differ in, the clearer it is which of them matters. */
function closestPair(ours: readonly Specimen[], theirs: readonly Specimen[]): [Specimen, Specimen] {
  const traits = ({ optimization, prepared: { device } }: Specimen): unknown[] => [
    optimization,
    device.name,
    device.target,
    device.lanes,
    device.reconvergence,
  ];
  const distance = ([one, other]: Specimen[]): number =>
    traits(one).filter((trait, i) => trait !== traits(other)[i]).length;
  const pairs = ours.flatMap((one) => theirs.map((other): [Specimen, Specimen] => [one, other]));
  return pairs.reduce((best, pair) => (distance(pair) < distance(best) ? pair : best));
}

function explain(one: Specimen, other: Specimen, options: Partial<RunOptions>): Parting {
  const runs = [variantOf(one), variantOf(other)] as const;
  const message = difference(one, other) ?? `${variantName(one)} and ${variantName(other)} differ within a tolerance.`;
  const failed = [other, one].find(causeOf);
  const cause = failed && causeOf(failed);
  if (failed && cause) {
    const notes = [{ text: `On ${variantName(failed)}: ${cause.message}` }, ...cause.notes];
    return { runs, message, notes, hint: cause.hint };
  }
  const [left, right] = [one, other].map((run) => ({ name: variantName(run), trail: trailOf(run.prepared, options) }));
  const note = firstParting(left, right);
  return { runs, message, notes: note ? [note] : [] };
}

function trailOf(prepared: Prepared, options: Partial<RunOptions>): Trail {
  const run = new Runner(prepared, { ...options, checks: 'basic' });
  const trail = new Trail();
  try {
    run.observe(trail);
    run.simulate();
    return trail;
  } finally {
    run.dispose();
  }
}
