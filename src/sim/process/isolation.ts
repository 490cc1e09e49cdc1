/*
 * A launch is isolated if every access that is not its own happens before it starts or after it ends. Memory that it
 * cannot write is then read-only for as long as it runs, so its loads of that memory cannot race, and the race checker
 * need not hear of them. Most loads of most kernels are such. It can also forget what came before the launch. An isolated
 * copy's accesses cannot race at all. There are two ways to know that work is isolated:
 *
 * - It is on the legacy default stream, and the program has no other kind of stream than those that take turns with
 *   that one. This covers the memory that the host cannot touch.
 * - All queued work follows it, and all host threads wait for such work. This covers pinned and managed memory too.
 */
import { CONTROL } from '../engine/control.ts';
import type { Observer } from '../events/observer.ts';
import type { BlockView, LaunchView } from '../events/views.ts';
import { EXPOSURE } from '../memory/bounds-table.ts';
import { type Allocation, isDeviceOnly } from '../memory/global.ts';
import { HostThread } from './host-thread.ts';
import { footprintOf } from './launch-footprint.ts';
import type { Process } from './process.ts';
import { Work } from './work.ts';

export type Isolated = 'nothing' | 'device memory' | 'all memory';

/** With fewer blocks, a launch takes less time than a look through a long queue. */
const MIN_BLOCKS_TO_LOOK = 8;

/** For a process with one device. */
export class Isolation implements Observer {
  /** The one running launch, and what it may write if that is known. */
  private current?: {
    readonly launch: LaunchView;
    readonly work: Work;
    readonly writes?: ReadonlySet<Allocation>;
    onlyUpdated?: readonly Allocation[];
    staysOnDevice?: boolean;
  };

  constructor(private readonly process: Process) {}

  /** Whether work that starts now will have the device's own memory to itself, by the first rule. */
  ownsDeviceMemory({ stream }: Work): boolean {
    const { streams } = this.process;
    return !streams.mayHaveNonBlocking && stream === streams.default && this.hasNoPeers;
  }

  /** By either rule, for work that is about to start. */
  of(work: Work): Isolated {
    const { hasUnorderedBefore } = this.process.machine.events;
    const isAwaited = this.hasNoPeers && this.allWaitFor(work);
    if (isAwaited && !hasUnorderedBefore.some((it) => it.hasUnorderedBefore(work.token))) return 'all memory';
    return this.ownsDeviceMemory(work) ? 'device memory' : 'nothing';
  }

  /** For an atomic of the running launch, by its physical address. */
  isOnlyUpdated(address: number): boolean {
    if (!this.current) return false;
    const { launch, writes = [] } = this.current;
    if (!this.current.onlyUpdated) {
      const others = footprintOf(this.process, launch.request, 'others');
      this.current.onlyUpdated = [...writes].filter((allocation) => others?.has(allocation) === false);
    }
    return this.current.onlyUpdated.some(({ start, size }) => address >= start && address < start + size);
  }

  /** Whether a running launch is isolated in all the memory that it may touch. */
  coversAllOf(launch: LaunchView): boolean {
    const { current, process } = this;
    const exposure = process.arena.i32[CONTROL.isolatedBelow >> 2];
    if (current?.launch !== launch || exposure !== EXPOSURE.host) return exposure === EXPOSURE.written;
    current.staysOnDevice ??= [current.writes, footprintOf(process, launch.request, 'others')].every(
      (allocations) => allocations !== undefined && [...allocations].every(isDeviceOnly),
    );
    return current.staysOnDevice;
  }

  launchStart(launch: LaunchView): void {
    const { process } = this;
    if (launch.gpu.process !== process) return;
    this.end();
    if (!this.hasNoPeers || launch.gpu.launches.length > 1) return;
    const writes = footprintOf(process, launch.request, 'writes');
    // A kernel that may write anywhere may call on a host agent.
    if (!writes && process.machine.hostAgents.length > 0) return;
    const work = process.streams.workOf(launch.request);
    if (!work) return;
    this.current = { launch, work, writes };
    for (const { id } of writes ?? []) process.memory.table.setWritten(id, true);
    if (this.ownsDeviceMemory(work)) this.isolate(EXPOSURE.host);
  }

  blockStart({ launch }: BlockView): void {
    if (launch.startedBlocks === 1) this.reconsider();
  }

  launchEnd(launch: LaunchView): void {
    if (launch === this.current?.launch) this.end();
  }

  /** For when a host thread has begun to wait. */
  reconsider(): void {
    if (!this.current) return;
    const { launch, work } = this.current;
    if (launch.blockCount < MIN_BLOCKS_TO_LOOK || !this.allWaitFor(work)) return;
    const { hasUnordered } = this.process.machine.events;
    if (!hasUnordered.some((observer) => observer.hasUnordered(launch))) this.isolate(EXPOSURE.written);
  }

  /** Whether there is no other process, and no host agent at work. */
  private get hasNoPeers(): boolean {
    const { machine } = this.process;
    return machine.processes.length === 1 && machine.hostAgents.every((host) => host.waitingOn());
  }

  /** Tells generated code that the launch is isolated in the memory whose exposure is below this. */
  private isolate(exposure: EXPOSURE): void {
    const { i32 } = this.process.arena;
    i32[CONTROL.isolatedBelow >> 2] = exposure;
    i32[CONTROL.readOnlyBelow >> 2] = this.current?.writes ? exposure : EXPOSURE.none;
  }

  private allWaitFor(first: Work): boolean {
    const { hostCode, streams } = this.process;
    const waits = [...hostCode].map((agent) => (agent instanceof HostThread ? agent.blocked?.wait : undefined));
    if (!waits.every((wait) => wait instanceof Work)) return false;
    // A wait for room in a full queue orders nothing, and that queue is long to go through.
    if (waits.some((wait) => wait.incidental?.orders === false)) return false;
    const later = new Set([first]);
    for (const work of streams.pending) {
      if (work.incidental?.orders !== false && work.prerequisites.some((other) => later.has(other))) later.add(work);
      else if (!later.has(work)) return false;
    }
    return waits.every((wait) => later.has(wait));
  }

  private end(): void {
    this.isolate(EXPOSURE.none);
    for (const { id } of this.current?.writes ?? []) this.process.memory.table.setWritten(id, false);
    this.current = undefined;
  }
}
