// The page's clang against the commands'. The whole comparison takes many minutes, and needs LANEWISE_ALL_CASES=1.

import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { pageLessons, workspaceOf } from '../../src/cli/playground/lessons.ts';
import { runScenario } from '../../src/index.ts';
import { findScenarios } from '../../src/runner/load/discover.ts';
import { DEVICES } from '../../src/sim/index.ts';
import { packageFile } from '../../src/support/package.ts';
import { STARTERS } from '../../web/playground/starters.ts';
import { describeWithBrowserClang, inPage, pageTools } from '../support/page.ts';
import { ALL_CASES, describeWithClang } from '../support/tools.ts';

const LONG = 600_000;
const program = (source) => inPage({ 'main.cu': source, 's.yaml': 'program: main.cu' });

describeWithBrowserClang("the page's clang", () => {
  test(
    'is marked as the commands are, so the optimiser hides no bug',
    async () => {
      const { result } = await inPage({
        'k.cu': '#include "pick.cuh"\n__global__ void k(int *out) { *out = pick(*out); }',
        'pick.cuh': '__device__ int pick(int n) { int value; if (n > 0) value = 7; return value; }',
        's.yaml':
          '{ program: k.cu, buffers: { out: { type: i32, length: 1 } }, launch: { kernel: k, grid: 1, block: 1, args: [out] } }',
      });
      expect(result.verdict).toBe('uninitialized');
    },
    LONG,
  );

  test(
    'can read our C library, which is written for other headers',
    async () => {
      const options = { ...DEVICES.h100, flags: ['-fno-builtin'] };
      const file = packageFile('web/sysroot/runtime/libc/libc.c');
      const job = { file, options, side: 'host', purpose: 'library', extra: ['-fsyntax-only'] };
      await expect(pageTools.compile({ job, files: {} })).resolves.toBeTypeOf('string');
    },
    LONG,
  );

  test(
    'can read our <iostream> and <iomanip>',
    async () => {
      const options = { ...DEVICES.h100, flags: [] };
      const job = { file: 'a.cpp', options, side: 'host', purpose: 'library', extra: ['-fsyntax-only'] };
      const files = { 'a.cpp': '#include <iomanip>\nvoid f() { std::cout << std::setw(4) << 1.5 << std::endl; }' };
      await expect(pageTools.compile({ job, files })).resolves.toBeTypeOf('string');
    },
    LONG,
  );

  test(
    'gives a target region one name on both sides',
    async () => {
      const file = 'void f(int *p) {\n#pragma omp target map(p[0 : 1])\n*p = 1;\n}';
      const options = { ...DEVICES.h100, flags: ['-fopenmp', '-O0'] };
      const job = { file: 'a.c', options, side: 'device', purpose: 'kernels', extra: [] };
      expect(await pageTools.compile({ job, files: { 'a.c': file } })).toMatch(/define .*@__omp_offloading_\w+_f_l2/);
    },
    LONG,
  );

  describe.runIf(ALL_CASES)('in full', () => {
    test(
      'runs a main with the C library',
      async () => {
        const { result } = await program(`__global__ void k(int *p) { *p = 6; }
      int main() { int *p; cudaMallocManaged(&p, 4); k<<<1, 1>>>(p); cudaDeviceSynchronize(); printf("%d %d", *p, rand()); }`);
        expect([result.verdict, result.stdout]).toEqual(['ok', '6 1804289383']);
      },
      LONG,
    );

    test.each(STARTERS)(
      '$title is ok',
      async ({ workspace }) => {
        expect((await inPage(workspace.files)).standing?.tone).toBe('good');
      },
      LONG,
    );

    const lessons = pageLessons().flatMap(({ cuda }) => cuda ?? []);
    test.each(lessons)(
      '$name shows its bug, and its fix is called one',
      async (lesson) => {
        const { bug, fixed } = lesson;
        const before = await inPage(bug.files, { lesson });
        expect([before.result?.passed, before.standing?.tone === 'good']).toEqual([true, false]);
        const [[name], [, source]] = [bug, fixed].map(({ files }) => Object.entries(files)[0]);
        expect((await inPage({ ...bug.files, [name]: source }, { lesson })).standing.title).toMatch(/^fixed/);
      },
      LONG,
    );

    test(
      'prints through cout as libstdc++ does',
      async () => {
        const { result } = await program(readFileSync('test/web/containers.cu', 'utf8'));
        expect(result.stdout).toBe('3.14159    3.14 ff|true  |n=3 1 2 9 1791095845\n');
      },
      LONG,
    );

    test.each([
      ['#include <iostream>\nint main() { int n; std::cin >> n; }', 'only cout and cerr'],
      ['#include <thread>\nint main() { std::thread([] {}).join(); }', 'only cout and cerr'],
      ['int main() { throw 1; }', 'cannot run C++ exceptions'],
      ['#include <thrust/sort.h>\nint main() {}', "NVIDIA's own headers"],
    ])(
      'says why it cannot run %j',
      async (source, why) => {
        expect((await program(source)).problem.hint).toContain(why);
      },
      LONG,
    );

    describeWithClang('gives the verdict of the command', () => {
      test.each(findScenarios('test/cases/reports'))(
        'for %s',
        async (file) => {
          const { verdict } = await runScenario(file, { host: 'simulated' });
          expect((await inPage(workspaceOf(file).files)).result?.verdict).toBe(verdict);
        },
        LONG,
      );
    });
  });
});
