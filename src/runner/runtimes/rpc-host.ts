import type { Program, Variable } from '../../isa/program.ts';
import type { Recipe } from '../../rpc/host/recipe.ts';
import type { Workers } from '../../rpc/host/workers.ts';
import { CLIENT_SHAPES, CLIENT_SYMBOL, type ClientShape } from '../../rpc/layout.ts';
import { portsPanel } from '../../rpc/panel.ts';
import { RpcHost } from '../../rpc/rpc-host.ts';
import { isWholeProgram, type Scenario } from '../../scenario/scenario.ts';
import { InputError } from '../../support/errors.ts';
import type { RunOptions } from '../options.ts';
import { hasClient, type Prepared } from '../prepare.ts';
import type { Attachment, RunContext, Runtime } from './runtime.ts';

/** Once the lower ranks have this many real threads, the servers of the rest run on the simulator's. */
const MOST_WORKERS = 8;
/** One for each warp of a full device would take longer to set up than a small program takes to run. */
const PORTS_FOR_UNKNOWN_LAUNCHES = 64;

const usesThreads = ({ host }: RunOptions, prepared: Prepared): boolean => host === 'workers' && hasClient(prepared);

/** @param clients the program's definition of the client object, and then that of our library. */
export async function rpcRuntime(
  scenario: Scenario,
  clients: readonly Variable[],
  libraries: readonly Program[],
): Promise<Runtime> {
  const shape = shapeOf(clients);
  if ((scenario.spec.host.ports ?? 0) > shape.maxPorts) {
    throw scenario.place.at('host', 'ports').error(`this client has locks for only ${shape.maxPorts} ports`);
  }
  const { bugs, host } = scenario.spec;
  const recipe: Recipe = { changes: [...host.variants, ...bugs], module: await handlersOf(scenario) };
  return {
    libraries,
    usesThreads,
    attach: (context) => (hasClient(context.prepared) ? attach(context, shape, recipe) : {}),
  };
}

function shapeOf([{ size, location }, ours]: readonly Variable[]): ClientShape {
  const shape = CLIENT_SHAPES.find((candidate) => candidate.size === size);
  if (!shape) {
    const sizes = (hasDoorbell: boolean): string =>
      CLIENT_SHAPES.flatMap((known) => (known.hasDoorbell === hasDoorbell ? known.size : [])).join(' or ');
    const hint = `The server knows the client of ${sizes(true)} bytes, and that of ${sizes(false)} without a doorbell.`;
    throw new InputError(`${CLIENT_SYMBOL} has ${size} bytes, which is no layout that is known`, location, hint);
  }
  if (ours && !shape.hasDoorbell) {
    const hint = 'Define the C library functions that the program calls on its own client, or add the doorbell.';
    throw new InputError(`the built-in C library cannot use a ${CLIENT_SYMBOL} that has no doorbell`, location, hint);
  }
  return shape;
}

async function handlersOf({ handlers: file }: Scenario): Promise<Recipe['module']> {
  if (file === undefined) return undefined;
  const { loadHandlers } = await import('../../rpc/host/handler-module.ts');
  const { watched } = await import('../../rpc/host/stall/watched.ts');
  return watched({ file, ...(await loadHandlers(file)) });
}

/** As LLVM requires: a port for each warp that can be resident. */
function defaultPorts({ scenario, device, launches }: Prepared): number {
  if (isWholeProgram(scenario)) return PORTS_FOR_UNKNOWN_LAUNCHES;
  const volume = ([x, y, z]: readonly number[]): number => x * y * z;
  const warps = launches.map(({ grid, block }) => volume(grid) * Math.ceil(volume(block) / device.lanes));
  return Math.min(Math.max(1, ...warps), device.multiprocessors * device.residentWarps);
}

function attach({ prepared, options, process, io }: RunContext, shape: ClientShape, recipe: Recipe): Attachment {
  const { threads, ports = Math.min(defaultPorts(prepared), shape.maxPorts) } = prepared.scenario.spec.host;
  const host = new RpcHost(process, { ...recipe, shape, ports, threads }, io.stdio);
  const { sharedState } = host.server;
  const common: Attachment = {
    inspect: () => portsPanel(host.monitor),
    draining: () => sharedState.beginClosing(),
    finish(completed) {
      const { failure, status } = host.owners.process;
      if (failure) throw failure;
      const finding = completed ? host.audit() : undefined;
      return {
        findings: finding ? [finding] : [],
        exit: status,
        stats: { rpcPackets: sharedState.packets },
      };
    },
  };
  if (!usesThreads(options, prepared) || process.rank * threads >= MOST_WORKERS) {
    host.simulateThreads();
    return common;
  }
  let workers: Workers | undefined;
  return {
    ...common,
    async start() {
      workers = await host.startWorkers();
    },
    interlude: async (reason) => (reason === 'waiting' ? workers?.settle() : workers?.checkHealth()),
    stop: async () => workers?.stop(),
  };
}
