// Usage: npm run bench:rpc [-- CALLS]. Needs GNU time.
import { writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { printTable } from '../support/figures.ts';
import { LANEWISE, type Measurement, measure, ROOT, SCRATCH } from '../support/process.ts';

const LANES = 32;
const CALLS = Number(process.argv[2] ?? 100_000);
const SHAPES = [
  { warps: 1, ports: 1, threads: 1 },
  { warps: 64, ports: 4, threads: 4 },
];

/** Fails unless every lane's count is right and there were exactly two packets to a call. */
function run({ warps, ports, threads }: (typeof SHAPES)[number], host: string): Measurement & { calls: number } {
  const rounds = Math.ceil(CALLS / warps);
  const file = join(SCRATCH, 'calls.json');
  const scenario = {
    program: join(ROOT, 'bench/rpc/device/calls.ts'),
    host: { ports, threads },
    buffers: { gains: { type: 'u32', length: warps * LANES } },
    launch: { kernel: 'count', grid: warps, block: LANES, args: ['gains', rounds] },
    expect: { buffers: { gains: Array(warps * LANES).fill(rounds) }, stats: { rpcPackets: 2 * warps * rounds } },
  };
  writeFileSync(file, JSON.stringify(scenario));
  const options = ['--host', host, '--checks', 'basic', '--no-timing'];
  return { ...measure([...LANEWISE, 'run', file, ...options]), calls: warps * rounds };
}

console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}\n`);

const rows = SHAPES.flatMap((shape) =>
  ['simulated', 'workers'].map((host) => {
    const { calls, wallSeconds, cpuSeconds } = run(shape, host);
    return [shape.warps, shape.ports, shape.threads, host, calls / wallSeconds, calls / cpuSeconds];
  }),
);
printTable(['Warps', 'Ports', 'Server threads', 'Host', 'Calls a second', 'Calls a CPU second'], rows);
