import { realpathSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { spellType } from '../../src/libc/host/type-names.ts';
import { MemoryDisk, parseMode } from '../../src/libc/io/disk.ts';
import { MountedFolder } from '../../src/libc/io/folder.ts';
import { Stdio } from '../../src/libc/io/stdio.ts';
import { folderWith } from '../support/scenarios.ts';

function realFolders() {
  const root = realpathSync(folderWith({ 'home/data/a': '', 'home/data/b': '', 'outside/other': '' }));
  const home = `${root}/home`;
  symlinkSync('data', `${home}/inward`);
  symlinkSync('../outside', `${home}/outward`);
  return { root, home, newDisk: () => new MemoryDisk([], { readOnly: new MountedFolder(home), home }) };
}

test("a folder lists its real files with the program's changes, which leave the real ones alone", () => {
  const { home, newDisk } = realFolders();
  const disk = newDisk();
  disk.remove(`${home}/data/a`);
  disk.open(`${home}/data/c`, parseMode('w'));
  disk.mkdir(`${home}/data/d`);
  expect(disk.list(`${home}/inward`)).toEqual(['b', 'c', 'd']);
  expect(disk.remove(`${home}/data`)).toBe(false);
  expect(newDisk().list(`${home}/data`)).toEqual(['a', 'b']);
});

test('links are followed within the working directory, and nothing outside it is listed', () => {
  const { root, home, newDisk } = realFolders();
  const disk = newDisk();
  expect([disk.realPath(`${home}/inward/a`), disk.linkAt(`${home}/inward`)]).toEqual([`${home}/data/a`, 'data']);
  for (const path of [root, `${root}/outside`, `${home}/outward`]) expect(disk.list(path)).toBeUndefined();
  expect(disk.realPath(`${home}/outward/other`)).toBeUndefined();
});

test("a scenario's files make up folders, under relative and absolute paths alike", () => {
  const disk = new MemoryDisk([['in/put.txt', Uint8Array.of(1)]], { home: '/home' });
  expect([disk.list('.'), disk.list('/home/in'), disk.realPath('in/../in/put.txt')]).toEqual([
    ['in'],
    ['put.txt'],
    '/home/in/put.txt',
  ]);
});

test.each([
  ['PKj', 'unsigned int const*'],
  ['St6vectorIfSaIfEE', 'std::vector<float, std::allocator<float> >'],
  ['N1a1BIPS0_IiLin3EELb1EE1CE', 'a::B<a::B<int, -3>*, true>::C'],
  ['Z4mainEUlvE_', undefined],
])('the type %s is spelled %s', (mangled, name) => expect(spellType(mangled)).toBe(name));

test.each([
  ['data/a/', 'r', 'ENOTDIR'],
  ['data/', 'r', 'EISDIR'],
  ['data/none/', 'r', 'ENOENT'],
  ['data/none/', 'w', 'EISDIR'],
])('opening %s for %s fails with %s', (path, mode, error) => {
  const { home, newDisk } = realFolders();
  const stdio = new Stdio(newDisk(), { open: () => ({ size: 0 }) }, undefined);
  expect([stdio.fopen(`${home}/${path}`, mode), stdio.error]).toEqual([0, error]);
});
