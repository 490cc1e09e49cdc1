/*
 * What host threads block on. A wait here is ended only by another thread's call, never by a plain store, so threads that
 * are all blocked are a deadlock with no more proof. Each object publishes the order that it gives as `precede` events.
 */
import type { CallStack } from '../../support/findings.ts';
import type { HostThread } from './host-thread.ts';
import type { Blocking, Holder, Wait } from './wait.ts';

/** Passes order, and the time on their clocks, from the threads that release it to those that acquire it later. */
export class Handover {
  private clock = 0;

  release(thread: HostThread): void {
    this.clock = Math.max(this.clock, thread.clock);
    thread.process.machine.precede(thread, this);
  }

  acquire(thread: HostThread): void {
    thread.clock = Math.max(this.clock, thread.clock);
    thread.process.machine.precede(this, thread);
  }
}

export class WaitQueue {
  private readonly wakers: (() => void)[] = [];

  /** @param resource is asked for only if there is a wait, or a report. */
  *until(isReady: () => boolean, resource: () => string, heldBy?: () => readonly Holder[]): Blocking {
    while (!isReady()) {
      const wait: Wait = {
        isOver: isReady,
        describe: resource,
        whenOver: (wake) => this.wakers.push(wake),
        get resource() {
          return resource();
        },
        heldBy,
      };
      yield wait;
    }
  }

  /** Each looks again, and may find that another was quicker. */
  wakeAll(): void {
    for (const wake of this.wakers.splice(0)) wake();
  }
}

interface Hold {
  depth: number;
  readonly stack: CallStack;
}

/** A mutex, or a lock for readers and writers that prefers readers, as glibc's does. */
export class Lock {
  private readonly holds = new Map<HostThread, Hold>();
  private isShared = false;
  private readonly queue = new WaitQueue();
  private readonly writes = new Handover();
  private readonly reads = new Handover();

  depthOf(thread: HostThread): number {
    return this.holds.get(thread)?.depth ?? 0;
  }

  isOwnedBy(thread: HostThread): boolean {
    return !this.isShared && this.holds.has(thread);
  }

  isFree(toShare: boolean): boolean {
    return this.holds.size === 0 || (toShare && this.isShared);
  }

  waitUntilFree(toShare: boolean, name: () => string): Blocking {
    const holders = (): Holder[] => Array.from(this.holds, ([thread, { stack }]) => ({ thread, stack }));
    return this.queue.until(() => this.isFree(toShare), name, holders);
  }

  /** It must be free, or the thread's already. */
  take(thread: HostThread, toShare: boolean, stack: CallStack): void {
    const hold = this.holds.get(thread) ?? { depth: 0, stack };
    hold.depth++;
    this.holds.set(thread, hold);
    this.isShared = toShare;
    this.writes.acquire(thread);
    if (!toShare) this.reads.acquire(thread);
  }

  /** An ordinary mutex lets any thread unlock it. */
  release(thread: HostThread): void {
    const hold = this.holds.get(thread);
    if (!hold) this.holds.clear();
    else if (--hold.depth === 0) this.holds.delete(thread);
    (this.isShared ? this.reads : this.writes).release(thread);
    if (this.holds.size === 0) this.queue.wakeAll();
  }
}

/** A condition variable or a futex. It orders nothing by itself, and never wakes a thread without a signal. */
export class Condition {
  /** In the order in which they came. */
  readonly waiters = new Set<HostThread>();
  private readonly queue = new WaitQueue();

  waitForSignal(thread: HostThread, name: () => string): Blocking {
    return this.queue.until(() => !this.waiters.has(thread), name);
  }

  /** Gives the number of threads that it woke. */
  signal(most: number): number {
    const woken = [...this.waiters].slice(0, most);
    for (const thread of woken) this.waiters.delete(thread);
    if (woken.length > 0) this.queue.wakeAll();
    return woken.length;
  }
}

export class ThreadBarrier {
  private arrivals = 0;
  private round = new Handover();
  private readonly queue = new WaitQueue();

  /** Says whether the thread was the last to arrive. */
  *pass(thread: HostThread, threads: number, name: () => string): Blocking<boolean> {
    const { round } = this;
    const isLast = ++this.arrivals >= threads;
    round.release(thread);
    if (isLast) {
      this.arrivals = 0;
      this.round = new Handover();
      this.queue.wakeAll();
    }
    const describe = (): string => `${name()}, which ${this.arrivals} of its ${threads} threads have reached`;
    yield* this.queue.until(() => this.round !== round, describe);
    round.acquire(thread);
    return isLast;
  }
}

export class Semaphore {
  value = 0;
  private readonly posts = new Handover();
  private readonly queue = new WaitQueue();

  post(thread: HostThread, count: number): void {
    this.value += count;
    this.posts.release(thread);
    this.queue.wakeAll();
  }

  *take(thread: HostThread, name: () => string): Blocking {
    yield* this.queue.until(() => this.value > 0, name);
    this.value--;
    this.posts.acquire(thread);
  }
}
