import type { Instruction } from '../../isa/analysis/layout.ts';
import { definedBy, usedBy } from '../../isa/analysis/liveness.ts';
import type { InstructionOf } from '../../isa/instructions.ts';
import type { Operand, Register } from '../../isa/operands.ts';
import { delayLoopAround, instructionAt, type Position, positionsTo, type Routine } from '../../sim/index.ts';
import { backOffAt, plainLocalOf } from './back-off.ts';
import { type Trace, Unbounded, wordsOf } from './probe.ts';

const ALL_BITS = 64;

export function setAt<Key, Item>(map: Map<Key, Set<Item>>, key: Key): Set<Item> {
  const set = map.get(key) ?? new Set<Item>();
  map.set(key, set);
  return set;
}

/** The opcodes whose low result bits depend only on as many low bits of their operands. */
const CARRIES_UPWARD = /^(mov|add|sub|mul|and|or|xor)\.[bi]|^cvt\.i/;

/** How many low bits of its operands decide the low `bits` of a result. A counter that is masked then cycles. */
function demandedBits({ opcode, args }: InstructionOf<'compute'>, bits: number): number {
  if (bits === 0) return 0;
  const constant = args[1]?.kind === 'immediate' ? args[1].bits : undefined;
  const lengthOf = (mask: bigint): number => Math.min(bits, mask.toString(2).length);
  if (constant === undefined) return CARRIES_UPWARD.test(opcode) ? bits : ALL_BITS;
  if (opcode.startsWith('and.')) return lengthOf(constant);
  if (opcode.startsWith('rem.u') && constant > 0n && (constant & (constant - 1n)) === 0n)
    return lengthOf(constant - 1n);
  return CARRIES_UPWARD.test(opcode) || opcode.startsWith('shl.') ? bits : ALL_BITS;
}

export interface SliceOptions {
  /** Treats each back-off as one step, so that its counters are outside the slice too. */
  readonly skipsBackOffs: boolean;
  /** The clock stands still, so it may be inside the slice. */
  readonly stopsClock: boolean;
  /** Says that a branch is explored whatever its condition. */
  goesBothWays(branch: Instruction): boolean;
}

/**
 * Which registers and words can affect where the lanes go or what they touch, for as long as they
 * stay in the code that they have been seen to run. It is a backward slice (Weiser, 1981) of that code. A poll
 * counter is outside it, so it does not hide a cycle.
 */
export class Slice {
  /** Goes up whenever more becomes relevant. */
  version = 0;
  private readonly executed = new Map<Instruction, Routine>();
  /** For each register, by id, how many of its bits matter, from the lowest. */
  private readonly registers = new Map<Routine, Map<number, number>>();
  private readonly locals = new Map<Routine, Set<number>>();
  private readonly callees = new Map<Instruction, Set<Routine>>();
  private readonly accessors = new Map<number, Set<Instruction>>();
  /** The instructions that have touched a word that a given one has touched, itself included. */
  private readonly aliases = new Map<Instruction, Set<Instruction>>();
  private readonly relevantReads = new Set<Instruction>();
  private readonly relevantResults = new Set<Routine>();
  private readonly backOffs = new Map<Instruction, ReadonlySet<Instruction>>();
  private readonly inBackOffs = new Set<Instruction>();
  /** Readings of the clock that a loop waits for, and so cannot stand still. */
  private readonly delayReadings = new Set<Instruction>();
  /** Those that matter. */
  readonly clockReadings = new Set<Instruction>();
  private stale = false;

  constructor(private readonly options: SliceOptions) {}

  /** How many of the register's low bits are relevant. */
  bitsOf(routine: Routine, { id }: Pick<Register, 'id'>): number {
    return this.registers.get(routine)?.get(id) ?? 0;
  }

  /** Those that matter. */
  get words(): number[] {
    return [...this.accessors.keys()].filter((word) => this.hasWord(word));
  }

  /** Whether what some lanes do depends on which others are running with them. */
  get hasActiveMask(): boolean {
    return [...this.executed].some(
      ([instruction, routine]) => instruction.kind === 'activemask' && this.bitsOf(routine, instruction.dest) > 0,
    );
  }

  hasWord(word: number): boolean {
    for (const instruction of this.accessors.get(word) ?? []) if (this.relevantReads.has(instruction)) return true;
    return false;
  }

  hasRead(instruction: Instruction): boolean {
    return this.relevantReads.has(instruction);
  }

  /** Whether the code that was run has any back-off, skipped or not. */
  get hasBackOffs(): boolean {
    return [...this.executed].some(
      ([instruction, routine]) =>
        instruction.kind === 'branch' && backOffAt(routine, routine.code.indexOf(instruction)),
    );
  }

  /** Inside a back-off, the relevant registers do not say what happens next. */
  isInBackOff(position: Position): boolean {
    return this.inBackOffs.size > 0 && positionsTo(position).some((at) => this.inBackOffs.has(instructionAt(at)));
  }

