import type { Instruction } from '../../isa/analysis/layout.ts';
import type { Operand, Register } from '../../isa/operands.ts';
import type { Frame } from '../../sim/index.ts';
import type { MemoryRange } from '../../support/findings.ts';
import type { Site } from '../sites.ts';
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

export const allBits = (width: number): bigint => (1n << BigInt(width)) - 1n;

interface Tainted {
  readonly register: Register;
  readonly lanes: Map<number, Taint>;
}

/** The registers of one warp that hold undefined values. Most warps never have any. */
export class TaintedRegisters {
  private readonly frames = new Map<Frame, Map<number, Tainted>>();

  get isEmpty(): boolean {
    return this.frames.size === 0;
  }

  /** By lane. */
  of(frame: Frame, operand: Operand): ReadonlyMap<number, Taint> | undefined {
    return operand.kind === 'register' ? this.frames.get(frame)?.get(operand.id)?.lanes : undefined;
  }

  includeAny(frame: Frame, ids: ReadonlySet<number>): boolean {
    for (const id of this.frames.get(frame)?.keys() ?? []) if (ids.has(id)) return true;
    return false;
  }

  /** `taints` has an entry for each of `lanes`. Without it they all become defined. */
  set(frame: Frame, register: Register, lanes: readonly number[], taints?: readonly (Taint | undefined)[]): void {
    if (!taints && !this.of(frame, register)) return;
    const registers = this.frames.get(frame) ?? new Map<number, Tainted>();
    const tainted = registers.get(register.id) ?? { register, lanes: new Map<number, Taint>() };
    lanes.forEach((lane, i) => {
      const taint = taints?.[i];
      if (taint) tainted.lanes.set(lane, taint);
      else tainted.lanes.delete(lane);
    });
    if (tainted.lanes.size > 0) registers.set(register.id, tainted);
    else registers.delete(register.id);
    if (registers.size > 0) this.frames.set(frame, registers);
    else this.frames.delete(frame);
  }

  /** Forgets the registers that nothing reads from `pc` on. */
  dropDead(frame: Frame, pc: number, lanes: readonly number[]): void {
    for (const { register } of this.frames.get(frame)?.values() ?? []) {
      if (frame.routine.lastUseOf(register) < pc) this.set(frame, register, lanes);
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
