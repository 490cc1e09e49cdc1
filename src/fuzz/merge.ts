/* Joins what the shards of a campaign printed with `--json`. A campaign with a shard missing is never `ok`. */
import * as z from 'zod';
import { Place } from '../scenario/format/place.ts';
import { check } from '../scenario/format/validate.ts';
import { FINDING_KINDS } from '../support/findings.ts';

const MAX_LISTED = 10;

const location = z.looseObject({ file: z.string(), line: z.number() });
const finding = z.looseObject({
  kind: z.enum(FINDING_KINDS),
  severity: z.enum(['error', 'warning']),
  message: z.string(),
  locations: z.array(location),
});
const failure = z.object({
  verdict: z.enum(['ok', ...FINDING_KINDS]),
  findings: z.array(finding),
  runs: z.int().min(0),
  reproducer: z.string().optional(),
  inputs: z.unknown().optional(),
  needsStaleValue: z.boolean().optional(),
});
const hasCause = ({ verdict, findings }: z.output<typeof failure>): boolean => verdict === 'ok' || findings.length > 0;
const shardResult = failure
  .extend({
    scenario: z.string().optional(),
    suite: z.string().optional(),
    bug: z.string().optional(),
    program: z.string().optional(),
    openmpRuntime: z.string().optional(),
    options: z.string().optional(),
    device: z.string().optional(),
    seed: z.number(),
    shard: z.object({ index: z.int().min(0), count: z.int().min(1) }).default({ index: 1, count: 1 }),
    remaining: z.int().min(0).default(0),
    failures: z.array(failure.refine(hasCause)).optional(),
    interrupted: z.boolean().optional(),
    suppressed: z.array(finding).default([]),
    unusedSuppressions: z.array(z.looseObject({ location })).default([]),
  })
  .refine(hasCause, { error: 'a failure has no finding' });

const joinedResult = z.object({ shards: z.number() });

export type ShardResult = z.output<typeof shardResult>;
type JsonFinding = z.output<typeof finding>;

export interface JoinedSearch extends Omit<ShardResult, 'shard' | 'remaining' | 'failures' | 'interrupted'> {
  readonly shards: number;
  /** Each distinct one, with the shard that had it. */
  readonly failures: readonly (z.output<typeof failure> & { readonly shard: string })[];
  /** A sentence for each way in which the shards are not the whole campaign. */
  readonly problems: readonly string[];
}

export function parseShardResults(text: string, file: string): ShardResult[] {
  const hint = 'Give it what `lanewise fuzz --json` printed.';
  const placeOf = (line: number): Place => new Place(() => ({ file, line }));
  if (text.trim() === '') throw placeOf(0).error('this file is empty, so its shard did not finish', hint);
  const results = text.split('\n').flatMap((line, index) => {
    if (line.trim() === '') return [];
    let value: unknown;
    try {
      value = JSON.parse(line);
    } catch {
      throw placeOf(index + 1).error('this line is not JSON', hint);
    }
    if (joinedResult.safeParse(value).success) throw placeOf(index + 1).error('this is already joined', hint);
    return check(shardResult, value, placeOf(index + 1), "a search's result");
  });
  // If every shard is killed in one scenario of a folder, nothing else shows that it and the later ones are missing.
  const isCutShort = ({ remaining }: ShardResult, index: number): boolean =>
    remaining > 0 && results[index + 1]?.remaining !== remaining - 1;
  return results.map((result, index) => (isCutShort(result, index) ? { ...result, interrupted: true } : result));
}

/** One for each scenario or suite, code under test, device and seed. */
export function joinShards(results: readonly ShardResult[]): JoinedSearch[] {
  const campaigns = new Map<string, ShardResult[]>();
  for (const result of results) {
    const key = JSON.stringify(subjectOf(result));
    campaigns.set(key, [...(campaigns.get(key) ?? []), result]);
  }
  return [...campaigns.values()].map(join);
}

type Subject = Pick<
  ShardResult,
  'scenario' | 'suite' | 'bug' | 'program' | 'openmpRuntime' | 'options' | 'device' | 'seed'
>;

function subjectOf({ scenario, suite, bug, program, openmpRuntime, options, device, seed }: ShardResult): Subject {
  return { scenario, suite, bug, program, openmpRuntime, options, device, seed };
}

const nameOf = ({ shard: { index, count } }: ShardResult): string => `${index}/${count}`;
/** Shards may be numbered from 0 or from 1. */
const numberOf = ({ shard: { index, count } }: ShardResult): number => index || count;

function keyOf({ kind, locations, message }: JsonFinding): string {
  const lines = locations.slice(0, kind === 'race' ? 2 : 1).map(({ file, line }) => `${file}:${line}`);
  return `${kind} ${lines.length > 0 ? lines.sort() : message}`;
}

function distinct<Item>(items: readonly Item[], key: (item: Item) => string): Item[] {
  const first = new Map<string, Item>();
  for (const item of items) if (!first.has(key(item))) first.set(key(item), item);
  return [...first.values()];
}

function join(given: readonly ShardResult[]): JoinedSearch {
  const all = given.toSorted((a, b) => numberOf(a) - numberOf(b));
  const shards = distinct(all, (result) => `${numberOf(result)}/${result.shard.count}`);
  const found = all.flatMap((result) =>
    (result.failures ?? [failure.parse(result)]).flatMap((one) =>
      one.verdict === 'ok' ? [] : { ...one, shard: nameOf(result) },
    ),
  );
  const failures = distinct(found, ({ findings }) => keyOf(findings[0]));
  const problems = problemsOf(shards);
  const isUnused = (entry: object): boolean =>
    shards.every(({ unusedSuppressions }) =>
      unusedSuppressions.some((other) => JSON.stringify(other) === JSON.stringify(entry)),
    );
  return {
    ...subjectOf(shards[0]),
    verdict: failures[0]?.verdict ?? (problems.length > 0 ? 'inconclusive' : 'ok'),
    findings:
      failures[0]?.findings ??
      distinct(
        shards.flatMap(({ findings }) => findings),
        keyOf,
      ),
    runs: shards.reduce((sum, { runs }) => sum + runs, 0),
    reproducer: failures[0]?.reproducer,
    shards: shards.length,
    failures,
    problems,
    suppressed: distinct(
      shards.flatMap(({ suppressed }) => suppressed),
      keyOf,
    ),
    unusedSuppressions: shards[0].unusedSuppressions.filter(isUnused),
  };
}

function problemsOf(shards: readonly ShardResult[]): string[] {
  const counts = [...new Set(shards.map(({ shard }) => shard.count))];
  if (counts.length > 1) return [`The results are from campaigns of ${counts.join(' and of ')} shards.`];
  const [count] = counts;
  const present = new Set(shards.map(numberOf));
  const first = shards.some(({ shard }) => shard.index === 0) ? 0 : 1;
  const missing: string[] = [];
  for (let index = first; index < first + count && missing.length < MAX_LISTED; index++) {
    if (!present.has(index || count)) missing.push(`${index}/${count}`);
  }
  const more = count - present.size - missing.length;
  return [
    ...(missing.length > 0
      ? [`There is no result from shard ${missing.join(', ')}${more > 0 ? ` and ${more} more` : ''}.`]
      : []),
    ...shards.filter(({ interrupted }) => interrupted).map((result) => `Shard ${nameOf(result)} was interrupted.`),
  ];
}
