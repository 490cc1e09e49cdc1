import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openScenario } from '../../src/runner/load/load.ts';
import { splitWords } from '../../src/runner/load/project/shell.ts';
import { COMPILE_TIME } from '../support/programs.ts';
import { folderWith, lanewise, refusalOf } from '../support/scenarios.ts';
import { describeWithClang } from '../support/tools.ts';

const compilation = (target, file, command) => ({
  directory: '.',
  file: `../${file}`,
  command: `${command} -c ../${file} -o CMakeFiles/${target}.dir/${file}.o`,
});

/** As CMake 3.25 writes them, but for the absolute paths. */
const CMAKE = {
  'build/includes.rsp': '-I"../my include"',
  'build/compile_commands.json': JSON.stringify([
    compilation('kernels', 'k.cu', 'ccache nvcc -DNAME="\\"a b\\"" --options-file includes.rsp -MD -MF k.d -x cu'),
    compilation('solver', 'main.cpp', '/usr/bin/hipcc @includes.rsp -include cstdint -include includes.rsp'),
    compilation('other', 'other.cu', 'nvcc'),
  ]),
};
const MAKEFILES = {
  'build/CMakeFiles/kernels.dir/link.txt': 'ar qc libkernels.a CMakeFiles/kernels.dir/k.cu.o\nranlib libkernels.a',
  'build/CMakeFiles/solver.dir/link.txt': 'c++ CMakeFiles/solver.dir/main.cpp.o -o bin/solver @libs.rsp',
  'build/libs.rsp': 'libkernels.a',
  'build/CMakeFiles/other.dir/link.txt': 'c++ CMakeFiles/other.dir/other.cu.o -o other',
};
const NINJA = {
  'build/build.ninja': `build libkernels.a: CUDA_STATIC_LIBRARY_LINKER__kernels_ CMakeFiles/kernels.dir/k.cu.o
build link.o: CXX_EXECUTABLE_DEVICE_LINKER__solver_ CMakeFiles/solver.dir/main.cpp.o
build bin/solver: CXX_EXECUTABLE_LINKER__solver_ CMakeFiles/solver.dir/main.cpp.o link.o | libkernels.a || other
build other: CUDA_EXECUTABLE_LINKER__other_ CMakeFiles/other.dir/other.cu.o`,
};

test.each([
  ['Makefiles', MAKEFILES],
  ['Ninja', NINJA],
])("a target of CMake's %s has its own sources and its libraries', each with its flags", async (_, steps) => {
  const file = join(folderWith({ ...CMAKE, ...steps }), 'build/compile_commands.json');
  const { spec } = await openScenario(file, { target: 'solver' });
  expect(spec.fileFlags).toEqual({
    '../k.cu': ['-DNAME="a b"', '-I../my include', '-x', 'cu'],
    '../main.cpp': ['-I../my include', '-include', '<cstdint>', '-include', 'includes.rsp', '-xhip'],
  });
  expect(spec.argv0).toMatch(/build.bin.solver$/);
  expect(await refusalOf(() => openScenario(file))).toContain('2 programs: solver, other');
  expect(await refusalOf(() => openScenario(file, { target: 'solve' }))).toMatch(/did you mean .*solver/);
});

test('commands split as in a shell', () => {
  expect(splitWords(String.raw`cc -DA='"x y"' a\ b "c\"d" C:\src\k.cu ''`, 'f')).toEqual([
    ...['cc', '-DA="x y"', 'a b', 'c"d', String.raw`C:\src\k.cu`, ''],
  ]);
});

test.each([
  ['[', 'bad JSON'],
  ['[]', 'no compilation'],
  ['[{ "directory": ".", "command": "cc" }]', 'file is missing'],
  ['[{ "directory": ".", "file": "a.c", "command": "cc @gone.rsp" }]', 'gone.rsp'],
])('the database %s is refused', async (text, message) => {
  const file = join(folderWith({ 'compile_commands.json': text }), 'compile_commands.json');
  expect(await refusalOf(() => openScenario(file))).toContain(message);
});

