import { execFileSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../../support/scenarios.ts';
import { describeWithClang } from '../../support/tools.ts';

const MAIN = join(import.meta.dirname, '../../../dist/cli/main.js');
const source = (word) => `#include <stdio.h>
__attribute__((constructor(102))) void second() { puts("${word}"); }
__attribute__((constructor(101))) void first() { puts("first"); }
int main() {}`;

describeWithClang('lowered host code is kept between runs', () => {
  test('and is not used once it is damaged or its source changes', { timeout: 180_000 }, () => {
    const folder = folderWith({ 'k.cu': source('old') });
    const cache = join(folder, 'cache');
    const env = { ...process.env, LANEWISE_CACHE: cache };
    const run = () => execFileSync(process.execPath, [MAIN, 'run', 'k.cu'], { cwd: folder, env, encoding: 'utf8' });
    expect(run()).toContain('first\nold\n');
    expect(run()).toContain('first\nold\n');
    const entries = readdirSync(cache).filter((name) => name.startsWith('lowered-'));
    expect(entries.length).toBeGreaterThan(0);
    for (const name of entries) writeFileSync(join(cache, name), 'damaged');
    writeFileSync(join(folder, 'k.cu'), source('new'));
    expect(run()).toContain('first\nnew\n');
  });
});
