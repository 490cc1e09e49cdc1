import type { InstructionOf, Scope, Space } from '../../../isa/instructions.ts';
import type { Step } from '../../../isa/layout.ts';
import type { CostTable, InstructionCost } from '../costs/table.ts';
import type { Effect } from './graph.ts';

/** What an instruction does beyond arithmetic. */
export interface Action {
  readonly kind: 'load' | 'store' | 'atomic' | 'shuffle' | 'fence' | 'barrier' | 'branch' | 'call';
  /** Of an access: the space that its pointer names, and its bytes in each lane. */
  readonly space?: Space;
  readonly bytes: number;
  /** It is volatile or atomic. */
  readonly ordered: boolean;
  readonly scope?: Scope;
}

type Costed = readonly [Action, InstructionCost];

/** The widest access, and the pieces in which LLVM does a `copy` or `fill`. */
export const VECTOR_BYTES = 16;
export const MOVE_BYTES = 8;

export const isScoreboarded = ({ kind }: Action): boolean => kind === 'load' || kind === 'atomic' || kind === 'shuffle';
export const endsSchedule = ({ kind }: Action): boolean => kind === 'barrier' || kind === 'branch' || kind === 'call';

/** Whether another agent may be waiting for the access, or the other way round. */
export function isSynchronising(step: Step): boolean {
  return (
    step.kind === 'atomic' || ((step.kind === 'load' || step.kind === 'store') && !!(step.volatile || step.atomic))
  );
}

const plain = (kind: Action['kind'], scope?: Scope): Action => ({ kind, bytes: 0, ordered: false, scope });

/** The machine instructions of a step that has an effect. `mergedBytes` is the width of an access that others join. */
export function actionsOf({ step, diverges }: Effect, mergedBytes: number | undefined, costs: CostTable): Costed[] {
  const { memory, logic } = costs.instructions;
  const access = (kind: Action['kind'], space: Space, bytes: number): Costed => [
    { kind, space, bytes, ordered: isSynchronising(step) },
    memory,
  ];
  switch (step.kind) {
    case 'load':
      return fenced(step, access('load', step.space, mergedBytes ?? step.size * step.dests.length), costs);
    case 'store':
      return fenced(step, access('store', step.space, mergedBytes ?? step.size * step.values.length), costs);
    case 'atomic':
      return fenced(step, access('atomic', step.space, step.size), costs);
    case 'copy':
      return [access('load', step.sourceSpace, MOVE_BYTES), access('store', step.space, MOVE_BYTES)];
    case 'fill':
      return [access('store', step.space, MOVE_BYTES)];
    case 'fence':
      return [[plain('fence', step.atomic.scope), memory]];
    case 'lanes':
      return [[{ ...plain('shuffle'), bytes: (step.dest?.width ?? 0) / 8 }, memory]];
    case 'barrier':
      return [[plain('barrier'), { latency: 1, slots: logic.slots }]];
    case 'branch': {
      // Lanes that may part need an instruction that marks where they rejoin, and another there.
      const { cycles, varying } = costs.branch;
      return [
        [
          plain('branch'),
          diverges ? { latency: cycles + varying, slots: 2 * logic.slots } : { latency: cycles, slots: logic.slots },
        ],
      ];
    }
    default:
      return [[plain('call'), { latency: costs.branch.cycles, slots: logic.slots }]];
  }
}

/** A releasing access is a fence and then a relaxed access. */
function fenced({ atomic }: InstructionOf<'load' | 'store' | 'atomic'>, access: Costed, costs: CostTable): Costed[] {
  if (!atomic || atomic.ordering === 'relaxed' || atomic.ordering === 'acquire') return [access];
  return [[plain('fence', atomic.scope), costs.instructions.memory], access];
}

/** The cost of a step with an effect that needs neither memory nor a branch. */
export function arithmeticCostOf(step: Step, { instructions }: CostTable): InstructionCost | undefined {
  if (step.kind === 'activemask' || step.kind === 'clock') return instructions.vote;
  if (step.kind !== 'lanes' || /^(shuffle|broadcast|match)/.test(step.operation)) return undefined;
  if (step.operation === 'sync') return instructions.logic;
  return step.operation.startsWith('reduce') ? instructions.reduce : instructions.vote;
}
