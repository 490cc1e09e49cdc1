import type { InstructionOf } from '../isa/instructions.ts';
import { layOut, type Step } from '../isa/layout.ts';
import { endsBlock, Liveness, type LiveRange } from '../isa/liveness.ts';
import type { Register } from '../isa/operands.ts';
import { type DeviceFunction, displayName } from '../isa/program.ts';
import { InputError } from '../isa/source.ts';
import { rowBytes } from './engine/control.ts';
import type { Image } from './image.ts';
import { isPollingLoop } from './polling.ts';

/** A frame starts with the private id of its first local. Its rows of registers follow. */
export const FRAME_FIRST_LOCAL = 0;
const FRAME_HEADER_BYTES = 32;
/** The most cases that a WebAssembly branch table may have. */
const MAX_RUNS = 65_000;

export function isPure({ kind }: Step): boolean {
  return kind === 'compute' || kind === 'special' || kind === 'symbol' || kind === 'local';
}

/** Whether an agent can be stopped before this step: another could see it, or it ends a round of a loop. */
export function isChoicePoint(step: Step): boolean {
  switch (step.kind) {
    case 'load':
    case 'store':
    case 'atomic':
    case 'fill':
      return step.space !== 'private' && step.space !== 'constant';
    case 'copy':
      return step.space !== 'private' || step.sourceSpace !== 'private';
    case 'activemask':
    case 'lanes':
    case 'barrier':
    case 'native':
    case 'latch':
      return true;
    default:
      return false;
  }
}

/** The steps after which the simulator may take over, and later hand back. */
const RUN_ENDS = new Set<Step['kind']>(['lanes', 'barrier', 'call', 'native', 'sleep', 'clock']);

/**
 * A function laid out for one warp width. Its code is cut into runs: lanes enter a run only at its
 * first step, and then do all of it. Each register has a row in the frame, with a slot for every lane.
 */
export class Routine {
  readonly code: readonly Step[];
  readonly liveness: Liveness;
  /** The first pc of each run, and then the code's length. */
  readonly runStarts: number[] = [];
  readonly frameBytes: number;
  /** Registers that may be read before they are written. They start as zero. */
  readonly unsetRegisters: readonly Register[];
  private readonly runOfPc: number[] = [];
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
    this.findRuns();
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

  get runCount(): number {
    return this.runStarts.length - 1;
  }

  runAt(pc: number): number {
    return this.runOfPc[pc];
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

  private findRuns(): void {
    this.code.forEach((step, pc, code) => {
      const previous = code[pc - 1];
      if (pc === 0 || isChoicePoint(step) || endsBlock(previous) || RUN_ENDS.has(previous.kind))
        this.runStarts.push(pc);
      this.runOfPc.push(this.runStarts.length - 1);
    });
    if (this.runStarts.push(this.code.length) > MAX_RUNS) {
      throw new InputError(`${displayName(this.fn)} has more than ${MAX_RUNS} branches and accesses`, this.fn.location);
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
