import { spawnSync } from 'node:child_process';
import {
  appendFileSync,
  existsSync,
  linkSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { checkRunOutputs, subjectsOf } from '../../src/cli/run/outputs.ts';
import { packageFile } from '../../src/support/package.ts';
import { folderWith, lanewise, refusalOf, runText } from '../support/scenarios.ts';

const FILES = {
  'k.ts': `import { kernel } from 'lanewise/device';
import './empty.ts';
export const k = kernel((x: Global<u8>) => { x[0] += 1; });`,
  'empty.ts': '',
  'x.bin': 'data',
  'other/x.bin': 'data',
  'other/theirs.yaml': 'program: k.ts\nexpect: { buffers: { x: { file: x.bin } } }',
  'common.h': '#define N 4\n',
  'index.html': '<!doctype html><title>Mine</title>',
  'a.yaml': `program: k.ts
buffers: { x: { type: u8, file: x.bin } }
launch: { kernel: k, grid: 1, block: 1, args: [x] }`,
};

function project() {
  const folder = folderWith(FILES);
  symlinkSync('k.ts', join(folder, 'soft.xml'));
  symlinkSync('.', join(folder, 'here'));
  linkSync(join(folder, 'empty.ts'), join(folder, 'hard.xml'));
  return folder;
}

test.each([
  [{ html: 'k.ts' }, 'an input'],
  [{ trace: 'other/../a.yaml' }, 'input'],
  [{ junit: 'soft.xml' }, 'the input'],
  [{ junit: 'hard.xml' }, 'the input'],
  [{ sarif: 'here/x.bin' }, 'the input'],
  [{ html: 'common.h' }, 'is not a page'],
  [{ html: 'index.html' }, 'is not a page'],
  [{ junit: 'other/theirs.yaml' }, 'is not a JUnit report'],
  [{ junit: 'other' }, 'it is a folder'],
  [{ junit: 'k.ts/r.xml' }, 'not a folder'],
  [{ html: 'new', trace: 'here/new' }, '--html writes it too'],
  [{ dump: 'here' }, 'input'],
  [{ dump: 'other' }, 'an input'],
])('%j is refused', async (options, reason) => {
  const folder = project();
  const paths = Object.fromEntries(Object.entries(options).map(([key, path]) => [key, `${folder}/${path}`]));
  expect(await refusalOf(() => checkRunOutputs(subjectsOf([join(folder, 'a.yaml')]), paths))).toContain(reason);
});

test('an option without its file name takes no scenario for it', () => {
  const folder = project();
  const { status, stdout } = lanewise(['run', '--junit', 'other/theirs.yaml', 'a.yaml'], folder);
  expect([status, stdout]).toEqual([2, '']);
  expect(readFileSync(join(folder, 'other/theirs.yaml'), 'utf8')).toBe(FILES['other/theirs.yaml']);
});

test('each report replaces an earlier one of its kind', () => {
  const folder = project();
  const line = 'run a.yaml --html r.html --trace r.json --junit r.xml --sarif r.sarif --dump out'.split(' ');
  expect(lanewise(line, folder).status).toBe(0);
  writeFileSync(join(folder, 'x.bin'), 'more');
  expect(lanewise(line, folder).status).toBe(0);
  expect(readFileSync(join(folder, 'out/x.bin'), 'utf8')).toBe('nore');
});

test.skipIf(!existsSync('/dev/full'))('a full disk gives one line', () => {
  const args = [packageFile('dist/cli/main.js'), 'devices'];
  const piped = spawnSync(process.execPath, args, { stdio: ['ignore', openSync('/dev/full', 'w'), 'pipe'] });
  const named = lanewise(['run', 'example:launch/narrow-fixed', '--junit', '/dev/full']);
  for (const { status, stderr } of [piped, named]) {
    expect([status, String(stderr)]).toEqual([2, expect.stringMatching(/^error: .*no space left on device\n$/)]);
  }
});

test.each([
  ['x.dat', '\x93NUMPY', 'is not a NumPy array file'],
  ['x.npz', 'PK\x03\x04', 'archive'],
  ['x.dat', `PK\x03\x04${'\0'.repeat(22)}\x05\0\0\0a.npy`, 'archive'],
  ['x.txt', '1.5, 2\n3, 4000\n', 'is text'],
  ['x.dat', 'Run 7\nx,y\n"1","2"\n3,4\n', 'is text'],
  ['x.bin.gz', 'abcd', 'compressed'],
  ['x.dat', 'version https://git-lfs.github.com/spec/v1\n', 'LFS pointer'],
])('%s is not read as raw values', async (name, bytes, message) => {
  const files = { ...FILES, [name]: Buffer.from(bytes, 'latin1') };
  expect(
    await refusalOf(() => runText(FILES['a.yaml'].replace('u8, file: x.bin', `u16, file: ${name}`), files)),
  ).toContain(message);
});

/** It fails with the first byte of a file, and overwrites that file. */
const READER = `import { fclose, fgetc, fopen, fputs } from 'lanewise/rpc';
export function main(): i32 {
  const input = fopen('data/in.bin', 'r');
  if (u64(input) === 0) return 9;
  const first = fgetc(input);
  const output = fopen('./data/in.bin', 'w');
  fputs('new', output);
  fclose(output);
  return first;
}`;

test("a program reads under the working folder, and what it writes is kept apart; a scenario's does not", () => {
  const scenario = 'program: m.ts\nlaunch: { kernel: main, grid: 1, block: 1 }';
  const folder = folderWith({ 'm.ts': READER, 'm.yaml': scenario, 'data/in.bin': Uint8Array.of(200) });
  const run = (file) => JSON.parse(lanewise(['run', file, '--json', '--host', 'simulated'], folder).stdout);
  const [first, second] = [run('m.ts'), run('m.ts')];
  expect([first.exit, second.exit, run('m.yaml').exit]).toEqual([200, 200, 9]);
  expect(second.outputFolder).not.toBe(first.outputFolder);
  expect(readFileSync(join(folder, first.outputFolder, 'data/in.bin'), 'utf8')).toBe('new');
});

test('a reproducer holds the files that were read, and is not replaced once it is edited', () => {
  const folder = folderWith({ 'm.ts': READER, 'data/in.bin': Uint8Array.of(200) });
  const search = () => JSON.parse(lanewise(['fuzz', 'm.ts', '--jobs', '1', '--json'], folder).stdout).reproducer;
  const first = search();
  appendFileSync(join(folder, dirname(first), 'm.ts'), '// Mine.');
  expect(search()).not.toBe(first);
  expect(readFileSync(join(folder, dirname(first), 'm.ts'), 'utf8')).toBe(`${READER}// Mine.`);
  expect(readdirSync(folder)).toEqual(['data', 'm.ts', 'reproducers']);
  rmSync(join(folder, 'data'), { recursive: true });
  expect(JSON.parse(lanewise(['run', first, '--json', '--host', 'simulated'], folder).stdout).exit).toBe(200);
});
