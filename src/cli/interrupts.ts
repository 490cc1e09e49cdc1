import { constants } from 'node:os';
import { SIGNALS } from './run/protocol.ts';
import { hearSignals } from './write.ts';

type Signal = (typeof SIGNALS)[number];

/** Shells report a process that a signal ended as this plus its number. */
const SIGNAL_STATUS = 128;
/** `timeout` and `npx` pass on a signal that has also reached us directly, so a quick repeat is the same one. */
const REPEAT_MILLISECONDS = 500;

/** Turns the first Ctrl-C or SIGTERM into a request to stop and report. A later one ends the process at once. */
export class Interrupts {
  signal?: Signal;
  private timer?: NodeJS.Timeout;

  constructor(private readonly stop: (signal: Signal) => void) {
    for (const signal of SIGNALS) process.on(signal, this.hear);
  }

  async close(): Promise<void> {
    await hearSignals();
    if (!this.signal) return this.release();
    const { removeTemporaryFolders } = await import('../frontend/compiler.ts');
    removeTemporaryFolders();
  }

  /** The exit status. Where the signal cut no run short, the process ends by it, as it would have with no listener. */
  async exit(hasStoppedRun: boolean): Promise<number> {
    const signal = this.signal as Signal;
    if (!hasStoppedRun) {
      await new Promise((flushed) => process.stdout.write('', flushed));
      this.release();
      process.kill(process.pid, signal);
    }
    return SIGNAL_STATUS + constants.signals[signal];
  }

  private readonly hear = (signal: Signal): void => {
    if (this.signal) return;
    this.signal = signal;
    this.timer = setTimeout(() => this.release(), REPEAT_MILLISECONDS).unref();
    this.stop(signal);
  };

  private release(): void {
    clearTimeout(this.timer);
    for (const signal of SIGNALS) process.off(signal, this.hear);
  }
}
