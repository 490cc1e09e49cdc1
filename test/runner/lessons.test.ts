import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { runScenario } from '../../src/index.ts';
import { findLessons } from '../../src/runner/load/lessons.ts';
import { DEVICE_NAMES } from '../../src/support/names.ts';
import { folderWith, lanewise } from '../support/scenarios.ts';
import { ALL_CASES, describeWithClang } from '../support/tools.ts';

async function showsBugAndFix(lesson) {
  const bug = await runScenario(lesson.bug, { host: 'simulated' });
  expect([bug.verdict, bug.unmet, bug.unchecked]).toEqual([bug.expectedVerdict, [], []]);
  // A lesson on cost shows its bug in the counts.
  if (bug.verdict === 'ok') expect(readFileSync(lesson.bug, 'utf8')).toContain('stats:');
  const fixed = await runScenario(lesson.fixed, { host: 'simulated' });
  expect([fixed.verdict, fixed.findings, fixed.unmet]).toEqual(['ok', [], []]);
}

test.each(findLessons())('$name shows its bug, and its fix is clean', showsBugAndFix);

test('every lesson has a CUDA version', () => {
  expect(findLessons().filter(({ cuda }) => !cuda)).toEqual([]);
});

describeWithClang('in CUDA', () => {
  const lessons = findLessons().filter(({ name }) => ALL_CASES || /lock|stale/.test(name));
  test.each(lessons)('$name shows its bug, and its fix is clean', ({ cuda }) => showsBugAndFix(cuda));

  test('a report calls the host by its name, and not a lane', async () => {
    const { findings } = await runScenario('scenarios/lessons-cuda/12-divergent-rpc-stream/bug.yaml', {
      host: 'simulated',
    });
    expect(findings[0].notes.map(({ text }) => text)).toContain(
      'Only then would the host change byte 4 of port, here.',
    );
  });

  test('learn takes that version', () => {
    expect(lanewise(['learn', '3', '--cuda']).stdout).toMatch(/atomicCAS.*deadlock:.*\nok:/s);
  });
});

// Or the page would tell a student who has only changed the device that the bug is fixed.
describe.runIf(ALL_CASES)('on every device', () => {
  const versions = findLessons().flatMap((lesson) => [lesson, lesson.cuda]);
  test.each(versions)(
    '$bug is ok only where it says so',
    async ({ bug }) => {
      for (const device of DEVICE_NAMES) {
        const result = await runScenario(bug, { host: 'simulated', device }).catch((error) => ({
          verdict: error.message,
        }));
        if (result.verdict === 'ok') expect([device, result.expectedVerdict]).toEqual([device, 'ok']);
      }
    },
    600_000,
  );
});

test('learn lists the lessons, and takes one by number or name', () => {
  expect(lanewise(['learn']).stdout).toContain('03-spin-lock');
  const { stdout, status } = lanewise(['learn', '3']);
  expect(stdout).toMatch(/^A spin lock in a warp.*Predict.*deadlock:.*Answer.*\nok:/s);
  expect(status).toBe(0);
  expect(lanewise(['learn', 'spin-lok']).stderr).toContain('did you mean "spin-lock"');
});

test('learn shows the part of a scenario that its fix changes, and not what it expects', () => {
  const [question, answer] = lanewise(['learn', '15']).stdout.split('Predict');
  expect(question).toMatch(/kernel: consume.*stream: 2/);
  expect(question).not.toContain('verdict');
  expect(answer).toMatch(/kernel: consume.*stream: 1/);
  expect(lanewise(['learn', '12']).stdout).toMatch(/bugs: \[ ?stale-outbox.*Predict/s);
});

test("learn takes a lecturer's folder, saved on Windows, and keeps its text as text", () => {
  const scenario = 'program: k.ts\nlaunch: { kernel: k, grid: 1, block: 1 }';
  const folder = folderWith({
    'one/lesson.md': '\ufeff# Mine\x1b[2J\r\n\r\nWhy.\r\n\r\n## Predict\r\n\r\nWhat?\r\n\r\n## Answer\r\n\r\nThat.\r\n',
    'one/k.ts': "import { kernel } from 'lanewise/device';\nexport const k = kernel(() => {});",
    'one/bug.yaml': scenario,
    'one/fixed.yaml': scenario,
    'two/lesson.md': '# No question',
  });
  expect(lanewise(['learn', 'one'], folder).stdout).toMatch(/^Mine\\u001b\[2J\n\nWhy\..*What\?.*That\./s);
  const { stderr, status } = lanewise(['learn', '.'], folder);
  expect([status, stderr]).toEqual([2, expect.stringContaining('lesson.md:1: error: a lesson needs the headings')]);
});
