import type { Stdio } from '../libc/io/stdio.ts';
import type { Allocation, Explanation, Hang, Process, WarpView } from '../sim/index.ts';
import type { Finding } from '../support/findings.ts';
import { auditHang, auditTeardown, explainHang } from './check/audit.ts';
import { Handovers } from './check/handovers.ts';
import { Monitor } from './check/monitor.ts';
import { usesBuiltInClient } from './client-code.ts';
import { type Ask, answer, type Owners, type Question } from './host/owners.ts';
import { type Recipe, serverClass, withServices } from './host/recipe.ts';
import type { Server } from './host/server.ts';
import { SharedServerState } from './host/shared-state.ts';
import type { PortWait } from './host/steps.ts';
import { type ServerThreads, SimulatedThread } from './host/threads.ts';
import type { Workers } from './host/workers.ts';
import { install } from './install.ts';
import { sleepUntilInterrupts } from './interrupts.ts';
import { CLIENT_SYMBOL, type ClientShape } from './layout.ts';
import { ProcessServices } from './process-services.ts';

export interface HostSettings extends Recipe {
  readonly shape: ClientShape;
  readonly ports: number;
  readonly threads: number;
}

/** The host's end of one device's RPC, for one run. It serves nothing until it is given threads of either kind. */
export class RpcHost {
  readonly server: Server;
  readonly owners: Owners;
  readonly monitor: Monitor;
  private readonly threads: ServerThreads[] = [];

  constructor(
    private readonly process: Process,
    private readonly settings: HostSettings,
    stdio: Stdio,
  ) {
    const { machine } = process;
    const { shape, ports, changes, module } = settings;
    const Kind = serverClass(changes);
    const client = process.variable(CLIENT_SYMBOL) as Allocation;
    const channel = install(process, client, shape, ports, Kind);
    const sharedState = SharedServerState.create(ports, machine.arena.shared);
    this.monitor = new Monitor(machine, channel, sharedState, client.start + shape.locks);
    this.owners = { stdio, process: new ProcessServices(machine, this.monitor, module?.file) };
    const ask = (...question: Question): unknown[] => {
      this.server.noteQuestion();
      return answer(this.owners, question);
    };
    this.server = new Kind(channel, sharedState, withServices(module), ask as Ask);
    // A packet that is touched out of turn is also a race, which says less.
    machine.observe(this.monitor, true);
    if (machine.events.hostAccess.length > 0) machine.observe(new Handovers(machine, channel));
    if (shape.hasDoorbell && process.device.target === 'amdgcn' && !usesBuiltInClient(process.image.program))
      sleepUntilInterrupts(process, this.server);
    machine.observe({ hang: (hang) => this.explain(hang) });
  }

  simulateThreads(): void {
    for (let index = 0; index < this.settings.threads; index++) {
      this.add(
        new SimulatedThread(
          `r${this.process.rank}.server${index}`,
          this.process.rank,
          this.server,
          this.settings.module !== undefined,
        ),
      );
    }
  }

  /** The machine's memory must be shared. The caller stops the workers. */
  async startWorkers(): Promise<Workers> {
    const { Workers } = await import('./host/workers.ts');
    const workers = new Workers(this.settings.threads, this.server, this.owners, this.settings);
    this.add(workers);
    this.process.machine.observe(workers);
    return workers;
  }

  /** What is wrong with the ports after the machine has drained. */
  audit(): Finding | undefined {
    return auditTeardown(this.monitor, this.waits);
  }

  private get waits(): PortWait[] {
    return this.threads.flatMap(({ waits }) => waits);
  }

  private add(threads: ServerThreads): void {
    this.threads.push(threads);
    this.process.machine.hostAgents.push(Object.assign(threads, { awaited: () => this.awaitedBy(threads) }));
  }

  /** A warp whose turn it is on a port: one that a handler waits for, or else the last to be answered. */
  private awaitedBy({ waits }: ServerThreads): WarpView | undefined {
    const { channel, sharedState, requests } = this.monitor;
    const waited = waits.filter(({ activity }) => activity !== 'idle').map(({ port }) => port);
    const isClientsTurn = (port: number): boolean => requests.get(port)?.closed === false && !channel.serverOwns(port);
    return requests.get([...waited, sharedState.lastPort].find(isClientsTurn) ?? -1)?.opened.agent;
  }

  private explain(hang: Hang): Explanation {
    // Lanes that are in the middle of a `printf` are then no part of the hang.
    if (hang.isPastOutput) return { notes: [] };
    const cause = auditHang(this.monitor, this.waits, hang);
    if (cause) this.monitor.fail(cause);
    return explainHang(this.monitor, this.waits, hang);
  }
}
