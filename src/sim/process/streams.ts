import type { Digest } from '../../support/digest.ts';
import type { CallStack } from '../../support/findings.ts';
import type { Gpu } from '../device/gpu.ts';
import type { LaunchRequest } from '../device/launch.ts';
import type { Agent } from '../schedule/scheduler.ts';
import { Copy } from './copy.ts';
import type { HostTask } from './host-code.ts';
import type { Process } from './process.ts';
import type { Wait } from './wait.ts';

/** What a stream can be asked to do. With neither field it is a marker, which only waits for what is before it. */
export interface Submission {
  readonly name: string;
  /** The agent that asks. All that it has done so far happens before the work. */
  readonly from?: Agent;
  readonly stack?: CallStack;
  readonly launch?: LaunchRequest;
  readonly copy?: HostTask;
  /** Work on another stream that it must also follow. */
  readonly after?: Work;
}

/** A launch, a copy or a marker that has been queued. */
export class Work implements Wait {
  isDone = false;
  /** What must end before it starts. Empty once it has started. */
  prerequisites: readonly Work[] = [];
  readonly name: string;
  readonly stack: CallStack;
  readonly launch?: LaunchRequest;
  readonly copy?: HostTask;
  private readonly actions: (() => void)[] = [];

  /** @param serial counts the process's submissions. */
  constructor(
    readonly serial: number,
    { name, stack = [], launch, copy }: Submission,
    readonly stream?: Stream,
  ) {
    this.name = name;
    this.stack = stack;
    this.launch = launch && { ...launch, stream: stream?.id };
    this.copy = copy && { ...copy, stream: stream?.id };
  }

  /** The `request` of the launch or the copy that does it. A marker has none. */
  get request(): LaunchRequest | HostTask | undefined {
    return this.launch ?? this.copy;
  }

  /** What stands for it in `precede` events. */
  get token(): object {
    return this.request ?? this;
  }

  isOver(): boolean {
    return this.isDone;
  }

  describe(): string {
    return `${this.name} to end`;
  }

  whenOver(action: () => void): void {
    if (this.isDone) action();
    else this.actions.push(action);
  }

  finish(): void {
    this.isDone = true;
    for (const action of this.actions.splice(0)) action();
  }
}

export class Stream {
  last?: Work;

  /** @param isBlocking makes it take turns with the default stream. */
  constructor(
    readonly id: number,
    readonly gpu: Gpu,
    readonly isBlocking: boolean,
  ) {}

  get isBusy(): boolean {
    return this.last?.isDone === false;
  }
}

/**
 * Stream order, for scenarios and runtimes alike. It starts each piece of work once all that it must follow has ended,
 * and publishes that order as `precede` events.
 */
export class Streams {
  /** CUDA's legacy default stream. A scenario's launches go on it too. */
  readonly default: Stream;
  readonly pending = new Set<Work>();
  /** Called when work has been queued or has ended. */
  onChange?: () => void;
  private readonly all = new Set<Stream>();
  private readonly retired = new Set<Stream>();
  private nextId = 1;
  private serial = 0;

  constructor(private readonly process: Process) {
    this.default = this.create(true);
  }

  get isDefaultBusy(): boolean {
    return [...this.all].some(({ isBlocking, isBusy }) => isBlocking && isBusy);
  }

  create(isBlocking: boolean, gpu: Gpu = this.process.gpus[0]): Stream {
    const stream = new Stream(this.nextId++, gpu, isBlocking);
    this.all.add(stream);
    return stream;
  }

  /** Its work goes on. It is forgotten once the host has waited for the whole device. */
  destroy(stream: Stream): void {
    this.retired.add(stream);
  }

  enqueue(stream: Stream, submission: Submission): Work {
    const peers = stream === this.default ? [...this.all] : stream.isBlocking ? [this.default] : [];
    const earlier = [stream, ...peers.filter(({ isBlocking }) => isBlocking)].map(({ last }) => last);
    stream.last = this.add(submission, [...earlier, submission.after], stream);
    this.onChange?.();
    return stream.last;
  }

  /** A marker that follows everything so far, on every stream. */
  everything(submission: Submission): Work {
    const earlier = [...this.all].map(({ last }) => last);
    for (const stream of this.retired) this.all.delete(stream);
    this.retired.clear();
    return this.add(submission, earlier);
  }

  digest(digest: Digest): void {
    digest.word(this.pending.size);
    for (const { serial } of this.pending) digest.word(serial);
  }

  private add(submission: Submission, earlier: readonly (Work | undefined)[], stream?: Stream): Work {
    const work = new Work(this.serial++, submission, stream);
    work.prerequisites = [...new Set(earlier)].filter((other) => other !== undefined);
    if (submission.from) this.process.machine.precede(submission.from, work.token);
    this.pending.add(work);
    this.startIfReady(work);
    return work;
  }

  private startIfReady(work: Work): void {
    const unfinished = work.prerequisites.find(({ isDone }) => !isDone);
    if (unfinished) {
      unfinished.whenOver(() => this.startIfReady(work));
      return;
    }
    for (const earlier of work.prerequisites) this.process.machine.precede(earlier.token, work.token);
    work.prerequisites = [];
    const onEnd = (): void => {
      this.finish(work);
      this.onChange?.();
    };
    if (work.launch) work.stream?.gpu.start(work.launch, onEnd);
    else if (work.copy) new Copy(this.process, work.copy, onEnd).spawn();
    else this.finish(work);
  }

  private finish(work: Work): void {
    this.pending.delete(work);
    work.finish();
  }
}
