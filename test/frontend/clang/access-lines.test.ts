import { beforeAll, expect, test } from 'vitest';
import { prune } from '../../../src/isa/link.ts';
import type { Program } from '../../../src/isa/program.ts';
import { locationText } from '../../../src/report/code-frame.ts';
import { compileOnce } from '../../support/compiled.ts';
import { launch } from '../../support/machine.ts';
import { describeWithClang } from '../../support/tools.ts';

/** Each goes out of bounds on a line that says so, in an access that the optimiser moves or merges with `merged`. */
const BODIES = {
  'a load that leaves its loop': `for (int i = 0; i <= zero; i++) {
      int weight = i * i;
      out[t] += flags[FAR] * weight; // guilty
    }`,
  'the same in an inlined function': 'out[t] = weigh(flags, FAR, zero + 1);',
  'a load into a local that may stay unset': `int x;
    if (t < zero + 2)
      x = flags[FAR + t]; // guilty
    __syncthreads();
    if (t < zero + 2) out[t] = x;`,
  'stores on two sides of a branch': `if (t & 1)
      out[FAR + t] = 1; // guilty
    else
      out[FAR + t] = t; // merged`,
  'atomics on two sides of a branch': `if (t & 1)
      atomicAdd(&out[FAR + t], 1); // guilty
    else
      atomicAdd(&flags[3 * t], 1); // merged`,
};

const PRELUDE = `#define FAR 100000
__device__ int weigh(const int *from, int at, int n) {
  int sum = 0;
  for (int i = 0; i < n; i++)
    sum ^= from[at] * (i + sum); // guilty
  return sum;
}`;
const kernels = Object.values(BODIES).map(
  (body, i) => `extern "C" __global__ void k${i}(int *__restrict__ out, int *__restrict__ flags) {
    int t = threadIdx.x, zero = flags[99];
    ${body}
  }`,
);
const source = [PRELUDE, ...kernels].join('\n');

describeWithClang('an access that the optimiser has moved', () => {
  let program: Program;
  beforeAll(async () => {
    program = await compileOnce('a "b".cu', source, { device: 'h100' });
  }, 60_000);

  test.for(Object.keys(BODIES).map((name, i) => ({ name, i })))('keeps its line: $name', ({ name, i }) => {
    const drive = ({ enqueue, request }) => enqueue({ ...request, kernel: `k${i}` });
    const { findings } = launch(prune(program, [`k${i}`]), { block: 5, checks: 'all', drive });
    const [place, ...callers] = findings[0].notes[0].stack;
    const { line, column, mergedLines = [] } = place;
    const lines = source.split('\n');
    expect([column, lines[line - 1]]).toEqual([undefined, expect.stringContaining('// guilty')]);
    expect(callers.map((call) => call.function)).toEqual(name.includes('inlined') ? [`k${i}`] : []);
    expect(mergedLines.map((other) => lines[other - 1].includes('// merged'))).toEqual(
      name.includes('sides') ? [true] : [],
    );
    expect(locationText(place).endsWith(`(or line ${line + 2}, merged by the optimiser)`)).toBe(name.includes('sides'));
  });
});
