import type { Answer, Job, Message } from './messages.ts';

/** The simulator in a worker. It does one job at a time. */
export class Simulator {
  private worker?: Worker;
  private settle?: (answer: Answer | undefined) => void;

  /** Gives nothing if the job is stopped, as it is by the next. */
  submit(job: Job, onProgress?: (text: string) => void): Promise<Answer | undefined> {
    this.stop();
    this.worker ??= new Worker('simulator.js');
    const { worker } = this;
    return new Promise((resolve) => {
      const settle = (answer: Answer | undefined): void => {
        this.settle = undefined;
        resolve(answer);
      };
      this.settle = settle;
      worker.onmessage = ({ data }: MessageEvent<Message>) =>
        'progress' in data ? onProgress?.(data.progress) : settle(data);
      worker.onerror = ({ message = 'it did not load' }) => {
        this.worker = undefined;
        settle({ problem: { message: `the simulator failed: ${message}` } });
      };
      worker.postMessage(job);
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
