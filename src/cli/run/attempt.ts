import { buffer } from 'node:stream/consumers';
import type { Worker } from 'node:worker_threads';
import { cutOff, unstarted } from '../../runner/interruption.ts';
import type { Result } from '../../runner/result.ts';
import { InputError } from '../../support/errors.ts';
import { DEFAULT_DEVICE } from '../../support/names.ts';
import { Display } from './display.ts';
import type { OutputRing } from './output-ring.ts';
import {
  CONTROL,
  causeOf,
  type Job,
  type Message,
  type Outcome,
  type Request,
  STOP_REASONS,
  type StopReason,
} from './protocol.ts';

/** In milliseconds: how long a worker has to pause once it is asked to stop, and then to judge its run. */
const GRACE = { pause: 2000, judging: 15_000 };
const OUTPUT_INTERVAL = 20;
const STDIN_PATIENCE = 3000;

/** One scenario's run as the main thread sees it. It always ends soon after `stop`, even if the worker never answers. */
export class Attempt {
  readonly outcome: Promise<Outcome>;
  hasStarted = false;
  isCutOff = false;
  reason?: StopReason;
  private succeed!: (outcome: Outcome) => void;
  private reject!: (error: Error) => void;
  private readonly display = new Display();
  private readonly timers = new Map<'output' | 'timeout' | 'grace' | 'stdin', NodeJS.Timeout>();
  private device: string;
  private snapshot?: Result;
  private isClosed = false;

  constructor(
    private readonly job: Job,
    private readonly worker: Worker,
    private readonly control: Int32Array,
    private readonly ring: OutputRing,
  ) {
    this.device = job.options.device ?? DEFAULT_DEVICE;
    this.outcome = new Promise((succeed, reject) => {
      [this.succeed, this.reject] = [succeed, reject];
    });
    this.send({ kind: 'run', job });
  }

  receive(message: Message): void {
    if (this.isClosed) return;
    switch (message.kind) {
      case 'loaded':
        this.device = message.device;
        break;
      case 'started':
        this.start();
        break;
      case 'output-full':
        this.showOutput();
        break;
      case 'needs-stdin':
        this.passStdin().catch((error) => this.fail(new InputError(`cannot read standard input: ${error.message}`)));
        break;
      case 'progress':
        this.display.progress(message.steps, message.launch);
        break;
      case 'stalled':
        this.display.stalled(message.seconds, message.note);
        break;
      case 'found':
        this.display.found(message.finding);
        break;
      case 'snapshot':
        this.snapshot = message.result;
        if (message.isStopping) this.after('grace', GRACE.judging, () => this.cutOff());
        break;
      case 'stopped-compiling':
        this.cutOff();
        break;
      case 'ended':
        this.isCutOff = message.isStuck ?? false;
        this.succeed(message.outcome);
        break;
      case 'refused':
        // A terminal's Ctrl-C also reaches the compiler, which then fails.
        if (this.reason && !this.hasStarted) break;
        this.reject(new InputError(message.error.message, message.error.location, message.error.hint));
    }
  }

  /** The worker is of no more use. */
  fail(error: NodeJS.ErrnoException): void {
    this.isCutOff = true;
    const isOutOfMemory = error.code === 'ERR_WORKER_OUT_OF_MEMORY';
    const hint = 'Try --checks basic, or raise the limit with NODE_OPTIONS=--max-old-space-size=MEGABYTES.';
    this.reject(isOutOfMemory ? new InputError("the run has filled Node's heap", undefined, hint) : error);
  }

  stop(reason: StopReason): void {
    if (this.reason || this.isClosed) return;
    this.reason = reason;
    Atomics.store(this.control, CONTROL.stop, STOP_REASONS.indexOf(reason) + 1);
    this.wake();
    if (!this.hasStarted) this.send({ kind: 'stop-compiling' });
    this.after('grace', GRACE.pause, () => this.cutOff());
  }

  close(): void {
    this.isClosed = true;
    if (this.timers.has('stdin')) process.stdin.destroy();
    for (const timer of this.timers.values()) clearTimeout(timer);
    this.ring.drain((stream, bytes) => this.display.output(stream, bytes));
    this.display.close();
  }

  private start(): void {
    const { timeout } = this.job.options;
    this.hasStarted = true;
    if (timeout !== undefined) this.after('timeout', 1000 * timeout, () => this.stop('timeout'));
    if (this.job.showsOutput) this.showOutput();
  }

  /** While a slow reader holds up our streams, the ring fills and the program waits, as it would on a pipe. */
  private showOutput(): void {
    const behind = [process.stdout, process.stderr].find((stream) => stream.writableNeedDrain && !stream.errored);
    if (!behind) this.ring.drain((stream, bytes) => this.display.output(stream, bytes));
    this.after('output', behind ? 1 : OUTPUT_INTERVAL, () => this.showOutput());
  }

  private async passStdin(): Promise<void> {
    this.after('stdin', STDIN_PATIENCE, () => this.display.notice('the program waits for the end of standard input.'));
    const bytes = await buffer(process.stdin);
    clearTimeout(this.timers.get('stdin'));
    this.send({ kind: 'stdin', bytes });
    this.wake();
  }

  private cutOff(): void {
    const { file, options } = this.job;
    const known = this.snapshot ?? unstarted(file, this.device, options.seed ?? 0);
    const result = cutOff(known, causeOf(this.reason as StopReason, options), this.hasStarted);
    this.isCutOff = true;
    this.succeed({ result, buffers: new Map(), files: [] });
  }

  private after(name: Parameters<Attempt['timers']['get']>[0], milliseconds: number, action: () => void): void {
    clearTimeout(this.timers.get(name));
    this.timers.set(name, setTimeout(action, milliseconds));
  }

  private send(request: Request): void {
    this.worker.postMessage(request);
  }

  private wake(): void {
    Atomics.add(this.control, CONTROL.events, 1);
    Atomics.notify(this.control, CONTROL.events);
  }
}
