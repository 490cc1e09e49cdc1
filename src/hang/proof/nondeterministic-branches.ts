import { regionOf } from '../../isa/analysis/joins.ts';
import { type Instruction, nextPcs } from '../../isa/analysis/layout.ts';
import { definedBy, usedBy } from '../../isa/analysis/liveness.ts';
import { effectsOf } from '../../isa/effects.ts';
import type { InstructionOf } from '../../isa/instructions.ts';
import type { Register } from '../../isa/operands.ts';
import { type Access, instructionAt, type Position, positionsTo, type Routine } from '../../sim/index.ts';
import { backOffAt, plainLocalOf } from './back-off.ts';
import type { Choices } from './choices.ts';
import { Escape, type Trace, wordsOf } from './probe.ts';
import type { Slice } from './slice.ts';

/** The code from a branch to where its sides first meet, within one round of the loop around it. */
interface Conditional {
  readonly branch: InstructionOf<'branch'>;
  readonly routine: Routine;
  readonly pcs: ReadonlySet<number>;
  readonly join: number;
  /** The registers that it sets for later code, with what they have held at the join, and the words that it has written. */
  readonly results: ReadonlyMap<Register, Set<bigint>>;
  readonly written: Set<number>;
}

function conditionalAt(routine: Routine, branchPc: number): Conditional | undefined {
  const { code } = routine;
  const branch = code[branchPc];
  if (branch.kind !== 'branch' || branch.condition.kind !== 'register' || backOffAt(routine, branchPc))
    return undefined;
  const staysInRound = (pc: number): boolean => nextPcs(code[pc], pc).every((next) => next > branchPc);
  const { pcs, join } = regionOf(code, branchPc, 'crossing', staysInRound) ?? {};
  if (!pcs || join === undefined) return undefined;
  const live = routine.liveness.before(join);
  const results = [...pcs].flatMap((pc) => definedBy(code[pc])).filter(({ id }) => live.has(id));
  return {
    branch,
    routine,
    pcs,
    join,
    results: new Map(results.map((result) => [result, new Set()])),
    written: new Set(),
  };
}

/** Whether it makes a lane's way through a conditional depend on which other lanes go with it. */
const involvesOthers = (instruction: Instruction): boolean =>
  effectsOf(instruction).convergent || instruction.kind === 'latch';

/** A local that only the conditional uses, or one of a function that it calls, is dead at the join. */
function isScratch({ routine, pcs }: Conditional, { call, instruction }: Access): boolean {
  const local = plainLocalOf(instruction, call.frame.routine);
  if (local === undefined) return false;
  if (call.frame.routine !== routine) return true;
  return routine.code.every((other, pc) => pcs.has(pc) || plainLocalOf(other, routine) !== local);
}

/**
 * Branches such as `if (++polls % 1000 === 0) stalls++`, which are sent both ways whatever their
 * condition, so that it need not be part of a state. That covers any division of the lanes too, as
 * long as each lane comes to the join with nothing relevant changed. One that fails this is ruled out.
 */
export class NondeterministicBranches {
  private readonly known = new Map<Instruction, Conditional | undefined>();
  private readonly inUse: Conditional[] = [];
  private latest?: Position;

  /** @param ruledOut grows, and the proof must then start afresh. */
  constructor(
    private readonly ruledOut: Set<Instruction>,
    private readonly choices: Choices,
  ) {}

  has(instruction: Instruction): boolean {
    return this.known.get(instruction) !== undefined;
  }

  /** Before each instruction. */
  steer(position: Position, lanes: readonly number[]): void {
    const branch = this.conditionalFor(position)?.branch;
    if (branch?.condition.kind !== 'register') return;
    const goesLater = this.choices.choose(2) === 0;
    position.call.frame.fill(branch.condition, BigInt(branch.ifTrue > branch.ifFalse === goesLater), lanes);
  }

  /** After `steer`. */
  check(position: Position, lanes: readonly number[], slice: Slice): void {
    const instruction = instructionAt(position);
    const { frame } = position.call;
    this.latest = position;
    if (involvesOthers(instruction) && !slice.isInBackOff(position)) this.ruleOut(this.around(position));
    for (const { routine, join, results } of this.inUse) {
      if (routine !== frame.routine || join !== position.pc) continue;
      for (const [result, values] of results) for (const lane of lanes) values.add(frame.row(result).get(lane));
    }
    const targets =
      instruction.kind === 'branch'
        ? lanes.map((lane) => (frame.low(instruction.condition, lane) === 0 ? instruction.ifFalse : instruction.ifTrue))
        : nextPcs(instruction, position.pc);
    const isLeft = ({ routine, pcs, join }: Conditional): boolean =>
      routine === frame.routine &&
      pcs.has(position.pc) &&
      (instruction.kind === 'return' || targets.some((pc) => pc > join));
    this.ruleOut(this.inUse.filter(isLeft));
  }

  /** After each step, once `slice` has taken it in. A write that changes nothing, as by adding zero, does not count. */
  review({ accesses }: Trace, slice: Slice, isChanged: (word: number) => boolean): void {
    for (const access of accesses) {
      for (const conditional of access.writes ? this.around(access) : []) {
        if (!isScratch(conditional, access)) for (const word of wordsOf(access)) conditional.written.add(word);
      }
    }
    const matters = ({ branch, routine, results, written }: Conditional): boolean =>
      usedBy(branch).some((condition) => slice.bitsOf(routine, condition) > 0) ||
      [...results].some(([result, values]) => values.size > 1 && slice.bitsOf(routine, result) > 0) ||
      [...written].some((word) => isChanged(word) && slice.hasWord(word));
    this.ruleOut(this.inUse.filter(matters));
  }

  /** Lanes that exit or fault within a conditional may only have done so for being sent there. */
  blameEscape(): void {
    const [innermost] = this.latest ? this.around(this.latest).slice(-1) : [];
    if (innermost) this.ruledOut.add(innermost.branch);
  }

  private conditionalFor(position: Position): Conditional | undefined {
    const instruction = instructionAt(position);
    if (instruction.kind !== 'branch' || this.ruledOut.has(instruction)) return undefined;
    if (!this.known.has(instruction)) {
      const conditional = conditionalAt(position.call.frame.routine, position.pc);
      this.known.set(instruction, conditional);
      if (conditional) this.inUse.push(conditional);
    }
    return this.known.get(instruction);
  }

  private around(position: Position): Conditional[] {
    const chain = positionsTo(position);
    return this.inUse.filter(({ routine, pcs }) =>
      chain.some((at) => at.call.frame.routine === routine && pcs.has(at.pc)),
    );
  }

  /** Only the innermost, which is the last to have been met: the others may be harmless without it. */
  private ruleOut(conditionals: readonly Conditional[]): void {
    if (conditionals.length === 0) return;
    this.ruledOut.add(conditionals[conditionals.length - 1].branch);
    this.latest = undefined;
    throw new Escape();
  }
}
