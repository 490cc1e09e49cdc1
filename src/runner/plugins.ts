import { isWholeProgram } from '../scenario/scenario.ts';
import { Timing } from '../timing/timing.ts';
import { TIMING_STATS } from './result.ts';
import { COLLECTIVES } from './runtimes/collectives.ts';
import { CUDA_DEVICE } from './runtimes/cuda.ts';
import { HOST } from './runtimes/host.ts';
import { LOADER } from './runtimes/loader.ts';
import { OPENMP } from './runtimes/openmp.ts';
import { RPC } from './runtimes/rpc.ts';
import { type Attachment, type JobContext, RUNTIME_ROOT, type RuntimeProvider } from './runtimes/runtime.ts';

/** A runtime comes before those that its library calls. Each should import its code only once it is needed. */
export const RUNTIMES: readonly RuntimeProvider[] = [HOST, CUDA_DEVICE, LOADER, OPENMP, COLLECTIVES, RPC];

/** What device TypeScript may import beside `lanewise/device`, as in `lanewise/rpc`, and its file under `RUNTIME_ROOT`. */
export const DEVICE_MODULES: Readonly<Record<string, string>> = {
  'lanewise/collectives': `${RUNTIME_ROOT}collectives/device/index.ts`,
  'lanewise/openmp': `${RUNTIME_ROOT}openmp/device/index.ts`,
  'lanewise/rpc': `${RUNTIME_ROOT}rpc/device/index.ts`,
};

/** Scenarios that launch kernels are how cycles are studied, so they are timed in full for longer than whole programs. */
const FULL_INSTRUCTIONS_FOR_KERNELS = 16_000_000;

export function attachTiming({ machine, options, prepared }: JobContext): Attachment {
  const isExpected = Object.keys(prepared.scenario.spec.expect.stats).some((name) => TIMING_STATS.includes(name));
  const fullInstructions = isWholeProgram(prepared.scenario) ? undefined : FULL_INSTRUCTIONS_FOR_KERNELS;
  const timing = new Timing({ full: options.fullTiming || isExpected, fullInstructions });
  machine.observe(timing);
  machine.observe(timing.untimed);
  return { finish: () => timing.finish() };
}
