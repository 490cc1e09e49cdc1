import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { refusalOf, runText } from '../support/scenarios.ts';
import { ALL_CASES, describeWithClang } from '../support/tools.ts';

const files = { 'constructs.c': readFileSync(new URL('constructs.c', import.meta.url)) };
const REGIONS = ['reductions', 'in_order', 'tasks', 'critical', 'locks'];
const TRIPS = [1, 77];

const AXPY = `typedef float real;
namespace blas { void axpy(float *y, real a, double b, char c, int n) {
#pragma omp target teams distribute parallel for
  for (int i = 0; i < n; i++) y[i] = a * i + b + c;
#pragma omp target parallel
#pragma omp parallel
  y[0] = 0;
} }`;

const axpy = (launch, flags = '') =>
  runText(
    `{ program: axpy.cpp, flags: [-fopenmp, ${flags}], buffers: { y: { type: f32, length: 3 } }, launch: ${launch}, expect: { buffers: { y: [-2.5, -0.5, 1.5] } } }`,
    { 'axpy.cpp': AXPY },
  );

describeWithClang('clang’s target regions', () => {
  test.each([
    ['h100', '-O0'],
    // Its warps are not the size that clang assumes.
    ...(ALL_CASES ? [['toy', '-O0']] : []),
  ])('run every construct on %s at %s', async (device, level) => {
    const outs = [...REGIONS, ...TRIPS.map((trips) => `loops${trips}`)];
    const buffers = [...outs, ...TRIPS.map((trips) => `hits${trips}`)].map((name) => [
      name,
      { type: 'i32', length: 77 },
    ]);
    const scenario = {
      program: 'constructs.c',
      device,
      flags: ['-fopenmp', level],
      buffers: { ...Object.fromEntries(buffers), sum: { type: 'i32', length: 1 } },
      launch: [
        { kernel: 'nested_reduction', args: ['sum'] },
        ...REGIONS.map((kernel) => ({ kernel, args: [kernel] })),
        ...TRIPS.map((trips) => ({ kernel: 'schedules', args: [trips, `hits${trips}`, `loops${trips}`] })),
      ],
      expect: { buffers: { ...Object.fromEntries(outs.map((name) => [name, [0, 1]])), sum: [19800] } },
    };
    const { findings, verdict } = await runText(JSON.stringify(scenario), files, { timing: false });
    expect(findings.filter(({ severity }) => severity === 'error')).toEqual([]);
    expect(verdict).toBe('ok');
  });

  test('reduce across more teams than the buffer has slots', async () => {
    const scenario = `{ program: constructs.c, flags: [-fopenmp, -O0], buffers: { out: { type: i32, length: 2 } },
      launch: { kernel: many_teams, args: [out] }, expect: { buffers: { out: [0, 1] } } }`;
    expect((await runText(scenario, files, { checks: 'basic', timing: false })).verdict).toBe('ok');
  });

  test('take captured scalars in their own types, and are named by function and line', async () => {
    for (const args of ['[3, y, 2, 0.5, -3]', '[{ i32: 3 }, y, { f32: 2 }, { f64: 0.5 }, { i8: -3 }]']) {
      expect((await axpy(`{ kernel: "blas::axpy:3", args: ${args} }`)).findings).toEqual([]);
    }
    expect(await refusalOf(() => axpy('{ kernel: axpy }'))).toBe('1: axpy has 2 target regions');
    expect(await refusalOf(() => axpy('{ kernel: "axpy:5", args: [y], grid: [2, 2] }'))).toContain('one dimension');
  });

  test.each([
    ['-fopenmp-assume-no-thread-state', 'needs a thread state'],
    ['-fopenmp-assume-no-nested-parallelism', 'nesting was assumed away'],
  ])('trap where they break %s', async (flag, message) => {
    const { verdict, findings } = await axpy('{ kernel: "axpy:5", args: [y] }', flag);
    expect([verdict, findings[0].message]).toEqual(['trap', expect.stringContaining(message)]);
  });

  test('are refused by construct and line where the runtime has no entry point', async () => {
    const source =
      'void f(int *x) {\n#pragma omp target parallel private(x)\n#pragma omp single copyprivate(x)\nx = 0;\n}';
    const scenario = '{ program: f.c, flags: [-fopenmp], launch: { kernel: f } }';
    expect(await refusalOf(() => runText(scenario, { 'f.c': source }))).toMatch(/^[34]: the copyprivate clause cannot/);
  });
});
