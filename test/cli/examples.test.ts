import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { resolveExample } from '../../src/runner/load/examples.ts';
import { folderWith, lanewise } from '../support/scenarios.ts';

test('a listed example runs by its name from any folder', () => {
  const folder = folderWith({});
  const listed = lanewise(['examples', 'lessons/03-spin-lock', '--json'], folder).stdout.trim().split('\n');
  const names = listed.map((line) => JSON.parse(line).name);
  expect(names).toEqual(['example:lessons/03-spin-lock/bug', 'example:lessons/03-spin-lock/fixed']);
  const { stdout } = lanewise(['run', names[0], '--device', 'mi250', '--json'], folder);
  expect(JSON.parse(stdout)).toMatchObject({ verdict: 'deadlock', passed: true });
});

test('every example says what it is about', () => {
  const listed = lanewise(['examples', '--json'])
    .stdout.trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(listed.filter(({ about }) => !about)).toEqual([]);
});

test('a copy runs where it is, and is never overwritten', () => {
  const folder = folderWith({});
  const copy = ['examples', 'launch/narrow-fixed', '--copy', 'año 1'];
  expect(lanewise(copy, folder).status).toBe(0);
  expect(lanewise(['run', 'año 1/launch/narrow-fixed.yaml'], folder).stdout).toMatch(/^ok: /);
  const source = join(folder, 'año 1/launch/scale.ts');
  writeFileSync(source, 'edited');
  expect(lanewise(copy, folder).stderr).toMatch(/already exists/);
  expect(readFileSync(source, 'utf8')).toBe('edited');
});

test('an unknown example gets a suggestion', () => {
  expect(() => resolveExample('example:rpc/librar')).toThrow('did you mean "rpc/library"?');
  expect(() => resolveExample('example:..')).toThrow('there is no example');
});
