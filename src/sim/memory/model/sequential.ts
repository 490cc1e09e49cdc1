import type { Atomicity, AtomicOperation, InstructionOf } from '../../../isa/instructions.ts';
import type { Digest } from '../../../support/digest.ts';
import type { CodeAgent } from '../../engine/code-agent.ts';
import { CONTROL } from '../../engine/control.ts';
import type { Routine } from '../../engine/routine.ts';
import type { Access } from '../../events/observer.ts';
import type { Choose } from '../../schedule/scheduler.ts';
import type { Arena } from '../arena.ts';
import type { MemoryModel } from './model.ts';

const DEFAULT_CHOICE: Choose = () => 0;
const ORDERED_OPERATIONS: readonly AtomicOperation[] = ['nand', 'inc', 'dec', 'fadd', 'fsub'];

/** Sequential consistency: a load sees the latest store. All that is left to choose is the order of one instruction's lanes. */
export class SequentialMemory implements MemoryModel {
  readonly isInlined: boolean;

  constructor(
    private readonly arena: Arena,
    private readonly choose?: Choose,
  ) {
    this.isInlined = !choose && !arena.shared;
  }

  load(_access: Access<CodeAgent>): void {}

  /** Where lanes store different values to one address, sends all but the chosen one to the sink. */
  store(access: Access<CodeAgent>): void {
    const { agent, call, instruction, lanes, addresses, stride } = access;
    if (instruction.kind !== 'store' || lanes.length === 1 || stride) return;
    // The lanes store one after another, and a real thread must not see a loser's value go by.
    const isWatched = this.arena.shared && (instruction.atomic || instruction.volatile);
    const choose = this.choose ?? (isWatched ? DEFAULT_CHOICE : undefined);
    if (!choose) return;
    if (isAscending(access)) return;
    const values = instruction.values.map((value) => call.frame.row(value));
    const agree = (a: number, b: number): boolean =>
      values.every((row) => row.low(a) === row.low(b) && row.high(a) === row.high(b));
    for (const rivals of lanesByAddress(access).values()) {
      rivals.reverse();
      const distinct = rivals.filter((lane) => rivals.find((other) => agree(lane, other)) === lane);
      if (distinct.length === 1) continue;
      const winner = distinct[choose('winner', distinct.length, agent)];
      for (const lane of rivals) if (lane !== winner) addresses[lane] = CONTROL.sink;
    }
  }

  /** Lanes that update one word go in ascending order, as on an H100, but may start from any of them. */
  atomic({ agent, call, pc, instruction, lanes, addresses }: Access<CodeAgent>): void {
    if (!this.choose || instruction.kind !== 'atomic' || lanes.length === 1) return;
    const isSwap = instruction.operation === 'cas' || instruction.operation === 'exchange';
    if (!isSwap && !showsOrder(instruction, call.frame.routine, pc)) return;
    if (new Set(lanes.map((lane) => addresses[lane])).size === lanes.length) return;
    this.arena.u32[CONTROL.firstLane / 4] = lanes[this.choose(isSwap ? 'winner' : 'first', lanes.length, agent)];
  }

  fence(_agent: CodeAgent, _lanes: readonly number[], _atomic: Atomicity): void {}

  digest(_digest: Digest): void {}
}

const orderShown = new WeakMap<object, boolean>();

/** Whether the order of an atomic's lanes can be told afterwards: its result is used, or its operation does not commute. */
function showsOrder(instruction: InstructionOf<'atomic'>, { liveness }: Routine, pc: number): boolean {
  const { operation, dest } = instruction;
  const shows =
    orderShown.get(instruction) ?? (ORDERED_OPERATIONS.includes(operation) || liveness.before(pc + 1).has(dest.id));
  orderShown.set(instruction, shows);
  return shows;
}

/** Then no two lanes have one address. */
function isAscending({ lanes, addresses }: Access<CodeAgent>): boolean {
  for (let i = 1; i < lanes.length; i++) if (addresses[lanes[i]] <= addresses[lanes[i - 1]]) return false;
  return true;
}

export function lanesByAddress({ lanes, addresses }: Access<CodeAgent>): Map<number, number[]> {
  const groups = new Map<number, number[]>();
  let group: number[] = [];
  for (const lane of lanes) {
    if (group.length === 0 || addresses[lane] !== addresses[group[0]]) {
      group = groups.get(addresses[lane]) ?? [];
      if (group.length === 0) groups.set(addresses[lane], group);
    }
    group.push(lane);
  }
  return groups;
}
