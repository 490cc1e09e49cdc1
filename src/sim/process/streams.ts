/*
 * Stream order, for scenarios and runtimes alike. Each piece of work lists what it must follow, and starts once all of
 * that has ended. The rules are CUDA's ("Stream synchronization behavior" in the runtime API's reference): work follows
 * the last on its own stream, and a device's default stream takes turns with that device's blocking streams. The order is
 * published as `precede` events.
 */

import type { Digest } from '../../support/digest.ts';
import type { Gpu } from '../device/gpu.ts';
import type { LaunchRequest } from '../device/launch.ts';
import { Copy } from './copy.ts';
import type { HostTask } from './host-code.ts';
import { HostThread } from './host-thread.ts';
import type { Isolated } from './isolation.ts';
import type { Process } from './process.ts';
import { type Submission, Work } from './work.ts';

export class Stream {
  last?: Work;
  /** How much of its work has not ended, apart from events. */
  backlog = 0;

  /**
   * @param kind is `blocking` if it takes turns with the default stream.
   * @param name is for reports: "stream s", or "the default stream".
   */
  constructor(
    readonly id: number,
    readonly gpu: Gpu,
    readonly kind: 'default' | 'blocking' | 'non-blocking',
    readonly name: string,
  ) {}

  get isBlocking(): boolean {
    return this.kind !== 'non-blocking';
  }

  get isBusy(): boolean {
    return this.last?.isDone === false;
  }
}

/** One device's streams. Two more stand for all that were destroyed, so that a program may make streams without end. */
interface DeviceStreams {
  readonly default: Stream;
  readonly all: Set<Stream>;
  readonly destroyed: { blocking?: Stream; nonBlocking?: Stream };
}

/** A copy of this many bytes is worth a look at whether it is isolated. */
const LONG_COPY = 2 ** 16;

/** Work that is spared takes no turn. A graph's loop could go on so for ever, and the run could never pause. */
const MAX_SPARED_IN_A_ROW = 4096;

export class Streams {
  /** The first device's default stream. A scenario's launches go on it. */
  readonly default: Stream;
  /** In the order in which it was queued. */
  readonly pending = new Set<Work>();
  /** Whoever knows that the program makes no non-blocking stream may clear this. */
  mayHaveNonBlocking = true;
  private readonly devices: readonly DeviceStreams[];
  private readonly running = new Map<LaunchRequest, Work>();
  private readonly finishing: Work[] = [];
  /** Work that starts only after the host's turn. By then the host often waits for it, which isolates it. */
  private readonly delayed: Work[] = [];
  /** How much of that was there when a host thread's turn last ended. */
  private seenByHost = 0;
  private lastCallback?: Work;
  private nextId = 1;
  private serial = 0;
  /** The latest launches, copies and callbacks that are all on one stream lie between these serial numbers. */
  private readonly streak: { stream?: Stream; since: number; end: number } = { since: 0, end: 0 };

  constructor(private readonly process: Process) {
    this.devices = process.gpus.map((gpu) => {
      const stream = new Stream(this.nextId++, gpu, 'default', 'the default stream');
      return { default: stream, all: new Set([stream]), destroyed: {} };
    });
    this.default = this.devices[0].default;
  }

  /** CUDA's legacy default stream. */
  defaultOf({ index }: Gpu): Stream {
    return this.devices[index].default;
  }

  create(isBlocking: boolean, gpu: Gpu = this.process.gpus[0], name = 'a stream'): Stream {
    this.mayHaveNonBlocking ||= !isBlocking;
    const stream = new Stream(this.nextId++, gpu, isBlocking ? 'blocking' : 'non-blocking', name);
    this.devices[gpu.index].all.add(stream);
    return stream;
  }

  /** A stream that nothing waits for unless it is told to, such as a branch of a graph. It need not be destroyed. */
  createDetached(gpu: Gpu, name: string): Stream {
    return new Stream(this.nextId++, gpu, 'non-blocking', name);
  }

