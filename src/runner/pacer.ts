import type { InterruptCause } from './interruption.ts';

const SLICE_MILLISECONDS = 20;
const FIRST_STEPS = 1000;
/** Steps can become far dearer at any moment, as when a kernel follows host code. */
const MOST_STEPS = 250_000;

interface PacedRun {
  readonly view: { readonly steps: number };
  interrupt(cause: InterruptCause): void;
}

/** Cuts a run into slices of about equal time, whatever a step costs, and ends it when its time is up. */
export class Pacer {
  /** For the next slice. */
  steps = FIRST_STEPS;
  private readonly start = performance.now();
  private sliceStart = this.start;
  private lastCall = this.start;

  /** @param timeout in seconds. */
  constructor(
    private readonly timeout = Infinity,
    private readonly onPause?: (steps: number) => void,
  ) {}

  /** Call it after each slice. One that ended in `waiting` did not use its steps, and says nothing of their cost. */
  lap(run: PacedRun, state: 'paused' | 'waiting' = 'paused'): void {
    const now = performance.now();
    const fitting = Math.ceil((this.steps * SLICE_MILLISECONDS) / (now - this.sliceStart));
    if (state === 'paused') this.steps = Math.min(fitting, 2 * this.steps, MOST_STEPS);
    if (now - this.start >= 1000 * this.timeout) {
      run.interrupt({ timeout: this.timeout });
    } else if (now - this.lastCall >= SLICE_MILLISECONDS / 2) {
      this.lastCall = now;
      this.onPause?.(run.view.steps);
    }
    this.sliceStart = performance.now();
  }
}
