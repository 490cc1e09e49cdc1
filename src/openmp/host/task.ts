/* A task on the host, and the sets of tasks that a thread can wait for. */
import { Handover, type HostThread, WaitQueue } from '../../sim/index.ts';
import { DependenceTable } from './dependences.ts';
import type { Team } from './team.ts';

/** A task's children, a `taskgroup`, or what a barrier waits for. */
export class TaskSet {
  readonly unfinished = new Set<Task>();
  private readonly ends = new Handover();
  /** Target tasks that have ended, and whose threads nothing has joined. */
  private readonly unjoined = new Set<Task>();

  add(task: Task): void {
    this.unfinished.add(task);
    task.sets.push(this);
  }

  finish(task: Task, thread: HostThread): void {
    this.unfinished.delete(task);
    this.ends.release(thread);
    if (task.isTarget) this.unjoined.add(task);
  }

  /** Orders the thread after the tasks that have ended. */
  join(thread: HostThread): void {
    this.ends.acquire(thread);
    for (const task of this.unjoined) {
      thread.memory.joined(task.thread as HostThread);
      for (const { unjoined } of task.sets) unjoined.delete(task);
    }
  }
}

/** What a task is suspended for. Meanwhile its thread runs other tasks. */
export interface Suspension {
  isOver(): boolean;
  /** Completes "it waits for". */
  describe(): string;
  /** The threads that it waits for, for reports. */
  threads(): HostThread[];
  /** Gives the thread the order that the wait promises. */
  resume(thread: HostThread): void;
  /** The tasks that it waits for, if they are not just children. */
  readonly set?: TaskSet;
  readonly isBarrier?: boolean;
}

export const threadsOf = (tasks: Iterable<Task>): HostThread[] =>
  [...tasks].flatMap(({ thread, hasEnded }) => (thread && !hasEnded ? thread : []));

export class Task {
  thread?: HostThread;
  /** The task that its thread goes back to when it ends. */
  below?: Task;
  hasEnded = false;
  readonly made = new Handover();
  readonly ended = new Handover();
  /** Those that it is a member of. */
  readonly sets: TaskSet[] = [];

  readonly children = new TaskSet();
  readonly dependences = new DependenceTable<Task>();
  /** The groups that its children join, innermost last. */
  readonly groups: TaskSet[];

  /** Emptied when it starts. */
  predecessors: readonly Task[] = [];
  unmetDependences = 0;
  readonly successors: Task[] = [];

  /** From `omp_set_default_device`. A task starts with its parent's. */
  defaultDevice: number;

  suspension?: Suspension;
  /** The task that its thread is to run next, while it is suspended. */
  assigned?: Task;
  readonly sleep = new WaitQueue();

  /**
   * @param record is the address of what the compiler keeps for it. An implicit task has neither that nor a parent.
   * @param isTarget is for a `nowait` construct, which gets a thread of its own.
   */
  constructor(
    readonly team: Team,
    readonly parent?: Task,
    readonly record = 0n,
    readonly isTarget = false,
  ) {
    this.groups = parent?.groups.slice(-1) ?? [];
    this.defaultDevice = parent?.defaultDevice ?? team.defaultDevice;
  }

  /**
   * Whether its thread may run another meanwhile. Any other task might need a lock that this one holds. And to run a
   * grandchild in a `taskwait` would order the two, which the program has not done.
   */
  admits(other: Task): boolean {
    return other.parent === this || this.suspension?.set?.unfinished.has(other) === true;
  }
}
