import { expect, test } from 'vitest';
import { RoundRobinScheduler } from '../../src/sim/index.ts';
import { deviceProgram, launch } from '../support/machine.ts';

/** Long enough for the scheduler to let blocks go on. Late in the run, `event` happens in the middle warp. */
const kernelWith = (event) =>
  deviceProgram(`const cells = sharedArray<u32>(96);
  export const k = kernel((out: Global<u32>, flags: Global<u32>) => {
    const t = threadIdx.x;
    let value = t + blockIdx.x;
    for (let i: u32 = 0; i < 600; i++) {
      cells[t] = value;
      syncThreads();
      value = value * 3 + cells[(t + 33) % 96];
      if (i === 500 && t >= 32 && t < 64) { ${event} }
      syncThreads();
    }
    out[blockIdx.x * 96 + t] = value;
  });`);

class OneTurnAtATime extends RoundRobinScheduler {
  goesOnUntil = () => 0;
}

function outcome(program, scheduler) {
  const counts = { arrivals: 0, openings: 0, turns: 0, asked: 0 };
  const next = scheduler.next.bind(scheduler);
  scheduler.next = (machine) => {
    counts.asked++;
    return next(machine);
  };
  const observer = {
    barrierArrive: ({ splits }, wait) => (counts.arrivals += Number(splits.some((split) => split.wait === wait))),
    barrierOpen: (_block, _id, warps) => (counts.openings += warps.length),
    turnEnd: () => counts.turns++,
  };
  const { verdict, lines, out, stats } = launch(program, {
    grid: 2,
    block: 96,
    checks: 'all',
    scheduler,
    observers: [observer],
  });
  const { asked, ...events } = counts;
  return { asked, found: { verdict, lines }, rest: { out, stats, events } };
}

test.each([
  ['nothing', '', 'ok'],
  ['a long loop', 'for (let j: u32 = 0; j < 2000; j++) value = value * 5 + j;', 'ok'],
  ['an exit', 'exitThread();', 'ok'],
  ['an exit of some lanes', 'if (t & 1) exitThread();', 'ok'],
  ['another barrier', 'syncThreads();', 'barrier-divergence'],
  ['a race', 'cells[t + 32] = 0;', 'race'],
  ['a fault', 'cells[t + 64] = 0;', 'out-of-bounds'],
])(
  'a block that goes on from barrier to barrier does what it would turn by turn, with %s on the way',
  (_, event, verdict) => {
    const program = kernelWith(event);
    const [quick, plain] = [new RoundRobinScheduler(), new OneTurnAtATime()].map((scheduler) =>
      outcome(program, scheduler),
    );
    expect(quick.asked).toBeLessThan(plain.asked * 0.8);
    expect(quick.found).toEqual(plain.found);
    expect(quick.found.verdict).toBe(verdict);
    if (verdict === 'ok') expect(quick.rest).toEqual(plain.rest);
  },
);
