import type { HostCall } from '../../libc/call.ts';
import type { CallStack } from '../../support/findings.ts';
import type { Gpu } from '../device/gpu.ts';
import type { Launch, LaunchRequest } from '../device/launch.ts';

/** A kernel, a copy, or with no request a marker, which only waits for what is before it. */
export class Work {
  isDone = false;
  /** What must end before it starts. Empty once it has started. */
  prerequisites: readonly Work[] = [];
  readonly onDone: (() => void)[] = [];

  /** @param serial counts the host's requests. */
  constructor(
    readonly serial: number,
    readonly name: string,
    readonly stack: CallStack,
    readonly request?: LaunchRequest,
  ) {}

  /** What stands for it in `precede` events. */
  get token(): object {
    return this.request ?? this;
  }
}

export class Stream {
  last?: Work;

  /** @param isBlocking makes it take turns with the default stream. */
  constructor(
    readonly id: number,
    readonly isBlocking: boolean,
  ) {}

  get isBusy(): boolean {
    return this.last?.isDone === false;
  }
}

/** Starts each piece of work once all that it must follow has ended, and tells the race check of that order. */
export class Streams {
  /** CUDA's legacy default stream. */
  readonly default = new Stream(1, true);
  readonly pending = new Set<Work>();
  /** Called when work has been queued or has ended. */
  onChange?: () => void;
  private readonly all = new Set([this.default]);
  private readonly retired = new Set<Stream>();
  private readonly running = new Map<LaunchRequest, Work>();
  private nextId = 2;
  private serial = 0;

  constructor(private readonly gpu: Gpu) {}

  get isDefaultBusy(): boolean {
    return [...this.all].some(({ isBlocking, isBusy }) => isBlocking && isBusy);
  }

  create(isBlocking: boolean): Stream {
    const stream = new Stream(this.nextId++, isBlocking);
    this.all.add(stream);
    return stream;
  }

  /** Its work goes on. It is forgotten once the host has waited for the whole device. */
  destroy(stream: Stream): void {
    this.retired.add(stream);
  }

  enqueue(call: HostCall, stream: Stream, name: string, request?: LaunchRequest, also?: Work): Work {
    const peers = stream === this.default ? [...this.all] : stream.isBlocking ? [this.default] : [];
    const earlier = [stream, ...peers.filter(({ isBlocking }) => isBlocking)].map(({ last }) => last);
    stream.last = this.add(call, name, [...earlier, also], request && { ...request, stream: stream.id });
    this.onChange?.();
    return stream.last;
  }

  /** A marker that follows everything so far, on every stream. */
  everything(call: HostCall): Work {
    const earlier = [...this.all].map(({ last }) => last);
    for (const stream of this.retired) this.all.delete(stream);
    this.retired.clear();
    return this.add(call, call.name, earlier);
  }

  launchEnd({ request }: Launch): void {
    const work = this.running.get(request);
    if (!work) return;
    this.running.delete(request);
    this.finish(work);
    this.onChange?.();
  }

  precede(earlier: object, later: object): void {
    for (const observer of this.gpu.machine.events.precede) observer.precede(earlier, later);
  }

  private add(call: HostCall, name: string, earlier: readonly (Work | undefined)[], request?: LaunchRequest): Work {
    const work = new Work(this.serial++, name, call.stack, request);
    work.prerequisites = [...new Set(earlier)].filter((other) => other !== undefined);
    this.precede(call.warp, work.token);
    this.pending.add(work);
    this.startIfReady(work);
    return work;
  }

  private startIfReady(work: Work): void {
    const unfinished = work.prerequisites.find(({ isDone }) => !isDone);
    if (unfinished) {
      unfinished.onDone.push(() => this.startIfReady(work));
      return;
    }
    for (const earlier of work.prerequisites) this.precede(earlier.token, work.token);
    work.prerequisites = [];
    if (work.request) {
      this.running.set(work.request, work);
      this.gpu.launch(work.request);
    } else {
      this.finish(work);
    }
  }

  private finish(work: Work): void {
    work.isDone = true;
    this.pending.delete(work);
    for (const action of work.onDone.splice(0)) action();
  }
}
