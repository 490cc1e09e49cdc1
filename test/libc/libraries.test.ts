import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compiledOnce, programFile } from '../support/programs.ts';
import { describeWithClang } from '../support/tools.ts';

// Each .txt file is what its program printed when it was built natively, with glibc and libstdc++.
for (const name of ['libc/programs/libc.c', 'libc/programs/cxx.cpp']) {
  describeWithClang(name, () => {
    const run = compiledOnce(name, { flags: ['-O0', '-fopenmp'] });

    test('prints what it does natively', () => {
      const stdout = readFileSync(programFile(name.replace(/\.\w+$/, '.txt')), 'utf8');
      expect(run()).toMatchObject({ findings: [], exit: 0, stdout });
    });
  });
}
