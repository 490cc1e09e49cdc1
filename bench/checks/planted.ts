import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LANEWISE, measure, ROOT, SCRATCH } from '../support/process.ts';

/** For each everyday program, the start of one of its lines, and a statement to put after it that races in one block. */
export const PLANTED: Record<string, readonly [string, string]> = {
  add: ['if (i < n) c[i] =', 'if (blockIdx.x == 40000 && threadIdx.x == 7) c[i - 256] = -1;'],
  heat: ['next[at] = (4 * now[at]', 'if (x == 227 && y == 267) const_cast<int *>(now)[at] = -1;'],
  histogram: ['for (int i = blockIdx.x', 'if (blockIdx.x == 300 && threadIdx.x == 255) mine[9] = 0;'],
  levels: ['if (i >= size) return;', 'if (blockIdx.x == 100 && threadIdx.x == 0) level[0] = -*found;'],
  matmul: ['for (int k = 0; k < TILE', 'if (row == 17 * TILE + 15 && column == 21 * TILE) right[3][3] = -1;'],
  softmax: [
    'for (int i = threadIdx.x; i < WIDTH; i += 256) out[i] /=',
    'if (blockIdx.x == 4000 && threadIdx.x == 0) out[33] = -1;',
  ],
};

/** Runs the program at its full size with the race planted. It throws unless the first finding is a race on that line. */
export function findPlanted(name: string): (string | number)[] {
  const [anchor, statement] = PLANTED[name];
  const lines = readFileSync(join(ROOT, `bench/everyday/programs/${name}.cu`), 'utf8').split('\n');
  const line = lines.findLastIndex((text) => text.trimStart().startsWith(anchor)) + 2;
  if (line === 1) throw new Error(`${name}.cu has no line that starts with "${anchor}"`);
  const [program, scenario] = [join(SCRATCH, `${name}.cu`), join(SCRATCH, `${name}.json`)];
  writeFileSync(program, lines.toSpliced(line - 1, 0, statement).join('\n'));
  writeFileSync(scenario, JSON.stringify({ program, expect: { verdict: 'race' } }));
  const { stdout, cpuSeconds, peakMebibytes } = measure([...LANEWISE, 'run', scenario, '--json']);
  const [{ kind, locations }] = JSON.parse(stdout).findings as { kind: string; locations: { line: number }[] }[];
  if (kind !== 'race' || !locations.some((location) => location.line === line)) {
    throw new Error(`the race on line ${line} of ${name}.cu was not found:\n${stdout}`);
  }
  return [name, `line ${line}`, cpuSeconds, peakMebibytes];
}