  /** Takes in what a step did. Throws if the clock turns out to matter. */
  learn({ basicBlocks, accesses, clockReadings }: Trace): void {
    for (const { call, start, end } of basicBlocks) {
      const { routine } = call.frame;
      for (let pc = start; pc < end; pc++) this.addInstruction(routine, pc);
      for (let inner = call; inner.site; inner = inner.site.call) {
        this.addInstruction(inner.site.call.frame.routine, inner.site.pc);
        this.add(setAt(this.callees, instructionAt(inner.site)), inner.frame.routine);
      }
    }
    for (const at of clockReadings) if (delayLoopAround(at)) this.add(this.delayReadings, instructionAt(at));
    for (const access of accesses) for (const word of wordsOf(access)) this.addAccess(access.instruction, word);
    while (this.stale) {
      this.stale = false;
      this.version++;
      for (const [instruction, routine] of [...this.executed].reverse()) this.propagate(instruction, routine);
    }
  }

  private add<Item>(set: Set<Item>, item: Item): void {
    this.stale ||= !set.has(item);
    set.add(item);
  }

  private addInstruction(routine: Routine, pc: number): void {
    const instruction = routine.code[pc];
    if (this.executed.has(instruction)) return;
    this.executed.set(instruction, routine);
    this.stale = true;
    const backOff = this.options.skipsBackOffs && instruction.kind === 'branch' ? backOffAt(routine, pc) : undefined;
    if (!backOff) return;
    this.backOffs.set(instruction, backOff);
    for (const inner of backOff) this.inBackOffs.add(inner);
  }

  private addAccess(instruction: Instruction, word: number): void {
    const accessors = setAt(this.accessors, word);
    if (accessors.has(instruction)) return;
    // A word that someone has already stored to becomes relevant, though the slice may not change.
    if (accessors.size > 0 && this.relevantReads.has(instruction) && !this.hasWord(word)) this.version++;
    for (const other of accessors.add(instruction)) {
      this.add(setAt(this.aliases, instruction), other);
      this.add(setAt(this.aliases, other), instruction);
    }
  }

  private need(routine: Routine, operands: readonly Operand[], bits = ALL_BITS): void {
    for (const operand of operands) {
      if (operand.kind !== 'register' || this.bitsOf(routine, operand) >= bits) continue;
      this.registers.set(routine, (this.registers.get(routine) ?? new Map()).set(operand.id, bits));
      this.stale = true;
    }
  }

  private propagate(instruction: Instruction, routine: Routine): void {
    const assignsRelevant = (inner: Instruction): boolean =>
      definedBy(inner).some((dest) => this.bitsOf(routine, dest) > 0);
    const storesRelevant = (inner: Instruction): boolean =>
      inner.kind === 'store' && setAt(this.locals, routine).has(plainLocalOf(inner, routine) ?? -1);
    const isNeeded = assignsRelevant(instruction);
    const feedsRead = [...(this.aliases.get(instruction) ?? [])].some((other) => this.relevantReads.has(other));
    switch (instruction.kind) {
      case 'branch': {
        const backOff = this.backOffs.get(instruction);
        const ignored = backOff
          ? ![...backOff].some((inner) => assignsRelevant(inner) || storesRelevant(inner))
          : this.isOnlyCalledToBackOff(routine);
        if (!ignored && !this.options.goesBothWays(instruction)) this.need(routine, [instruction.condition]);
        break;
      }
      case 'load':
      case 'store':
      case 'atomic':
      case 'fill':
      case 'copy': {
        const isBlockMove = instruction.kind === 'copy' || instruction.kind === 'fill';
        const matters = isNeeded || isBlockMove || (feedsRead && instruction.kind !== 'load');
        const local = plainLocalOf(instruction, routine);
        if (matters || local === undefined) this.need(routine, matters ? usedBy(instruction) : [instruction.address]);
        if (!matters || instruction.kind === 'store' || instruction.kind === 'fill') break;
        this.add(this.relevantReads, instruction);
        if (local !== undefined) this.add(setAt(this.locals, routine), local);
        break;
      }
      case 'mbarrier':
        this.need(routine, usedBy(instruction));
        this.add(this.relevantReads, instruction);
        break;
      case 'pipeline':
        this.need(routine, usedBy(instruction));
        break;
      case 'lanes':
        this.need(routine, isNeeded ? usedBy(instruction) : [instruction.mask]);
        break;
      case 'barrier':
        this.need(routine, usedBy(instruction));
        break;
      case 'call':
        if (typeof instruction.callee !== 'string') this.need(routine, [instruction.callee]);
        for (const callee of this.callees.get(instruction) ?? []) {
          const { parameters } = callee.fn;
          this.need(
            routine,
            instruction.args.filter((_, i) => i in parameters && this.bitsOf(callee, parameters[i]) > 0),
          );
          if (isNeeded) this.add(this.relevantResults, callee);
        }
        break;
      case 'return':
        if (this.relevantResults.has(routine)) this.need(routine, instruction.values);
        break;
      case 'compute':
        this.need(routine, instruction.args, demandedBits(instruction, this.bitsOf(routine, instruction.dest)));
        break;
      case 'clock':
        if (!isNeeded) break;
        this.clockReadings.add(instruction);
        if (!this.options.stopsClock || this.delayReadings.has(instruction)) throw new Unbounded();
        break;
      default:
        if (isNeeded) this.need(routine, usedBy(instruction));
    }
  }

  /** Such a routine is quiet, so its branches matter only if its results do. */
  private isOnlyCalledToBackOff(routine: Routine): boolean {
    const sites = [...this.callees].filter(([, callees]) => callees.has(routine)).map(([site]) => site);
    return sites.length > 0 && !this.relevantResults.has(routine) && sites.every((site) => this.inBackOffs.has(site));
  }
}