describeWithClang('an archive', () => {
  test(
    "gives only the members that are needed, to a target that is picked by CMake's name",
    async () => {
      const folder = folderWith({
        'main.c': 'int used(void);\nint hook(void) { return 1; }\nint main() { return used(); }',
        'used.c': 'int used(void) { return 0; }',
        'default.c': 'int hook(void) { return 2; }',
        'build/compile_commands.json': JSON.stringify([
          compilation('app', 'main.c', 'cc --keep'),
          ...['used.c', 'default.c'].map((file) => compilation('lib', file, 'cc')),
        ]),
        'build/build.ninja': `build lib.a: C_STATIC_LIBRARY_LINKER__lib_ CMakeFiles/lib.dir/used.c.o CMakeFiles/lib.dir/default.c.o
build renamed: C_EXECUTABLE_LINKER__my_app_Release CMakeFiles/app.dir/main.c.o | lib.a
  LINK_LIBRARIES = lib.a`,
      });
      const { spec } = await openScenario(join(folder, 'build/compile_commands.json'), { target: 'my_app' });
      expect(spec.program).toEqual(['../main.c', '../used.c']);
    },
    COMPILE_TIME,
  );
});

describeWithClang('a project without link steps', () => {
  test(
    'has a program for each main, and its reproducer stands alone',
    () => {
      const entry = (file, ...flags) => ({ directory: '.', file, arguments: ['cc', ...flags, '-c', file] });
      const folder = folderWith({
        'src/one.c': 'int helper(void);\nint main() { return helper(); }',
        'src/two.c': 'int main() { return 0; }',
        'src/helper.cu': '#include "n.h"\nextern "C" int helper() { return N + M; }',
        'inc/n.h': '#define N 40',
        'compile_commands.json': JSON.stringify([
          ...[entry('src/one.c'), entry('src/two.c'), entry('src/helper.cu', '-Iinc', '-DM=2')],
        ]),
      });
      const search = ['fuzz', 'compile_commands.json', '--target', 'one', '--jobs', '1', '--json'];
      const { verdict, reproducer } = JSON.parse(lanewise(search, folder).stdout);
      for (const name of ['src', 'inc']) rmSync(join(folder, name), { recursive: true });
      const { exit } = JSON.parse(lanewise(['run', reproducer, '--json'], folder).stdout);
      expect([verdict, exit]).toEqual(['wrong-result', 42]);
    },
    COMPILE_TIME,
  );
});

describeWithClang('a project without kernels', () => {
  const calling = (api, header) => `#include <vector>
#include <${header}>
int main() { std::vector<int> n(1); ${api}GetDeviceCount(n.data()); return 41 + n[0]; }`;
  test.each([
    ['HIP', 'main.cpp', '#include "all.h"', 'mi250'],
    ['CUDA', 'main.cpp', calling('cuda', 'cuda_runtime.h'), 'h100'],
    ['only the C library', 'main.c', '#include <ctype.h>\nint main() { return toupper(42); }', 'mi250'],
  ])(
    'runs on the host when it calls %s',
    (_, file, source, device) => {
      const folder = folderWith({
        [file]: source,
        'inc/all.h': calling('hip', 'hip/hip_runtime.h'),
        'build/compile_commands.json': JSON.stringify([compilation('app', file, 'gcc -I../inc')]),
      });
      const { stdout } = lanewise(['run', 'build/compile_commands.json', '--device', device, '--json'], folder);
      expect(JSON.parse(stdout).exit).toBe(42);
    },
    COMPILE_TIME,
  );
});

describeWithClang('a library that one command compiles and links', () => {
  test.each(['nvcc -shared', 'nvcc --lib', 'hipcc --emit-static-lib'])(
    'is no program, and serves the one that calls it: %s',
    async (command) => {
      const folder = folderWith({
        'k.cu': 'extern "C" int helper() { return 0; }',
        'main.c': 'int helper(void);\nint main() { return helper(); }',
        'compile_commands.json': JSON.stringify([
          { directory: '.', file: 'k.cu', command: `${command} k.cu -o libk` },
          { directory: '.', file: 'main.c', command: 'cc main.c -L. -lk -o app' },
        ]),
      });
      const { spec } = await openScenario(join(folder, 'compile_commands.json'));
      expect(spec.program).toEqual(['main.c', 'k.cu']);
    },
    COMPILE_TIME,
  );
});
