import { type Instruction, layOut } from '../../isa/analysis/layout.ts';
import { Liveness, type LiveRange } from '../../isa/analysis/liveness.ts';
import { isPollingLoop } from '../../isa/analysis/polling.ts';
import { effectsOf, endsBlock, isChoicePoint } from '../../isa/effects.ts';
import type { InstructionOf } from '../../isa/instructions.ts';
import type { Register } from '../../isa/operands.ts';
import { type DeviceFunction, displayName } from '../../isa/program.ts';
import { InputError } from '../../support/errors.ts';
import { rowBytes } from './control.ts';
import type { Image } from './image.ts';

/** A frame starts with the private id of its first local. Its rows of registers follow. */
export const FRAME_FIRST_LOCAL = 0;
const FRAME_HEADER_BYTES = 32;
/** The most cases that a WebAssembly branch table may have. */
const MAX_BASIC_BLOCKS = 65_000;

/**
 * A function laid out for one warp width. Its code is cut into basic blocks, which also start at each choice point
 * and after each wait: lanes enter one only at its first instruction, and then do all of it.
 * Each register has a row in the frame, with a slot for every lane.
 */
export class Routine {
  readonly code: readonly Instruction[];
  readonly liveness: Liveness;
  /** The first pc of each basic block, and then the code's length. */
  readonly basicBlockStarts: number[] = [];
  readonly frameBytes: number;
  /** Registers that may be read before they are written. They start as zero. */
  readonly unsetRegisters: readonly Register[];
  private readonly basicBlockOfPc: number[] = [];
  private readonly ranges: Map<number, LiveRange>;
  private readonly rows: Int32Array;
  private readonly callees: Routine[];

  constructor(
    readonly fn: DeviceFunction,
    readonly image: Image,
  ) {
    this.code = layOut(fn);
    this.liveness = new Liveness(this.code);
    this.callees = new Array(this.code.length);
    this.findBasicBlocks();
    const parameterIds = new Set(fn.parameters.map(({ id }) => id));
    this.unsetRegisters = [...this.liveness.before(0).values()].filter(({ id }) => !parameterIds.has(id));
    this.ranges = this.liveness.ranges();
    for (const register of fn.parameters) {
      this.ranges.set(register.id, { register, start: -1, end: this.ranges.get(register.id)?.end ?? -1 });
    }
    this.rows = new Int32Array(fn.registerCount);
    this.frameBytes = this.assignRows();
  }

  get lanes(): number {
    return this.image.lanes;
  }

  get basicBlockCount(): number {
    return this.basicBlockStarts.length - 1;
  }

  basicBlockAt(pc: number): number {
    return this.basicBlockOfPc[pc];
  }

  /** The row's byte offset in the frame. It holds the register only where that is live. */
  rowOf(register: Register): number {
    return this.rows[register.id];
  }

  lastUseOf(register: Register): number {
    return this.ranges.get(register.id)?.end ?? -1;
  }

  /** For a direct call. */
  calleeAt(pc: number): Routine {
    this.callees[pc] ??= this.image.routine((this.code[pc] as InstructionOf<'call'>).callee as string);
    return this.callees[pc];
  }

  polls(latchPc: number): boolean {
    return isPollingLoop(this.code, latchPc, this.image.pollingFunctions);
  }

  private findBasicBlocks(): void {
    this.code.forEach((instruction, pc, code) => {
      const previous = code[pc - 1];
      if (pc === 0 || isChoicePoint(instruction) || endsBlock(previous) || effectsOf(previous).waitsFor)
        this.basicBlockStarts.push(pc);
      this.basicBlockOfPc.push(this.basicBlockStarts.length - 1);
    });
    if (this.basicBlockStarts.push(this.code.length) > MAX_BASIC_BLOCKS) {
      throw new InputError(
        `${displayName(this.fn)} has more than ${MAX_BASIC_BLOCKS} branches and accesses`,
        this.fn.location,
      );
    }
  }

  /** Linear scan. Rows of different widths are never mixed, since lanes elsewhere in the code keep their slots. */
  private assignRows(): number {
    const ranges = [...this.ranges.values()];
    const ending = ranges.toSorted((a, b) => b.end - a.end);
    const free = { 32: [] as number[], 64: [] as number[] };
    let bytes = FRAME_HEADER_BYTES;
    for (const { register, start } of ranges.sort((a, b) => a.start - b.start)) {
      while (ending[ending.length - 1].end < start) {
        const dead = (ending.pop() as LiveRange).register;
        free[dead.width].push(this.rows[dead.id]);
      }
      const reused = free[register.width].pop();
      this.rows[register.id] = reused ?? bytes;
      if (reused === undefined) bytes += (rowBytes(this.lanes) * register.width) / 32;
    }
    return bytes;
  }
}
