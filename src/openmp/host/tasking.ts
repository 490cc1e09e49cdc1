/*
 * The simulator's half of runtime/openmp/tasks.c, where each function is described. A call that may suspend the current
 * task gives the record of another for the thread to run, or null when the wait is over. Ending that one gives the next.
 */
import type { HostCall } from '../../libc/call.ts';
import { type DeclaredFunctions, declare } from '../../libc/signature.ts';
import { type Blocking, HostThread, type Process, type Routine } from '../../sim/index.ts';
import { type Dependences, readDependences } from './dependences.ts';
import { type Suspension, Task, TaskSet, threadsOf } from './task.ts';
import { type BarrierKind, Team } from './team.ts';

/** As in libomp: how many target tasks run at once, and how many tasks may be queued before their maker runs one itself. */
const HELPER_THREADS = 8;
const MAX_READY = 256;

class Tasking {
  /** Those that some threads have yet to enter, by the address of the runtime's own record. */
  readonly teams = new Map<bigint, Team>();
  /** The function that a target task's thread starts in. */
  helper?: Routine;
  private readonly current = new WeakMap<HostThread, Task>();
  private readonly waitingTargets: Task[] = [];
  private runningTargets = 0;

  constructor(private readonly process: Process) {}

  /** Outside any region, a thread is a team of one. */
  taskOf(thread: HostThread): Task {
    return this.current.get(thread) ?? this.begin(new Task(new Team(1)), thread);
  }

  begin(task: Task, thread: HostThread): Task {
    task.thread = thread;
    task.below = this.current.get(thread);
    this.current.set(thread, task);
    if (!task.parent) task.team.threads.push(thread);
    task.made.acquire(thread);
    for (const { ended } of task.predecessors) ended.acquire(thread);
    task.predecessors = [];
    return task;
  }

  /** Goes back to the task that the current one interrupted. */
  leave(thread: HostThread): void {
    const { below } = this.taskOf(thread);
    if (below) this.current.set(thread, below);
    else this.current.delete(thread);
  }

  end(thread: HostThread): void {
    const task = this.taskOf(thread);
    this.leave(thread);
    task.hasEnded = true;
    task.ended.release(thread);
    for (const set of task.sets) set.finish(task, thread);
    if (task.isTarget) this.runningTargets--;
    for (const successor of task.successors.splice(0)) if (--successor.unmetDependences === 0) this.schedule(successor);
    this.startTargets();
    task.team.wakeWaiters();
  }

  defer(task: Task, thread: HostThread, dependences: Dependences): void {
    const parent = this.taskOf(thread);
    task.made.release(thread);
    task.team.add(task);
    for (const set of [parent.children, ...task.groups]) set.add(task);
    task.predecessors = parent.dependences.predecessorsOf(dependences);
    parent.dependences.add(task, dependences);
    const unfinished = task.predecessors.filter(({ hasEnded }) => !hasEnded);
    for (const { successors } of unfinished) successors.push(task);
    task.unmetDependences = unfinished.length;
    if (unfinished.length === 0) this.schedule(task);
    this.startTargets();
  }

  private schedule(task: Task): void {
    if (task.isTarget) this.waitingTargets.push(task);
    else task.team.schedule(task);
  }

  private startTargets(): void {
    const { process, helper: routine } = this;
    if (!routine) return;
    for (const task of this.waitingTargets.splice(0, HELPER_THREADS - this.runningTargets)) {
      this.runningTargets++;
      this.begin(task, new HostThread(process, { routine, args: [task.record] }).spawn());
    }
  }
}

const taskingOf = ({ process }: HostCall): Tasking => process.stateOf(Tasking);
export const taskOf = (call: HostCall): Task => taskingOf(call).taskOf(call.thread);

const start = (call: HostCall, task: Task | undefined): bigint =>
  task ? taskingOf(call).begin(task, call.thread).record : 0n;

