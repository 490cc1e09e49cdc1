import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fuzzScenario } from '../../src/fuzz/node/api.ts';
import { runScenario } from '../../src/index.ts';
import { locationsOf } from '../../src/support/findings.ts';
import { COMPILE_TIME, compiledOnce, linesOf, programFile } from '../support/programs.ts';
import { describeWithClang, sampleOf } from '../support/tools.ts';

const textOf = ({ message, notes, hint }) => [message, ...notes.map(({ text }) => text), hint].join('\n');

describeWithClang('a whole program', () => {
  const run = compiledOnce('hang/kinds.cu');

  test.each([
    ['insert-int', 'searches the same 5,000 elements', 'atomicCAS'],
    ['insert-unsigned', 'searches the same 5,000 elements', 'atomicCAS'],
    ['insert-long', 'searches the same 5,000 elements', 'atomicCAS'],
    ['find', 'searches the same 4,096 elements', 'while (table[slot].key'],
    ['prints', 'flag[0], which is 0 and would have to become 1', 'polls++'],
    ['time-out', 'can only run into its time-out, about 2,000,000,000 clock ticks (1 s)', 'while (atomicAdd(flag, 0)'],
    ['host-time-out', 'The wait of the host can only run into its time-out', 'cudaStreamQuery'],
    ['host-prints', 'flag[0], which is 0', 'cudaStreamQuery'],
    ['same-stream', 'set, which writes there, cannot start until wait_for has ended: both are on', 'atomicExch'],
    ['lazy-loading', 'CUDA does not promise that wait', 'set<<<1, 1, 0, second>>>'],
    ['never-reset', 'nothing in its loop can give flag[0] another value', 'while (seen)'],
    ['always-set', 'each round of its loop leaves all of memory as it was', 'while (seen)'],
    ['lock-order', 'the host for the mutex journal, and host thread 2 for the mutex accounts', 'lock(&accounts)'],
    ['abandoned-lock', 'host thread 2 has ended without releasing it', 'keep_lock'],
    ['lost-signal', 'A notification reaches only threads that already wait', 'pthread_cond_wait'],
  ])('%s is a deadlock, with its cause', (kind, cause, line) => {
    const { verdict, findings } = run(kind, { maxSteps: 300_000 });
    expect(verdict).toBe('deadlock');
    expect(textOf(findings[0])).toContain(cause);
    expect(linesOf(findings[0])).toContain(line);
  });

  test.each(['insert-last', 'delay', 'host-delay', 'converges'])('%s ends, and soon', (kind) => {
    expect(run(kind, { maxSteps: 300_000 }).verdict).toBe('ok');
  });
});

const CASES = JSON.parse(readFileSync(programFile('cases/program-reports/index.json'), 'utf8'));
/** The default schedule of these happens to end well. */
const NEED_SEARCH = ['lookback-start-order', 'named-arrive-twice', 'peer-flag-one-set', 'free-during-collective'];
const CAUSES = {
  'norm-early-return': 'return before a barrier',
  'lookback-start-order': 'started out of order',
  'omp-lock-in-wave': 'parked until the spinning lanes',
  'continue-skips-barrier': 'different rounds',
  'scan-ballot-width': '0xffffffff < 0xffffffff00000000',
  'grid-sync-uneven': 'blocks (0, 0, 0), (1, 0, 0), (0, 2, 0), (1, 2, 0) have exited',
  'named-arrive-twice': 'arrived twice at barrier 2',
  'peer-flag-one-set': 'has gone past that',
  'free-during-collective': 'waits in cudaFreeHost',
  'event-rerecorded': 'stream',
  'memset-nonblocking': 'stream',
  'barrier-timeout-wrap': '-2147483648 >= 0 (false) in lanes 2-31',
};

const OPTIONS = { host: 'simulated', timing: false } as const;
const reportFile = (name) => programFile(`cases/program-reports/${name}.yaml`);

/** Searches schedules, and stops short of shrinking, which is slow. */
function firstFailure(file) {
  const stop = new AbortController();
  const onProgress = ({ isShrinking }) => isShrinking && stop.abort();
  return fuzzScenario(file, { runs: 200, jobs: 1, signal: stop.signal, onProgress });
}

describeWithClang('a hang from a public report', () => {
  test.each(CASES)(
    '$name gives $verdict on line $line',
    async ({ name, verdict, line }) => {
      const bug = reportFile(name);
      const result = await (NEED_SEARCH.includes(name) ? firstFailure(bug) : runScenario(bug, OPTIONS));
      expect(result.verdict).toBe(verdict);
      expect(locationsOf(result.findings[0]).map((location) => location.line)).toContain(line);
      expect(textOf(result.findings[0])).toContain(CAUSES[name]);
    },
    COMPILE_TIME,
  );

  test.each(sampleOf(CASES, 4))(
    'the twin of $name is clean',
    async ({ name }) => expect((await runScenario(reportFile(`${name}-fixed`), OPTIONS)).verdict).toBe('ok'),
    COMPILE_TIME,
  );
});
