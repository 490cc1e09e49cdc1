import type { SpecialRegister } from '../../isa/instructions.ts';
import { displayName } from '../../isa/program.ts';
import type { Digest } from '../../support/digest.ts';
import type { Threads } from '../../support/findings.ts';
import { laneBit } from '../../support/masks.ts';
import { capitalize } from '../../support/text.ts';
import { LOCKSTEP } from '../device/reconvergence/lockstep.ts';
import { CodeAgent } from '../engine/code-agent.ts';
import { Image } from '../engine/image.ts';
import type { Routine } from '../engine/routine.ts';
import { HostStack } from '../engine/scalar/stack.ts';
import { ConvergenceGroup, splitAt } from '../engine/splits.ts';
import type { Events } from '../events/observer.ts';
import type { HostCodeView } from '../events/views.ts';
import type { Region } from '../memory/addresses.ts';
import { type Bounds, BoundsTable } from '../memory/bounds-table.ts';
import { type Allocation, isDeviceOnly } from '../memory/global.ts';
import { HostMemory } from './host-memory.ts';
import type { Isolated } from './isolation.ts';
import type { Process } from './process.ts';

/** A function for the host's side to run. */
export interface HostTask {
  /** Set for a copy that fetches the input of a library call, which computes with every byte. */
  readonly usesValues?: boolean;
  /** What a copy or a fill does, if it has no gaps. A fill is from a byte. */
  readonly range?: { readonly to: bigint; readonly from: bigint | number; readonly bytes: number };
  /** Set if what it does follows from this and from the memory that it reads. */
  readonly key?: string;
  readonly routine: Routine;
  readonly args: readonly bigint[];
  /** The stream that it was queued on, if any, which `Streams` fills in. */
  readonly stream?: number;
}

/** What host threads and copies have in common: one lane that is on no device, takes no room there, and starts at once. */
export abstract class HostCode extends CodeAgent implements HostCodeView {
  readonly name: string;
  readonly events: Events;
  /** The host has no shared memory, so this stays empty. */
  readonly sharedTable: BoundsTable<Region & Bounds>;
  readonly sharedStart = 0;
  readonly memory: HostMemory;
  readonly hostStack: HostStack;
  /** The memory to which every other access happens before its start or after its end. */
  isolatedIn: Isolated = 'nothing';
  /** Set to end it at its next turn, wherever it is. */
  isCancelled = false;

  protected constructor(
    process: Process,
    readonly kind: 'thread' | 'copy',
    readonly request: HostTask,
    private readonly onEnd: () => void,
  ) {
    super(process, laneBit(0), LOCKSTEP);
    this.name = `r${process.rank}.${kind}${process.hostCodeCount++}`;
    this.events = process.machine.hostEvents;
    this.memory = process.stateOf(HostMemory);
    this.hostStack = new HostStack(this.memory, () => this.subject);
    this.sharedTable = new BoundsTable(process.arena);
  }

  get functionName(): string {
    return displayName(this.request.routine.fn);
  }

  get subject(): string {
    return capitalize(this.describe());
  }

  isIsolatedIn(allocation: Allocation): boolean {
    return this.isolatedIn === 'all memory' || (this.isolatedIn === 'device memory' && isDeviceOnly(allocation));
  }

  identify(): Threads {
    return { agent: this.name, rank: this.process.rank };
  }

  /** Adds it to its process, and lets it run. */
  spawn(): this {
    this.process.hostCode.add(this);
    this.memory.started(this, this.kind === 'thread');
    for (const observer of this.events.hostStart) observer.hostStart(this);
    this.process.machine.offer(this, 'ready');
    return this;
  }

  /** Whether its turn ends after a native call, so that work which the call started can go first. */
  get givesWayAfterNative(): boolean {
    return false;
  }

  special(name: SpecialRegister): number {
    return name === 'rank' ? this.process.rank : name === 'nranks' ? this.process.ranks : 0;
  }

  start(): void {
    const { routine, args } = this.request;
    const { program } = routine.image;
    // A frame has a row for each register, so code that makes calls is laid out for one lane.
    const call = this.hostStack.push(this.kind === 'thread' ? Image.of(program, 1).routine(routine.fn.name) : routine);
    const { fn, unsetRegisters } = call.frame.routine;
    for (const register of unsetRegisters) call.frame.row(register).set(0, 0n);
    for (const [i, register] of fn.parameters.entries()) call.frame.row(register).set(0, args[i]);
    this.allocateSpecialRegisters();
    this.hostStack.install(call);
    this.groups = [new ConvergenceGroup([splitAt(this.lanes, call, 0)])];
  }

  endTurn(): void {
    if (this.live !== 0n) {
      this.process.machine.offer(this, this.spinning ? 'spun' : 'ready');
      return;
    }
    this.release();
    this.hostStack.release();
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
