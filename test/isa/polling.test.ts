import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findPollingFunctions } from '../../src/isa/analysis/polling.ts';
import { prepareFile } from '../../src/runner/load/load.ts';
import { folderWith } from '../support/scenarios.ts';
import { describeWithClang } from '../support/tools.ts';

const SOURCE = `
int *volatile kept;
extern "C" __attribute__((noinline)) void allocates() { kept = new int; }
extern "C" __attribute__((noinline)) bool peeks() { return kept; }
int main() { allocates(); return !peeks(); }`;

describeWithClang('host functions', () => {
  test('poll if they make a marked read, and not because an exception that they could throw does', async () => {
    const { program } = await prepareFile(join(folderWith({ 'k.cu': SOURCE }), 'k.cu'));
    const polling = findPollingFunctions(program);
    expect([polling.has('host.peeks'), polling.has('host.allocates')]).toEqual([true, false]);
  });
});
