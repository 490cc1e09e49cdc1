import { type Instruction, nextPcs } from '../../isa/analysis/layout.ts';
import { effectsOf, endsBlock, isPure } from '../../isa/effects.ts';
import type { CostTable } from '../costs/table.ts';
import { isRenaming } from './facts.ts';
import type { Loop } from './loops.ts';

/**
 * Code that is scheduled as a whole: blocks that follow each other, with short branches turned into
 * predicates. Lanes enter it at its start. A warp pays for all of it, whichever sides they take.
 */
export interface SchedulingRegion {
  readonly start: number;
  readonly end: number;
  /** The innermost one around it. */
  readonly loop?: Loop;
  /** The pcs of the branches that became predicates, each with the end of its last side. */
  readonly predicated: ReadonlyMap<number, number>;
  /** If it is the whole of a loop that gets unrolled, how many rounds are scheduled together. Otherwise 1. */
  readonly rounds: number;
  /** Of the body of a loop that tests first: the test, from `loop.start` to here, is repeated at its end instead. */
  readonly rotated: boolean;
}

/** A loop's test and its branch, which unrolling does not repeat. */
const LOOP_OVERHEAD = 2;

function endsRegion(instruction: Instruction): boolean {
  if (instruction.kind === 'lanes') return instruction.operation === 'sync';
  return effectsOf(instruction).waitsFor !== undefined;
}

/** About how many machine instructions the instructions become, once moves and address arithmetic are folded. */
function sizeOf(instructions: readonly Instruction[], costs: CostTable): number {
  const size = (instruction: Instruction): number => {
    if (instruction.kind !== 'compute') return Number(instruction.kind !== 'symbol' && instruction.kind !== 'jump');
    if (isRenaming(instruction) || instruction.opcode.startsWith('shl.')) return 0;
    const sequence =
      costs.sequences[instruction.opcode.replace('rem', 'div') + (instruction.approximate ? '.approximate' : '')];
    if (!sequence) return 1;
    return instruction.args[1]?.kind === 'immediate' ? 2 : sequence.slots;
  };
  return instructions.reduce((total, instruction) => total + size(instruction), 0);
}

/** The pc of the instruction that decides where lanes go from the region. */
export const exitOf = ({ start, end, rotated }: SchedulingRegion): number => (rotated ? start : end) - 1;

/** Cuts a routine's code into regions, on demand. */
export class Regions {
  /** By pc, how many jumps and branches lead there. */
  private readonly entries: Uint16Array;

  constructor(
    private readonly code: readonly Instruction[],
    private readonly loops: readonly Loop[],
    private readonly costs: CostTable,
    private readonly implied: ReadonlySet<Instruction>,
  ) {
    this.entries = new Uint16Array(code.length);
    for (const [pc, instruction] of code.entries())
      if (endsBlock(instruction)) for (const next of nextPcs(instruction, pc)) this.entries[next]++;
  }

  from(start: number): SchedulingRegion {
    const { code } = this;
    const predicated = new Map<number, number>();
    let last = this.lastStepFrom(start);
    for (;;) {
      if (this.onlyTraps(last)) {
        predicated.set(last, last + 1);
        last = this.lastStepFrom(last + 1);
        continue;
      }
      const sidesEnd = this.predicableSides(last);
      const edges = sidesEnd === undefined ? 1 : 2;
      if (sidesEnd !== undefined) {
        predicated.set(last, sidesEnd);
        last = sidesEnd - 1;
      }
      const instruction = code[last];
      const fallsThrough =
        instruction.kind === 'jump' && instruction.target === last + 1 && this.entries[last + 1] === edges;
      if (!fallsThrough || code[last + 1].kind === 'latch') break;
      last = this.lastStepFrom(last + 1);
    }
    const loop = this.loops.find((candidate) => candidate.start <= start && start < candidate.latch);
    const closes = loop?.latch === last + 1;
    const rotated = closes && code[last].kind === 'jump' && this.isOnlyTest(loop, start);
    const exit = code[rotated ? start - 1 : last];
    const rounds = rotated || (closes && loop.start === start) ? this.unrolling(loop, exit) : 1;
    return { start, end: last + 1, loop, predicated, rounds, rotated };
  }

