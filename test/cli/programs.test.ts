import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runScenario } from '../../src/index.ts';
import { COMPILE_TIME } from '../support/programs.ts';
import { folderWith, lanewise, refusalOf, runText } from '../support/scenarios.ts';
import { ALL_CASES, describeWithClang } from '../support/tools.ts';

const PROGRAMS = join(import.meta.dirname, '../../scenarios/programs');

describeWithClang('whole programs', () => {
  test.each(['handshake', 'early-read'])(
    'the example %s does as it expects',
    async (name) => {
      expect(await runScenario(join(PROGRAMS, `${name}.yaml`))).toMatchObject({ passed: true, unmet: [] });
    },
    COMPILE_TIME,
  );

  test.runIf(ALL_CASES)(
    'fuzz finds the bug in a protocol whose server is host code, and its reproducer replays',
    () => {
      const search = ['fuzz', join(PROGRAMS, 'rpc.cu'), '--jobs', '1', '--json', '--out', folderWith({}), '--', '3'];
      const { verdict, runs, reproducer } = JSON.parse(lanewise(search).stdout);
      expect(verdict).not.toBe('ok');
      expect(runs).toBeGreaterThan(1);
      expect(JSON.parse(lanewise(['run', reproducer, '--json']).stdout).verdict).toBe(verdict);
    },
    COMPILE_TIME,
  );

  test(
    'HIP in a C++ file is told by its header',
    () => {
      const folder = folderWith({
        'main.cpp':
          '#include "k.h"\nint main() { int *p; hipMallocManaged(&p, 4); k<<<1, 1>>>(p); hipDeviceSynchronize(); return *p; }',
        'k.h': '#include <hip/hip_runtime.h>\n__global__ void k(int *p) { *p = (make_int2(1, 2) * 3).y; }',
      });
      expect(JSON.parse(lanewise(['run', join(folder, 'main.cpp'), '--json']).stdout).exit).toBe(6);
    },
    COMPILE_TIME,
  );

  test(
    'run takes several sources, flags and arguments',
    () => {
      const folder = folderWith({
        'main.c': '#include <stdio.h>\nint twice();\nint main(int n, char **v) { printf("%d %s", twice(N), v[1]); }',
        'twice.cpp': `#include <cuda_runtime.h>
void launch(int *n, dim3 block);
extern "C" int twice(int n) { int *p; cudaMallocManaged(&p, 4); *p = n; launch(p, 1); cudaDeviceSynchronize(); return *p; }`,
        'kernel.cu': '__global__ void k(int *n) { *n *= 2; }\nvoid launch(int *n, dim3 block) { k<<<1, block>>>(n); }',
      });
      const { stdout } = lanewise(
        ['run', 'main.c', 'twice.cpp', 'kernel.cu', '--flags=-DN=21', '--json', '--', 'other.c'],
        folder,
      );
      expect(JSON.parse(stdout)).toMatchObject({ verdict: 'ok', stdout: '42 other.c' });
    },
    COMPILE_TIME,
  );
});

test('a scenario needs a launch unless its program makes its own', async () => {
  expect(await refusalOf(() => runText('program: k.ts'))).toBe('1: launch is missing');
});
