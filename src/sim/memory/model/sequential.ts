import type { CodeAgent } from '../../engine/code-agent.ts';
import { CONTROL } from '../../engine/control.ts';
import type { Access } from '../../events/observer.ts';
import type { Choose } from '../../schedule/scheduler.ts';
import type { Arena } from '../arena.ts';
import type { MemoryModel } from './model.ts';

const DEFAULT_CHOICE: Choose = () => 0;

/** Sequential consistency: a load sees the latest store. All that is left to choose is the order of one instruction's lanes. */
export class SequentialMemory implements MemoryModel {
  readonly isInlined: boolean;

  constructor(
    private readonly arena: Arena,
    private readonly choose?: Choose,
  ) {
    this.isInlined = !choose && !arena.shared;
  }

  load(): void {}

  /** Where lanes store different values to one address, sends all but the chosen one to the sink. */
  store({ agent, call, instruction, lanes, addresses }: Access<CodeAgent>): void {
    if (instruction.kind !== 'store' || lanes.length === 1) return;
    // The lanes store one after another, and a real thread must not see a loser's value go by.
    const isWatched = this.arena.shared && (instruction.atomic || instruction.volatile);
    const choose = this.choose ?? (isWatched ? DEFAULT_CHOICE : undefined);
    if (!choose) return;
    const values = instruction.values.map((value) => call.frame.row(value));
    const rivalsAt = new Map<number, number[]>();
    for (const lane of lanes) rivalsAt.get(addresses[lane])?.unshift(lane) ?? rivalsAt.set(addresses[lane], [lane]);
    const agree = (a: number, b: number): boolean =>
      values.every((row) => row.low(a) === row.low(b) && row.high(a) === row.high(b));
    for (const rivals of rivalsAt.values()) {
      const distinct = rivals.filter((lane) => rivals.find((other) => agree(lane, other)) === lane);
      if (distinct.length === 1) continue;
      const winner = distinct[choose('winner', distinct.length, agent)];
      for (const lane of rivals) if (lane !== winner) addresses[lane] = CONTROL.sink;
    }
  }

  /** Lanes that swap one word go in ascending order, as on an H100, but need not. */
  atomic({ agent, instruction, lanes, addresses }: Access<CodeAgent>): void {
    if (!this.choose || instruction.kind !== 'atomic') return;
    if (instruction.operation !== 'cas' && instruction.operation !== 'exchange') return;
    if (new Set(lanes.map((lane) => addresses[lane])).size === lanes.length) return;
    this.arena.u32[CONTROL.firstLane / 4] = lanes[this.choose('winner', lanes.length, agent)];
  }

  fence(): void {}

  digest(): void {}
}
