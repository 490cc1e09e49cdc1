import type { Instruction } from '../../isa/analysis/layout.ts';
import type { InstructionOf, Scope, Space } from '../../isa/instructions.ts';
import type { CostTable, InstructionCost } from '../costs/table.ts';
import type { Effect } from './graph.ts';
import { type AsyncStep, asyncStepOf, productCost } from './tensor.ts';

/** What an instruction does beyond arithmetic. */
export interface Action {
  readonly kind: 'load' | 'store' | 'atomic' | 'shuffle' | 'fence' | 'barrier' | 'branch' | 'call' | 'async';
  /** Of an access: the space that its pointer names, and its bytes in each lane. */
  readonly space?: Space;
  readonly bytes: number;
  /** It is volatile or atomic. */
  readonly ordered: boolean;
  readonly scope?: Scope;
  /** A load that is a whole `cp.async`: no register waits for it. */
  readonly isCopy?: boolean;
  /** What an `async` one does. */
  readonly step?: AsyncStep;
}

type Costed = readonly [Action, InstructionCost];

/** The widest access, and the pieces in which LLVM does a `copy` or `fill`. */
export const VECTOR_BYTES = 16;
export const MOVE_BYTES = 8;

export const isScoreboarded = ({ kind, isCopy }: Action): boolean =>
  (kind === 'load' && !isCopy) || kind === 'atomic' || kind === 'shuffle';
export const endsSchedule = ({ kind }: Action): boolean => kind === 'barrier' || kind === 'branch' || kind === 'call';

/** Whether another agent may be waiting for the access, or the other way round. */
export function isSynchronising(instruction: Instruction): boolean {
  return (
    instruction.kind === 'atomic' ||
    ((instruction.kind === 'load' || instruction.kind === 'store') && !!(instruction.volatile || instruction.atomic))
  );
}

/** Whether each run of it has a slot in the trace. */
export const hasSite = (instruction: Instruction): boolean => 'space' in instruction || instruction.kind === 'pipeline';

const plain = (kind: Action['kind'], scope?: Scope): Action => ({ kind, bytes: 0, ordered: false, scope });

/** The machine instructions of an instruction that has an effect. `mergedBytes` is the width of an access that others join. */
export function actionsOf(
  { instruction, diverges }: Effect,
  mergedBytes: number | undefined,
  costs: CostTable,
): Costed[] {
  const { memory, logic } = costs.instructions;
  const access = (kind: Action['kind'], space: Space, bytes: number): Costed => [
    { kind, space, bytes, ordered: isSynchronising(instruction) },
    memory,
  ];
  const step = asyncStepOf(instruction, costs);
  if (step) {
    const action: Action = {
      kind: 'async',
      bytes: 0,
      ordered: true,
      step,
      space: hasSite(instruction) ? 'shared' : undefined,
    };
    const releases = instruction.kind === 'pipeline' && instruction.operation === 'cluster.arrive';
    return releases
      ? [
          [plain('fence', 'device'), memory],
          [action, memory],
        ]
      : [[action, memory]];
  }
  if ('async' in instruction && instruction.async) {
    const isLoad = instruction.kind === 'load';
    return isLoad ? [[{ kind: 'load', space: instruction.space, bytes: 0, ordered: true, isCopy: true }, memory]] : [];
  }
  switch (instruction.kind) {
    case 'regroup':
      return [];
    case 'mbarrier': {
      const kind = instruction.operation === 'test' ? 'load' : 'store';
      return [[{ kind, space: 'shared', bytes: 4, ordered: true }, memory]];
    }
    case 'load':
      return fenced(
        instruction,
        access('load', instruction.space, mergedBytes ?? instruction.size * instruction.dests.length),
        costs,
      );
    case 'store':
      return fenced(
        instruction,
        access('store', instruction.space, mergedBytes ?? instruction.size * instruction.values.length),
        costs,
      );
    case 'atomic':
      return fenced(instruction, access('atomic', instruction.space, instruction.size), costs);
    case 'copy':
      return [access('load', instruction.sourceSpace, MOVE_BYTES), access('store', instruction.space, MOVE_BYTES)];
    case 'fill':
      return [access('store', instruction.space, MOVE_BYTES)];
    case 'fence':
      return [[plain('fence', instruction.atomic.scope), memory]];
    case 'lanes':
      return [[{ ...plain('shuffle'), bytes: (instruction.dest?.width ?? 0) / 8 }, memory]];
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

/** The cost of an instruction with an effect that needs neither memory nor a branch. */
export function arithmeticCostOf(instruction: Instruction, costs: CostTable): InstructionCost | undefined {
  const { instructions } = costs;
  if (instruction.kind === 'mma' && !asyncStepOf(instruction, costs)) return productCost(instruction.form, costs);
  if (instruction.kind === 'activemask' || instruction.kind === 'clock') return instructions.vote;
  if (instruction.kind !== 'lanes' || /^(shuffle|broadcast|match)/.test(instruction.operation)) return undefined;
  if (instruction.operation === 'sync') return instructions.logic;
  return instruction.operation.startsWith('reduce') ? instructions.reduce : instructions.vote;
}
