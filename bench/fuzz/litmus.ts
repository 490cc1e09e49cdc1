// Usage: tsx bench/fuzz/litmus.ts TESTS.json. docs/fuzzing.md says where the tests come from, and their format.
import { readFileSync } from 'node:fs';
import { explore } from '../../src/fuzz/index.ts';
import { parseProgram } from '../../src/isa/text/parse.ts';
import { deviceOf } from '../../src/runner/device.ts';
import { prepare, rebind } from '../../src/runner/prepare.ts';
import { defineScenario, type Scenario } from '../../src/scenario/scenario.ts';
import { printTable } from '../support/figures.ts';

const MODELS = ['obe', 'hsa', 'lobe', 'fair'] as const;

interface Operation {
  readonly op: 'store' | 'load' | 'exchange';
  readonly at: number;
  readonly value?: number;
  readonly ifEquals?: number;
  readonly goto?: number | 'end';
}

interface Test {
  readonly name: string;
  readonly threads: readonly (readonly Operation[])[];
  readonly terminates: Readonly<Record<(typeof MODELS)[number], boolean>>;
}

function threadLines(operations: readonly Operation[], thread: number): string[] {
  const label = (index?: number | 'end'): string =>
    index === 'end' || index === operations.length ? 'end' : `t${thread}_${index}`;
  return operations.flatMap(({ op, at, value, ifEquals, goto }, index) => {
    const word = `[%memory + ${4 * at}]`;
    const access = {
      store: `store.global.b32 ${word}, ${value} atomic seq_cst device`,
      load: `%read = load.global.b32 ${word} atomic seq_cst device`,
      exchange: `%read = atomic.exchange.global.b32 ${word}, ${value} seq_cst device`,
    };
    const next = label(index + 1);
    const branch = [`%equal = eq.i32 %read, ${ifEquals}`, `branch %equal, ${label(goto)}, ${next}`];
    return [`${label(index)}:`, access[op], ...(op === 'store' ? [`jump ${next}`] : branch)];
  });
}

function programOf({ threads }: Test): string {
  const dispatch = threads.flatMap((_, thread) => [
    `%mine = eq.i32 %block, ${thread}`,
    `branch %mine, t${thread}_0, not${thread}`,
    `not${thread}:`,
  ]);
  const body = ['%block = special ctaid.x', ...dispatch, 'exit', ...threads.flatMap(threadLines), 'end:', 'exit'];
  return ['simt 1', 'kernel litmus(%memory: pointer global) {', ...body, '}'].join('\n');
}

function scenarioOf({ name, threads }: Test, progress: string): Scenario {
  const scenario = {
    program: 'litmus.simt',
    device: { base: 'h100', progress, memory: 'sequential' },
    buffers: { memory: { type: 'u32', length: 1 + Math.max(...threads.flat().map(({ at }) => at)) } },
    launch: { kernel: 'litmus', grid: threads.length, block: 1, args: ['memory'] },
  };
  return defineScenario(scenario, name);
}

const tests: Test[] = JSON.parse(readFileSync(process.argv[2], 'utf8'));
const tallies = MODELS.map((model) => ({ model, published: 0, proved: 0, agreeing: 0 }));
for (const test of tests) {
  const program = parseProgram(programOf(test), 'litmus.simt');
  const first = scenarioOf(test, 'fair');
  const linked = await prepare(first, deviceOf(first), { compile: async () => [program], source: () => undefined });
  for (const tally of tallies) {
    const scenario = scenarioOf(test, tally.model);
    const { verdict } = explore(rebind(linked, scenario, deviceOf(scenario)), { shrinks: false });
    const expected = test.terminates[tally.model] ? 'ok' : 'deadlock';
    tally.published += Number(expected === 'ok');
    tally.proved += Number(verdict === 'ok');
    if (verdict === expected) tally.agreeing++;
    else console.log(`${test.name} under ${tally.model}: ${verdict}, not ${expected}`);
  }
}
printTable(
  ['Model', 'Terminate, as published', 'Proved to terminate', `Same verdict, of ${tests.length}`],
  tallies.map(({ model, published, proved, agreeing }) => [model, published, proved, agreeing]),
);
process.exitCode = tallies.every(({ agreeing }) => agreeing === tests.length) ? 0 : 1;