  /** Its work goes on, and whatever would have waited for it still does. */
  destroy(stream: Stream): void {
    const { gpu, isBlocking, last } = stream;
    const { all, destroyed } = this.devices[gpu.index];
    all.delete(stream);
    if (!last) return;
    const kind = isBlocking ? 'blocking' : 'nonBlocking';
    destroyed[kind] ??= this.create(isBlocking, gpu, 'a destroyed stream');
    destroyed[kind].last = this.add({ name: last.name }, [destroyed[kind].last, last]);
  }

  /** The last work of each stream that new work on this one must follow. */
  predecessorsOn(stream: Stream): (Work | undefined)[] {
    const device = this.devices[stream.gpu.index];
    if (stream !== device.default) return [stream.last, stream.isBlocking ? device.default.last : undefined];
    return [...device.all].filter(({ isBlocking }) => isBlocking).map(({ last }) => last);
  }

  /** Whether all work on the streams that exist now would be ordered with this one's, by the default stream's rule. */
  isInOrderWithAll(stream: Stream): boolean {
    const [{ all }, ...otherDevices] = this.devices;
    const takesTurns = (other: Stream): boolean =>
      other.isBlocking && stream.isBlocking && (other === this.default || stream === this.default);
    return otherDevices.length === 0 && [...all].every((other) => other === stream || takesTurns(other));
  }

  enqueue(stream: Stream, submission: Submission): Work {
    stream.last = this.add(submission, this.predecessorsOn(stream), stream);
    return stream.last;
  }

  /** A marker on no stream, which follows only what it names. */
  marker(submission: Submission): Work {
    return this.add(submission, []);
  }

  /** A marker that follows everything so far on every stream of these devices. */
  everything(submission: Submission, gpus: readonly Gpu[] = this.process.gpus): Work {
    const earlier = gpus.flatMap(({ index }) => [...this.devices[index].all].map(({ last }) => last));
    const work = this.add(submission, earlier);
    work.followsEverything = gpus.length === this.devices.length && submission.incidental?.orders !== false;
    return work;
  }

  /** The serial number that the next work will have. */
  get nextSerial(): number {
    return this.serial;
  }

  /** Whether every launch, copy and callback from this serial number on has been on the stream. */
  hasOnlyUsed(stream: Stream, serial: number): boolean {
    const { streak } = this;
    return streak.end <= serial || (streak.stream === stream && streak.since <= serial);
  }

  /** After a dispatch, whether some work that could start is waiting for the host's next turn. */
  get hasDelayed(): boolean {
    return this.delayed.length > 0;
  }

  hostTurnEnd(): void {
    this.seenByHost = this.delayed.length;
  }

  /** Between turns. */
  startDelayed(): void {
    const { delayed, process } = this;
    if (delayed.length === 0) return;
    let started = 0;
    for (; started < delayed.length && (started < this.seenByHost || !this.hostCanRunAhead); started++) {
      const work = delayed[started];
      this.start(work, (started < MAX_SPARED_IN_A_ROW && process.isolation?.of(work)) || 'nothing');
    }
    delayed.splice(0, started);
    this.seenByHost = 0;
    if (delayed.length > 0) process.machine.dispatchSoon();
  }

  /** The work that a running launch is doing. */
  workOf(launch: LaunchRequest): Work | undefined {
    return this.running.get(launch);
  }

  /** It leaves out serial numbers, so that a host loop which queues the same work again comes back to the same state. */
  digest(digest: Digest): void {
    digest.word(this.pending.size);
    for (const { name, stream, prerequisites } of this.pending) {
      digest.text(name);
      digest.word(stream?.id ?? 0);
      digest.word(prerequisites.length);
    }
  }

  /** A thread that has the process to itself takes long turns, so in one it can queue all the launches of a loop. */
  private get hostCanRunAhead(): boolean {
    const [thread, ...others] = this.process.hostCode;
    return thread instanceof HostThread && others.length === 0 && thread.offered && !thread.spinning && thread.isAlone;
  }

