import type { Compiler } from '../compiler/client.ts';
import type { Answer, FromSimulator, Job, ToSimulator } from './messages.ts';

/** The simulator in a worker. It does one job at a time, and has the compiler do its part. */
export class Simulator {
  private worker?: Worker;
  private settle?: (answer: Answer | undefined) => void;

  constructor(private readonly compiler: Compiler) {}

  /** Gives nothing if the job is stopped, as it is by the next. */
  submit(job: Job, onProgress?: (text: string) => void): Promise<Answer | undefined> {
    this.stop();
    this.worker ??= new Worker('simulator.js');
    const { worker } = this;
    const send = (message: ToSimulator): void => worker.postMessage(message);
    const over = new AbortController();
    return new Promise((resolve) => {
      const settle = (answer: Answer | undefined): void => {
        this.settle = undefined;
        over.abort();
        resolve(answer);
      };
      this.settle = settle;
      worker.onmessage = async ({ data }: MessageEvent<FromSimulator>) => {
        if ('progress' in data) return onProgress?.(data.progress);
        if (!('order' in data)) return settle(data);
        const compiled = await this.compiler.compile(data.order, over.signal);
        if (over.signal.aborted) return;
        if (compiled) send({ id: data.id, compiled });
        else this.stop();
      };
      worker.onerror = ({ message = 'it did not load' }) => {
        this.worker = undefined;
        settle({ problem: { message: `the simulator failed: ${message}` } });
      };
      send(job);
    });
  }

  /** A busy worker reads no messages, so it is ended. */
  stop(): void {
    if (!this.settle) return;
    this.worker?.terminate();
    this.worker = undefined;
    this.settle(undefined);
  }
}
