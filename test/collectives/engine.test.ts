import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ELEMENT_TYPES, isDefinedOn } from '../../src/collectives/algorithms/operators.ts';
import { selectAlgorithm } from '../../src/collectives/algorithms/select.ts';
import * as wire from '../../src/collectives/device/wire.ts';
import { Misuse } from '../../src/collectives/engine/calls.ts';
import { hasRoot } from '../../src/collectives/engine/extents.ts';
import { ALGORITHM_NAMES } from '../../src/support/names.ts';
import { expectedOf, Job, MYSYNC, resultsOf } from './job.ts';

const MOVEMENTS = ['broadcast', 'scatter', 'gather', 'gatherAll', 'exchange'];
const REDUCTIONS = ['reduceToOne', 'reduceToAll'];
const MODES = [wire.IN_NOSYNC, wire.IN_MYSYNC, wire.IN_ALLSYNC].flatMap((before) =>
  [wire.OUT_NOSYNC, wire.OUT_MYSYNC, wire.OUT_ALLSYNC].map((after) => before | after),
);
const TREES = ['binomial', 'flat', { knomial: 3 }, { knomial: 4 }, { nary: 1 }, { nary: 2 }, { nary: 3 }];
const SMALL = { maxMedium: 96, maxLong: 128, scratch: 512 };
const RUNS = Number(process.env.LANEWISE_TEST_RUNS ?? 40);

function expectSettled(job, trials) {
  job.run();
  for (const trial of trials) {
    const facts = { fired: trial.fired.size, breaches: trial.breaches, results: resultsOf(trial) };
    const right = { fired: trial.dsts.length, breaches: [], results: expectedOf(trial) };
    expect(facts, JSON.stringify(trial.spec)).toEqual(right);
  }
  const leftovers = job.hosts.flatMap(({ running, teams }) => [
    running.length,
    ...[...teams.values()].map(({ table }) => table.size),
  ]);
  expect(Math.max(...leftovers)).toBe(0);
}

/** Every size at which an algorithm, or the number of its messages, changes. */
function thresholdsOf({ settings, size, eagerBytes, rounds, fanOut }) {
  const { eagerMin, eagerScale, maxMedium, maxLong, scratch } = settings;
  const shares = [maxMedium / size, eagerBytes / size, eagerBytes / (rounds || 1), scratch / (fanOut || 1)];
  const limits = [1, eagerMin, eagerScale, eagerBytes, maxMedium, maxLong, scratch / (fanOut + 1), ...shares];
  return limits.flatMap((limit) => [limit, 2 * limit]).map(Math.floor);
}

const draft = fc.record({
  kind: fc.constantFrom(...MOVEMENTS, ...REDUCTIONS, ...REDUCTIONS, 'barrier', 'startBarrier'),
  root: fc.nat(16),
  threshold: fc.nat(21),
  beyond: fc.constantFrom(-1, 0, 1),
  mode: fc.constantFrom(...MODES),
  segment: fc.constantFrom(0, wire.DST_IN_SEGMENT),
  type: fc.constantFrom(...Object.keys(wire.TYPES)),
  operator: fc.constantFrom(...Object.keys(wire.OPERATORS)),
  onWorld: fc.boolean(),
});

function specFor(team, { kind, root, threshold, beyond, mode, segment, type, operator }) {
  if (/barrier/i.test(kind)) return { kind };
  const unit = REDUCTIONS.includes(kind) ? ELEMENT_TYPES[type].bytes : 1;
  const bytes = unit * Math.max(1, Math.floor(thresholdsOf(team)[threshold] / unit) + beyond);
  const common = { kind, bytes, root: hasRoot(kind) ? root % team.size : 0 };
  if (unit === 1) return { ...common, flags: mode | segment };
  return { ...common, type, operator: isDefinedOn(operator, type) ? operator : 'add', elementBytes: unit };
}

function fits(team, spec) {
  try {
    return !spec.bytes || Boolean(selectAlgorithm(team, { flags: MYSYNC, ...spec }));
  } catch (error) {
    if (error instanceof Misuse) return false;
    throw error;
  }
}

const settings = fc.record({
  eagerMin: fc.constantFrom(16, 8, 100),
  eagerScale: fc.constantFrom(16, 8, 24),
  maxMedium: fc.constantFrom(64, 96, 200),
  maxLong: fc.constantFrom(64, 300),
  scratch: fc.constantFrom(0, 160, 400),
  credits: fc.constantFrom(1, 2, 16),
  tree: fc.constantFrom(...TREES),
  algorithms: fc.record(
    Object.fromEntries(Object.entries(ALGORITHM_NAMES).map(([family, names]) => [family, fc.constantFrom(...names)])),
    { requiredKeys: [] },
  ),
});

