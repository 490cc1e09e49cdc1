import { type Attachment, RUNTIME_ROOT, type RunContext, type RuntimeProvider } from './runtime.ts';
import { LOADER } from './runtimes/loader.ts';
import { OPENMP } from './runtimes/openmp.ts';
import { RPC } from './runtimes/rpc.ts';

/** A runtime comes before those that its library calls. Each should import its code only once it is needed. */
export const RUNTIMES: readonly RuntimeProvider[] = [LOADER, OPENMP, RPC];

/** What device TypeScript may import beside `lanewise/device`, as in `lanewise/rpc`, and its file under `RUNTIME_ROOT`. */
export const DEVICE_MODULES: Readonly<Record<string, string>> = {
  'lanewise/openmp': `${RUNTIME_ROOT}openmp/device/index.ts`,
  'lanewise/rpc': `${RUNTIME_ROOT}rpc/device/index.ts`,
};

/** Observers attach before there is a device, so that they see every allocation. */
type ObserverContext = Omit<RunContext, 'gpu'>;

interface ObserverEntry {
  /** `basic` checks always run, `all` adds those for races and uninitialised memory, and `timing` has its own switch. */
  readonly group: 'basic' | 'all' | 'timing';
  readonly attach: (context: ObserverContext) => Attachment;
}

const OBSERVERS: readonly ObserverEntry[] = [];

export function attachObservers(context: ObserverContext): Attachment[] {
  const { checks, timing } = context.options;
  const enabled = { basic: true, all: checks === 'all', timing };
  return OBSERVERS.filter(({ group }) => enabled[group]).map(({ attach }) => attach(context));
}
