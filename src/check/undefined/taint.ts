import type { Instruction } from '../../isa/analysis/layout.ts';
import type { Operand, Register } from '../../isa/operands.ts';
import type { Frame } from '../../sim/index.ts';
import type { MemoryRange } from '../../support/findings.ts';
import { wordsOf } from '../../support/masks.ts';
import type { Site } from '../sites.ts';
import { LaneTaints } from './lane-taints.ts';
import { USES } from './messages.ts';

/** Where an undefined value came from. */
export interface Origin {
  readonly kind: 'memory' | 'shuffle';
  readonly site: Site;
  /** The name of the memory, or of the lane that was absent. */
  describe(): string;
  identify?(): MemoryRange | undefined;
}

/** The undefined part of one lane's register. */
export interface Taint {
  readonly bits: bigint;
  readonly origin: Origin;
  /** It may be padding on its way from one structure to another, so to store it is no use of it. */
  readonly copied: boolean;
}

const ALL_BITS = Array.from({ length: 65 }, (_, width) => (1n << BigInt(width)) - 1n);

export const allBits = (width: number): bigint => ALL_BITS[width];

interface Tainted {
  readonly register: Register;
  readonly lastUse: number;
  taints: LaneTaints;
}

/** The registers of one warp that hold undefined values. Most warps never have any. */
export class TaintedRegisters {
  private readonly frames = new Map<Frame, Map<number, Tainted>>();

  get isEmpty(): boolean {
    return this.frames.size === 0;
  }

  of(frame: Frame, operand: Operand): LaneTaints | undefined {
    return operand.kind === 'register' ? this.frames.get(frame)?.get(operand.id)?.taints : undefined;
  }

  /** Whether any of some registers has a taint in one of the lanes. */
  includeAny(frame: Frame, ids: ReadonlySet<number>, lanes: readonly number[]): boolean {
    const registers = this.frames.get(frame);
    if (!registers) return false;
    const words = wordsOf(lanes);
    for (const { register, taints } of registers.values()) if (taints.meets(words) && ids.has(register.id)) return true;
    return false;
  }

  /** Those of `lanes` that are not in `given` become defined. It has no others. */
  set(frame: Frame, register: Register, lanes: readonly number[], given?: LaneTaints): void {
    const registers = this.frames.get(frame);
    const tainted = registers?.get(register.id);
    const { low, high } = wordsOf(lanes);
    const taints = LaneTaints.union(tainted?.taints.within(~low, ~high), given);
    if (tainted && taints) tainted.taints = taints;
    else if (taints) {
      const added = { register, lastUse: frame.routine.lastUseOf(register), taints };
      this.frames.set(frame, (registers ?? new Map()).set(register.id, added));
    } else if (registers?.delete(register.id) && registers.size === 0) this.frames.delete(frame);
  }

  /** Forgets the registers that nothing reads from `pc` on. */
  dropDead(frame: Frame, pc: number, lanes: readonly number[]): void {
    const registers = this.frames.get(frame);
    if (!registers) return;
    for (const { register, lastUse, taints } of registers.values()) {
      if (lastUse < pc && taints.meets(wordsOf(lanes))) this.set(frame, register, lanes);
    }
  }

  dropLanes(lanes: readonly number[]): void {
    for (const frame of this.frames.keys()) this.dropDead(frame, Infinity, lanes);
  }
}

/** The operands on which it depends what an instruction does, and not only what it passes on. With a word for each. */
export function decidingOperands(instruction: Instruction): [string, readonly (Operand | undefined)[]] | undefined {
  switch (instruction.kind) {
    case 'branch':
      return [USES.branch, [instruction.condition]];
    case 'load':
    case 'store':
      return [USES.address, [instruction.address]];
    case 'copy':
      return [USES.extent, [instruction.address, instruction.source, instruction.length]];
    case 'fill':
      return [USES.fill, [instruction.address, instruction.value, instruction.length]];
    case 'atomic':
      return [USES.atomicOperand, [instruction.address, ...instruction.args]];
    case 'mbarrier':
      return [USES.barrier, [instruction.address, ...instruction.args]];
    case 'pipeline':
      return [USES.extent, instruction.args];
    case 'lanes':
      return [USES.mask, [instruction.mask]];
    case 'barrier':
      return [USES.barrier, [instruction.id, instruction.threads, instruction.predicate]];
    case 'call':
      return typeof instruction.callee === 'string' ? undefined : [USES.callee, [instruction.callee]];
    case 'native':
      return [USES.native(instruction.name), instruction.args];
    default:
      return undefined;
  }
}
