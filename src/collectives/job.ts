import type { Finding } from '../sim/findings.ts';
import type { Gpu } from '../sim/gpu.ts';
import type { Explanation, Hang } from '../sim/hang/hang.ts';
import type { Launch } from '../sim/launch.ts';
import type { Machine } from '../sim/machine.ts';
import type { Allocation } from '../sim/memory/global.ts';
import type { NativeCall } from '../sim/natives.ts';
import type { Access, Observer } from '../sim/observer.ts';
import type { Warp } from '../sim/warp.ts';
import { routinesWith } from './bugs/overrides.ts';
import { Agreement } from './check/agreement.ts';
import { auditTeardown, explainHang } from './check/audit.ts';
import { NoScratch } from './check/no-scratch.ts';
import { Host } from './engine/host.ts';
import { Network } from './engine/network.ts';
import { Delivery } from './host/agents.ts';
import { Station } from './host/station.ts';
import type { Settings } from './settings.ts';

/** The collectives of one run: an engine for each of the machine's devices, the network, and the checks. */
export class Job implements Observer {
  private readonly network: Network;
  private readonly agreement: Agreement;
  readonly stations: readonly Station[];
  private calls = 0;

  constructor(
    private readonly machine: Machine,
    settings: Settings,
    bugs: readonly string[],
  ) {
    const { gpus, hostThreads, natives } = machine;
    const routines = routinesWith(bugs);
    const noScratch = new NoScratch(machine);
    this.network = new Network(gpus.length, settings, (message) => {
      hostThreads.push(new Delivery(machine, this.network, message));
    });
    this.agreement = new Agreement(machine);
    const stationFor = (gpu: Gpu): Station =>
      new Station(gpu, new Host(this.network, gpu.rank, routines), this.agreement, (record) => {
        this.calls++;
        noScratch.count(record);
      });
    this.stations = gpus.map(stationFor);
    natives.set('collectives.call', (caller: NativeCall) => [this.stationOf(caller.warp).serve(caller)]);
    natives.set('collectives.seen', ({ warp, args: [event] }) => void this.stationOf(warp).see(event));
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

  memoryAccess(access: Access): void {
    if (access.space === 'global') this.stationOf(access.warp).loans.checkAccess(access);
  }

  memoryFree(allocation: Allocation): void {
    for (const { loans } of this.stations) loans.checkFree(allocation);
  }

  launchEnd(launch: Launch): void {
    this.stations[launch.gpu.rank].launchEnded(launch);
  }

  hang(hang: Hang): Explanation | undefined {
    const mismatch = this.agreement.takeMismatch();
    if (mismatch) this.machine.report(mismatch);
    return explainHang(this.stations, this.agreement, hang);
  }

  /** What is wrong once the machine has stopped. `completed` says that every launch ran to its end. */
  audit(completed: boolean): Finding | undefined {
    return this.agreement.takeMismatch() ?? (completed ? auditTeardown(this.stations, this.agreement) : undefined);
  }

  private stationOf({ block }: Warp): Station {
    return this.stations[block.launch.gpu.rank];
  }
}
