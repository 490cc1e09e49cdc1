import { CudaContext } from '../../cuda/api/context.ts';
import { explainHang } from '../../cuda/explain.ts';
import { LibraryLaunches } from '../../cuda/library-launches.ts';
import { blockedHostThreads } from '../../cuda/waiters.ts';
import { demangledName } from '../../frontend/mangling.ts';
import { link } from '../../isa/link.ts';
import { MAPPED_GLOBAL_SYMBOL, UNIFIED_MEMORY_SYMBOL } from '../../isa/program.ts';
import { LibcState } from '../../libc/process.ts';
import { commandLine } from '../../scenario/scenario.ts';
import type { Hang } from '../../sim/index.ts';
import { serveHostFunctions } from './host-functions.ts';
import { librariesFor, missingFrom } from './host-libraries.ts';
import { HOST_MAIN, startFunction, thunks } from './host-link.ts';
import type { LinkContext, Runtime } from './runtime.ts';

/** A graph's branches run on such streams. */
const MAKES_NON_BLOCKING_STREAMS = /StreamCreate.|GraphLaunch/;

export async function hostRuntime(context: LinkContext): Promise<Runtime | undefined> {
  const { scenario, program } = context;
  const main = program.functions.find(({ name }) => name === HOST_MAIN);
  if (!main) return undefined;
  const libraries = await librariesFor(context);
  const linked = link([program], libraries);
  const start = startFunction(linked, main);
  const started = { ...linked, functions: [...linked.functions, start] };
  const natives = thunks(started, missingFrom(started));
  return {
    libraries: [...libraries, { functions: [start, ...natives], variables: [] }],
    roots: program.variables
      .map(({ name }) => name)
      .filter((name) => name.startsWith(MAPPED_GLOBAL_SYMBOL) || name === UNIFIED_MEMORY_SYMBOL),
    start,
    hasNonBlockingStreams: natives.some(({ name }) => MAKES_NON_BLOCKING_STREAMS.test(name)),
    attach({ process, io }) {
      const libc = process.stateOf(LibcState);
      const demangle = (symbol: string): string => demangledName(symbol) ?? symbol;
      libc.invocation = { args: commandLine(scenario), stdio: io.stdio, demangle };
      const cuda = process.stateOf(CudaContext);
      process.machine.observe({ hang: (hang: Hang) => explainHang(process, hang) });
      const launches = new LibraryLaunches(process);
      process.machine.observe(launches);
      return {
        amend: (finding) => cuda.withDeviceHint(launches.amend(finding)),
        nonWarpWaiters: () => blockedHostThreads(process),
        finish: () => ({ findings: cuda.failedLaunches, exit: libc.status, exitedAt: libc.exitedAt }),
      };
    },
    attachJob({ machine }) {
      serveHostFunctions(machine, natives, started);
      return {};
    },
  };
}
