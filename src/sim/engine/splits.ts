import { type Instruction, leadsTo } from '../../isa/analysis/layout.ts';
import type { InstructionOf } from '../../isa/instructions.ts';
import type { CallStack } from '../../support/findings.ts';
import type { Mask } from '../../support/masks.ts';
import { inlineChain } from '../../support/source.ts';
import type { Frame } from './frame.ts';

/** A call in progress. It never changes, so observers may keep it. */
export interface Call {
  readonly frame: Frame;
  /** Where it was made. The kernel has none. */
  readonly site?: Position;
  readonly depth: number;
}

export interface Position {
  readonly call: Call;
  readonly pc: number;
}

export interface BarrierWait {
  readonly kind: 'barrier';
  readonly instruction: InstructionOf<'barrier'>;
  readonly id: number;
  readonly threads: number;
  /** Lanes whose predicate holds; for `and`, those whose predicate fails. */
  readonly votes: number;
}

export interface LaneWait {
  readonly kind: 'lanes';
  readonly instruction: InstructionOf<'lanes'>;
  readonly members: Mask;
}

/** Lanes that are at one instruction in one call. While they wait, `pc` is the instruction that they wait in. */
export interface WarpSplit extends Position {
  readonly lanes: Mask;
  readonly wait?: BarrierWait | LaneWait;
}

/** Splits that are made here all have one shape, which keeps the code that reads them fast. */
export const splitAt = (lanes: Mask, call: Call, pc: number, wait?: WarpSplit['wait']): WarpSplit => ({
  lanes,
  call,
  pc,
  wait,
});

export const instructionAt = ({ call, pc }: Position): Instruction => call.frame.routine.code[pc];

/** The calls that led to a position, outermost first, and then the position. */
export function positionsTo(position: Position): Position[] {
  const chain: Position[] = [];
  for (let at: Position | undefined = position; at; at = at.call.site) chain.push(at);
  return chain.reverse();
}

/** How many calls a stack shows at each end of a deep recursion. */
const INNERMOST_CALLS = 64;
const OUTERMOST_CALLS = 8;

/** Code that the linker made up has no line, and is left out. */
export function stackOf(position: Position): CallStack {
  return positionsTo(position)
    .reverse()
    .filter((_, i, all) => i < INNERMOST_CALLS || i >= all.length - OUTERMOST_CALLS)
    .flatMap((at) => inlineChain(instructionAt(at).location))
    .filter(({ library, line }) => !library || line > 0);
}

/** The two positions in the outermost call in which they differ, or in the innermost if they do not. */
function fork(a: Position, b: Position): [Position, Position] {
  if (a.call === b.call) return [a, b];
  const [left, right] = [positionsTo(a), positionsTo(b)];
  const last = Math.min(left.length, right.length) - 1;
  let i = 0;
  while (i < last && left[i].pc === right[i].pc && left[i].call.frame === right[i].call.frame) i++;
  return [left[i], right[i]];
}

/** Orders positions as the code is laid out, with a callee's code in place of its call. Zero if they are the same. */
export function comparePositions(a: Position, b: Position): number {
  if (a.call === b.call) return a.pc - b.pc;
  const [left, right] = fork(a, b);
  if (left.call.frame === right.call.frame) return left.pc - right.pc || a.call.depth - b.call.depth;
  return left.call.frame.routine.fn.name < right.call.frame.routine.fn.name ? -1 : 1;
}

/** Where in `position`'s own call the `other` lanes are, if they are in it or below it. */
export function pcInCallOf(position: Position, other: Position): number | undefined {
  const [left, right] = fork(position, other);
  return left === position && left.call.frame === right.call.frame ? right.pc : undefined;
}

/** Whether lanes at `behind` may still come to `ahead`, so that those there wait for them. */
function isAwaitedBy(behind: Position, ahead: Position): boolean {
  const [from, to] = fork(behind, ahead);
  return from.call.frame === to.call.frame && leadsTo(from.call.frame.routine.code, from.pc, to.pc);
}

/** Several times as fast as `splice` on the short lists that every turn changes. */
export function removeFrom<Item>(list: Item[], item: Item): void {
  let index = 0;
  while (index < list.length && list[index] !== item) index++;
  for (; index < list.length - 1; index++) list[index] = list[index + 1];
  list.pop();
}

const NOBODY: readonly Mask[] = [];

/**
 * Lanes that wait for each other wherever their paths meet. The earliest split runs, which brings
 * them together at a branch's post-dominator, or sooner. The later splits are the reconvergence stack.
 */
export class ConvergenceGroup {
  /** Lanes that were chosen to take their side of a branch first, innermost branch first. */
  ahead: readonly Mask[] = NOBODY;

  /** @param splits earliest first. */
  constructor(public splits: WarpSplit[] = []) {}

  get lanes(): Mask {
    return this.splits.reduce((lanes, split) => lanes | split.lanes, 0n);
  }

  /** Makes it a new group of one split. */
  restart(split: WarpSplit): void {
    if (this.splits.length > 0) this.splits = [];
    this.splits.push(split);
    this.ahead = NOBODY;
  }

  /** Joins the lanes to any that are ready at the same place. */
  add(split: WarpSplit): void {
    const { splits } = this;
    let index = 0;
    for (; index < splits.length; index++) {
      const order = comparePositions(split, splits[index]);
      if (order < 0) break;
      if (order === 0 && !split.wait && !splits[index].wait) {
        splits[index] = splitAt(split.lanes | splits[index].lanes, splits[index].call, split.pc);
        return;
      }
    }
    if (index === splits.length) splits.push(split);
    else splits.splice(index, 0, split);
  }

  remove(split: WarpSplit): void {
    removeFrom(this.splits, split);
  }

  /** The earliest split that is not waiting, unless another was let ahead and is still free to go. */
  next(): WarpSplit | undefined {
    const { splits } = this;
    const chosen = this.ahead === NOBODY ? undefined : this.nextAhead();
    if (chosen) return chosen;
    for (let i = 0; i < splits.length; i++) if (splits[i].wait === undefined) return splits[i];
    return undefined;
  }

  private nextAhead(): WarpSplit | undefined {
    for (; this.ahead.length > 0; this.ahead = this.ahead.slice(1)) {
      const chosen = this.splits.find((split) => (split.lanes & this.ahead[0]) !== 0n && this.mayGoFirst(split));
      if (chosen) return chosen;
    }
    return undefined;
  }

  mayGoFirst(split: WarpSplit): boolean {
    const behind = this.splits.slice(0, this.splits.indexOf(split));
    return !split.wait && !behind.some((other) => !other.wait && isAwaitedBy(other, split));
  }
}
