import { Watchdog } from '../hang/watchdog.ts';
import { Fault, type Finding } from '../support/findings.ts';
import { lanesOf } from '../support/masks.ts';
import type { Gpu } from './device/gpu.ts';
import { Warp } from './device/warp.ts';
import { Engine } from './engine/engine.ts';
import { type Counters, Executor } from './engine/executor.ts';
import { BUILT_IN_NATIVES, type Native } from './engine/natives.ts';
import { type Events, noEvents, type Observer, subscribe, unsubscribe } from './events/observer.ts';
import type { Arena } from './memory/arena.ts';
import type { HostAgent } from './process/host-agent.ts';
import type { Agent, Scheduler } from './schedule/scheduler.ts';

/** With fewer warps than this, a round of them all is too short to be worth jumping. */
const CROWD = 32;

/** With more warps than this, a round of them all empties the processor's caches. */
const THRONG = 256;

/** No schedule can tell where a host that runs alone was interrupted, so its turns are this long. */
const LONE_HOST_QUANTUM = 65_536;

export interface MachineOptions {
  readonly scheduler: Scheduler;
  /** Warp instructions and host steps, after which a run is inconclusive. */
  readonly maxSteps?: number;
  /** Backs the arena with a SharedArrayBuffer, for real host threads. It is slower to clear. */
  readonly sharedMemory?: boolean;
}

/**
 * `finished`: every launch has ended. `stopped`: the last finding says why. `paused`: run it again,
 * as it has taken the steps that it was given. `waiting`: run it again once a real host thread has moved.
 */
export type RunState = 'finished' | 'stopped' | 'paused' | 'waiting';

/** Devices and host threads around one memory, taking turns as a scheduler says. */
export class Machine {
  readonly scheduler: Scheduler;
  readonly engine: Engine;
  readonly arena: Arena;
  readonly events: Events = noEvents();
  /** For the warps that run host code. */
  readonly hostEvents: Events = noEvents();
  readonly natives = new Map<string, Native>(BUILT_IN_NATIVES);
  readonly gpus: Gpu[] = [];
  readonly hostAgents: HostAgent[] = [];
  /** In the order in which they were found. */
  readonly findings: Finding[] = [];
  /** What the frames of resident warps take, which each warp keeps up to date. */
  stackBytes = 0;
  private readonly executor: Executor;
  private readonly hostExecutor: Executor;
  private readonly watchdog: Watchdog;
  private readonly offeredHosts = new Set<HostAgent>();
  private offeredWarps = 0;
  /** Of those, the ones whose last turn did not end in a spin. */
  private busyWarps = 0;
  private hostSteps = 0;
  private lastAgent?: Agent;
  private needsDispatch = false;
  private stopped = false;

  constructor({ scheduler, maxSteps = Infinity, sharedMemory = false }: MachineOptions) {
    this.scheduler = scheduler;
    this.engine = Engine.acquire(sharedMemory);
    this.arena = this.engine.arena;
    const choose = scheduler.choose?.bind(scheduler);
    const findNative = (name: string): Native | undefined => this.natives.get(name);
    this.executor = new Executor(this.engine, this.events, findNative, choose);
    this.hostExecutor = new Executor(this.engine, this.hostEvents, findNative, undefined, true);
    this.watchdog = new Watchdog(this, maxSteps);
    scheduler.attach?.(this);
  }

  get stats(): Readonly<Counters> {
    return this.executor.counters;
  }

  get steps(): number {
    return this.executor.counters.warpInstructions + this.hostExecutor.counters.warpInstructions + this.hostSteps;
  }

  /** The warps of resident blocks that have not exited, and those that run host code. */
  get warps(): Warp[] {
    const blocks = this.gpus.flatMap((gpu) => [...gpu.residentBlocks, ...gpu.hostBlocks]);
    return blocks.flatMap((block) => block.warps).filter((warp) => warp.live !== 0n);
  }

  /** @param first puts its findings ahead of those that earlier observers make of the same event. */
  observe(observer: Observer, first = false): void {
    subscribe(this.events, observer, first);
    if (observer.watchesHost) subscribe(this.hostEvents, observer, first);
  }

  /** Only between turns. */
  unobserve(observer: Observer): void {
    unsubscribe(this.events, observer);
    unsubscribe(this.hostEvents, observer);
  }

  report(finding: Finding): void {
    this.findings.push(finding);
  }

  /** Ends the run after this turn, with the launches as they are. */
  stop(): void {
    this.stopped = true;
  }

  /** Runs until the devices are idle, for at most about `steps` steps. */
  run(steps = Infinity): RunState {
    return this.runWhile(() => this.gpus.some((gpu) => gpu.busy), steps);
  }

  /** As `run`, but goes on until the host threads have nothing left to do either. */
  drain(steps = Infinity): RunState {
    const hasWork = (): boolean =>
      this.gpus.some((gpu) => gpu.busy) || this.hostAgents.some((host) => !host.waitingOn());
    return this.runWhile(hasWork, steps);
  }

  /** Hands the memory to the next machine. Nothing of this one may be read afterwards but its findings and stats. */
  dispose(): void {
    this.engine.release();
  }

  /** Between turns, throws the deadlock if one can be proved now. */
  proveHang(): void {
    this.watchdog.tryHard();
  }

  /** For a warp that may have become able to run. */
  offer(warp: Warp): void {
    if (this.admit(warp)) this.scheduler.offer(warp);
  }

