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
  /** Times every block, where a long run's cycles would be extrapolated. */
  readonly fullTiming?: boolean;
  /** A fault, such as an access out of bounds, then ends only its warp. */
  readonly keepGoing?: boolean;
  /** A run that a suppressed error ends is then `ok`. A search wants that, to go on with other schedules. */
  readonly acceptsSuppressedEnd?: boolean;
  /** Gives the result a `recording`, and makes the run much slower. */
  readonly record?: boolean;
  /** The budget after which a run is `inconclusive`. Without one, only steps that make no progress count. */
  readonly maxSteps?: number;
  readonly maxIdleSteps: number;
  /** How many warp instructions come before any block is screened. Tests set it, to see that no result depends on it. */
  readonly screensFrom?: number;
  /** A budget in seconds of wall time, from the run's first step. */
  readonly timeout?: number;
  /** Hears of the program's output as it is written. The result then keeps only the start of a long one. */
  readonly onOutput?: OutputListener;
}

/** A step costs many times more when every access is watched, so an endless kernel gets fewer before it is stopped. */
const IDLE_STEPS = { watched: 250_000_000, unwatched: 1_000_000_000 };

export function withDefaults(options: Partial<RunOptions>): RunOptions {
  const { seed = 0, host = 'workers', checks = 'all', timing = true, record } = options;
  const { maxIdleSteps = IDLE_STEPS[checks === 'all' || timing || record ? 'watched' : 'unwatched'] } = options;
  return { ...options, seed, host, checks, timing, maxIdleSteps };
}
