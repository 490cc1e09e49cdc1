import type { HostCall } from '../../libc/call.ts';
import type { Blocking, Gpu, Process, Stream, Submission, Work } from '../../sim/index.ts';
import type { Note } from '../../support/findings.ts';
import { Captures } from '../capture.ts';
import type { Operation } from '../graph.ts';
import { inCallback, type Problem, QUEUE_IS_FULL, uncheckedCall } from '../messages.ts';
import { decodeValue, encodeValue, type Pointer, type Stored } from '../table/c-types.ts';
import { ApiError } from '../table/entry.ts';
import { toHip } from '../table/names.ts';
import type { ErrorName } from '../types/errors.ts';
import { CudaContext, CudaStream, type DeviceState, type ThreadState } from './context.ts';

/** Which of an entry's symbols was called. */
export interface Dialect {
  /** As the program wrote it. */
  readonly name: string;
  readonly isHip: boolean;
  readonly hasPerThreadDefault: boolean;
}

/** The handles `cudaStreamLegacy` and `cudaStreamPerThread`. */
export const LEGACY_STREAM = 1n;
export const PER_THREAD_STREAM = 2n;

/** An H100 let 1020 launches queue behind a kernel, and not 1030. */
const QUEUE_LENGTH = 1024;

/** These say that there was nothing to do, or have a finding of their own. */
const HARMLESS = /Already|NotReady|NotEnabled|NotPermitted/;

/** One call of the API: who makes it, and what its body can do. */
export class ApiCall {
  readonly process: Process;
  readonly context: CudaContext;
  readonly thread: ThreadState;

  constructor(
    readonly host: HostCall,
    readonly dialect: Dialect,
  ) {
    this.process = host.process;
    this.context = host.process.stateOf(CudaContext);
    this.thread = this.context.thread(host.thread);
  }

  get name(): string {
    return this.dialect.name;
  }

  /** The calling thread's current device. */
  get gpu(): Gpu {
    return this.process.gpus[this.thread.device];
  }

  get device(): DeviceState {
    return this.context.device(this.gpu);
  }

  get captures(): Captures {
    return this.process.stateOf(Captures);
  }

  gpuAt(ordinal: number): Gpu {
    if (ordinal >= this.process.gpus.length) this.context.missingDevice = { ordinal, stack: this.host.stack };
    return this.process.gpus[ordinal] ?? this.reject('cudaErrorInvalidDevice');
  }

  /** Makes the call return an error, as the real runtime would. */
  reject(error: ErrorName): never {
    throw new ApiError(error);
  }

  /** Makes it return `cudaErrorInvalidValue` unless something holds. */
  require(condition: unknown): void {
    if (!condition) this.reject('cudaErrorInvalidValue');
  }

  /** Ends the run with a finding. */
  fail([kind, message, hint]: Problem, notes?: readonly Note[]): never {
    return this.host.fail(kind, message, hint, notes);
  }

  warn([kind, message, hint]: Problem, notes?: readonly Note[]): void {
    this.host.warn(kind, message, hint, notes);
  }

  /** Ends the run as one that Lanewise cannot simulate. */
  refuse(what: string, hint?: string): never {
    return this.host.refuse(`${this.name} ${what}`, hint);
  }

  setLastError(error: string): void {
    this.thread.lastError = error as ErrorName;
  }

  /** Reports a failure whose status the program throws away, unless it later asks for the last error. */
  noteFailure(status: string, isLastError: boolean): void {
    // A kernel's launch reports its own failure.
    if (HARMLESS.test(status) || /Launch\w*Kernel/.test(this.name) || this.host.isResultUsed) return;
    const finding = this.host.finding(...uncheckedCall(this.name, this.dialect.isHip ? toHip(status) : status));
    if (this.name.endsWith('GraphLaunch')) this.context.addFailedLaunch(finding, this.thread);
    else this.context.addIgnoredFailure({ ...finding, severity: 'warning' }, isLastError ? this.thread : this);
  }

  checkCaller(): void {
    const isCallback = 'origin' in this.host.thread.request;
    if (!isCallback) return;
    this.warn(inCallback(this.name));
    this.reject('cudaErrorNotPermitted');
  }

  load<Value>({ type, address }: Pointer<Value>): Value {
    this.require(address !== 0n);
    return decodeValue(type, this.host.view(address, type.size, false));
  }

  loadAll<Value>(first: Pointer<Value>, count: number): Value[] {
    return Array.from({ length: count }, (_, i) => this.load(first.at(i)));
  }

  store<Value>({ type, address }: Pointer<Value>, value: Stored<Value>): void {
    this.require(address !== 0n);
    this.host.write(address, encodeValue(type, value));
  }

  /** For a result that the caller may decline with a null pointer. */
  storeIfWanted<Value>(pointer: Pointer<Value>, value: Stored<Value>): void {
    if (!pointer.isNull) this.store(pointer, value);
  }

  /** What the handle 0 stands for in the caller's file. */
  explicit(handle: bigint): bigint {
    if (handle !== 0n) return handle;
    return this.dialect.hasPerThreadDefault ? PER_THREAD_STREAM : LEGACY_STREAM;
  }

  stream(given: bigint): CudaStream {
    const handle = this.explicit(given);
    const { gpu, thread, context } = this;
    if (handle === LEGACY_STREAM) return context.defaultStream(gpu);
    if (handle !== PER_THREAD_STREAM) return context.streams.get(this, handle);
    const name = `the per-thread stream of ${this.host.thread.describe()}`;
    thread.ownStreams[gpu.index] ??= new CudaStream(this.process.streams.create(true, gpu, name));
    return thread.ownStreams[gpu.index];
  }

  /** Puts work straight on a queue, on the caller's behalf. By default it is a marker. */
  enqueue(queue: Stream, work: Partial<Submission> = {}): Work {
    return this.host.enqueue(queue, { name: this.name, ...work });
  }

  /** Queues an operation, or adds it to the graph that the stream is being captured into. */
  *submit(stream: CudaStream, operation: Operation): Blocking {
    if (this.captures.add(this, stream, operation)) return;
    yield* this.waitForRoom(stream.queue);
    operation.enqueue(this, stream.queue);
  }

  /** This also bounds the memory of a host loop that launches and never waits. */
  *waitForRoom(queue: Stream): Blocking {
    const { streams } = this.process;
    for (const oldest of queue.backlog < QUEUE_LENGTH ? [] : streams.pending) {
      if (oldest.stream !== queue) continue;
      yield streams.marker({ name: this.name, stack: this.host.stack, after: [oldest], incidental: QUEUE_IS_FULL });
      if (queue.backlog < QUEUE_LENGTH) return;
    }
  }

  /** A marker that follows all work so far on some devices. */
  afterAllWork(gpus: readonly Gpu[], work: Partial<Submission> = {}): Work {
    const { thread, stack } = this.host;
    return this.process.streams.everything({ name: this.name, from: thread, stack, ...work }, gpus);
  }
}
