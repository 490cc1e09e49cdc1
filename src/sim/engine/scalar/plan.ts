import { isChoicePoint } from '../../../isa/effects.ts';
import type { Operand } from '../../../isa/operands.ts';
import { alignUp } from '../../../support/align.ts';
import type { Routine } from '../routine.ts';
import { HEADER, ID_SHIFT } from './control.ts';

/** Stands for a local's index where a pointer may be to any of them. */
export const ANY_LOCAL = -1;

/** The opcodes whose result points into the same local as an operand. */
const KEEPS_POINTER = /^(add|sub|and|or|mov|select)\.[ib]32$/;
/** The least that a call takes of a native stack: a return address, and alignment. */
const NATIVE_CALL_BYTES = 16;
/** Bounds the WebAssembly stack that a segment's calls can use, since unoptimised code has a slot for each register. */
const BYTES_PER_REGISTER = 2;

/** The pcs from `start` up to `end`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

const plans = new WeakMap<Routine, FramePlan>();

/**
 * How a host function lies on the stack, and what its private pointers point to. On the host a private address is
 * `[index of the local + 1 : 13 | offset : 19]` in the running function. Any pointer that leaves it is generic.
 */
export class FramePlan {
  /** From its frame to its callee's. */
  readonly stride: number;
  readonly localOffsets: number[] = [];
  /** The least that it would take of the stack in a native build. */
  readonly nativeBytes: number;
  /** By pc: 1 at a choice point. */
  readonly choicePoints: Uint8Array;
  /** The locals that a generic pointer may reach. */
  readonly escaping = new Set<number>();
  private readonly polling = new Map<number, boolean>();
  private readonly targets = new Map<number, number>();

  static of(routine: Routine): FramePlan {
    const plan = plans.get(routine) ?? new FramePlan(routine);
    plans.set(routine, plan);
    return plan;
  }

  private constructor(readonly routine: Routine) {
    const { locals, registerCount } = routine.fn;
    let bytes = 0;
    for (const { size } of locals) {
      this.localOffsets.push(bytes);
      bytes += alignUp(size, 8);
    }
    const needs = [
      HEADER.bytes + routine.frameBytes,
      bytes,
      locals.length << ID_SHIFT,
      BYTES_PER_REGISTER * registerCount,
    ];
    this.stride = alignUp(Math.max(...needs), 1 << ID_SHIFT);
    this.nativeBytes = NATIVE_CALL_BYTES + bytes;
    this.choicePoints = Uint8Array.from(routine.code, (instruction) => Number(isChoicePoint(instruction)));
    if (locals.length === 0) return;
    this.followPointers();
    this.findEscaping();
  }

  /** The index of the local that a private address was derived from. */
  localOf(address: Operand): number {
    return (address.kind === 'register' ? this.targets.get(address.id) : undefined) ?? ANY_LOCAL;
  }

  /** Whether the loop that ends at a latch ends the turn after each round. */
  polls(latch: number): boolean {
    const polls = this.polling.get(latch) ?? this.routine.polls(latch);
    this.polling.set(latch, polls);
    return polls;
  }

  private followPointers(): void {
    const { targets } = this;
    for (let changed = true; changed; ) {
      changed = false;
      const join = (id: number, local: number | undefined): void => {
        const known = targets.get(id);
        if (local === undefined || known === local || known === ANY_LOCAL) return;
        targets.set(id, known === undefined ? local : ANY_LOCAL);
        changed = true;
      };
      for (const instruction of this.routine.code) {
        if (instruction.kind === 'local') join(instruction.dest.id, instruction.index);
        if (instruction.kind !== 'compute' || !KEEPS_POINTER.test(instruction.opcode)) continue;
        for (const arg of instruction.args) if (arg.kind === 'register') join(instruction.dest.id, targets.get(arg.id));
      }
    }
  }

  private findEscaping(): void {
    for (const instruction of this.routine.code) {
      if (instruction.kind === 'compute' && instruction.opcode === 'cast.generic.private') {
        this.escaping.add(this.localOf(instruction.args[0]));
      }
      const addresses = [
        ...('space' in instruction && instruction.space === 'private' ? [instruction.address] : []),
        ...(instruction.kind === 'copy' && instruction.sourceSpace === 'private' ? [instruction.source] : []),
      ];
      if (addresses.some((address) => this.localOf(address) === ANY_LOCAL)) this.escaping.add(ANY_LOCAL);
    }
    if (this.escaping.delete(ANY_LOCAL)) for (const index of this.localOffsets.keys()) this.escaping.add(index);
  }
}
