import type { Counters } from '../../engine/entrance.ts';
import type { LaunchView } from '../../events/views.ts';
import { type Allocation, isDeviceOnly } from '../../memory/global.ts';
import type { Process } from '../process.ts';
import type { Contents, ContentsTable } from './contents.ts';
import type { Effect } from './memo.ts';

/** A launch that is running alone, and what it has done so far. */
export class Recording {
  /** Cleared once its results may depend on more than its arguments and the device's memory. */
  private isPure = true;
  private readonly reads = new Set<Allocation>();
  private readonly writes = new Map<Allocation, Contents | undefined>();
  private readonly countersBefore: Counters;
  private readonly impureBefore: number;

  constructor(
    private readonly process: Process,
    readonly launch: LaunchView,
  ) {
    this.countersBefore = { ...process.machine.stats };
    this.impureBefore = process.machine.impureInstructions;
  }

  get counters(): Counters {
    const counters = { ...this.process.machine.stats };
    for (const name of Object.keys(counters) as (keyof Counters)[]) counters[name] -= this.countersBefore[name];
    return counters;
  }

  /** Nothing, if the launch cannot be repeated. */
  get footprint(): Allocation[] | undefined {
    const all = [...new Set([...this.reads, ...this.writes.keys()])];
    const isPure = this.isPure && this.process.machine.impureInstructions === this.impureBefore;
    return isPure && all.every(isDeviceOnly) ? all : undefined;
  }

  /** For when something else has run on the device, or has touched its memory. */
  spoil(): void {
    this.isPure = false;
  }

  read(allocation: Allocation): void {
    // A structure that is passed by value counts among the arguments.
    if (!this.launch.aggregates.includes(allocation)) this.reads.add(allocation);
  }

  write(allocation: Allocation, before: Contents | undefined): void {
    if (!this.writes.has(allocation)) this.writes.set(allocation, before);
  }

  /** Once the launch has ended. */
  effectOn(allocation: Allocation, table: ContentsTable): Effect {
    const after = table.of(allocation);
    const before = this.writes.has(allocation) ? this.writes.get(allocation) : after;
    return { isRead: this.reads.has(allocation), before, after };
  }
}
