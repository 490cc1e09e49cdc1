import type { Machine } from '../sim/index.ts';
import { Timing } from '../timing/timing.ts';
import { COLLECTIVES } from './runtimes/collectives.ts';
import { HOST } from './runtimes/host.ts';
import { LOADER } from './runtimes/loader.ts';
import { OPENMP } from './runtimes/openmp.ts';
import { RPC } from './runtimes/rpc.ts';
import { type Attachment, RUNTIME_ROOT, type RuntimeProvider } from './runtimes/runtime.ts';

/** A runtime comes before those that its library calls. Each should import its code only once it is needed. */
export const RUNTIMES: readonly RuntimeProvider[] = [HOST, LOADER, OPENMP, COLLECTIVES, RPC];

/** What device TypeScript may import beside `lanewise/device`, as in `lanewise/rpc`, and its file under `RUNTIME_ROOT`. */
export const DEVICE_MODULES: Readonly<Record<string, string>> = {
  'lanewise/collectives': `${RUNTIME_ROOT}collectives/device/index.ts`,
  'lanewise/openmp': `${RUNTIME_ROOT}openmp/device/index.ts`,
  'lanewise/rpc': `${RUNTIME_ROOT}rpc/device/index.ts`,
};

export function attachTiming(machine: Machine): Attachment {
  const timing = new Timing();
  machine.observe(timing);
  machine.observe(timing.untimed);
  return { finish: () => timing.finish() };
}