  /** Whether all that the loop does before `pc` is to compute whether to leave. */
  private isOnlyTest(loop: Loop, pc: number): boolean {
    const instructions = this.code.slice(loop.start, pc);
    const branch = instructions.pop();
    return (
      branch?.kind === 'branch' && Math.max(branch.ifTrue, branch.ifFalse) > loop.latch && instructions.every(isPure)
    );
  }

  private lastStepFrom(start: number): number {
    let pc = start;
    while (!endsBlock(this.code[pc]) && (!endsRegion(this.code[pc]) || this.implied.has(this.code[pc]))) pc++;
    return pc;
  }

  /** Whether the instruction is a branch that either traps or goes straight on. It becomes a predicated trap. */
  private onlyTraps(pc: number): boolean {
    const { code } = this;
    const branch = code[pc];
    if (branch.kind !== 'branch' || Math.min(branch.ifTrue, branch.ifFalse) !== pc + 1) return false;
    const traps = code[Math.max(branch.ifTrue, branch.ifFalse)].kind === 'trap';
    return traps && this.entries[pc + 1] === 1 && code[pc + 1].kind !== 'latch';
  }

  /** If the instruction is a branch with one or two short sides that meet again, where those end. */
  private predicableSides(pc: number): number | undefined {
    const instruction = this.code[pc];
    if (instruction.kind !== 'branch' || Math.min(instruction.ifTrue, instruction.ifFalse) !== pc + 1) return undefined;
    const far = Math.max(instruction.ifTrue, instruction.ifFalse);
    const first = this.shortSide(pc + 1);
    if (!first || first.join === far) return first?.end;
    const second = first.end === far ? this.shortSide(far) : undefined;
    return second?.join === first.join ? second.end : undefined;
  }

  private shortSide(start: number): { end: number; join: number } | undefined {
    const end = this.lastStepFrom(start) + 1;
    const instruction = this.code[end - 1];
    if (this.entries[start] !== 1 || instruction.kind !== 'jump') return undefined;
    const instructions = this.code.slice(start, end);
    const short = sizeOf(instructions, this.costs) <= this.costs.backEnd.predicationLimit;
    return short && !instructions.some(({ kind }) => kind === 'fence') ? { end, join: instruction.target } : undefined;
  }

  /** How many rounds of a loop of one region are scheduled together. */
  private unrolling(loop: Loop, exit: Instruction): number {
    const { unroll, unrollLimit, runtimeUnrollLimit } = this.costs.backEnd;
    const { body } = loop;
    const test = exit.kind === 'branch' && !exit.rolled ? loop.definition(exit.condition) : undefined;
    const stride = loop.strideTestedBy(test);
    if (test?.kind !== 'compute' || stride === undefined) return 1;
    const size = sizeOf(body, this.costs);
    // ptxas leaves a loop with an atomic rolled if its lanes may leave at different times.
    const staysRolled = body.some(({ kind }) => kind === 'atomic') && !loop.facts.isUniform(test.dest);
    if (!test.opcode.startsWith('eq.')) return size <= unrollLimit && !staysRolled ? unroll : 1;
    // This is how clang ends a loop whose count it knows, and ptxas leaves such loops alone. Clang has unrolled it
    // too, unless it calls a maths function, whose size clang knows only when the vendor's library is linked.
    if (Math.abs(stride) !== 1 || body.some(({ kind }) => kind === 'lanes')) return 1;
    return [8, 4, 2].find((count) => (size - LOOP_OVERHEAD) * count + LOOP_OVERHEAD <= runtimeUnrollLimit) ?? 1;
  }
}
