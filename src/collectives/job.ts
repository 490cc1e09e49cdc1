import type {
  Access,
  AgentView,
  Allocation,
  EventBatch,
  Explanation,
  Hang,
  Machine,
  NativeCall,
  Observer,
  Process,
} from '../sim/index.ts';
import type { Finding } from '../support/findings.ts';
import { routinesWith } from './bugs/overrides.ts';
import { Agreement } from './check/agreement.ts';
import { auditTeardown, explainHang } from './check/audit.ts';
import { NoScratch } from './check/no-scratch.ts';
import { Host } from './engine/host.ts';
import { Network } from './engine/network.ts';
import { Delivery } from './host/agents.ts';
import { RankEndpoint } from './host/rank-endpoint.ts';
import type { CollectiveSettings } from './settings.ts';

/** The collectives of one run: an engine for each of the machine's devices, the network, and the checks. */
export class Job implements Observer {
  private readonly network: Network;
  private readonly agreement: Agreement;
  readonly rankEndpoints: readonly RankEndpoint[];
  private calls = 0;

  constructor(
    private readonly machine: Machine,
    settings: CollectiveSettings,
    bugs: readonly string[],
  ) {
    const { processes, hostAgents: hostThreads, natives } = machine;
    const routines = routinesWith(bugs);
    const noScratch = new NoScratch(machine);
    this.network = new Network(processes.length, settings, (message) => {
      hostThreads.push(new Delivery(machine, this.network, message));
    });
    this.agreement = new Agreement(machine);
    const endpointFor = (process: Process): RankEndpoint =>
      new RankEndpoint(process, new Host(this.network, process.rank, routines), this.agreement, (record) => {
        this.calls++;
        noScratch.count(record);
      });
    this.rankEndpoints = processes.map(endpointFor);
    natives.set('collectives.call', (caller: NativeCall) => [this.endpointOf(caller.agent).serve(caller)]);
    natives.set('collectives.seen', ({ agent: warp, args: [event] }) => void this.endpointOf(warp).see(event));
    machine.observe(this);
  }

  get stats(): Record<string, number> {
    const { messages, bytes, endpoints } = this.network;
    return {
      collectiveCalls: this.calls,
      shortMessages: messages.short,
      mediumMessages: messages.medium,
      longMessages: messages.long,
      barrierMessages: messages.barrier,
      messageBytes: bytes,
      networkNanoseconds: Math.round(Math.max(...endpoints.map(({ clock }) => clock))),
    };
  }

  batch(events: EventBatch): void {
    if (this.endpointOf(events.agent).inFlight.isEmpty) return;
    while (events.nextAccess()) this.memoryAccess(events.toAccess());
  }

  memoryAccess(access: Access): void {
    if (access.space === 'global') this.endpointOf(access.agent).inFlight.checkAccess(access);
  }

  pinsMemory(): boolean {
    return this.rankEndpoints.some(({ inFlight }) => !inFlight.isEmpty);
  }

  memoryFree(allocation: Allocation): void {
    for (const { inFlight } of this.rankEndpoints) inFlight.checkFree(allocation);
  }

  hang(hang: Hang): Explanation | undefined {
    const mismatch = this.agreement.takeMismatch();
    if (mismatch) this.machine.report(mismatch);
    return explainHang(this.rankEndpoints, this.agreement, hang);
  }

  /** What is wrong once the machine has stopped. `completed` says that every launch ran to its end. */
  audit(completed: boolean): Finding | undefined {
    return this.agreement.takeMismatch() ?? (completed ? auditTeardown(this.rankEndpoints, this.agreement) : undefined);
  }

  private endpointOf({ process }: AgentView): RankEndpoint {
    return this.rankEndpoints[process.rank];
  }
}