/** Goes on with the current task's wait, if it has one. */
function* resume(call: HostCall): Blocking<bigint> {
  const waiter = taskOf(call);
  const { suspension } = waiter;
  if (!suspension) return 0n;
  if (!suspension.isOver()) call.nameAfterCaller();
  const next = yield* waiter.team.nextFor(waiter, suspension);
  if (!next) {
    waiter.suspension = undefined;
    suspension.resume(call.thread);
  }
  return start(call, next);
}

function suspend(call: HostCall, suspension: Suspension): Blocking<bigint> {
  taskOf(call).suspension = suspension;
  return resume(call);
}

const forAllOf = (set: TaskSet, what: string, then?: () => void): Suspension => ({
  set,
  isOver: () => set.unfinished.size === 0,
  describe: () => `${what} to end`,
  threads: () => threadsOf(set.unfinished),
  resume(thread) {
    set.join(thread);
    then?.();
  },
});

function awaitDependences(call: HostCall, count: number, list: bigint): Blocking<bigint> {
  const predecessors = taskOf(call).dependences.predecessorsOf(readDependences(call, count, list));
  return suspend(call, {
    isOver: () => predecessors.every(({ hasEnded }) => hasEnded),
    describe: () => 'the tasks that it depends on to end',
    threads: () => threadsOf(predecessors),
    resume(thread) {
      for (const { ended } of predecessors) ended.acquire(thread);
    },
  });
}

const arrive = (call: HostCall, kind: BarrierKind): Blocking<bigint> =>
  suspend(call, taskOf(call).team.arrive(call.thread, kind));

export const TASKING: DeclaredFunctions = {
  __lanewise_region_fork: declare('void', ['pointer', 'int'], (call, address, size) => {
    taskingOf(call).teams.set(address, new Team(size, taskOf(call).defaultDevice));
  }),
  __lanewise_region_enter: declare('void', ['pointer'], (call, address) => {
    const tasking = taskingOf(call);
    const team = tasking.teams.get(address) as Team;
    tasking.begin(new Task(team), call.thread);
    if (team.threads.length === team.size) tasking.teams.delete(address);
  }),
  __lanewise_region_leave: declare('void', [], (call) => taskingOf(call).leave(call.thread)),
  __lanewise_region_wait: declare('pointer', [], (call) => arrive(call, 'end')),
  __lanewise_team_barrier: declare('pointer', [], (call) => arrive(call, 'barrier')),

  __lanewise_task_defer: declare(
    'pointer',
    ['pointer', 'int', 'pointer', 'pointer'],
    (call, record, count, list, helper) => {
      const [tasking, parent] = [taskingOf(call), taskOf(call)];
      const { team } = parent;
      tasking.helper ??= call.process.image.routineAt(helper);
      tasking.defer(new Task(team, parent, record, helper !== 0n), call.thread, readDependences(call, count, list));
      return start(call, team.ready.length > MAX_READY ? team.takeFor(parent) : undefined);
    },
  ),
  __lanewise_task_begin: declare('void', [], (call) => {
    const parent = taskOf(call);
    taskingOf(call).begin(new Task(parent.team, parent), call.thread);
  }),
  __lanewise_task_end: declare('pointer', [], (call) => {
    taskingOf(call).end(call.thread);
    return resume(call);
  }),
  __lanewise_task_yield: declare('pointer', [], (call) => start(call, taskOf(call).team.takeFor(taskOf(call)))),
  __lanewise_task_wait: declare('pointer', [], (call) => {
    const { children, dependences } = taskOf(call);
    return suspend(
      call,
      forAllOf(children, 'its child tasks', () => dependences.clear()),
    );
  }),
  __lanewise_task_wait_for: declare('pointer', ['int', 'pointer'], awaitDependences),
  __lanewise_group_begin: declare('void', [], (call) => {
    taskOf(call).groups.push(new TaskSet());
  }),
  __lanewise_group_wait: declare('pointer', [], (call) =>
    suspend(call, forAllOf(taskOf(call).groups.pop() as TaskSet, 'the tasks of its group')),
  ),
};