describe('against a direct computation', () => {
  test('any calls in flight together, on the world and on teams split from it', () => {
    const colors = fc.integer({ min: 1, max: 17 }).chain((ranks) => {
      return fc.array(fc.integer({ min: -1, max: 2 }), { minLength: ranks, maxLength: ranks });
    });
    const property = fc.property(
      colors,
      settings,
      fc.array(draft, { minLength: 1, maxLength: 12 }),
      fc.nat(),
      (colors, settings, drafts, seed) => {
        const job = new Job(colors.length, settings, seed);
        const ids = job.split(colors);
        const teamOf = (id) => job.hosts[ids.indexOf(id)].teams.get(id);
        const parts = [...new Set(ids)].filter((id) => id !== wire.NO_TEAM).map(teamOf);
        const trials = drafts.flatMap((call) =>
          (call.onWorld ? [job.hosts[0].teams.get(wire.WORLD)] : parts).flatMap((team) => {
            const spec = specFor(team, call);
            return fits(team, spec) ? job.plan(spec, team.members, team.id) : [];
          }),
        );
        expectSettled(job, trials);
      },
    );
    fc.assert(property, { numRuns: RUNS, unbiased: true });
  }, 600_000);

  const RANKS = Array.from({ length: 17 }, (_, index) => index + 1);

  test.each(RANKS)('every movement, algorithm and sync mode on %i ranks', (ranks) => {
    for (const gather of ALGORITHM_NAMES.gather) {
      const twoSided = gather === 'put' ? undefined : gather;
      const algorithms = { gather, broadcast: twoSided, scatter: twoSided };
      const job = new Job(ranks, { ...SMALL, algorithms, tree: TREES[ranks % TREES.length] }, ranks);
      const trials = MOVEMENTS.flatMap((kind) =>
        MODES.map((flags) => job.plan({ kind, flags, bytes: 5, root: hasRoot(kind) ? job.below(ranks) : 0 })),
      );
      expectSettled(job, trials);
    }
  });

  test.each(RANKS)('every reduction algorithm on %i ranks', (ranks) => {
    for (const reduce of ALGORITHM_NAMES.reduce) {
      const job = new Job(ranks, { ...SMALL, algorithms: { reduce }, tree: TREES[ranks % TREES.length] }, ranks);
      const bytes = reduce.endsWith('seg') ? 300 : 24;
      // Repeats with one root fill the scratch space, and a new root changes the tree.
      const roots = [...Array(8).fill(0), ranks - 1, ranks >> 1];
      const toOne = roots.map((root) => job.plan({ kind: 'reduceToOne', bytes, root }));
      expectSettled(job, [...toOne, job.plan({ kind: 'reduceToAll', bytes })]);
    }
  });
});

describe('message counts measured on GASNet 2024.5.0, with 5 ranks and 64 KiB of scratch', () => {
  test.each([
    ...['broadcast', 'scatter', 'gather'].flatMap((kind) => [
      [kind, 16, '0/4/0'],
      [kind, 17, '0/8/0'],
    ]),
    ['broadcast', 140000, '0/16/0'],
    ['gatherAll', 8, '0/8/0'],
    ['gatherAll', 40, '8/20/0'],
    ['exchange', 8, '0/20/0'],
    ['exchange', 40, '0/40/0'],
    ['reduceToOne', 24, '0/4/0'],
    ['reduceToAll', 24, '0/8/0'],
    ['reduceToAll', 28, '4/12/0'],
    ['reduceToAll', 400, '80/88/0'],
    ['reduceToOne', 28, '4/0/4'],
    ['reduceToOne', 40000, '12/0/12'],
  ])('%s of %i bytes sends %s short/medium/long', (kind, bytes, counts) => {
    const job = new Job(5, { scratch: 65536 });
    expectSettled(job, [job.plan({ kind, bytes })]);
    const { short, medium, long } = job.network.messages;
    expect(`${short}/${medium}/${long}`).toBe(counts);
  });

  test('a barrier sends one short from each rank in each round', () => {
    const job = new Job(5);
    expectSettled(job, [job.plan({ kind: 'barrier' })]);
    expect(job.network.messages).toEqual({ short: 0, medium: 0, long: 0, barrier: 15 });
  });
});

test('a split orders ranks by key and then by rank, and leaves out negative colours', () => {
  const job = new Job(6);
  const ids = job.split([0, 1, 0, -1, 0, 1], [5, 0, 1, 0, 1, 0]);
  expect(ids.map((id, rank) => job.hosts[rank].teams.get(id)?.members.join(''))).toEqual([
    '240',
    '15',
    '240',
    undefined,
    '240',
    '15',
  ]);
  expect([ids[0] >> 12, ids[1] >> 12, ids[3]]).toEqual([2, 1, wire.NO_TEAM]);
});

test('destroying teams frees their ids, of which a leader has 4,096', () => {
  const job = new Job(1);
  const [first] = job.split([0]);
  for (let made = 1; made < 4095; made++) job.split([0]);
  expect(() => job.split([0])).toThrow('as many teams as there are ids');
  job.plan({ kind: 'destroyTeam' }, [0], first);
  job.run();
  expect(job.split([0])).toEqual([first]);
});

test('a sum of floats depends on the algorithm, and never on the order of messages', () => {
  const sums = [1, 2, 3, 4, 5, 6].map((seed) => {
    const job = new Job(9, {}, seed);
    const trial = job.plan({ kind: 'reduceToAll', bytes: 4, type: 'f32' });
    for (const [rank, { buffer }] of trial.srcs.entries()) new Float32Array(buffer)[0] = (-10) ** (rank % 7) / 3;
    job.run();
    return resultsOf(trial);
  });
  expect(new Set(sums.flat()).size).toBe(1);
});
