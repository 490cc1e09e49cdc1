import { Timing } from '../../src/timing/timing.ts';
import { runKernel } from './machine.ts';

/** Runs a kernel's body with the timing model watching. */
export function timed(body, options = {}) {
  const timing = new Timing(options);
  const run = runKernel(body, { ...options, observers: [timing, timing.untimed, ...(options.observers ?? [])] });
  const { stats, profile } = timing.finish();
  return { ...run, ...stats, profile };
}

/** The cycles that one more round of a loop takes. */
export function cyclesPerRound(bodyFor, options = {}) {
  const [fewer, more] = [64, 128].map((rounds) => timed(bodyFor(rounds), options).cycles);
  return (more - fewer) / 64;
}
