import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { packageFile } from '../../src/support/package.ts';
import { folderWith } from '../support/scenarios.ts';

/** A compiler that says who it is and waits, and leaves a note if it is told to end. */
const SLOW_COMPILER = `#!/usr/bin/env node
const { writeFileSync } = require('node:fs');
process.on('SIGTERM', () => process.exit(writeFileSync('ended', 'yes')));
writeFileSync('pid', String(process.pid));
setTimeout(() => {}, 60_000);`;
const PATIENCE = { timeout: 60_000 };

async function interrupt(command, signal, wholeGroup) {
  const scenario = 'program: k.cu\nlaunch: { kernel: k, grid: 1, block: 1 }';
  const folder = folderWith({ 'clang.cjs': SLOW_COMPILER, 'k.cu': '', 'k.yaml': scenario, 'tmp/keep': '' });
  chmodSync(join(folder, 'clang.cjs'), 0o755);
  const env = { ...process.env, LANEWISE_CLANG: './clang.cjs', TMPDIR: join(folder, 'tmp') };
  const args = [packageFile('dist/cli/main.js'), ...command, 'k.yaml'];
  const child = spawn(process.execPath, args, { cwd: folder, env, detached: true, stdio: 'ignore' });
  await vi.waitFor(() => readFileSync(join(folder, 'pid')), PATIENCE);
  expect(readdirSync(env.TMPDIR)).toHaveLength(2);
  process.kill(wholeGroup ? -child.pid : child.pid, signal);
  const [, endedBy] = await once(child, 'exit');
  expect(readdirSync(env.TMPDIR)).toEqual(['keep']);
  return { folder, endedBy };
}

const onPosix = test.skipIf(process.platform === 'win32');

onPosix('a run that is terminated ends its compiler, and leaves no folder', async () => {
  const { folder, endedBy } = await interrupt(['run'], 'SIGTERM', false);
  expect(endedBy).toBe('SIGTERM');
  await vi.waitFor(() => readFileSync(join(folder, 'ended')), PATIENCE);
});

onPosix("Ctrl-C during a search's compilation leaves no folder", async () => {
  await interrupt(['fuzz', '--jobs', '1'], 'SIGINT', true);
});

/** Ctrl-C comes just as the temporary file has been written. */
const INTERRUPTER = `const fs = require('node:fs');
const { renameSync } = fs;
fs.renameSync = (...paths) => { process.kill(process.pid, 'SIGINT'); renameSync(...paths); };
require('node:module').syncBuiltinESMExports();`;

onPosix('Ctrl-C during a write ends the command once the file is whole', () => {
  const folder = folderWith({ 'interrupter.cjs': INTERRUPTER });
  const command = [packageFile('dist/cli/main.js'), 'run', 'example:launch/narrow-fixed', '--junit', 'out/j.xml'];
  const { signal } = spawnSync(process.execPath, ['-r', './interrupter.cjs', ...command], { cwd: folder });
  expect([signal, readdirSync(join(folder, 'out'))]).toEqual(['SIGINT', ['j.xml']]);
  expect(readFileSync(join(folder, 'out/j.xml'), 'utf8')).toMatch(/<\/testsuites?>\n$/);
});
