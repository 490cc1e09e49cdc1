import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compiledOnce, programFile } from '../support/programs.ts';
import { ALL_CASES, describeWithClang } from '../support/tools.ts';

// Each .txt file is what its program printed when it was built natively, with glibc and libstdc++.
const PROGRAMS = {
  'libc/programs/libc.c': ['-O0', '-fopenmp'],
  'libc/programs/cxx.cpp': ['-O0', '-fopenmp'],
  'libc/programs/glibc.c': ['-fopenmp'],
  'libc/programs/containers.cpp': ['-fopenmp'],
  'libc/programs/threads.cpp': ['-fopenmp', '-std=c++20'],
  // <regex> takes clang several seconds.
  ...(ALL_CASES && { 'libc/programs/folders.cpp': ['-fopenmp'] }),
};

for (const [name, flags] of Object.entries(PROGRAMS)) {
  describeWithClang(name, () => {
    const run = compiledOnce(name, { flags });

    test('prints what it does natively', () => {
      const stdout = readFileSync(programFile(name.replace(/\.\w+$/, '.txt')), 'utf8');
      expect(run()).toMatchObject({ findings: [], exit: 0, stdout });
    });
  });
}
