import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { pageLessons } from '../../src/cli/playground/lessons.ts';
import { problemForPage } from '../../web/playground/simulator/wording.ts';
import {
  objectionTo,
  renamed,
  runningMain,
  skippedMain,
  withFile,
  withoutFile,
} from '../../web/playground/work/files.ts';
import { withKeys } from '../../web/playground/work/scenario-text.ts';
import { replaced, typed } from '../../web/playground/work/store.ts';
import { momentOfFinding } from '../../web/viewer/moments.ts';
import { inPage } from '../support/page.ts';

const workspace = (scenario, files = { 'k.cu': '' }) => ({
  scenario: 's.yaml',
  files: { ...files, 's.yaml': scenario },
});
const SCHEDULE = { version: 1, turns: [1, { agent: 'a', stale: 1 }] };

test.each([
  '# mine\nprogram: k.cu # mine\nexpect:\n  exit: 1 # mine\n# mine',
  'program: k.cu\r\n# mine\r\nschedule:\r\n  version: 1\r\n  turns:\r\n    - 5\r\n# mine\r\nranks: 2\r\n',
  '---\n  program: k.cu\n  stdin: |\n    text\n...\n',
  '{ program: k.cu, # mine\n  ranks: 2, }',
  '{"program": "k.cu", "schedule": {"version": 1}}',
  '\ufeffprogram: k.cu\nschedule:\n',
])('a key is set and removed in %j, and the rest stays', (text) => {
  const comments = (edited) => edited.split('# mine').length;
  const set = withKeys(text, { program: 'k.cu', schedule: SCHEDULE });
  expect(parse(set)).toEqual({ ...parse(text), schedule: SCHEDULE });
  const removed = withKeys(set, { schedule: undefined });
  expect(parse(removed)).toEqual({ ...parse(text), schedule: undefined });
  expect([set, removed].map(comments)).toEqual([text, text].map(comments));
});

test('the scenario follows files that are added, renamed and removed', () => {
  const added = withFile(withFile(workspace('program: k.cu # k.cu is mine\n'), 'more.cu', ''), 'more.cuh', '');
  expect(added.files['s.yaml']).toBe('program: [ k.cu, more.cu ] # k.cu is mine\n');
  const moved = renamed(renamed(added, 'k.cu', 'k.hip'), 's.yaml', 't.yaml');
  expect(withoutFile(moved, 'more.cu')).toEqual({
    scenario: 't.yaml',
    files: { 'k.hip': '', 't.yaml': 'program: k.hip # k.cu is mine\n', 'more.cuh': '' },
  });
  for (const name of ['k.cu', '../k.cu', 'usr', '']) expect(objectionTo(name, added)).toBeDefined();
});

test('a main that the launches pass over is noticed, and can be run', () => {
  const scenario = 'program: k.cu\ndevice: toy # mine\nbuffers: { a: { length: 1 } }\nlaunch: { kernel: k }\n';
  expect(skippedMain(workspace(scenario, { 'k.cu': '// int main() {}' }))).toBeUndefined();
  const whole = workspace(scenario, { 'k.cu': 'int\nmain (void) {}' });
  expect(skippedMain(whole)).toBe('k.cu');
  expect(runningMain(whole).files['s.yaml']).toBe('program: k.cu\ndevice: toy # mine\n');
});

test('a replacement keeps what it takes away, and so does its undoing', () => {
  const [mine, fix, more] = ['mine', 'fix', 'more'].map((text) => workspace(text));
  const loaded = replaced({ workspace: mine, versions: [] }, fix, 'loading the fix');
  const undone = replaced({ ...loaded, workspace: more }, loaded.versions[0].workspace, 'the undo');
  expect([undone.workspace, undone.versions[0].workspace]).toEqual([mine, more]);
});

test("typing over what another tab has written keeps that tab's text", () => {
  const work = { workspace: workspace('theirs\r\n'), versions: [] };
  expect(typed(work, 's.yaml', 'theirs\n', 'ours').versions).toEqual([]);
  const clash = typed(work, 's.yaml', 'older\n', 'ours');
  expect([clash.workspace, clash.versions[0].workspace]).toEqual([workspace('ours'), work.workspace]);
});

test.each([
  'Run it with --checks basic.',
  'Give it one with --handlers.',
  'Run `lanewise init PROGRAM` to write one.',
  'Set CUDA_HOME.',
  'Choose the device with --device.',
])('the page does not say: %s', (hint) =>
  expect(problemForPage({ message: '', hint }).hint).not.toMatch(/--|`lanewise|CUDA_HOME/),
);

const lessons = pageLessons();
const lesson = (name) => lessons.find((one) => one.name.includes(name));

test('a hunt says when the ordinary run already fails', async () => {
  const { remark, reproducer } = await inPage(lesson('spin-lock').bug.files, { kind: 'hunt' });
  expect([remark, reproducer]).toEqual([expect.stringContaining('already fails'), undefined]);
});

test.each([
  ['masks', 'bug.ts', /counts: \[2.*/, 'counts: [2, 0, 2, 0]', 'no longer the lesson'],
  ['masks', 'fixed.ts', 'expect:', 'expect:\n  stats: { cycles: { max: 1 } }', 'over the maximum'],
  ['missing-fence', 'bug.ts', 'expect:', 'suppressions: [{ kind: race, reason: none }]\nexpect:', 'suppressed'],
])('%s with %s has no tick once %s becomes %j', async (name, source, before, after, why) => {
  const { bug, fixed } = lesson(name);
  const files = {
    'bug.ts': { ...bug.files, ...fixed.files }[source],
    'bug.yaml': bug.files['bug.yaml'].replace(before, after),
  };
  const { tone, sentences } = (await inPage(files, { lesson: lesson(name) })).standing;
  expect([tone, sentences.join()]).toEqual(['doubtful', expect.stringContaining(why)]);
});

test('a fix that is right only in the first lanes is not called one', async () => {
  const { bug } = lesson('wrong-mask');
  const files = { ...bug.files, 'bug.ts': bug.files['bug.ts'].replace('if (lane < 16) ', '') };
  expect((await inPage(files, { lesson: lesson('wrong-mask') })).standing.title).toBe('wrong-result on h100');
});

test('a bug that only hides is not called fixed, and its schedule joins the scenario as it stands', async () => {
  const stale = lesson('stale-read');
  const { bug, fixed } = stale;
  const text = `# mine\n${withKeys(bug.files['bug.yaml'], { schedule: undefined })}`;
  const { standing, remark, reproducer, result } = await inPage({ ...bug.files, 'bug.yaml': text }, { lesson: stale });
  expect([standing.title, remark]).toEqual(['wrong-result on h100', expect.stringContaining('still fails')]);
  expect(reproducer.replace(/^schedule:\n( .*\n)+/m, '')).toBe(text);
  const [{ file, line }] = result.findings[0].notes[0].stack;
  expect(result.sources[file].split('\n')[line - 1]).toContain('clashes: [0]');
  const opening = result.recording.moments[momentOfFinding(result, 0)];
  expect(result.recording.warps[opening.warp].block).toBe('block 1');
  const mended = await inPage({ 'bug.ts': fixed.files['fixed.ts'], 'bug.yaml': reproducer }, { lesson: stale });
  expect(mended.standing.title).toBe('fixed on h100');
});
