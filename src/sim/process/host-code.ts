import { displayName } from '../../isa/program.ts';
import type { Digest } from '../../support/digest.ts';
import type { Threads } from '../../support/findings.ts';
import { laneBit } from '../../support/masks.ts';
import { capitalize } from '../../support/text.ts';
import { LOCKSTEP } from '../device/reconvergence/lockstep.ts';
import { CodeAgent } from '../engine/code-agent.ts';
import { contextOffset } from '../engine/control.ts';
import type { Routine } from '../engine/routine.ts';
import type { Events } from '../events/observer.ts';
import type { HostCodeView } from '../events/views.ts';
import type { Region } from '../memory/addresses.ts';
import { type Bounds, BoundsTable } from '../memory/bounds-table.ts';
import type { Allocation } from '../memory/global.ts';
import type { Process } from './process.ts';

/** A function for the host's side to run. */
export interface HostTask {
  readonly routine: Routine;
  readonly args: readonly bigint[];
  /** The stream that it was queued on, if any, which `Streams` fills in. */
  readonly stream?: number;
}

/** What host threads and copies have in common: one lane that is on no device, takes no room there, and starts at once. */
export abstract class HostCode extends CodeAgent implements HostCodeView {
  readonly name: string;
  readonly events: Events;
  readonly globalTable: BoundsTable<Allocation>;
  /** The host has no shared memory, so this stays empty. */
  readonly sharedTable: BoundsTable<Region & Bounds>;
  readonly sharedStart = 0;

  protected constructor(
    process: Process,
    kind: 'thread' | 'copy',
    readonly request: HostTask,
    private readonly onEnd: () => void,
  ) {
    super(process, laneBit(0), LOCKSTEP);
    this.name = `r${process.rank}.${kind}${process.hostCodeCount++}`;
    this.events = process.machine.hostEvents;
    this.globalTable = process.memory.hostTable;
    this.sharedTable = new BoundsTable(process.arena);
  }

  get functionName(): string {
    return displayName(this.request.routine.fn);
  }

  get subject(): string {
    return capitalize(this.describe());
  }

  identify(): Threads {
    return { agent: this.name, rank: this.process.rank };
  }

  /** Adds it to its process, and lets it run. */
  spawn(): this {
    this.process.hostCode.add(this);
    for (const observer of this.events.hostStart) observer.hostStart(this);
    this.process.machine.offer(this, 'ready');
    return this;
  }

  start(): void {
    const { rank, ranks, device, arena } = this.process;
    const registers = this.allocateSpecialRegisters();
    arena.u32[(registers + contextOffset('rank', device.lanes)) / 4] = rank;
    arena.u32[(registers + contextOffset('nranks', device.lanes)) / 4] = ranks;
    this.begin(this.request.routine, this.request.args);
  }

  endTurn(): void {
    if (this.live !== 0n) {
      this.process.machine.offer(this, this.spinning ? 'spun' : 'ready');
      return;
    }
    this.release();
    this.process.hostCode.delete(this);
    for (const observer of this.events.hostEnd) observer.hostEnd(this);
    this.onEnd();
  }

  digest(digest: Digest): void {
    digest.text(this.name);
  }

  /** Adds the rank, in a run that has several. */
  protected onRank(who: string): string {
    const { rank, ranks } = this.process;
    return ranks > 1 ? `${who} of rank ${rank}` : who;
  }
}
