import type { InstructionOf } from '../../isa/instructions.ts';
import type { SourceLocation } from '../../isa/source.ts';
import { lanesOf } from '../../sim/masks.ts';
import { describeAddress } from '../../sim/memory/resolve.ts';
import type { Access, Observer } from '../../sim/observer.ts';
import { type Path, type Position, stackOf, stepAt } from '../../sim/paths.ts';
import type { Warp } from '../../sim/warp.ts';
import { RUNTIME_ROOT } from '../runtime.ts';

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

  memoryAccess({ warp, call, pc, step, space, lanes, addresses }: Access): void {
    if (!this.isComplete || space === 'private' || (step.kind !== 'store' && step.kind !== 'atomic')) return;
    if (isRuntime(step.location)) return;
    const values = step.kind === 'store' ? step.values : step.args.slice(-1);
    const verb = step.kind === 'store' ? 'writes # to' : 'gives # to an atomic on';
    for (const lane of lanes) {
      // Heap blocks have no names by which two runs could agree on them.
      if (warp.block.launch.gpu.memory.find(call.frame.row(step.address).get(lane))?.heap) continue;
      for (const [i, operand] of values.entries()) {
        const action = `${verb} ${describeAddress(warp, lane, addresses[lane] + i * step.size, step.size)}`;
        const value = BigInt.asUintN(8 * step.size, call.frame.row(operand).get(lane));
        this.add(warp, lane, { call, pc }, { action, isEssential: space === 'global' }, action, value);
      }
    }
  }

  laneOperationEnd(warp: Warp, paths: readonly Path[]): void {
    for (const path of this.isComplete ? paths : []) {
      const { operation, dest, location } = stepAt(path) as InstructionOf<'lanes'>;
      if (!dest || isRuntime(location)) continue;
      const { file, line } = stackOf(path).find(({ library }) => !library) ?? location;
      const action = `gets # from a ${operation === 'any' || operation === 'all' ? 'vote' : operation.split('.')[0]}`;
      const results = path.call.frame.row(dest);
      for (const lane of lanesOf(path.lanes)) {
        this.add(warp, lane, path, { action, isEssential: true }, `${action} ${line} ${file}`, results.get(lane));
      }
    }
  }

  private add(
    { block, index }: Warp,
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
