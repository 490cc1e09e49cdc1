import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, expect, test } from 'vitest';
import { serve } from '../../src/cli/playground/server.ts';
import { folderWith, lanewise } from '../support/scenarios.ts';
import { describeWithClang } from '../support/tools.ts';

const { server, url } = await serve(new Map([['index.html', 'the page']]), 0);
const { origin, port, searchParams } = new URL(url);
const OWN = { origin, authorization: `Bearer ${searchParams.get('token')}` };
const ORDER = { file: 'k.cu', source: '__global__ void k(int *p) { *p = 1; }', flags: [], device: 'toy', lanes: 4 };
afterAll(() => server.close());

async function ask(path, headers = {}, body = undefined) {
  const sent = request({ host: '127.0.0.1', port, path, headers, method: body ? 'POST' : 'GET', agent: false });
  const [response] = await once(sent.end(body), 'response');
  return { status: response.statusCode, body: await text(response) };
}

const compile = async (changes) =>
  JSON.parse((await ask('/compile', OWN, JSON.stringify({ ...ORDER, ...changes }))).body);

test('it listens on loopback, and serves its own files under its own name', async () => {
  expect(server.address().address).toBe('127.0.0.1');
  expect(await ask('/?token=x')).toEqual({ status: 200, body: 'the page' });
  for (const path of ['/package.json', '/../package.json', '/compile']) expect((await ask(path)).status).toBe(404);
  expect((await ask('/', { host: `example.test:${port}` })).status).toBe(403);
});

test.each([
  ['no token', { origin }],
  ['a wrong token', { origin, authorization: OWN.authorization.replace(/.$/, '!') }],
  ['no origin', { authorization: OWN.authorization }],
  ['another origin', { ...OWN, origin: 'http://example.test' }],
  ['another host', { ...OWN, host: 'example.test', origin: 'http://example.test' }],
])('it does not compile for a request with %s', async (_, headers) => {
  expect((await ask('/compile', headers, JSON.stringify(ORDER))).status).toBe(403);
});

test('bad orders are refused with the reason', async () => {
  expect((await ask('/compile', OWN, '{')).status).toBe(400);
  expect((await compile({ file: '../k.cu' })).problem.message).toContain('no folder');
  expect((await compile({ flags: ['-I', '..'] })).problem.message).toContain('no folders');
  expect((await compile({ flags: ['-fplugin=x.so'] })).problem.message).toContain('is not allowed');
});

test('a port that is taken is bad input', () => {
  const { status, stderr } = lanewise(['playground', '--port', port]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(`cannot listen on port ${port}`)]);
});

describeWithClang('CUDA', () => {
  test("an error is at the page's own file and line", async () => {
    const { problem } = await compile({ source: '\n__global__ void k() { nothing(); }' });
    expect(problem.location).toMatchObject({ file: 'k.cu', line: 2 });
  });
});

test("--out writes a site with a lecturer's lessons first, and the files that they import", () => {
  const folder = folderWith({
    'week/a/lesson.md': '# Mine\nText.\n## Predict\nWhat?\n## Answer\nThat.',
    'week/a/bug.yaml': '{ program: k.ts, launch: { kernel: k, grid: 1, block: 1 } }',
    'week/a/fixed.yaml': '{ program: k.ts, launch: { kernel: k, grid: 1, block: 2 } }',
    'week/a/k.ts': "import { N } from '../common.ts';",
    'week/common.ts': 'export const N = 1;',
  });
  expect(lanewise(['playground', 'week', '--out', 'site'], folder).status).toBe(0);
  expect(readdirSync(join(folder, 'site'))).toEqual(expect.arrayContaining(['index.html', 'simulator.js']));
  const [first, ...shipped] = JSON.parse(/\[.*\]/.exec(readFileSync(join(folder, 'site/lessons.js'), 'utf8'))[0]);
  expect([first.title, ...Object.keys(first.bug.files)]).toEqual(['Mine', 'k.ts', '../common.ts', 'bug.yaml']);
  expect(shipped.length).toBeGreaterThanOrEqual(12);
});

test("--out replaces an earlier playground, and never someone's own page", () => {
  const folder = folderWith({ 'mine/index.html': '<title>My course</title>' });
  expect(lanewise(['playground', '--out', 'mine'], folder).status).toBe(2);
  expect(readFileSync(join(folder, 'mine/index.html'), 'utf8')).toBe('<title>My course</title>');
  expect([0, 1].map(() => lanewise(['playground', '--out', 'site'], folder).status)).toEqual([0, 0]);
});
