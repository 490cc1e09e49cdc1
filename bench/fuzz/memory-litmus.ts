// Usage: tsx bench/fuzz/memory-litmus.ts TESTS.json [NAME...]. docs/memory-model.md says where the tests come from.
import { readFileSync } from 'node:fs';
import { explore } from '../../src/fuzz/index.ts';
import { parseProgram } from '../../src/isa/text/parse.ts';
import { deviceOf } from '../../src/runner/device.ts';
import { prepare } from '../../src/runner/prepare.ts';
import { defineScenario } from '../../src/scenario/scenario.ts';
import { printTable } from '../support/figures.ts';

type Operand = number | string;
type Term = number | { thread: number; register: string } | { location: string };
type Expression = { and: Expression[] } | { or: Expression[] } | { eq: [Term, Term] } | { ne: [Term, Term] };

interface Operation extends Readonly<Partial<Record<'value' | 'compare' | 'left' | 'right', Operand>>> {
  readonly op: 'ld' | 'st' | 'atom' | 'red' | 'fence' | 'bar' | 'mov' | 'add' | 'label' | 'goto' | 'beq' | 'bne';
  readonly order?: string;
  readonly scope?: 'cta' | 'gpu' | 'sys';
  readonly location?: string;
  readonly dest?: string;
  readonly operation?: string;
  readonly mode?: string;
  readonly id?: number;
  readonly name?: string;
  readonly target?: string;
}

interface Test {
  readonly name: string;
  readonly threads: readonly { readonly cta: number; readonly gpu: number; readonly ops: readonly Operation[] }[];
  readonly init: Readonly<Record<string, number>>;
  readonly condition: { readonly quantifier: 'exists' | 'not-exists' | 'forall'; readonly expression: Expression };
  /** What the state in question needs. */
  readonly outcome: (typeof OUTCOMES)[number];
}

const OUTCOMES = ['sc', 'weak', 'load-buffering', 'forbidden'] as const;

/** Each thread is a warp of one lane. A scenario has one device, so where a test has several, each becomes a block. */
class Layout {
  readonly blocks: string[];
  readonly blockOf: number[];
  /** Locations, and then the registers that the condition names. */
  readonly words: string[];
  readonly scopes: Record<string, string>;
  readonly isFaithful: boolean;

  constructor({ threads, init, condition }: Test) {
    const gpus = new Set(threads.map(({ gpu }) => gpu)).size;
    const names = threads.map(({ gpu, cta }) => (gpus > 1 ? `${gpu}` : `${cta}`));
    this.blocks = [...new Set(names)];
    this.blockOf = names.map((name) => this.blocks.indexOf(name));
    const sharesDevice = gpus > 1 && new Set(threads.map(({ gpu, cta }) => `${gpu} ${cta}`)).size > gpus;
    this.scopes = { cta: 'block', gpu: gpus > 1 ? 'block' : 'device', sys: 'system' };
    this.isFaithful =
      !sharesDevice || threads.every(({ ops }) => ops.every(({ scope, op }) => scope !== 'cta' && op !== 'bar'));
    this.words = [
      ...new Set([...Object.keys(init), ...termsOf(condition.expression).flatMap((term) => wordOf(term) ?? [])]),
    ];
  }

  addressOf(word: string): string {
    return `[%memory + ${4 * this.words.indexOf(word)}]`;
  }
}

const wordOf = (term: Term): string | undefined =>
  typeof term === 'number' ? undefined : 'location' in term ? term.location : `t${term.thread}_${term.register}`;

function termsOf(expression: Expression): Term[] {
  const [operands] = Object.values(expression);
  return 'and' in expression || 'or' in expression ? (operands as Expression[]).flatMap(termsOf) : (operands as Term[]);
}

function holds(expression: Expression, read: (term: Term) => number): boolean {
  if ('and' in expression) return expression.and.every((part) => holds(part, read));
  if ('or' in expression) return expression.or.some((part) => holds(part, read));
  const [left, right] = termsOf(expression).map(read);
  return (left === right) === 'eq' in expression;
}

