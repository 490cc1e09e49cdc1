import type { OutputListener } from '../libc/io/output.ts';
import type { Scheduler } from '../sim/index.ts';

export interface RunOptions {
  readonly seed: number;
  /** Makes every choice, in place of the scheduler that `seed` gives. */
  readonly scheduler?: Scheduler;
  /** What runs the host's server threads. `simulate` and a stored schedule need them simulated. */
  readonly host: 'workers' | 'simulated';
  readonly checks: 'all' | 'basic';
  readonly timing: boolean;
  /** Gives the result a `recording`, and makes the run much slower. */
  readonly record?: boolean;
  /** The budget after which a run is `inconclusive`. */
  readonly maxSteps: number;
  /** The same in seconds of wall time, from the run's first step. */
  readonly timeout?: number;
  /** Hears of the program's output as it is written. The result then keeps only the start of a long one. */
  readonly onOutput?: OutputListener;
}

/** A step costs many times more when every access is watched, so an endless kernel gets fewer before it is stopped. */
const DEFAULT_STEPS = { watched: 250_000_000, unwatched: 4_000_000_000 };

export function withDefaults(options: Partial<RunOptions>): RunOptions {
  const { seed = 0, host = 'workers', checks = 'all', timing = true, record } = options;
  const { maxSteps = DEFAULT_STEPS[checks === 'all' || timing || record ? 'watched' : 'unwatched'] } = options;
  return { ...options, seed, host, checks, timing, maxSteps };
}
