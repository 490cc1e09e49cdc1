import type { CostTable, InstructionCost, Pipe } from '../costs/table.ts';
import { listSchedule } from './list-schedule.ts';
import type { MachineInstruction } from './select.ts';
import { type CostOf, Timeline } from './timeline.ts';

/** An instruction in its place. */
export interface IssuedInstruction {
  readonly instruction: MachineInstruction;
  /** Its own, or that of its twin in a pipeline that is less busy. */
  readonly cost: InstructionCost;
  /** When it issues, if its warp is alone and never waits for memory. */
  readonly cycle: number;
}

export interface InstructionSchedule {
  readonly issues: readonly IssuedInstruction[];
  readonly cycles: number;
}

export function schedule(instructions: readonly MachineInstruction[], costs: CostTable): InstructionSchedule {
  const balanced = balancePipes(instructions, costs);
  const timeline = new Timeline(costs, balanced, false);
  const issues = listSchedule(instructions, new Timeline(costs, balanced, true), costs).map((instruction) => ({
    instruction,
    cost: balanced(instruction),
    cycle: timeline.issue(instruction),
  }));
  return { issues, cycles: timeline.end };
}

/** An addition can go to the multiplier too, as a product with 1. */
function balancePipes(instructions: readonly MachineInstruction[], costs: CostTable): CostOf {
  const { add, multiply } = costs.instructions;
  const load = (pipe: Pipe): number =>
    instructions.reduce((sum, { cost }) => sum + (cost.pipe === pipe ? (cost.busy ?? 0) : 0), 0);
  // Single precision shares the multiplier.
  const floats = instructions.filter(({ cost }) => cost === costs.instructions.float).length;
  const surplus = (load('integer') - load('multiplier') - floats) / ((add.busy ?? 0) + (multiply.busy ?? Infinity));
  const adds = instructions.filter(({ cost }) => cost === add);
  const moved = new Set(multiply.latency > add.latency ? [] : adds.slice(0, Math.max(0, Math.round(surplus))));
  return (instruction) => (moved.has(instruction) ? multiply : instruction.cost);
}
