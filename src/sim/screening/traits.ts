/* What screening needs to know of a kernel's code, with all that it calls. */
import { type Instruction, nextPcs } from '../../isa/analysis/layout.ts';
import { loopsAround } from '../../isa/analysis/loops.ts';
import { SCOPES, type Space } from '../../isa/instructions.ts';
import { type Routine, reachableFrom } from '../engine/routine.ts';
import { USE } from './granules.ts';

type RacedSpace = 'global' | 'shared';

/** The widest vector store. */
const MAX_GRANULE_BYTES = 16;
/** A wrong guess costs a doubt, and hides no race. */
const LIKELY_COPY_ALIGN = 4;

export class KernelTraits {
  /** Whether each block can run to its end alone, and does nothing that cannot be undone. */
  readonly isSelfContained: boolean;
  /** The logarithm of the fewest bytes that a store writes. Conflicts are looked for in units of that size. */
  readonly granuleBits: Readonly<Record<RacedSpace, number>>;
  readonly hasLoop: boolean;
  /** Whether a warp can tell that its frames have had another. */
  readonly needsFreshFrames: boolean;
  private readonly quietStretches = [] as (boolean | undefined)[];

  constructor(private readonly kernel: Routine) {
    const routines = reachableFrom(kernel);
    this.hasLoop = routines.some(({ code }) => code.some(({ kind }) => kind === 'latch'));
    const mayRepeat = (routine: Routine, pc: number): boolean =>
      routine === kernel ? loopsAround(kernel.code, pc).length > 0 : this.hasLoop;
    this.isSelfContained = routines.every((routine) =>
      routine.code.every(
        (_, pc) => isSelfContained(routine, pc) && !(hearsOthers(routine, pc) && mayRepeat(routine, pc)),
      ),
    );
    this.needsFreshFrames =
      !kernel.keepsParameters || kernel.unsetRegisters.length > 0 || routines.some(({ fn }) => fn.locals.length > 0);
    const bitsFor = (space: RacedSpace): number => {
      const sizes = routines.flatMap((routine) => routine.code.map((_, pc) => unitWritten(routine, pc, space)));
      return Math.log2(sizes.reduce((least, bytes) => Math.min(least, bytes), MAX_GRANULE_BYTES));
    };
    this.granuleBits = { global: bitsFor('global'), shared: bitsFor('shared') };
  }

  /** Whether shared memory is only read, or only updated by atomics, between `pc` in the kernel itself and the next barrier. */
  cannotRaceInSharedFrom(pc: number): boolean {
    this.quietStretches[pc] ??= this.isQuietFrom(pc);
    return this.quietStretches[pc];
  }

  private isQuietFrom(pc: number): boolean {
    const { kernel } = this;
    const usesAt = (at: number): USE[] =>
      kernel.code[at].kind === 'call'
        ? reachableFrom(kernel.calleeAt(at)).flatMap((callee) => callee.code.flatMap((_, i) => sharedUsesAt(callee, i)))
        : sharedUsesAt(kernel, at);
    const reached = new Set([pc]);
    for (const at of reached)
      if (kernel.code[at].kind !== 'barrier') for (const next of nextPcs(kernel.code[at], at)) reached.add(next);
    const uses = new Set([...reached].flatMap(usesAt));
    return uses.size <= 1 && !uses.has(USE.write);
  }
}

/** An atomic whose scope leaves out some who can reach the memory is no better than a store. */
export function useOf(instruction: Instruction, writes: boolean, space: RacedSpace): USE {
  if (instruction.kind !== 'atomic') return writes ? USE.write : USE.read;
  const isWide = SCOPES.indexOf(instruction.atomic.scope) >= SCOPES.indexOf(space === 'global' ? 'device' : 'block');
  return isWide ? USE.update : USE.write;
}

function sharedUsesAt(routine: Routine, pc: number): USE[] {
  const instruction = routine.code[pc];
  const uses = instruction.kind === 'copy' && ['shared', 'generic'].includes(instruction.sourceSpace) ? [USE.read] : [];
  if ('space' in instruction && mayReach(routine, pc, instruction.space, 'shared'))
    uses.push(useOf(instruction, instruction.kind !== 'load', 'shared'));
  return uses;
}

const known = new WeakMap<Routine, KernelTraits>();

export function traitsOf(kernel: Routine): KernelTraits {
  const traits = known.get(kernel) ?? new KernelTraits(kernel);
  known.set(kernel, traits);
  return traits;
}

function isSelfContained(routine: Routine, pc: number): boolean {
  const instruction = routine.code[pc];
  if ('async' in instruction && instruction.async) return false;
  switch (instruction.kind) {
    case 'load':
      return !(instruction.volatile || instruction.atomic) || !mayReach(routine, pc, instruction.space, 'global');
    case 'store':
    case 'atomic':
      return (instruction.atomic?.ordering ?? 'relaxed') === 'relaxed';
    case 'barrier':
      return !instruction.bare && !instruction.only && instruction.mode !== 'arrive';
    case 'latch':
      return !routine.polls(pc);
    case 'call':
      return typeof instruction.callee === 'string';
    case 'native':
      return instruction.name.startsWith('math.');
    case 'special':
      return instruction.name !== 'smid';
    case 'fence':
    case 'mbarrier':
    case 'pipeline':
    case 'sleep':
    case 'clock':
      return false;
    default:
      return true;
  }
}

/** Whether it is an atomic whose result another block may decide. In a loop, that can be a wait, or a queue of work. */
function hearsOthers(routine: Routine, pc: number): boolean {
  const instruction = routine.code[pc];
  if (instruction.kind !== 'atomic') return false;
  return routine.lastUseOf(instruction.dest) > pc && mayReach(routine, pc, instruction.space, 'global');
}

/** The size of the aligned units in which an instruction writes a space, or infinity if it does not. */
function unitWritten(routine: Routine, pc: number, target: RacedSpace): number {
  const instruction = routine.code[pc];
  const { kind } = instruction;
  if (kind !== 'store' && kind !== 'atomic' && kind !== 'copy' && kind !== 'fill') return Infinity;
  if (!mayReach(routine, pc, instruction.space, target)) return Infinity;
  if (kind === 'atomic') return instruction.size;
  if (kind === 'store') return unitOf(instruction.size * instruction.values.length, instruction.align);
  const { length } = instruction;
  return length.kind === 'immediate' ? unitOf(Number(length.bits), LIKELY_COPY_ALIGN) : 1;
}

const unitOf = (bytes: number, align: number): number => (bytes | align) & -(bytes | align);

function mayReach(routine: Routine, pc: number, space: Space, target: RacedSpace): boolean {
  return space === target || (space === 'generic' && routine.rootAt(pc)?.kind !== 'local');
}
