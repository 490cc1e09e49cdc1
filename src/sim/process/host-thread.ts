import type { SpecialRegister } from '../../isa/instructions.ts';
import type { Digest } from '../../support/digest.ts';
import type { CallStack } from '../../support/findings.ts';
import type { Reach } from '../engine/code-agent.ts';
import type { Position } from '../engine/splits.ts';
import type { MemorySpace } from '../memory/addresses.ts';
import type { Allocation, Residence } from '../memory/global.ts';
import { HostCode, type HostTask } from './host-code.ts';
import type { Process } from './process.ts';
import { type Blocking, until, type Wait } from './wait.ts';
import { Work } from './work.ts';

/** A call from the program to a native function that may block. */
export interface BlockingCall {
  readonly name: string;
  readonly position: Position;
  /** Where reports say that it was made. */
  readonly stack: CallStack;
}

type Returned = bigint | undefined;

export interface Blocked {
  readonly call: BlockingCall;
  readonly wait: Wait;
}

const CONTROL_BLOCK = { name: "a thread's control block", size: 64, residence: 'host', isUnchecked: true } as const;

const TURNS_IN_A_SLOW_CALL = 256;

/** A thread of the program's host code. */
export class HostThread extends HostCode {
  /** Where it waits and for what, until it runs again. */
  blocked?: Blocked;
  private rest?: Blocking<Returned>;

  /** Counts the process's threads from 1. */
  readonly number: number;
  /** What the C library keeps for it, starting with errno. */
  readonly controlBlock: Allocation;

  /** @param controlBlock is that of a thread which has ended, if this one is to have its thread-local variables. */
  constructor(process: Process, task: HostTask, onEnd: () => void = () => {}, controlBlock?: Allocation) {
    super(process, 'thread', task, onEnd);
    this.number = ++this.memory.threadCount;
    this.controlBlock = controlBlock ?? process.memory.allocate(CONTROL_BLOCK);
  }

  /** Whether nothing else in its process can run, so that no schedule can tell where it was interrupted. */
  get isAlone(): boolean {
    const { hostCode, gpus } = this.process;
    if (hostCode.size > 1) for (const other of hostCode) if (other !== this && !other.suspended) return false;
    return !gpus.some((gpu) => gpu.busy);
  }

  override get givesWayAfterNative(): boolean {
    return !this.isAlone;
  }

  describe(): string {
    return this.onRank(this.number === 1 ? 'the host' : `host thread ${this.number}`);
  }

  /** The C library finds the thread's control block by `tid.x`, and its thread-local variables by `tid.y`. */
  override special(name: SpecialRegister): number {
    if (name === 'tid.y') return this.memory.displacementOf(this.controlBlock);
    return name === 'tid.x' ? this.controlBlock.id : super.special(name);
  }

  /** Ends it at its next turn, even if it is blocked. */
  cancel(): void {
    this.isCancelled = true;
    this.blocked = undefined;
    this.wake();
  }

  reach(space: MemorySpace, residence: Residence | undefined): Reach {
    if (space !== 'global' || (residence === 'host' && this.memory.isExclusive)) return 'exclusive';
    return residence ? 'shared' : 'forbidden';
  }

  /** Runs a call's code until it returns or must wait. In that case the thread is suspended, and the result is nothing. */
  runBlocking(call: BlockingCall, code: Blocking<Returned>): Returned {
    for (;;) {
      const { done, value } = code.next();
      if (done) return value;
      if (value.isOver()) {
        this.passWait(value);
        continue;
      }
      this.blocked = { call, wait: value };
      this.rest = code;
      this.suspended = true;
      if (value.whenOver) value.whenOver(() => this.wake());
      else this.process.pollingThreads.add(this);
      this.process.isolation?.reconsider();
      return undefined;
    }
  }

  /** Goes on with the call that it was blocked in. */
  resumeBlocking(): Returned {
    const { call, wait } = this.blocked as Blocked;
    this.blocked = undefined;
    this.passWait(wait);
    return this.runBlocking(call, this.rest as Blocking<Returned>);
  }

  /** For a call that is slow on a real machine: lets the other threads run until they block, spin or have had some turns. */
  *giveWay(): Blocking {
    let turns = 0;
    const isBusy = (other: HostCode): boolean =>
      other !== this && other instanceof HostThread && other.offered && !other.spinning;
    yield* until(
      () => ++turns > TURNS_IN_A_SLOW_CALL || ![...this.process.hostCode].some(isBusy),
      () => 'the driver',
    );
  }

  /** Wakes it if it waits for something that gives no notice, and that is over. */
  poll(): void {
    const wait = this.suspended ? this.blocked?.wait : undefined;
    if (wait && !wait.whenOver && wait.isOver()) this.wake();
  }

  override endTurn(): void {
    super.endTurn();
    this.process.streams.hostTurnEnd();
  }

  override digest(digest: Digest): void {
    super.digest(digest);
    const wait = this.blocked?.wait;
    digest.word(wait instanceof Work ? wait.serial : -1);
  }

  private wake(): void {
    if (!this.suspended) return;
    this.suspended = false;
    this.process.pollingThreads.delete(this);
    this.process.machine.offer(this, 'ready');
  }

  private passWait(wait: Wait): void {
    if (!(wait instanceof Work)) return;
    this.process.machine.precede(wait.token, this);
    this.memory.awaited(this, wait);
  }
}
