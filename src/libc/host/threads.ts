/* The simulator's half of runtime/libc/threads.c and sync.c. simulator.h there describes each function. */
import {
  type Allocation,
  type Blocking,
  Condition,
  HostThread,
  Lock,
  Semaphore,
  ThreadBarrier,
  Timers,
  WaitQueue,
} from '../../sim/index.ts';
import { type HostCall, offsetOf } from '../call.ts';
import { type DeclaredFunctions, declare } from '../signature.ts';
import { ERRNO } from './errno.ts';

const MODE = { try: 1, recursive: 2, checked: 4, shared: 8 };

interface Joinable {
  readonly thread: HostThread;
  readonly joiners: WaitQueue;
  hasEnded: boolean;
}

interface Entered {
  readonly condition: Condition;
  readonly name: () => string;
}

class Threads {
  /** The one that each thread last entered. It may be destroyed as soon as it has been signalled. */
  readonly conditions = new WeakMap<HostThread, Entered>();
  /** By the address of their control blocks. */
  readonly joinable = new Map<bigint, Joinable>();
  /** By offset. C++ does not destroy a mutex, so an object lasts as long as the memory that it is in. */
  readonly objects = new WeakMap<Allocation, Map<number, object>>();
}

const threadsOf = ({ process }: HostCall): Threads => process.stateOf(Threads);

function objectsAround(call: HostCall, address: bigint): Map<number, object> {
  const { allocation } = call.resolve(address, 1, true);
  const { objects } = threadsOf(call);
  const found = objects.get(allocation) ?? new Map();
  objects.set(allocation, found);
  return found;
}

function objectAt<Kind extends object>(call: HostCall, address: bigint, Make: new () => Kind): Kind {
  const objects = objectsAround(call, address);
  const known = objects.get(offsetOf(address));
  if (known instanceof Make) return known;
  const made = new Make();
  objects.set(offsetOf(address), made);
  return made;
}

/** "the mutex queue_lock", or "the mutex at byte 8 of state". It also names the call as the program does. */
function naming(call: HostCall, kind: string, address: bigint): () => string {
  call.nameAfterCaller();
  const { name, isAnonymous, isUnchecked } = call.resolve(address, 1, false).allocation;
  const offset = offsetOf(address);
  if (isUnchecked) return () => `the library's ${kind}`;
  return () => `the ${kind} ${offset > 0 ? `at byte ${offset} of ` : isAnonymous ? 'in ' : ''}${name}`;
}

function start(call: HostCall, entry: bigint, first: bigint, second: bigint, block: bigint): bigint {
  const { process, thread: parent } = call;
  const routine = process.image.routineAt(entry) ?? call.fail('trap', 'A thread is started at what is not a function.');
  const task = { routine, args: [first, second] };
  const onEnd = (): void => {
    joinable.hasEnded = true;
    joinable.joiners.wakeAll();
  };
  const thread = new HostThread(process, task, onEnd, block === 0n ? undefined : process.memory.find(block));
  const joinable: Joinable = { thread, joiners: new WaitQueue(), hasEnded: false };
  threadsOf(call).joinable.set(thread.controlBlock.address, joinable);
  thread.clock = parent.clock;
  process.machine.precede(parent, task);
  return thread.spawn().controlBlock.address;
}

function* join(call: HostCall, id: bigint): Blocking<number> {
  const { joinable } = threadsOf(call);
  const target = joinable.get(id);
  if (id === call.thread.controlBlock.address) return ERRNO.EDEADLK;
  if (!target) return ERRNO.EINVAL;
  const { thread } = target;
  joinable.delete(id);
  call.nameAfterCaller();
  yield* target.joiners.until(
    () => target.hasEnded,
    () => `${thread.describe()} to end`,
    () => [{ thread }],
  );
  call.process.machine.precede(thread.request, call.thread);
  call.thread.clock = Math.max(call.thread.clock, thread.clock);
  call.thread.memory.joined(thread);
  return 0;
}

