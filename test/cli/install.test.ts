import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packageFile } from '../../src/support/package.ts';
import { folderWith, lanewise, refusalOf, runText } from '../support/scenarios.ts';

const PAGE = readFileSync(packageFile('docs/install.md'), 'utf8');
const blockAfter = (heading) => /```\w*\n([^`]*)```/.exec(PAGE.slice(PAGE.indexOf(heading)))[1];

test("the page's first runs work in an empty folder", () => {
  const folder = folderWith({});
  const lines = blockAfter('## First runs').trim().split('\n');
  const statuses = lines.map((line) => lanewise(line.split(' ').slice(1), folder).status);
  expect(statuses).toEqual(lines.map((line) => Number(line.includes('fuzz'))));
});

test("with the page's tsconfig.json, tsc checks device code", () => {
  const folder = folderWith({
    'node_modules/.keep': '',
    'tsconfig.json': blockAfter('## An editor for device TypeScript'),
    'k.ts': `import { kernel, threadIdx } from 'lanewise/device';
import { printf } from 'lanewise/rpc';
export const k = kernel((out: Global<u32>) => { printf('%u', out[threadIdx.w]); });`,
  });
  symlinkSync(packageFile(''), join(folder, 'node_modules/lanewise'), 'junction');
  const tsc = packageFile('node_modules/typescript/bin/tsc');
  const { stdout } = spawnSync(process.execPath, [tsc, '--pretty', 'false'], { cwd: folder, encoding: 'utf8' });
  expect(stdout).toMatch(/^k.ts\(3,\d+\): error .*Property 'w' does not exist.*\n$/);
});

const SCENARIO = 'launch: { kernel: k, grid: 1, block: 1 }\nprogram: ';

test('a source in UTF-16 is refused as that', async () => {
  const files = { 'k.ptx': Buffer.from('\ufeff.version 8.0', 'utf16le') };
  expect(await refusalOf(() => runText(`${SCENARIO}k.ptx`, files))).toBe('0: this is not UTF-8 text');
});

test('a name that differs only in the form of its accents is explained', ({ skip }) => {
  const folder = folderWith({ 'é.ts': '', 'k.yaml': `${SCENARIO}e\u0301.ts` });
  skip(existsSync(join(folder, 'e\u0301.ts')), 'this file system takes either form');
  expect(lanewise(['run', 'k.yaml'], folder).stderr).toContain('another Unicode form, NFC');
});