  /** For the warps that a barrier lets go. In a throng, those that `mayGoOn` need not queue again. */
  offerTogether(warps: readonly Warp[], mayGoOn: boolean): void {
    const { scheduler } = this;
    if (mayGoOn && this.offeredWarps > THRONG && scheduler.offerFirst) {
      for (let i = warps.length - 1; i >= 0; i--) if (this.admit(warps[i])) scheduler.offerFirst(warps[i]);
    } else {
      for (let i = 0; i < warps.length; i++) this.offer(warps[i]);
    }
  }

  /** Has the devices look for launches and blocks to start before the next turn. */
  dispatchSoon(): void {
    this.needsDispatch = true;
  }

  private admit(warp: Warp): boolean {
    if (warp.offered || !warp.runnable) return false;
    warp.offered = true;
    this.offeredWarps++;
    if (!warp.spinning) this.busyWarps++;
    return true;
  }

  private runWhile(hasWork: () => boolean, steps: number): RunState {
    const pauseAt = this.steps + steps;
    this.lastAgent = undefined;
    try {
      while (!this.stopped) {
        this.dispatch();
        if (this.offeredWarps === 0 && !hasWork()) return 'finished';
        if (this.steps >= pauseAt) return 'paused';
        const realThreadIsBusy = this.hostAgents.length > 0 && this.pollHostThreads();
        const allSpin = this.busyWarps === 0 && this.offeredHosts.size === 0;
        if (allSpin && realThreadIsBusy) return 'waiting';
        const agent = this.scheduler.next();
        if (agent) this.takeTurn(agent);
        else if (hasWork()) this.watchdog.reportBlocked();
        // A proof must see the blocks that this turn made room for.
        this.dispatch();
        this.watchdog.checkProgress(agent instanceof Warp && agent.spinning ? agent : undefined);
        this.watchdog.check(allSpin, this.offeredWarps);
      }
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      this.report(error.finding);
      this.stop();
    }
    return 'stopped';
  }

  private dispatch(): void {
    if (!this.needsDispatch) return;
    this.needsDispatch = false;
    for (const gpu of this.gpus) gpu.dispatch();
  }

  /** Offers the simulated threads that can go on, and says whether a real one is at work. */
  private pollHostThreads(): boolean {
    let busy = false;
    const hosts = this.hostsToAsk();
    for (const host of hosts) {
      if (this.offeredHosts.has(host) || host.waitingOn()) continue;
      if (host.step) {
        this.offeredHosts.add(host);
        this.scheduler.offer(host);
      } else {
        busy = true;
      }
    }
    if (this.offeredWarps >= CROWD && this.scheduler.favour) this.favourExchanges(hosts);
    return busy;
  }

  /** With many ranks, asking every server after every turn would be most of the run. */
  private hostsToAsk(): readonly HostAgent[] {
    const { lastAgent, hostAgents: hostThreads } = this;
    if (this.gpus.length === 1 || !lastAgent) return hostThreads;
    const moved = lastAgent instanceof Warp ? lastAgent.block.launch.gpu.rank : (lastAgent as HostAgent).rank;
    return hostThreads.filter(({ rank }) => rank === undefined || rank === moved);
  }

  /** Otherwise each step of an exchange with the host would wait for a turn of every warp that is queuing for one. */
  private favourExchanges(hosts: readonly HostAgent[]): void {
    for (const host of hosts) {
      const warp = host.awaited?.();
      if (warp?.offered) this.scheduler.favour?.(warp);
    }
    for (const host of this.offeredHosts) if (host.awaited) this.scheduler.favour?.(host);
  }

  private takeTurn(agent: Agent): void {
    this.lastAgent = agent;
    if (agent instanceof Warp) this.runWarp(agent);
    else this.runHost(agent as HostAgent);
    const observers = this.events.turnEnd;
    for (let i = 0; i < observers.length; i++) observers[i].turnEnd(agent);
  }

  private runHost(host: HostAgent): void {
    this.offeredHosts.delete(host);
    for (let quantum = this.scheduler.quantum(); quantum > 0 && !this.stopped && !host.waitingOn(); quantum--) {
      host.step?.();
      this.hostSteps++;
    }
  }

  private runWarp(warp: Warp): void {
    const { reconvergence, block } = warp;
    warp.offered = false;
    this.offeredWarps--;
    if (!warp.spinning) this.busyWarps--;
    if (warp.context === 0) startWarp(warp);
    const executor = warp.hostRole ? this.hostExecutor : this.executor;
    const given = this.scheduler.quantum();
    const quantum = warp.hostRole && block.launch.gpu.hostIsAlone ? LONE_HOST_QUANTUM : given;
    const group = reconvergence.beginTurn(warp, this.scheduler);
    warp.spinning = group !== undefined && executor.advance(warp, group, quantum) === 'spun';
    if (group && warp.spinning) {
      reconvergence.spun(warp, group, executor.spinners);
      this.scheduler.spun?.(warp);
    }
    const barrier = warp.groups.length > 0 && reconvergence.barrierReached(warp);
    if (barrier) block.arrive(warp, barrier);
    else if (warp.live === 0n) endWarp(warp);
    else this.offer(warp);
  }
}

function startWarp(warp: Warp): void {
  const { launch, index } = warp.block;
  launch.highestStepped = Math.max(launch.highestStepped, index);
  const call = warp.start();
  for (const observer of launch.events.callEnter) observer.callEnter(warp, call, lanesOf(warp.lanes));
}

function endWarp(warp: Warp): void {
  const { block } = warp;
  warp.release();
  block.warpExited();
  if (block.liveWarps === 0) block.launch.gpu.finishBlock(block);
}
