import { Worker } from 'node:worker_threads';
import { InputError } from '../../support/errors.ts';
import { packageFile } from '../../support/package.ts';
import { Attempt } from './attempt.ts';
import { OutputRing } from './output-ring.ts';
import { CONTROL, type Job, type Message, type Outcome, type SharedMemory, type StopReason } from './protocol.ts';

/** The worker that makes a command's runs, one after another. One that had to be cut off is replaced. */
export class RunThread {
  private readonly control = new Int32Array(new SharedArrayBuffer(4 * CONTROL.words));
  private ring = new OutputRing();
  private current?: Attempt;
  private worker?: Worker;

  /** Whether the latest run got past compiling. */
  get hasStarted(): boolean {
    return this.current?.hasStarted ?? false;
  }

  /** Whether it was asked to stop before it ended. */
  get wasInterrupted(): boolean {
    return this.current?.reason !== undefined;
  }

  /** Bad input is thrown. */
  async run(job: Job): Promise<Outcome> {
    Atomics.store(this.control, CONTROL.stop, 0);
    this.worker ??= this.spawn();
    const attempt = new Attempt(job, this.worker, this.control, this.ring);
    this.current = attempt;
    try {
      return await attempt.outcome;
    } finally {
      attempt.close();
      if (attempt.isCutOff) await this.close();
    }
  }

  stop(reason: StopReason): void {
    this.current?.stop(reason);
  }

  async close(): Promise<void> {
    const { worker } = this;
    this.worker = undefined;
    this.ring = new OutputRing();
    await worker?.terminate();
  }

  private spawn(): Worker {
    const workerData: SharedMemory = { control: this.control, output: this.ring.buffer };
    return new Worker(packageFile('dist/cli/run/worker.js'), {
      workerData,
      resourceLimits: { maxYoungGenerationSizeMb: 96 },
    })
      .on('message', (message: Message) => this.current?.receive(message))
      .on('error', (error) => this.current?.fail(error))
      .on('exit', (code) => this.current?.fail(new InputError(`a handler ended the run with process.exit(${code})`)));
  }
}
