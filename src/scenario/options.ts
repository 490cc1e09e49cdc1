import type { Scheduler } from '../sim/scheduler.ts';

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
  readonly maxSteps?: number;
}

export function withDefaults(options: Partial<RunOptions>): RunOptions {
  return {
    ...options,
    seed: options.seed ?? 0,
    host: options.host ?? 'workers',
    checks: options.checks ?? 'all',
    timing: options.timing ?? true,
  };
}
