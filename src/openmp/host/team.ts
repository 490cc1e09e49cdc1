/*
 * Shares out a team's tasks. A task goes to the thread that has been idle longest: tasks on one thread are ordered, so
 * spreading them is what lets their races show. Handing out a task orders nothing else.
 */
import { type Blocking, Handover, type HostThread } from '../../sim/index.ts';
import { type Suspension, type Task, TaskSet, threadsOf } from './task.ts';

/** A thread at the end of the region does not count as having reached a barrier, so a skipped barrier hangs. */
export type BarrierKind = 'barrier' | 'end';

/** From one barrier to the next. */
class Phase {
  readonly tasks = new TaskSet();
  readonly arrived: Record<BarrierKind, Set<HostThread>> = { barrier: new Set(), end: new Set() };
  readonly arrivals = new Handover();
  isOver = false;
}

export class Team {
  readonly threads: HostThread[] = [];
  /** Tasks that may start, oldest first. */
  readonly ready: Task[] = [];
  private phase = new Phase();
  /** The suspended tasks whose threads have nothing to run, in the order in which they came. */
  private readonly idle = new Set<Task>();

  /** @param defaultDevice is what its implicit tasks start with. */
  constructor(
    readonly size: number,
    readonly defaultDevice = 0,
  ) {}

  /** The next barrier waits for it. */
  add(task: Task): void {
    this.phase.tasks.add(task);
  }

  schedule(task: Task): void {
    const taker = [...this.idle].find((waiter) => waiter.admits(task) && !waiter.suspension?.isOver());
    if (taker) {
      this.idle.delete(taker);
      taker.assigned = task;
      taker.sleep.wakeAll();
    } else this.ready.push(task);
  }

  /** A task that waits for its descendants takes the newest, which keeps a recursion's queue short. */
  takeFor(waiter: Task): Task | undefined {
    const index = waiter.suspension?.isBarrier ? 0 : this.ready.findLastIndex((task) => waiter.admits(task));
    return index < 0 ? undefined : this.ready.splice(index, 1)[0];
  }

  /** The next task for a suspended one's thread, or nothing once its wait is over. */
  *nextFor(waiter: Task, { isOver, describe, threads }: Suspension): Blocking<Task | undefined> {
    if (isOver()) return undefined;
    const ready = this.takeFor(waiter);
    if (ready) return ready;
    this.idle.add(waiter);
    const holders = () => threads().map((thread) => ({ thread }));
    yield* waiter.sleep.until(() => waiter.assigned !== undefined || isOver(), describe, holders);
    this.idle.delete(waiter);
    const { assigned } = waiter;
    waiter.assigned = undefined;
    return assigned;
  }

  arrive(thread: HostThread, kind: BarrierKind): Suspension {
    const { phase, size } = this;
    const arrived = phase.arrived[kind];
    arrived.add(thread);
    phase.arrivals.release(thread);
    this.wakeWaiters();
    const place = kind === 'end' ? 'the end of the parallel region' : 'the barrier';
    return {
      set: phase.tasks,
      isBarrier: true,
      isOver: () => phase.isOver,
      describe: () =>
        arrived.size < size
          ? `${place}, which ${arrived.size} of its ${size} threads have reached`
          : `the tasks that must end before ${place}`,
      threads: () => [
        ...(kind === 'end' ? this.threads.filter((other) => !arrived.has(other)) : []),
        ...threadsOf(phase.tasks.unfinished),
      ],
      resume(waiter) {
        phase.arrivals.acquire(waiter);
        phase.tasks.join(waiter);
      },
    };
  }

  /** For when a thread has arrived or a task has ended. */
  wakeWaiters(): void {
    const { phase } = this;
    phase.isOver =
      phase.tasks.unfinished.size === 0 && Object.values(phase.arrived).some(({ size }) => size === this.size);
    if (phase.isOver) this.phase = new Phase();
    for (const waiter of this.idle) if (waiter.suspension?.isOver()) waiter.sleep.wakeAll();
  }
}