function* lock(call: HostCall, address: bigint, mode: number): Blocking<number> {
  const { thread } = call;
  const object = objectAt(call, address, Lock);
  const toShare = (mode & MODE.shared) !== 0;
  if (!object.isFree(toShare) && !(mode & MODE.recursive && object.isOwnedBy(thread))) {
    if (mode & MODE.try) return ERRNO.EBUSY;
    if (mode & MODE.checked && object.isOwnedBy(thread)) return ERRNO.EDEADLK;
    yield* object.waitUntilFree(toShare, naming(call, 'mutex', address));
  }
  object.take(thread, toShare, call.stack);
  return 0;
}

export const THREADS: DeclaredFunctions = {
  __lanewise_thread_start: declare('pointer', ['pointer', 'pointer', 'pointer', 'pointer'], start),
  __lanewise_thread_join: declare('int', ['pointer'], join),
  __lanewise_thread_detach: declare('int', ['pointer'], (call, id) =>
    threadsOf(call).joinable.delete(id) ? 0 : ERRNO.EINVAL,
  ),
  __lanewise_thread_exit: declare('never', [], () => {}),
  __lanewise_thread_count: declare('int', [], (call) => call.libc.ownThreads.length),

  __lanewise_sync_lock: declare('int', ['pointer', 'int'], lock),
  __lanewise_sync_unlock: declare('int', ['pointer', 'int'], (call, address, mode) => {
    const object = objectAt(call, address, Lock);
    if (mode & MODE.checked && object.depthOf(call.thread) === 0) return ERRNO.EPERM;
    object.release(call.thread);
    return 0;
  }),
  __lanewise_sync_depth: declare('int', ['pointer'], (call, address) =>
    objectAt(call, address, Lock).depthOf(call.thread),
  ),
  __lanewise_sync_forget: declare('void', ['pointer'], (call, address) => {
    objectsAround(call, address).delete(offsetOf(address));
  }),

  __lanewise_sync_enter: declare('void', ['pointer'], (call, address) => {
    const condition = objectAt(call, address, Condition);
    condition.waiters.add(call.thread);
    threadsOf(call).conditions.set(call.thread, { condition, name: naming(call, 'condition variable', address) });
  }),
  __lanewise_sync_await: declare('int', ['pointer', 'int'], function* (call, _address, onlyTries) {
    const { condition, name } = threadsOf(call).conditions.get(call.thread) as Entered;
    if (onlyTries) return condition.waiters.has(call.thread) ? ERRNO.EBUSY : 0;
    call.nameAfterCaller();
    yield* condition.waitForSignal(call.thread, name);
    return 0;
  }),
  __lanewise_sync_leave: declare('int', ['pointer'], (call) =>
    Number((threadsOf(call).conditions.get(call.thread) as Entered).condition.waiters.delete(call.thread)),
  ),
  __lanewise_sync_signal: declare('int', ['pointer', 'int'], (call, address, most) => {
    // A futex may be woken after its memory has been freed.
    const allocation = call.process.memory.find(address);
    const object = allocation && threadsOf(call).objects.get(allocation)?.get(offsetOf(address));
    return object instanceof Condition ? object.signal(most) : 0;
  }),

  __lanewise_sync_barrier: declare('int', ['pointer', 'unsigned'], function* (call, address, threads) {
    return Number(
      yield* objectAt(call, address, ThreadBarrier).pass(call.thread, threads, naming(call, 'barrier', address)),
    );
  }),
  __lanewise_sync_post: declare('int', ['pointer', 'unsigned'], (call, address, count) => {
    const semaphore = objectAt(call, address, Semaphore);
    if (count > 0) semaphore.post(call.thread, count);
    return semaphore.value;
  }),
  __lanewise_sync_take: declare('int', ['pointer', 'int'], function* (call, address, onlyTries) {
    const semaphore = objectAt(call, address, Semaphore);
    if (onlyTries && semaphore.value === 0) return ERRNO.EBUSY;
    yield* semaphore.take(call.thread, naming(call, 'semaphore', address));
    return 0;
  }),

  __lanewise_timer_deadline: declare('long', ['long'], (call, duration) =>
    call.process.stateOf(Timers).deadlineAfter(call.thread, Number(duration)),
  ),
  __lanewise_timer_expired: declare('int', ['long'], (call, deadline) => {
    call.libc.inputsRead++;
    return Number(call.process.stateOf(Timers).hasExpired(call.thread, Number(deadline)));
  }),
  __lanewise_timer_stop: declare('void', [], (call) => call.process.stateOf(Timers).stop(call.thread)),
};
