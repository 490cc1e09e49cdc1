import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FindingSet } from '../../src/check/finding-set.ts';
import { RaceChecker } from '../../src/check/race/checker.ts';
import { gapIn } from '../../src/check/race/conflict.ts';
import { Sites } from '../../src/check/sites.ts';
import { DEVICES } from '../../src/sim/index.ts';
import { deviceProgram, hostileScheduler, launch } from '../support/machine.ts';
import { accessName, ReferenceRaces } from './race-reference.ts';

const RUNS = Number(process.env.RACE_RUNS ?? 50);
const SEED = Number(process.env.RACE_SEED ?? 1);

/** The relation alone: every conflict, before the classifier sees it. */
class Conflicts extends RaceChecker {
  pairs = [];

  judge(conflict) {
    if (gapIn(conflict) === 'lock') return;
    const { finder, lane, site, earlier, earlierSite } = conflict;
    const nameOf = (serial, lane, { position }) => {
      const { view, first, serialsPerBlock } = finder.order.launches.owning(serial);
      const index = serial - first;
      return accessName(view.index, Math.floor(index / serialsPerBlock), index % serialsPerBlock, lane, position.pc);
    };
    this.pairs.push([nameOf(finder.access.warp.serial, lane, site), nameOf(earlier.serial, earlier.lane, earlierSite)]);
  }
}

const pick = (...options) => fc.constantFrom(...options);
const weighted = (...pairs) => fc.oneof(...pairs.map(([weight, arbitrary]) => ({ weight, arbitrary })));
const format = (parts, ...holes) =>
  fc.tuple(...holes).map((values) => parts.reduce((text, part, i) => text + values[i - 1] + part));

const one = format`b === ${pick(0, 1, 2)} && t === ${pick(0, 1, 17, 32, 63)}`;
const few = fc.oneof(one, one, format`t === ${pick(0, 33)}`, format`b === ${pick(0, 1)} && t < ${pick(2, 4)}`);
const many = fc.oneof(
  pick('true', 'true', 't % 2 === 0', 't >= 5 && t < 40', '(t & 12) !== 4'),
  format`b === ${pick(0, 1, 2)}`,
  format`b === ${pick(0, 1)} && t / 32 === ${pick(0, 1)}`,
);
const memory = pick('out', 'out', 'tile');
/** Unit strides that straddle lines, broadcasts, rows of a two-dimensional block, reversals and gathers. */
const index = format`(${pick('t', 't', 'b * 64 + t', '0', 't / 16', 't % 16', '(t / 8) * 24 + (t % 8)', '95 - t', '2 * t', '3 * t', '4 * (t % 32)', '(t * 37 + b * 11) % 64')} + ${pick(0, 0, 0, 1, 17, 31)})`;
const element = format`cast<Ptr<${pick('u32', 'u32', 'u32', 'u32', 'u8', 'u16', 'u64')}>>(${memory})[${index}]`;
const word = format`${memory}[${index}]`;
const scope = pick("'block'", "'device'", "'device'", "'system'");

const read = (who) => format`if (${who}) sum += u32(${element});`;
const write = (who) =>
  weighted(
    [5, format`if (${who}) ${element} = 1;`],
    [1, format`if (${who}) ${element} += 1;`],
    [1, format`if (${one}) copyBytes(addressOf(out[${pick(0, 3)}]), addressOf(out[70]), ${pick(1, 7, 200)});`],
    [1, format`if (${who}) copyBytes(addressOf(${word}), addressOf(${word}), ${pick(4, 12, 'u64(t % 3)')});`],
  );
const relaxedAtomic = (who) =>
  fc.oneof(
    format`if (${who}) ${pick('', 'sum += ')}${pick('atomicAdd', 'atomicOr')}(${word}, ${pick(1, 0)}, 'relaxed', ${scope});`,
    format`if (${who}) sum += atomicLoad(${word}, 'relaxed', ${scope});`,
  );
const wholeSync = pick('syncThreads();', 'syncThreads();', 'syncWarp(u64(-1) >> (64 - warpSize()));');

/** These programs have lists that are thinned and words that saturate. */
const bulkStatement = weighted(
  [8, read(many)],
  [2, format`for (let i: u32 = 0; i < 6; i++) sum += ${memory}[(${index} + i * ${pick(0, 1, 5)}) % 48];`],
  [2, format`sum += tile[${index}]; tile[${index} + ${pick(0, 64, 200)}] = 1;`],
  [3, write(one)],
  [1, write(many)],
  [2, relaxedAtomic(many)],
  [3, wholeSync],
);

/** In these, much memory is only updated by atomics. */
const update = (who) =>
  format`if (${who}) ${pick('atomicAdd', 'atomicOr')}(${pick('out', 'flags', 'tile', 'tile')}[${index} + ${pick(0, 0, 512)}], ${pick(1, 0, 't & 1')}, 'relaxed', ${pick("'block'", "'device'", "'device'", "'device'")});`;
const updateStatement = weighted([8, update(many)], [2, read(one)], [2, write(one)], [1, read(many)], [2, wholeSync]);

/** In these, most words of shared memory have one user between two barriers. */
const own = format`cast<Ptr<${pick('u32', 'u32', 'u32', 'u8', 'u8', 'u64')}>>(tile)[${pick('t', 't', 't', '4 * t + 1', '(t * 37) % 97', '(t % 8) * 33 + t / 8')} + ${pick(0, 0, 0, 128)}]`;
const ownStatement = weighted(
  [5, format`if (${many}) ${own} ${pick('=', '+=')} 1;`],
  [3, format`if (${many}) sum += u32(${own});`],
  [2, format`for (let i: u32 = 0; i < 3; i++) { ${own} += 1; ${pick('', 'syncThreads();')} }`],
  [1, read(one)],
  [1, write(one)],
  [1, update(one)],
  [4, wholeSync],
);

