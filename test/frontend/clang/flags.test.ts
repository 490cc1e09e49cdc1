import { expect, test } from 'vitest';
import { argumentsFor, mapFlagPaths, readFlags } from '../../../src/frontend/flags.ts';
import { languageOf } from '../../../src/support/languages.ts';
import { refusalOf } from '../../support/scenarios.ts';

const read = (line) => readFlags(line.split(' '), { file: '/project/k.yaml', line: 2 });
const sides = (line) => ['device', 'host'].map((side) => argumentsFor(read(line), side).join(' '));

test.each([
  ['-D N=4 --define-macro=A,B -DF(a,b)=1', '-DN=4 -DA -DB -DF(a,b)=1'],
  ['-I inc -isystem=sys --include-path a,/b', '-I/project/inc -isystem/project/sys -I/project/a -I/b'],
  ['-include first.h --std c++17', '--include=/project/first.h -std=c++17'],
  [
    '--ftemplate-depth 900 -fconstexpr-steps=9 -fno-strict-overflow',
    '-ftemplate-depth=900 -fconstexpr-steps=9 -fno-strict-overflow',
  ],
  [
    '-mllvm -amdgpu-early-inline-all=true -t0 -m 64 -fsanitize=address -fdiagnostics-color -ffile-prefix-map=/a=. -v',
    '',
  ],
  ['-rdc=true', '-fgpu-rdc'],
  ['--default-stream per-thread', '-DCUDA_API_PER_THREAD_DEFAULT_STREAM=1 -DHIP_API_PER_THREAD_DEFAULT_STREAM=1'],
  ['-lineinfo --extended-lambda -lm -l pthread -L lib -ccbin g++ -Xptxas -v -Werror all-warnings -Wall -fPIC -m64', ''],
  ['-forward-unknown-to-host-compiler --generate-code=arch=compute_52,code=[compute_52,sm_52] -x cu -Wl,-rpath,x', ''],
])('both sides read %s', (line, meaning) => {
  expect(sides(line)).toEqual([meaning, meaning]);
});

test('some flags are for one side', () => {
  expect(sides('-G --fmad=false -Xcompiler -fopenmp,-O3,-Wall')).toEqual(['-O0 -ffp-contract=off', '-fopenmp -O3']);
});

test('the architectures of a build are read from each spelling', () => {
  const flags = read('-arch sm_70 -gencode arch=compute_80,code=sm_86 --offload-arch=gfx90a -arch=native');
  expect(flags.map(({ capability }) => capability)).toEqual([70, 80]);
});

test.each([
  '-fplugin=x.so',
  '-fpass-plugin=x.so',
  '-Xclang',
  '-mllvm -info-output-file=x',
  '-o/tmp/x',
  '@flags',
  '--options-file=x',
  '-Wp,-MD,x',
  '-include',
  '-B/tmp',
  '--config=x',
  '-MD',
  '-D',
  '-run',
  '--keep',
  '-save-temps',
  '-x assembler',
  '-rdc=constructor',
  'x.c',
])('%s is refused, also when it is forwarded', async (line) => {
  expect(await refusalOf(() => read(line))).toBe(`2: the compiler flag "${line}" is not allowed`);
  expect(await refusalOf(() => readFlags(['-Xcompiler', line], { file: 'k', line: 2 }))).toContain('is not allowed');
});

test('every path can be changed in its own spelling', () => {
  const flags = '-Ia -I b -DX=c -isystem=d --include-path=e,f -include g -Xcompiler -Ih,-O2 -unknown'.split(' ');
  expect(mapFlagPaths(flags, (path, role) => `${role}/${path}`).join(' ')).toBe(
    '-Ifolder/a -I folder/b -DX=c -isystem=folder/d --include-path=folder/e,folder/f -include file/g -Xcompiler -Ifolder/h,-O2 -unknown',
  );
});

test.each([
  ['k.cxx', [], 'c++'],
  ['k.C', [], 'c++'],
  ['k.cpp', ['-x', 'cu'], 'cuda'],
  ['k.cu', ['--x=hip'], 'hip'],
  ['k.c', ['-xcu'], 'c'],
  ['k.c', ['-x', 'c++'], 'c++'],
])('%s with %j is %s', (path, flags, language) => {
  expect(languageOf(path, flags)).toBe(language);
});
