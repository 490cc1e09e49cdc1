import type { Digest } from '../../support/digest.ts';
import type { CallStack } from '../../support/findings.ts';
import type { Reach } from '../engine/code-agent.ts';
import type { Position } from '../engine/splits.ts';
import type { MemorySpace } from '../memory/addresses.ts';
import type { Residence } from '../memory/global.ts';
import { HostCode, type HostTask } from './host-code.ts';
import type { Process } from './process.ts';
import { Work } from './streams.ts';
import type { Blocking, Wait } from './wait.ts';

/** A call from the program to a native function that may block. */
export interface BlockingCall {
  readonly name: string;
  readonly position: Position;
  /** Where reports say that it was made. */
  readonly stack: CallStack;
}

type Returned = bigint | number | undefined;

export interface Blocked {
  readonly call: BlockingCall;
  readonly wait: Wait;
}

/** A thread of the program's host code. */
export class HostThread extends HostCode {
  /** Old C takes every function that it has not seen declared to return an int. */
  override readonly ignoresMissingResults = true;
  /** Where it waits and for what, until it runs again. */
  blocked?: Blocked;
  private rest?: Blocking<Returned>;

  constructor(process: Process, task: HostTask, onEnd: () => void = () => {}) {
    super(process, 'thread', task, onEnd);
  }

  /** Whether nothing else in its process can run, so that no schedule can tell where it was interrupted. */
  get isAlone(): boolean {
    const { hostCode, gpus } = this.process;
    return hostCode.size === 1 && !gpus.some((gpu) => gpu.busy);
  }

  override get yieldsAfterNative(): boolean {
    return !this.isAlone;
  }

  describe(): string {
    return this.onRank('the host');
  }

  reach(space: MemorySpace, residence: Residence | undefined): Reach {
    if (space !== 'global' || residence === 'host') return 'exclusive';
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
      value.whenOver?.(() => this.wake());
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

  /** Wakes it if it waits for something that gives no notice, and that is over. */
  poll(): void {
    const wait = this.suspended ? this.blocked?.wait : undefined;
    if (wait && !wait.whenOver && wait.isOver()) this.wake();
  }

  override digest(digest: Digest): void {
    super.digest(digest);
    const wait = this.blocked?.wait;
    digest.word(wait instanceof Work ? wait.serial : -1);
  }

  private wake(): void {
    this.suspended = false;
    this.process.machine.offer(this, 'ready');
  }

  private passWait(wait: Wait): void {
    if (wait instanceof Work) this.process.machine.precede(wait.token, this);
  }
}
