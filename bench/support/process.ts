import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../', import.meta.url));
export const LANEWISE = [process.execPath, join(ROOT, 'dist/cli/main.js')];

/** Removed when the benchmark ends. */
export const SCRATCH = mkdtempSync(join(tmpdir(), 'lanewise-bench-'));
process.on('exit', () => rmSync(SCRATCH, { recursive: true }));

export interface Measurement {
  readonly stdout: string;
  readonly wallSeconds: number;
  /** Of all its threads and children. */
  readonly cpuSeconds: number;
  readonly peakMebibytes: number;
}

/** Runs a command under GNU time. It must succeed. */
export function measure(command: readonly string[], env: Record<string, string> = {}): Measurement {
  const log = join(SCRATCH, 'time');
  const start = performance.now();
  const { status, stdout, stderr, error } = spawnSync('time', ['-f', '%U %S %M', '-o', log, ...command], {
    encoding: 'utf8',
    // Node parses extra certificates as it starts, which would flatter any ratio to its start-up.
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined, ...env },
    maxBuffer: 2 ** 28,
  });
  const wallSeconds = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(`${command.join(' ')} failed: ${error?.message ?? stderr + stdout}`);
  const [user, system, kibibytes] = readFileSync(log, 'utf8').split(' ').map(Number);
  return { stdout, wallSeconds, cpuSeconds: user + system, peakMebibytes: kibibytes / 1024 };
}
