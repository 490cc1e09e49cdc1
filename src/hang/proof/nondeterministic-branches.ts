import { type Instruction, nextPcs } from '../../isa/analysis/layout.ts';
import { definedBy, usedBy } from '../../isa/analysis/liveness.ts';
import type { InstructionOf } from '../../isa/instructions.ts';
import type { Register } from '../../isa/operands.ts';
import { type Access, instructionAt, type Position, positionsTo, type Routine } from '../../sim/index.ts';
import { delayAt, plainLocalOf } from './back-off.ts';
import { Escape, type Trace, wordsOf } from './probe.ts';
import type { Slice } from './slice.ts';

/** The code from a branch to where its sides first meet, within one round of the loop around it. */
interface Aside {
  readonly branch: InstructionOf<'branch'>;
  readonly routine: Routine;
  readonly pcs: ReadonlySet<number>;
  readonly join: number;
  /** The registers that it sets for later code, with what they have held at the join, and the words that it has written. */
  readonly results: ReadonlyMap<Register, Set<bigint>>;
  readonly written: Set<number>;
}

/** What makes a lane's way through an aside depend on which other lanes go with it. */
const INVOLVES_OTHERS = new Set<Instruction['kind']>(['lanes', 'activemask', 'barrier', 'latch']);

function asideAt(routine: Routine, branchPc: number): Aside | undefined {
  const { code } = routine;
  const branch = code[branchPc];
  if (branch.kind !== 'branch' || branch.condition.kind !== 'register' || delayAt(routine, branchPc)) return undefined;
  const sides = [new Set([branch.ifTrue]), new Set([branch.ifFalse])];
  const pcs = new Set<number>();
  for (let pc = branchPc + 1; pc < code.length; pc++) {
    const arriving = sides.filter((side) => side.has(pc));
    if (arriving.length === 2) {
      const live = routine.liveness.before(pc);
      const results = [...pcs].flatMap((at) => definedBy(code[at])).filter(({ id }) => live.has(id));
      return {
        branch,
        routine,
        pcs,
        join: pc,
        results: new Map(results.map((result) => [result, new Set()])),
        written: new Set(),
      };
    }
    if (arriving.length === 0) continue;
    pcs.add(pc);
    for (const next of nextPcs(code[pc], pc)) {
      if (next <= branchPc) return undefined;
      arriving[0].add(next);
    }
  }
  return undefined;
}

/** A local that only the aside uses, or one of a function that it calls, is dead at the join. */
function isScratch({ routine, pcs }: Aside, { call, instruction }: Access): boolean {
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
  /** The ways taken in the present step: 0 is the side that lies later. */
  private ways: number[] = [];
  private asked = 0;
  private readonly known = new Map<Instruction, Aside | undefined>();
  private readonly inUse: Aside[] = [];
  private latest?: Position;

  /** @param ruledOut grows, and the proof must then start afresh. */
  constructor(private readonly ruledOut: Set<Instruction>) {}

  has(instruction: Instruction): boolean {
    return this.known.get(instruction) !== undefined;
  }

  /** Calls `step` once for each combination of ways that it can take. */
  forEachWay(step: () => void): void {
    do {
      this.asked = 0;
      step();
      this.ways = this.ways.slice(0, this.ways.lastIndexOf(0) + 1);
      if (this.ways.length > 0) this.ways[this.ways.length - 1] = 1;
    } while (this.ways.length > 0);
  }

  /** Before each instruction. Unless it `explores`, lanes go the first way of the asides that are known. */
  steer(position: Position, lanes: readonly number[], explores: boolean): void {
    const branch = (explores ? this.asideFor(position) : this.known.get(instructionAt(position)))?.branch;
    if (branch?.condition.kind !== 'register') return;
    if (explores) this.ways[this.asked] ??= 0;
    const goesLater = !explores || this.ways[this.asked++] === 0;
    position.call.frame.fill(branch.condition, BigInt(branch.ifTrue > branch.ifFalse === goesLater), lanes);
  }

  /** After `steer`. */
  check(position: Position, lanes: readonly number[], slice: Slice): void {
    const instruction = instructionAt(position);
    const { frame } = position.call;
    this.latest = position;
    if (INVOLVES_OTHERS.has(instruction.kind) && !slice.isInDelay(position)) this.ruleOut(this.around(position));
    for (const { routine, join, results } of this.inUse) {
      if (routine !== frame.routine || join !== position.pc) continue;
      for (const [result, values] of results) for (const lane of lanes) values.add(frame.row(result).get(lane));
    }
    const targets =
      instruction.kind === 'branch'
        ? lanes.map((lane) => (frame.low(instruction.condition, lane) === 0 ? instruction.ifFalse : instruction.ifTrue))
        : nextPcs(instruction, position.pc);
    const isLeft = ({ routine, pcs, join }: Aside): boolean =>
      routine === frame.routine &&
      pcs.has(position.pc) &&
      (instruction.kind === 'return' || targets.some((pc) => pc > join));
    this.ruleOut(this.inUse.filter(isLeft));
  }

  /** After each step, once `slice` has taken it in. A write that changes nothing, as by adding zero, does not count. */
  review({ accesses }: Trace, slice: Slice, isChanged: (word: number) => boolean): void {
    for (const access of accesses) {
      for (const aside of access.writes ? this.around(access) : []) {
        if (!isScratch(aside, access)) for (const word of wordsOf(access)) aside.written.add(word);
      }
    }
    const matters = ({ branch, routine, results, written }: Aside): boolean =>
      usedBy(branch).some((condition) => slice.bitsOf(routine, condition) > 0) ||
      [...results].some(([result, values]) => values.size > 1 && slice.bitsOf(routine, result) > 0) ||
      [...written].some((word) => isChanged(word) && slice.hasWord(word));
    this.ruleOut(this.inUse.filter(matters));
  }

  /** Lanes that exit or fault within an aside may only have done so for being sent there. */
  blameEscape(): void {
    const [innermost] = this.latest ? this.around(this.latest).slice(-1) : [];
    if (innermost) this.ruledOut.add(innermost.branch);
  }

  private asideFor(position: Position): Aside | undefined {
    const instruction = instructionAt(position);
    if (instruction.kind !== 'branch' || this.ruledOut.has(instruction)) return undefined;
    if (!this.known.has(instruction)) {
      const aside = asideAt(position.call.frame.routine, position.pc);
      this.known.set(instruction, aside);
      if (aside) this.inUse.push(aside);
    }
    return this.known.get(instruction);
  }

  private around(position: Position): Aside[] {
    const chain = positionsTo(position);
    return this.inUse.filter(({ routine, pcs }) =>
      chain.some((at) => at.call.frame.routine === routine && pcs.has(at.pc)),
    );
  }

  /** Only the innermost, which is the last to have been met: the others may be harmless without it. */
  private ruleOut(asides: readonly Aside[]): void {
    if (asides.length === 0) return;
    this.ruledOut.add(asides[asides.length - 1].branch);
    this.latest = undefined;
    throw new Escape();
  }
}
