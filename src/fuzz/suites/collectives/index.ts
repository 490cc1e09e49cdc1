import { ELEMENT_TYPES, isDefinedOn } from '../../../collectives/algorithms/operators.ts';
import { KINDS, OPERATORS, TYPES } from '../../../collectives/device/wire.ts';
import type { DataCall } from '../../../collectives/engine/calls.ts';
import { blocksOf, hasRoot } from '../../../collectives/engine/extents.ts';
import { DEVICES } from '../../../sim/index.ts';
import { Random, STREAM } from '../../random.ts';
import type { Generated, Suite } from '../suite.ts';
import { type CallSpec, inputFor, resultsOf } from './oracle.ts';
import { type CollectiveProgram, collectivePrograms, type Draft } from './program.ts';

const KERNEL = 'fuzz/suites/collectives/device/script.ts';
const SOURCE = 'collectives-suite.ts';

/** One rank's buffers, as the calls add to them. */
interface Plan {
  readonly rows: number[];
  readonly input: number[];
  readonly output: number[];
}

function specOf(
  { kind, root, count, type, operator }: Draft,
  ranks: number,
): Required<Omit<CallSpec, 'type'>> & CallSpec {
  const common = { kind: kind.replace('With', ''), root: hasRoot(kind) ? root % ranks : 0, operator: 'add' } as const;
  if (/barrier/i.test(kind)) return { ...common, bytes: 0 };
  if (!kind.startsWith('reduce')) return { ...common, bytes: count };
  // The kernel's own operator adds.
  if (kind.endsWith('With')) return { ...common, bytes: count * ELEMENT_TYPES.u32.bytes, type: 'u32' };
  const bytes = count * ELEMENT_TYPES[type].bytes;
  return { ...common, bytes, type, operator: isDefinedOn(operator, type) ? operator : 'add' };
}

function addCall(draft: Draft, members: readonly Plan[], random: Random): void {
  const { kind, isOnPart, isBlocking, count, flags } = draft;
  const spec = specOf(draft, members.length);
  const sources = members.map((_, rank) => {
    const blocks = spec.bytes > 0 ? blocksOf(spec.kind as DataCall['kind'], members.length, rank === spec.root).src : 0;
    return inputFor(spec, blocks * spec.bytes, (limit) => random.below(limit));
  });
  const results = resultsOf(spec, sources);
  const flagsOrType = spec.type ? TYPES[spec.type] : flags.reduce((all, flag) => all | flag);
  for (const [rank, { rows, input, output }] of members.entries()) {
    rows.push(KINDS[kind], Number(isOnPart), Number(isBlocking), spec.root, output.length, input.length);
    rows.push(count, flagsOrType, OPERATORS[spec.operator]);
    input.push(...sources[rank]);
    output.push(...results[rank]);
  }
}

/** A rank that is in no part has rows too, which it passes over. */
function plansOf({ colors, calls }: CollectiveProgram): Plan[] {
  const random = new Random(0, 0, STREAM.program);
  const plans = colors.map((): Plan => ({ rows: [], input: [], output: [] }));
  const parts = [...new Set(colors)].map((color) => ({
    color,
    members: plans.filter((_, rank) => colors[rank] === color),
  }));
  for (const draft of calls) {
    if (!draft.isOnPart) addCall(draft, plans, random);
    else
      for (const { color, members } of parts)
        addCall(color < 0 ? { ...draft, kind: 'barrier' } : draft, members, random);
  }
  return plans;
}

function generate(program: CollectiveProgram, _: unknown, read: (path: string) => string): Generated {
  const { colors, calls, settings, device, warps } = program;
  const plans = plansOf(program);
  const perRank = (name: string, lists: readonly number[][]): object =>
    Object.fromEntries(lists.flatMap((data, rank) => (data.length > 0 ? [[`${name}@${rank}`, { data }]] : [])));
  const [rows, input, output] = (['rows', 'input', 'output'] as const).map((key) => plans.map((plan) => plan[key]));
  const room = (lists: readonly number[][]): number => Math.max(...lists.map(({ length }) => length));
  const names = calls.map(({ kind, isOnPart }) => `${kind}${isOnPart ? ' on each part of a split' : ''}`);
  const scenario = {
    about: `The calls are ${names.join(', then ')}.`,
    program: SOURCE,
    device,
    ranks: colors.length,
    collectives: settings,
    buffers: {
      rows: { type: 'u32', length: room(rows) },
      ...perRank('rows', rows),
      input: { type: 'u8', length: room(input) },
      ...perRank('input', input),
      output: { type: 'u8', length: room(output) },
      colors: { type: 'i32', data: colors },
    },
    launch: {
      kernel: 'script',
      grid: 1,
      block: 1 + (warps - 1) * DEVICES[device].lanes,
      args: ['rows', calls.length, 'output', 'input', Number(calls.some(({ isOnPart }) => isOnPart)), 'colors', warps],
    },
    expect: { buffers: perRank('output', output) },
  };
  return { scenario, files: { [SOURCE]: read(KERNEL) } };
}

export const COLLECTIVES_SUITE: Suite<CollectiveProgram> = {
  arbitrary: collectivePrograms,
  generate,
  runsPerProgram: 4,
  opening: { runs: 256, runsPerProgram: 2 },
};
