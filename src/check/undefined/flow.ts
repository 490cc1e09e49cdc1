import type { Instruction } from '../../isa/analysis/layout.ts';
import { definedBy, usedBy } from '../../isa/analysis/liveness.ts';
import type { InstructionOf } from '../../isa/instructions.ts';
import type { Operand, Register } from '../../isa/operands.ts';
import { type AgentView, type Call, type Frame, instructionAt, type Observer, type Position } from '../../sim/index.ts';
import { lanesOf, type Mask, wordsOf } from '../../support/masks.ts';
import { LaneTaints } from './lane-taints.ts';
import { matrixResults } from './matrices.ts';
import { isUndecided } from './propagate.ts';
import { resultTaints } from './results.ts';
import { decidingOperands, TaintedRegisters } from './taint.ts';
import type { Uses } from './uses.ts';

/** By the first instruction of a stretch, the ids of the registers that it reads or writes. */
const mentions = new WeakMap<Instruction, ReadonlySet<number>>();

function mentionedIn(code: readonly Instruction[], start: number, end: number): ReadonlySet<number> {
  const known = mentions.get(code[start]);
  if (known) return known;
  const ids = new Set(code.slice(start, end).flatMap((one) => [...usedBy(one), ...definedBy(one)].map(({ id }) => id)));
  mentions.set(code[start], ids);
  return ids;
}

/** Follows undefined values through registers. A warp is traced only for as long as it holds one. */
export class Flow implements Observer {
  readonly screens = true;
  private readonly warps = new Map<AgentView, TaintedRegisters>();
  private taintedWarps = 0;

  /** @param onTaint is called before a warp gets its first undefined value. Until then this needs no events. */
  constructor(
    private readonly uses: Uses,
    private readonly onTaint: () => void,
  ) {}

  taintsOf(warp: AgentView, frame: Frame, operand: Operand): LaneTaints | undefined {
    return this.warps.get(warp)?.of(frame, operand);
  }

  /** Those of `lanes` that are not in `taints` become defined. */
  assign(
    warp: AgentView,
    frame: Frame,
    register: Register,
    lanes: readonly number[],
    taints: LaneTaints | undefined,
  ): void {
    if (!this.warps.has(warp)) {
      if (!taints) return;
      this.onTaint();
      this.taintedWarps++;
      this.warps.set(warp, new TaintedRegisters());
      warp.startTracing();
    }
    this.warps.get(warp)?.set(frame, register, lanes, taints);
  }

  /** Whether an undefined value goes on may depend on the other operands. */
  valueJudgements(): number {
    return this.taintedWarps;
  }

  needsInstructions(warp: AgentView, { frame }: Call, start: number, end: number, lanes: readonly number[]): boolean {
    const registers = this.warps.get(warp);
    if (!registers) return false;
    registers.dropDead(frame, start, lanes);
    this.stopIfClean(warp, registers);
    const { code } = frame.routine;
    // A return also changes its caller's registers.
    return code[end - 1].kind === 'return' || registers.includeAny(frame, mentionedIn(code, start, end), lanes);
  }

  instructionStart(warp: AgentView, position: Position, lanes: readonly number[]): void {
    const registers = this.warps.get(warp);
    if (!registers) return;
    const { frame, site } = position.call;
    const instruction = instructionAt(position);
    registers.dropDead(frame, position.pc, lanes);
    if (instruction.kind === 'compute') {
      registers.set(frame, instruction.dest, lanes, resultTaints(registers, frame, instruction, lanes));
    } else if (instruction.kind === 'mma' || instruction.kind === 'regroup') {
      const taints = matrixResults(registers, frame, instruction);
      for (const [i, dest] of instruction.dests.entries())
        registers.set(frame, dest, lanes, taints && LaneTaints.of(lanes, taints[i]));
    } else if (instruction.kind === 'return' && site) {
      const { dests } = instructionAt(site) as InstructionOf<'call'>;
      pass(registers, frame, instruction.values, site.call.frame, dests, lanes);
      registers.dropDead(frame, Infinity, lanes);
    } else {
      this.checkUses(registers, warp, position, lanes);
      // These two read their operands later.
      if (instruction.kind === 'lanes' || instruction.kind === 'call') return;
      for (const register of definedBy(instruction)) registers.set(frame, register, lanes);
    }
    this.stopIfClean(warp, registers);
  }

  callEnter(warp: AgentView, { site, frame }: Call, lanes: readonly number[]): void {
    const registers = this.warps.get(warp);
    if (!registers || !site) return;
    const { args } = instructionAt(site) as InstructionOf<'call'>;
    pass(registers, site.call.frame, args, frame, frame.routine.fn.parameters, lanes);
  }

  lanesExit(warp: AgentView, lanes: Mask): void {
    const registers = this.warps.get(warp);
    if (!registers) return;
    registers.dropLanes(lanesOf(lanes));
    this.stopIfClean(warp, registers);
  }

  private checkUses(registers: TaintedRegisters, warp: AgentView, position: Position, lanes: readonly number[]): void {
    const { frame } = position.call;
    const instruction = instructionAt(position);
    const [use, operands] = decidingOperands(instruction) ?? ['', []];
    for (const operand of operands) {
      const taints = operand && registers.of(frame, operand);
      if (!operand || !taints?.meets(wordsOf(lanes))) continue;
      for (const lane of lanes) {
        const taint = taints.get(lane);
        if (!taint || (instruction.kind === 'branch' && !isUndecided(taint, frame.row(operand).get(lane)))) continue;
        this.uses.report(taint.origin, warp, lane, position, use);
      }
    }
  }

  private stopIfClean(warp: AgentView, registers: TaintedRegisters): void {
    if (!registers.isEmpty) return;
    this.warps.delete(warp);
    warp.stopTracing();
  }
}

/** Arguments to parameters, or results to the caller's registers. */
function pass(
  registers: TaintedRegisters,
  from: Frame,
  operands: readonly Operand[],
  to: Frame,
  targets: readonly Register[],
  lanes: readonly number[],
): void {
  const { low, high } = wordsOf(lanes);
  for (const [i, target] of targets.entries()) {
    const taints = operands[i] && registers.of(from, operands[i]);
    registers.set(to, target, lanes, taints?.within(low, high));
  }
}
