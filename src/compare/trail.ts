import type { InstructionOf } from '../isa/instructions.ts';
import { RUNTIME_ROOT } from '../runner/runtimes/runtime.ts';
import {
  type Access,
  describeAddress,
  instructionAt,
  type Observer,
  type Position,
  stackOf,
  type WarpSplit,
  type WarpView,
} from '../sim/index.ts';
import { lanesOf } from '../support/masks.ts';
import type { SourceLocation } from '../support/source.ts';

const MAX_MARKS = 200_000;

/** A value that one thread wrote, or got from other lanes. */
export interface Mark {
  /** Counts the run's marks from 0. */
  readonly index: number;
  readonly position: Position;
  readonly value: bigint;
}

/** What one thread did to one address, or at one line's lane operation, in order. */
export interface Series {
  /** "Thread 5 of block 0". */
  readonly thread: string;
  /** A verb and its object, with `#` for the value. */
  readonly action: string;
  /** Whether every correct compilation has it. A write to shared memory, for one, may be optimised away. */
  readonly isEssential: boolean;
  readonly marks: Mark[];
}

/** What a run's threads did, in terms that do not depend on the device, the schedule or the optimiser. */
export class Trail implements Observer {
  readonly series = new Map<string, Series>();
  private marks = 0;

  /** Whether it reaches to the end of the run. */
  get isComplete(): boolean {
    return this.marks < MAX_MARKS;
  }

  memoryAccess({ agent: warp, call, pc, instruction, space, lanes, addresses }: Access): void {
    if (!this.isComplete || space === 'private' || (instruction.kind !== 'store' && instruction.kind !== 'atomic'))
      return;
    if (isRuntime(instruction.location)) return;
    const values = instruction.kind === 'store' ? instruction.values : instruction.args.slice(-1);
    const verb = instruction.kind === 'store' ? 'writes # to' : 'gives # to an atomic on';
    for (const lane of lanes) {
      // Heap blocks have no names by which two runs could agree on them.
      if (warp.block.launch.gpu.process.memory.find(call.frame.row(instruction.address).get(lane))?.heap) continue;
      for (const [i, operand] of values.entries()) {
        const action = `${verb} ${describeAddress(warp, lane, addresses[lane] + i * instruction.size, instruction.size)}`;
        const value = BigInt.asUintN(8 * instruction.size, call.frame.row(operand).get(lane));
        this.add(warp, lane, { call, pc }, { action, isEssential: space === 'global' }, action, value);
      }
    }
  }

  laneOperationEnd(warp: WarpView, splits: readonly WarpSplit[]): void {
    for (const split of this.isComplete ? splits : []) {
      const { operation, dest, location } = instructionAt(split) as InstructionOf<'lanes'>;
      if (!dest || isRuntime(location)) continue;
      const { file, line } = stackOf(split).find(({ library }) => !library) ?? location;
      const action = `gets # from a ${operation === 'any' || operation === 'all' ? 'vote' : operation.split('.')[0]}`;
      const results = split.call.frame.row(dest);
      for (const lane of lanesOf(split.lanes)) {
        this.add(warp, lane, split, { action, isEssential: true }, `${action} ${line} ${file}`, results.get(lane));
      }
    }
  }

  private add(
    { block, index }: WarpView,
    lane: number,
    position: Position,
    about: Pick<Series, 'action' | 'isEssential'>,
    subject: string,
    value: bigint,
  ): void {
    const thread = `Thread ${index * block.launch.gpu.device.lanes + lane} of ${block.describe()}`;
    const key = `${block.launch.name} ${thread} ${subject}`;
    const series = this.series.get(key) ?? { ...about, thread, marks: [] };
    series.marks.push({ index: this.marks++, position, value });
    this.series.set(key, series);
  }
}

/** Our runtimes do different work on different devices, as they should. */
const isRuntime = ({ file }: SourceLocation): boolean => file.startsWith(RUNTIME_ROOT) && file.endsWith('.ts');
