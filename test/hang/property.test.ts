import fc from 'fast-check';
import { expect, test } from 'vitest';
import { after, movesOf, type State } from '../../src/fuzz/exhaustive/graph.ts';
import { Ownership } from '../../src/fuzz/exhaustive/ownership.ts';
import { ABANDONED, ReplayDriver } from '../../src/fuzz/exhaustive/replay-driver.ts';
import { StateStore } from '../../src/fuzz/exhaustive/state-store.ts';
import { proveHang } from '../../src/hang/prove.ts';
import { Runner } from '../../src/runner/runner.ts';
import { prepareKernel } from '../fuzz/support.ts';

const OPTIONS = { checks: 'basic', timing: false, host: 'simulated' } as const;
const UNREDUCED = { isWeak: false, isReduced: false, usesSymmetry: false, splitsLanes: true };
const MAX_STATES = 150;

/** Starts every warp, stops each before its first access, and tries a proof there. So it speaks of all schedules. */
function isProvedToHang(prepared) {
  const offered = [];
  const scheduler = { offer: (agent) => offered.push(agent), next: () => ({ agent: offered.shift(), quantum: 0 }) };
  const runner = new Runner(prepared, { ...OPTIONS, scheduler });
  const { machine } = runner;
  const afterTurn = () => {
    if (!machine.codeAgents.every(({ hasStarted }) => hasStarted)) return;
    proveHang(machine, 300, { isThorough: true });
    throw ABANDONED;
  };
  machine.supervisor = { afterTurn, blocked: afterTurn };
  runner.advance();
  runner.dispose();
  return machine.findings.some(({ kind }) => kind === 'deadlock');
}

/** The exhaustive search's own graph, with no proof to cut it short. Nothing, if it has too many states. */
function someScheduleEnds(prepared) {
  const ownership = new Ownership();
  for (; ; ownership.forgetAssumptions()) {
    const store = new StateStore();
    const ends = (goal?: State) => {
      const driver = new ReplayDriver(store, ownership, UNREDUCED, goal);
      const runner = new Runner(prepared, { ...OPTIONS, scheduler: driver });
      const blocked = () => {
        driver.finish();
        throw ABANDONED;
      };
      runner.machine.supervisor = { afterTurn() {}, blocked };
      const hasEnded = runner.advance() === 'finished';
      runner.dispose();
      return hasEnded;
    };
    const states = new Set<State>();
    const reach = (from, by) => {
      const state = store.add(after(from, by), from, by);
      states.add(state);
    };
    while (store.start.untried && !ownership.wasWrong) if (ends()) return true;
    for (const outcome of store.start.outcomes) reach(undefined, outcome);
    for (const state of states) {
      const moves = movesOf(state);
      while (moves.some(({ untried }) => untried) && !ownership.wasWrong) if (ends(state)) return true;
      if (states.size > MAX_STATES) return undefined;
      for (const outcome of moves.flatMap(({ outcomes }) => outcomes)) reach(state, outcome);
    }
    if (!ownership.wasWrong) return false;
  }
}

const word = fc.constantFrom('w[0]', 'w[1]', 'w[me]', 'w[1 - me]', 'w[n % 2]');
const value = fc.constantFrom('0', '1', '2', 'me');
const text = (parts, ...arbitraries) => fc.tuple(...arbitraries).map((values) => String.raw(parts, ...values));
const condition = fc.oneof(
  text`atomicLoad(${word}) ${fc.constantFrom('===', '!==')} ${value}`,
  text`atomicExchange(${word}, ${value}) === ${value}`,
  text`atomicCompareExchange(${word}, ${value}, ${value}) !== ${value}`,
  text`me === ${value}`,
  text`n === ${value}`,
);
const action = fc.oneof(
  text`atomicStore(${word}, ${value});`,
  text`{ const seen = atomicLoad(${word}); atomicStore(${word}, seen); }`,
  text`{ atomicAdd(w[2], 1); const inside = atomicAdd(w[2], 0xffffffff); if (inside === ${value}) break; }`,
  fc.constantFrom('n = (n + 1) % 3;', 'syncThreads();', 'if (popCount(activeMask()) === 1) atomicStore(w[1], 2);'),
);
const statement = fc.oneof(
  action,
  text`if (${condition}) ${action}`,
  text`if (${condition}) break;`,
  text`if (${condition}) { while (${condition}) {} } else ${action}`,
);
const loop = text`for (;;) { ${fc.array(statement, { maxLength: 2 }).map((all) => all.join(' '))} if (${condition}) break; } ${fc.constantFrom('', 'atomicStore(w[0], 1);', 'atomicStore(w[me], 2);')}`;

/** Two threads: in two blocks, in two warps, or in one warp of either kind. */
const SHAPES = [
  { grid: 2, block: 1 },
  { grid: 1, block: 2, device: { base: 'h100', lanes: 1 } },
  { grid: 1, block: 2, device: { base: 'h100', lanes: 2 } },
  { grid: 1, block: 2, device: { base: 'p100', lanes: 2 } },
];
const kernelOf = (body) => `atomicLoad(w[7]); const me = t + b; let n: u32 = 0; ${body}`;

test('what is proved to hang has no schedule that ends', async () => {
  let confirmed = 0;
  const numRuns = Number(process.env.LANEWISE_HANG_RUNS ?? 80);
  await fc.assert(
    fc.asyncProperty(loop, fc.constantFrom(...SHAPES), async (body, shape) => {
      const prepared = await prepareKernel(kernelOf(body), shape);
      if (!isProvedToHang(prepared)) return;
      const ends = someScheduleEnds(prepared);
      expect(ends).not.toBe(true);
      if (ends === false) confirmed++;
    }),
    { numRuns, endOnFailure: true },
  );
  expect(confirmed).toBeGreaterThan(numRuns / 8);
}, 600_000);

test.each([
  [
    'lanes that part',
    SHAPES[2],
    'do { atomicStore(w[0], 1); } while (atomicExchange(w[0], 1) === 1 && atomicExchange(w[0], 0) < 2 && atomicLoad(w[1]) === 0); atomicStore(w[1], 1);',
  ],
  [
    'the other side of a branch first',
    SHAPES[3],
    'if (t === 0) { while (atomicLoad(w[0]) === 0) {} } else atomicStore(w[0], 1);',
  ],
  ['another winner', SHAPES[3], 'do atomicStore(w[0], t); while (atomicLoad(w[0]) !== 0);'],
])('a loop that ends only with %s is not proved to hang', async (_, shape, body) => {
  const prepared = await prepareKernel(kernelOf(body), shape);
  expect([someScheduleEnds(prepared), isProvedToHang(prepared)]).toEqual([true, false]);
});
