import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, expect, test } from 'vitest';
import { serve } from '../../src/cli/playground/server.ts';
import { folderWith, lanewise } from '../support/scenarios.ts';

const { server, url } = await serve(new Map([['index.html', 'the page']]), 0);
const { port } = new URL(url);
afterAll(() => server.close());

async function ask(path, headers = {}) {
  const [response] = await once(request({ host: '127.0.0.1', port, path, headers, agent: false }).end(), 'response');
  return { status: response.statusCode, body: await text(response) };
}

test('it listens on loopback, and serves its own files under its own name', async () => {
  expect(server.address().address).toBe('127.0.0.1');
  expect(await ask('/?any=query')).toEqual({ status: 200, body: 'the page' });
  for (const path of ['/package.json', '/../package.json']) expect((await ask(path)).status).toBe(404);
  expect((await ask('/', { host: `example.test:${port}` })).status).toBe(403);
});

test('a port that is taken is bad input', () => {
  const { status, stderr } = lanewise(['playground', '--no-clang', '--port', port]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(`cannot listen on port ${port}`)]);
});

test("--out writes a site with a lecturer's lessons first, and the files that they import", () => {
  const folder = folderWith({
    'week/a/lesson.md': '# Mine\nText.\n## Predict\nWhat?\n## Answer\nThat.',
    'week/a/bug.yaml': '{ program: k.ts, launch: { kernel: k, grid: 1, block: 1 } }',
    'week/a/fixed.yaml': '{ program: k.ts, launch: { kernel: k, grid: 1, block: 2 } }',
    'week/a/k.ts': "import { N } from '../common.ts';",
    'week-cuda/a/bug.yaml': '{ program: k.cu }',
    'week-cuda/a/fixed.yaml': '{ program: k.cu }',
    'week-cuda/a/k.cu': '#include "k.cuh"',
    'week-cuda/a/k.cuh': '',
    'week/common.ts': 'export const N = 1;',
  });
  expect(lanewise(['playground', '--no-clang', 'week', '--out', 'site'], folder).status).toBe(0);
  expect(readdirSync(join(folder, 'site'))).toEqual(expect.arrayContaining(['index.html', 'simulator.js']));
  const [first, ...shipped] = JSON.parse(/\[.*\]/.exec(readFileSync(join(folder, 'site/lessons.js'), 'utf8'))[0]);
  expect([first.title, ...Object.keys(first.bug.files)]).toEqual(['Mine', 'k.ts', '../common.ts', 'bug.yaml']);
  expect([first.cuda.title, ...Object.keys(first.cuda.bug.files)]).toEqual(['Mine', 'k.cu', 'k.cuh', 'bug.yaml']);
  expect(shipped.length).toBeGreaterThanOrEqual(12);
});

test("--out replaces an earlier playground, and never someone's own page", () => {
  const folder = folderWith({ 'mine/index.html': '<title>My course</title>' });
  expect(lanewise(['playground', '--no-clang', '--out', 'mine'], folder).status).toBe(2);
  expect(readFileSync(join(folder, 'mine/index.html'), 'utf8')).toBe('<title>My course</title>');
  expect([0, 1].map(() => lanewise(['playground', '--no-clang', '--out', 'site'], folder).status)).toEqual([0, 0]);
});
