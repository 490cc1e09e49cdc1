import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { describeLaunch } from '../../src/cli/run/display.ts';
import { OutputRing } from '../../src/cli/run/output-ring.ts';
import { packageFile } from '../../src/support/package.ts';
import { folderWith, lanewise } from '../support/scenarios.ts';

/** It ends, but not in anyone's lifetime. */
const LONG = `import { printf } from 'lanewise/rpc';
export let total: u64 = 1;
export function main(): i32 {
  printf('begun \\x1b[2J');
  for (let i: u64 = 0; i < 4000000000000000; i++) total = total * total + i;
  return 0;
}`;
const READS = "import { getchar } from 'lanewise/rpc';\nexport function main(): i32 { return getchar(); }";
const CALLS = `import { close, open, send } from 'lanewise/rpc';
export function main(): i32 { const port = open(0x7777); send(port, () => {}); close(port); return 0; }`;
const STUCK_HANDLER = 'export const handlers = { *0x7777() { for (;;); } };';
const PATIENCE = { timeout: 60_000 };

function start(files, ...args) {
  const folder = folderWith(files);
  const line = [packageFile('dist/cli/main.js'), 'run', 'm.ts', '--host', 'simulated', ...args];
  const child = spawn(process.execPath, line, { cwd: folder });
  const seen = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].on('data', (chunk) => (seen[name] += chunk));
  return { folder, child, seen, ended: once(child, 'close') };
}

test.skipIf(process.platform === 'win32').each([
  ['SIGINT', 130],
  ['SIGTERM', 143],
])('output appears at once, and %s gives a report', async (signal, status) => {
  const { folder, child, seen, ended } = start({ 'm.ts': LONG }, '--junit', 'r.xml', '--html', 'r.html');
  await vi.waitFor(() => expect(seen.stdout).toBe('begun \\u001b[2J'), PATIENCE);
  child.kill(signal);
  expect((await ended)[0]).toBe(status);
  expect(seen.stdout).toMatch(/2J\n\ninconclusive: .* at m\.ts:[45]/s);
  for (const name of ['r.xml', 'r.html']) expect(readFileSync(join(folder, name), 'utf8')).toContain('was stopped by');
});

test('a long run names its first error while it goes on', async () => {
  const { child, seen, ended } = start({ 'm.ts': LONG }, '--threads', '64');
  onTestFinished(async () => void (child.kill() && (await ended)));
  await vi.waitFor(() => expect(seen.stderr).toMatch(/note: found so far: error\[race\], at m\.ts:5/), PATIENCE);
});

test('a time-out gives the line, the threads and the output so far', () => {
  const line = ['run', 'm.ts', '--timeout', '1.5', '--host', 'simulated', '--json'];
  const { status, stdout } = lanewise(line, folderWith({ 'm.ts': LONG }));
  expect([status, JSON.parse(stdout)]).toMatchObject([1, { verdict: 'inconclusive', stdout: 'begun \x1b[2J' }]);
  const [{ locations, notes }] = JSON.parse(stdout).findings;
  expect([locations[0].line, notes[0].threads]).toMatchObject([5, { block: 0, lanes: [0] }]);
});

test.each([
  ['for input', { 'm.ts': READS }, [], 'standard input'],
  ['in one endless turn', { 'm.ts': CALLS, 'h.mjs': STUCK_HANDLER }, ['--handlers', 'h.mjs'], 'one long turn'],
])('a time-out ends a run that waits %s', async (_, files, args, text) => {
  const { seen, ended } = start(files, '--timeout', '1', '--json', ...args);
  expect((await ended)[0]).toBe(1);
  expect(JSON.parse(seen.stdout).findings[0].notes[0].text).toContain(text);
});

test('the ring keeps the order of the two streams, however much passes through it', () => {
  const ring = new OutputRing();
  const heard = [];
  const drain = () => ring.drain((stream, bytes) => heard.push(...Array.from(bytes, (byte) => `${stream}${byte}`)));
  const long = Uint8Array.from({ length: 10_000 }, (_, i) => i % 251);
  ring.write('stderr', Uint8Array.of(255), drain);
  ring.write('stdout', long, drain);
  drain();
  expect(heard).toEqual(['stderr255', ...Array.from(long, (byte) => `stdout${byte}`)]);
  let total = 0;
  const count = () => ring.drain((_, bytes) => (total += bytes.length));
  ring.write('stdout', new Uint8Array(1_000_000), count);
  count();
  expect(total).toBe(1_000_000);
});

test('a terminal is told the kernel, the blocks done and the time left', () => {
  const progress = { kernel: 'blur', finishedBlocks: 1200, blocks: 4096, secondsLeft: 150 };
  expect(describeLaunch(progress)).toBe('blur: 1,200 of 4,096 blocks done, about 3 min left');
});
