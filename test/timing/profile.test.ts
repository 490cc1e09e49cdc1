import { describe, expect, test } from 'vitest';
import { formatJson, formatProfile, runScenario } from '../../src/index.ts';
import { H100_COSTS } from '../../src/timing/costs/h100.ts';
import { folderWith, lanewise, runText } from '../support/scenarios.ts';

const FILES = {
  'k.ts': `import { kernel, sharedArray, threadIdx } from 'lanewise/device';
const box = sharedArray<u32>(1024);
export const k = kernel((data: Global<u32>) => {
  const t = threadIdx.x;
  const v = data[t * 8];
  if (t < 8) {
    box[t * 32] = v;
  }
});`,
};
const SCENARIO = `program: k.ts
buffers: { data: { type: u32, length: 256 } }
launch: { kernel: k, grid: 1, block: 32, args: [data] }
`;

describe('the profile', () => {
  test('shares out the cycles among the lines, worst first', async () => {
    const { profile, stats } = await runText(SCENARIO, FILES);
    expect(profile[0]).toMatchObject({ line: 5, globalRequests: 1, globalSectors: 32, laneUtilisation: 1 });
    expect(profile[0].stalls.globalMemory / profile[0].cycles).toBeGreaterThan(0.9);
    expect(profile.find(({ line }) => line === 7)).toMatchObject({ bankConflicts: 7, laneUtilisation: 0.25 });
    const total = (field) => profile.reduce((sum, line) => sum + line[field], 0);
    expect(Math.abs(total('cycles') - stats.cycles)).toBeLessThan(profile.length);
    expect(total('warpInstructions')).toBe(stats.warpInstructions);
  });

  test('shows each line with its reasons', async () => {
    const text = formatProfile(await runText(SCENARIO, FILES));
    expect(text).toMatch(
      /k\.ts:5: [\d,]+ cycles \(\d+%\)\n +5 \| const v = data\[t \* 8\];\n +\d+% waiting for global memory/,
    );
    expect(text).toContain('100% of lanes active, 32.0 sectors per request');
    expect(text).toContain('25% of lanes active, 7 bank conflicts');
  });

  test('is printed on request, and needs timing', () => {
    const folder = folderWith({ ...FILES, 's.yaml': SCENARIO });
    expect(JSON.parse(lanewise(['run', 's.yaml', '--profile', '--json'], folder).stdout).profile[0].line).toBe(5);
    expect(lanewise(['run', 's.yaml', '--profile', '--no-timing'], folder)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('--no-timing'),
    });
  });

  test('is empty with timing off', async () => {
    expect(await runText(SCENARIO, FILES, { timing: false })).toMatchObject({ profile: [], stats: { cycles: 0 } });
  });
});

describe('a call to the host', () => {
  const run = (options) => runScenario('scenarios/rpc/stream-divergent-fixed.yaml', { device: 'h100', ...options });

  test('costs a round trip for each answer, with either host', async () => {
    const [simulated, workers] = [await run({ host: 'simulated' }), await run({ host: 'workers' })];
    // Two warps call side by side, and a packet and its answer make one trip.
    const trips = simulated.stats.rpcPackets / 4;
    expect(simulated.stats.cycles).toBeGreaterThan(trips * H100_COSTS.host.roundTrip);
    expect(Math.abs(workers.stats.cycles / simulated.stats.cycles - 1)).toBeLessThan(0.25);
  });

  test('gives the same bytes every time with the simulated host', async () => {
    const [first, second] = [await run({ host: 'simulated' }), await run({ host: 'simulated' })];
    expect(formatJson(second, true)).toBe(formatJson(first, true));
  });
});
