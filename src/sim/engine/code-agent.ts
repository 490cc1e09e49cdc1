import type { Threads } from '../../support/findings.ts';
import type { Mask } from '../../support/masks.ts';
import type { Reconvergence } from '../device/reconvergence/model.ts';
import type { Events } from '../events/observer.ts';
import type { AgentView } from '../events/views.ts';
import type { MemorySpace, Region } from '../memory/addresses.ts';
import type { Bounds, BoundsTable } from '../memory/bounds-table.ts';
import type { Residence } from '../memory/global.ts';
import type { Process } from '../process/process.ts';
import type { Agent } from '../schedule/scheduler.ts';
import type { CallFrames } from './call-frames.ts';
import { CONTROL, contextBytes } from './control.ts';
import { type ConvergenceGroup, splitAt, type WarpSplit } from './splits.ts';

/**
 * What an agent may do with a region of memory. `exclusive`: no other agent can reach it, so its accesses cannot race.
 * `forbidden`: it is on the other side of the bus.
 */
export type Reach = 'exclusive' | 'shared' | 'forbidden';

const NO_GROUPS: ConvergenceGroup[] = [];

/**
 * An agent that runs the program's code: a warp, a host thread or a copy. This is what all have: where its lanes
 * are in the code, and what the scheduler knows of it. A large launch makes millions, so each field costs time.
 */
export abstract class CodeAgent implements Agent, AgentView {
  abstract readonly name: string;
  /** The kernel or the host function that it runs, as the source names it. */
  abstract readonly functionName: string;
  /** How a message that names no lane begins: "A thread", or "The host". */
  abstract readonly subject: string;
  /** Its observers. */
  abstract readonly events: Events;
  abstract readonly sharedTable: BoundsTable<Region & Bounds>;
  /** The physical address of its block's shared memory. */
  abstract readonly sharedStart: number;
  readonly writesConstants: boolean = false;

  /** The lanes that have not exited. */
  live: Mask;
  /** None is empty between turns. */
  groups: ConvergenceGroup[] = NO_GROUPS;
  stack: CallFrames;
  /** The physical address of its special registers; 0 until its first turn. */
  specialRegisters = 0;
  /** What `clock` reads. It follows the instructions and sleeps, and ignores the timing model. */
  clock = 0;
  /** Whether the scheduler holds it, and whether its last turn ended in a spin. */
  offered = false;
  spinning = false;
  /** Set while it waits in a native function, which is called again when the wait is over. */
  suspended = false;
  private tracers = 0;

  /** @param lanes those that it begins with. */
  constructor(
    readonly process: Process,
    readonly lanes: Mask,
    readonly reconvergence: Reconvergence,
  ) {
    this.live = lanes;
    this.stack = process.machine.stacks.empty;
  }

  /** "warp 1 in block 0", "lanes 0-3 of warp 1 in block 0" or "the host". */
  abstract describe(lanes?: Mask): string;

  /** The same as data, for a finding. */
  abstract identify(lanes?: Mask): Threads;

  abstract reach(space: MemorySpace, residence: Residence | undefined): Reach;

  /** Called in its first turn. It puts off taking memory until then, so that short-lived warps reuse each other's. */
  abstract start(): void;

  /** Called after each turn. It offers itself to the scheduler again, waits, or ends. */
  abstract endTurn(): void;

  get hasStarted(): boolean {
    return this.specialRegisters !== 0;
  }

  get splits(): readonly WarpSplit[] {
    const { groups } = this;
    if (groups.length === 1) return groups[0].splits;
    // A search asks after every turn, and `flatMap` is many times slower.
    const all: WarpSplit[] = [];
    for (const { splits } of groups) for (const split of splits) all.push(split);
    return all;
  }

  get runnable(): boolean {
    if (this.suspended) return false;
    const { groups } = this;
    for (let i = 0; i < groups.length; i++) if (this.reconvergence.nextSplit(groups[i])) return true;
    return !this.hasStarted;
  }

  /** Whether observers hear of each of its instructions, which is slow. */
  get traced(): boolean {
    return this.tracers > 0;
  }

  /** These two take effect at once, so only an observer of this agent's own turn may call them. They change no result. */
  startTracing(): void {
    this.tracers++;
    this.process.arena.u32[CONTROL.traced / 4] = 1;
  }

  stopTracing(): void {
    this.process.arena.u32[CONTROL.traced / 4] = Number(--this.tracers > 0);
  }

  /** Takes a split out of whichever group has it. */
  remove(split: WarpSplit): void {
    const group = this.groups.find(({ splits }) => splits.includes(split)) as ConvergenceGroup;
    group.remove(split);
    if (group.splits.length === 0) this.drop(group);
  }

  drop(group: ConvergenceGroup): void {
    this.groups =
      this.groups.length === 1 && this.groups[0] === group ? NO_GROUPS : this.groups.filter((other) => other !== group);
  }

  /** Ends the wait of some splits. From now on they are in one group, and so wait for each other at joins. */
  resume(splits: readonly WarpSplit[], running?: ConvergenceGroup): void {
    if (this.groups.length === 1 && this.groups[0].splits.length === 1 && splits.length === 1) {
      this.groups[0].splits[0] = splitAt(splits[0].lanes, splits[0].call, splits[0].pc + 1);
      return;
    }
    const holds = (group: ConvergenceGroup): boolean => splits.some((split) => group.splits.includes(split));
    const group = running && holds(running) ? running : (this.groups.find(holds) as ConvergenceGroup);
    for (const split of splits) {
      group.add(splitAt(split.lanes, split.call, split.pc + 1));
      this.remove(split);
    }
  }

  protected allocateSpecialRegisters(): number {
    this.specialRegisters = this.process.arena.allocate(contextBytes(this.process.device.lanes));
    return this.specialRegisters;
  }

  protected release(): void {
    this.process.arena.release(this.specialRegisters, contextBytes(this.process.device.lanes));
  }
}
