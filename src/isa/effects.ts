/*
 * What each kind of instruction does, stated once. The engine, the schedulers, the hang proof and the checks all ask
 * this table, so a new kind that has no row does not compile, and cannot be taken for a harmless one.
 */
import type { Instruction } from './analysis/layout.ts';
import type { Atomicity, Space } from './instructions.ts';

export interface Effects {
  /** Its result follows from its operands and the launch alone, and it changes nothing but its register. */
  readonly pure: boolean;
  /** Whether it reads or writes memory. What a callee or a native function does is not counted. */
  readonly reads: boolean;
  readonly writes: boolean;
  /** Whether it can order other accesses: always, only with an `atomic` field, or never. */
  readonly orders: boolean | 'if atomic';
  /** What it may have to wait for before the next instruction runs. The simulator takes over for the wait. */
  readonly waitsFor?: 'lanes' | 'block' | 'callee' | 'runtime' | 'time';
  /** Its result, or what it waits for, depends on which other lanes are running with it. */
  readonly convergent: boolean;
  /**
   * Whether an agent can be preempted just before it. Stored schedules count choice points, so changing this for an
   * existing kind breaks them.
   */
  readonly choicePoint: boolean | 'if visible';
  /** It ends its basic block, and says where the lanes go next. */
  readonly terminator: boolean;
}

const NONE: Effects = {
  pure: false,
  reads: false,
  writes: false,
  orders: false,
  convergent: false,
  choicePoint: false,
  terminator: false,
};
const PURE: Effects = { ...NONE, pure: true };
const ACCESS: Effects = { ...NONE, choicePoint: 'if visible' };
const TERMINATOR: Effects = { ...NONE, terminator: true };

const EFFECTS: Readonly<Record<Instruction['kind'], Effects>> = {
  compute: PURE,
  special: PURE,
  symbol: PURE,
  local: PURE,
  load: { ...ACCESS, reads: true, orders: 'if atomic' },
  store: { ...ACCESS, writes: true, orders: 'if atomic' },
  atomic: { ...ACCESS, reads: true, writes: true, orders: true },
  copy: { ...ACCESS, reads: true, writes: true },
  fill: { ...ACCESS, writes: true },
  fence: { ...NONE, orders: true },
  activemask: { ...NONE, convergent: true, choicePoint: true },
  lanes: { ...NONE, orders: true, waitsFor: 'lanes', convergent: true, choicePoint: true },
  barrier: { ...NONE, orders: true, waitsFor: 'block', convergent: true, choicePoint: true },
  mbarrier: { ...ACCESS, reads: true, writes: true, orders: true },
  pipeline: { ...ACCESS, reads: true, writes: true, orders: true },
  // The lane operation before it brings the warp together, and nothing may part it again in between.
  mma: { ...NONE, convergent: true },
  regroup: { ...NONE, convergent: true },
  call: { ...NONE, waitsFor: 'callee' },
  native: { ...NONE, waitsFor: 'runtime', choicePoint: true },
  sleep: { ...NONE, waitsFor: 'time' },
  clock: { ...NONE, waitsFor: 'time' },
  // A loop that touches no memory must still let other agents run.
  latch: { ...TERMINATOR, choicePoint: true },
  jump: TERMINATOR,
  branch: TERMINATOR,
  return: TERMINATOR,
  exit: TERMINATOR,
  trap: TERMINATOR,
  unsupported: TERMINATOR,
};

export const effectsOf = ({ kind }: Pick<Instruction, 'kind'>): Effects => EFFECTS[kind];

export const isPure = (instruction: Instruction): boolean => effectsOf(instruction).pure;

export const endsBlock = (instruction: Instruction): boolean => effectsOf(instruction).terminator;

export function accessesMemory(instruction: Instruction): boolean {
  const { reads, writes } = effectsOf(instruction);
  return reads || writes;
}

export function isChoicePoint(instruction: Instruction): boolean {
  const { choicePoint } = effectsOf(instruction);
  return choicePoint === 'if visible' ? isVisible(instruction) : choicePoint;
}

const isShareable = (space: Space): boolean => space !== 'private' && space !== 'constant';

/** Whether another agent could see an access, or change what it reads. */
function isVisible(instruction: Instruction): boolean {
  // These follow a lane operation, as `mma` does, or concern only their own thread.
  if (instruction.kind === 'pipeline')
    return !/^(wgmma|setmaxnreg|proxy)\.|^bulk\.(commit|wait)/.test(instruction.operation);
  if ('sourceSpace' in instruction) return instruction.space !== 'private' || instruction.sourceSpace !== 'private';
  return !('space' in instruction) || isShareable(instruction.space);
}

export const acquires = ({ ordering }: Atomicity): boolean => ordering !== 'relaxed' && ordering !== 'release';
export const releases = ({ ordering }: Atomicity): boolean => ordering !== 'relaxed' && ordering !== 'acquire';