function threadLines({ threads }: Test, thread: number, layout: Layout): string[] {
  const own = (name: Operand | undefined): string => (typeof name === 'number' ? `${name}` : `%t${thread}_${name}`);
  const lines = threads[thread].ops.flatMap((operation, index): string | string[] => {
    const { op, order, scope = 'sys', location = '', dest = 'unused', value, compare, left, right, id } = operation;
    const how = `${order === 'sc' ? 'seq_cst' : order} ${layout.scopes[scope]}`;
    const atomic = order === 'weak' ? '' : ` atomic ${how}`;
    const [word, target, next] = [
      layout.addressOf(location),
      `t${thread}_${operation.target}`,
      `t${thread}_after${index}`,
    ];
    const update = `atomic.${operation.operation === 'exch' ? 'exchange' : operation.operation}.global.b32`;
    const operands = [...(compare === undefined ? [] : [compare]), value].map(own).join(', ');
    const meeting = threads.filter(
      ({ ops }, other) =>
        layout.blockOf[other] === layout.blockOf[thread] && ops.some((one) => one.op === 'bar' && one.id === id),
    );
    const branch = (test: string): string[] => [
      `%taken = ${test}.i32 ${own(left)}, ${own(right)}`,
      `branch %taken, ${target}, ${next}`,
      `${next}:`,
    ];
    return {
      ld: `${own(dest)} = load.global.b32 ${word}${atomic}`,
      st: `store.global.b32 ${word}, ${own(value)}${atomic}`,
      atom: `${own(dest)} = ${update} ${word}, ${operands} ${how}`,
      red: `${own(dest)} = ${update} ${word}, ${operands} ${how}`,
      fence: `fence ${how}`,
      bar: `barrier.${operation.mode} ${id}, ${meeting.length}`,
      mov: `${own(dest)} = add.i32 ${own(value)}, 0`,
      add: `${own(dest)} = add.i32 ${own(left)}, ${own(right)}`,
      label: [`jump t${thread}_${operation.name}`, `t${thread}_${operation.name}:`],
      goto: [`jump ${target}`, `${next}:`],
      beq: branch('eq'),
      bne: branch('ne'),
    }[op];
  });
  const results = layout.words.filter((word) => word.startsWith(`t${thread}_`));
  const registers = new Set([...results.map((word) => `%${word}`), ...(lines.join(' ').match(/%t\d+_r\w*/g) ?? [])]);
  return [
    `t${thread}:`,
    ...[...registers].map((register) => `${register} = add.i32 0, 0`),
    ...lines,
    ...results.map((word) => `store.global.b32 ${layout.addressOf(word)}, %${word}`),
    'exit',
  ];
}

function programOf(test: Test, layout: Layout): string {
  const { blockOf } = layout;
  const dispatch = blockOf.flatMap((block, thread) => [
    `%mine = eq.i32 %id, ${16 * block + blockOf.slice(0, thread).filter((other) => other === block).length}`,
    `branch %mine, t${thread}, not${thread}`,
    `not${thread}:`,
  ]);
  const id = [
    '%block = special ctaid.x',
    '%thread = special tid.x',
    '%id = mul.i32 %block, 16',
    '%id = add.i32 %id, %thread',
  ];
  const body = [...id, ...dispatch, 'exit', ...blockOf.flatMap((_, thread) => threadLines(test, thread, layout))];
  return ['simt 1', 'kernel litmus(%memory: pointer global) {', ...body, '}'].join('\n');
}

/** Whether the state in question is reached, or why the search did not finish. */
async function reaches(test: Test, layout: Layout): Promise<boolean | string> {
  const program = parseProgram(programOf(test, layout), 'litmus.simt');
  const block = Math.max(...layout.blockOf.map((one) => layout.blockOf.filter((other) => other === one).length));
  const written = {
    program: 'litmus.simt',
    device: { base: 'h100', lanes: 1 },
    buffers: { memory: { type: 'i32', data: layout.words.map((word) => test.init[word] ?? 0) } },
    launch: { kernel: 'litmus', grid: layout.blocks.length, block, args: ['memory'] },
  };
  const scenario = defineScenario(written, test.name);
  const prepared = await prepare(scenario, deviceOf(scenario), {
    compile: async () => [program],
    source: () => undefined,
  });
  const [buffer] = prepared.buffers.values();
  const { quantifier, expression } = test.condition;
  let isReached = false;
  const { verdict } = explore(prepared, {
    checks: 'basic',
    shrinks: false,
    shouldStop: () => isReached,
    onEnd(runner) {
      const words = new Int32Array(runner.bytes(buffer).slice().buffer);
      const read = (term: Term): number =>
        typeof term === 'number' ? term : words[layout.words.indexOf(wordOf(term) as string)];
      isReached ||= holds(expression, read) !== (quantifier === 'forall');
    },
  });
  return isReached || (verdict !== 'ok' && verdict);
}

const [file, ...names] = process.argv.slice(2);
const tests: Test[] = JSON.parse(readFileSync(file, 'utf8'));
const tallies = OUTCOMES.map((outcome) => ({ outcome, tests: 0, reached: 0 }));
for (const test of tests.filter(({ name }) => names.length === 0 || names.includes(name))) {
  const layout = new Layout(test);
  const answer = layout.isFaithful ? await reaches(test, layout) : 'needs several devices';
  const tally = tallies[OUTCOMES.indexOf(test.outcome)];
  tally.tests++;
  tally.reached += Number(answer === true);
  const expected = test.outcome === 'sc' || test.outcome === 'weak';
  // Two tests have barriers that never open, so no run of theirs ends.
  const neverEnds = answer === 'deadlock' && test.outcome === 'forbidden';
  if (answer === expected || neverEnds || (answer === true && test.outcome === 'load-buffering')) continue;
  console.log(`${test.name} (${test.outcome}): ${answer === true ? 'reached' : answer || 'not reached'}`);
  process.exitCode = 1;
}
printTable(
  ['Outcome', 'Tests', 'Reached'],
  tallies.map(({ outcome, tests, reached }) => [outcome, tests, reached]),
);
