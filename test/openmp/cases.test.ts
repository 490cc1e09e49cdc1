import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { runText } from '../support/scenarios.ts';
import { describeWithClang, sampleOf } from '../support/tools.ts';

const FOLDER = resolve('test/cases/openmp');
const names = readdirSync(FOLDER).flatMap((file) => /^(.*)\.yaml$/.exec(file)?.[1] ?? []);
const specs = names.map((name) => parse(readFileSync(`${FOLDER}/${name}.yaml`, 'utf8')));
const byName = (pick) => Object.fromEntries(names.map((name, i) => [name, pick(specs[i])]));

/** All the cases in one program, each with a buffer of its own name, so that clang runs once. */
const source = names.map((name) => `#define run run_${name}\n#include "${name}.c"\n#undef run\n`).join('');
const scenario = (device, level) => ({
  program: 'all.c',
  device,
  flags: ['-fopenmp', level, `-I${FOLDER}`],
  buffers: byName(({ buffers }) => buffers.out),
  launch: names.map((name) => ({ kernel: `run_${name}`, args: [name] })),
  expect: { buffers: byName((spec) => spec.expect.buffers.out) },
});

describeWithClang('the results recorded on an H100', () => {
  const builds = [
    ['h100', '-O2'],
    ['h100', '-O0'],
    ['mi250', '-O0'],
    ['mi250', '-O2'],
  ];
  test.each(sampleOf(builds, 2))('hold on %s at %s', async (device, level) => {
    const { verdict, findings } = await runText(
      JSON.stringify(scenario(device, level)),
      { 'all.c': source },
      { timing: false },
    );
    expect(findings.filter(({ severity }) => severity === 'error')).toEqual([]);
    expect(verdict).toBe('ok');
    const warned = findings.map(({ notes }) => /\w+\.c$/.exec(notes[0].stack[0].file)?.[0]);
    expect(warned).toEqual(expect.arrayContaining(['if_false.c', 'max_active_levels.c', 'quirk_icv_leak.c']));
  });
});