  private add(submission: Submission, earlier: readonly (Work | undefined)[], stream?: Stream): Work {
    const work = new Work(this.serial++, submission, stream);
    work.prerequisites = [...new Set([...earlier, ...(submission.after ?? [])])].filter((other) => other !== undefined);
    if (submission.from) this.process.machine.precede(submission.from, work.token);
    if (work.request) {
      const { streak } = this;
      if (streak.stream !== stream) [streak.stream, streak.since] = [stream, streak.end];
      streak.end = this.serial;
    }
    this.pending.add(work);
    for (const observer of this.process.machine.events.workQueue) observer.workQueue(work);
    if (stream && !work.event) stream.backlog++;
    this.startIfReady(work);
    return work;
  }

  private startIfReady(work: Work): void {
    const { process } = this;
    const unfinished = work.prerequisites.find(({ isDone }) => !isDone);
    if (unfinished) {
      unfinished.whenOver(() => this.startIfReady(work));
      return;
    }
    if (work.incidental?.orders !== false) {
      for (const earlier of work.prerequisites) process.machine.precede(earlier.token, work.token);
    }
    work.prerequisites = [];
    const owns = process.isolation?.ownsDeviceMemory(work) === true;
    const isLongCopy = process.isolation && (work.copy?.range?.bytes ?? 0) >= LONG_COPY;
    const mayBeScreened = work.launch && process.machine.screening?.wantsIsolation(work.launch);
    if (isLongCopy || mayBeScreened || process.repeats?.needsIsolation(work, owns)) {
      this.delayed.push(work);
      process.machine.dispatchSoon();
    } else {
      this.start(work, owns ? 'device memory' : 'nothing');
    }
  }

  private start(work: Work, isolatedIn: Isolated): void {
    const { process } = this;
    const { launch, copy, callback } = work;
    const repeats = isolatedIn === 'nothing' ? undefined : process.repeats;
    if (repeats?.spare(work, isolatedIn)) this.finish(work);
    else if (launch) {
      this.running.set(launch, work);
      work.stream?.gpu.start(launch, () => this.finishFamily(work));
    } else if (copy) {
      process.repeats?.copyStart(copy);
      const agent = new Copy(process, copy, () => {
        repeats?.copyEnd(copy);
        this.finish(work);
      });
      agent.isolatedIn = isolatedIn;
      agent.spawn();
    } else if (callback) this.startCallback(work, callback);
    else this.finish(work);
  }

  /** NVIDIA's driver has one thread for all streams' callbacks. It does not promise that, so this orders no accesses. */
  private startCallback(work: Work, callback: HostTask): void {
    const { process, lastCallback } = this;
    const run = (): void => {
      work.prerequisites = [];
      new HostThread(process, callback, () => this.finish(work)).spawn();
    };
    this.lastCallback = work;
    if (lastCallback && process.device.target === 'nvptx64') {
      work.prerequisites = [lastCallback];
      lastCallback.whenOver(run);
    } else run();
  }

  /** A kernel has ended. Its work is done when its children are, and then each of its tail launches. */
  private finishFamily(work: Work): void {
    const { machine } = this.process;
    const { children, tailLaunches, token } = work;
    while (children.at(-1)?.isDone) machine.precede((children.pop() as Work).token, token);
    const tail = children.length === 0 && tailLaunches.shift();
    if (tail) {
      const stream = this.createDetached((work.stream as Stream).gpu, `the tail launch stream of ${work.name}`);
      children.push(this.enqueue(stream, tail));
      machine.precede(token, children[0].token);
    }
    work.prerequisites = children;
    const child = children.at(-1);
    if (child) child.whenOver(() => this.finishFamily(work));
    else this.finish(work);
  }

  /** Ending one marker may start and end the next. They are taken in turn here, so that a long chain needs no stack. */
  private finish(work: Work): void {
    if (this.finishing.push(work) > 1) return;
    for (const next of this.finishing) {
      this.pending.delete(next);
      if (next.stream && !next.event) next.stream.backlog--;
      if (next.launch) this.running.delete(next.launch);
      next.finish();
    }
    this.finishing.length = 0;
  }
}