const flag = format`${pick('flags[0]', 'flags[0]', 'flags[1]', 'tile[400]')}`;
const datum = pick('out[0]', 'out[0]', 'out[1]', 'out[t]', 'tile[0]');
const fence = format`fence(${pick("'release'", "'acquire'", "'acq_rel'", "'seq_cst'")}, ${scope});`;
const signal = fc.oneof(
  format`atomicStore(${flag}, 1, ${pick("'relaxed'", "'release'")}, ${scope});`,
  format`${pick('atomicAdd', 'atomicExchange')}(${flag}, 1, ${pick("'relaxed'", "'release'", "'acq_rel'")}, ${scope});`,
  format`volatileStore(${flag}, 1);`,
  format`${flag} = 1;`,
);
const look = fc.oneof(
  format`sum += atomicLoad(${flag}, ${pick("'relaxed'", "'acquire'")}, ${scope});`,
  format`sum += atomicAdd(${flag}, 1, ${pick("'relaxed'", "'acquire'", "'acq_rel'")}, ${scope});`,
  format`sum += volatileLoad(${flag});`,
);
const touch = fc.oneof(format`sum += ${datum};`, format`${datum} = 1;`);
const maybe = (text) => weighted([3, text], [1, pick('')]);

const flagStatement = weighted(
  [4, format`if (${few}) { ${touch} ${maybe(fence)} ${signal} }`],
  [4, format`if (${few}) { ${look} ${maybe(fence)} ${touch} }`],
  [2, format`if (${few}) { ${look} ${maybe(fence)} ${touch} ${maybe(fence)} ${signal} }`],
  [2, format`if (${few}) { ${fc.oneof(touch, fence, signal, look)} }`],
  [2, read(many)],
  [1, format`if (${many}) ${fence}`],
  [2, wholeSync],
  [1, pick('if (t < 2) syncWarp(3);', 'if (t === 1 || t === 17) syncWarp(0x20002);', 'if (t < 16) syncWarp(0xffff);')],
  [
    1,
    pick(
      'if (t < 64) barrierSync(1, 64);',
      'if (warpSize() === 32) { if (t < 32) barrierArrive(2, 64); else if (t < 64) barrierSync(2, 64); } syncThreads();',
    ),
  ],
);

const setting = fc.record({
  lanes: pick(32, 32, 64),
  block: pick(64, 96),
  grid: pick(1, 3, 3, 5),
  /** One launch on each. Those on different streams may be started together or in turn. */
  streams: fc.array(fc.nat(1), { minLength: 1, maxLength: 3 }),
  inTurn: fc.boolean(),
  /** Puts them all on the default stream. */
  isolated: fc.boolean(),
  choices: fc.option(fc.array(fc.nat(99), { minLength: 5, maxLength: 12 }), { nil: undefined, freq: 2 }),
});

/** Counts the accesses that race, and checks that the two agree on which those are and on what they race with. */
function racesIn(statements, { lanes, block, grid, streams, inTurn, isolated, choices }) {
  const program = deviceProgram(`export const k = kernel((out: Global<u32>, flags: Global<u32>) => {
    const tile = sharedArray<u32>(1024); const t = threadIdx.x; const b = blockIdx.x; let sum: u32 = 0;
    ${statements.join('\n')}
    if (sum === 0x12345) flags[999] = 1; });`);
  const reference = new ReferenceRaces();
  let checker: Conflicts;
  const drive = ({ machine, process, enqueue, request }) => {
    checker = new Conflicts(machine, new FindingSet(machine), new Sites());
    machine.observe(checker);
    const created = [0, 1].map(() => (isolated ? process.streams.default : process.streams.create(false)));
    process.streams.mayHaveNonBlocking = !isolated;
    for (const stream of streams) {
      enqueue(request, created[stream]);
      if (inTurn) machine.run();
    }
  };
  const scheduler = choices && hostileScheduler(choices);
  const device = { ...DEVICES.h100, lanes, multiprocessors: 1, residentBlocks: 3 };
  expect(launch(program, { device, grid, block, scheduler, drive, observers: [reference] }).findings).toEqual([]);
  expect(checker.pairs.filter(([later, earlier]) => !reference.races.get(later)?.has(earlier)).slice(0, 3)).toEqual([]);
  const found = new Set(checker.pairs.map(([later]) => later));
  expect([...reference.races.keys()].filter((later) => !found.has(later)).slice(0, 3)).toEqual([]);
  return found.size;
}

test.each([
  ['barriers, warp syncs, streams and many readers', bulkStatement],
  ['atomic updates', updateStatement],
  ['shared memory that is dealt out among threads', ownStatement],
  ['fences, scopes, atomics and partial syncs', flagStatement],
])(
  'with %s, the checker finds just the accesses that race by the definition',
  { timeout: 600_000 },
  (_name, statement) => {
    const counts = [];
    fc.assert(
      fc.property(fc.array(statement, { minLength: 2, maxLength: 7 }), setting, (statements, options) => {
        counts.push(racesIn(statements, options));
      }),
      { numRuns: RUNS, seed: SEED },
    );
    expect([counts.includes(0), counts.some((count) => count > 0)]).toEqual([true, true]);
  },
);
