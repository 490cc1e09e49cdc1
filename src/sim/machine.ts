/*
 * The main loop: start the blocks that there is room for, ask the scheduler who goes next, run that turn, and let the
 * supervisor look. Which agent goes, and for how long, is the scheduler's to say.
 */
import { Fault, type Finding } from '../support/findings.ts';
import type { Block } from './device/block.ts';
import type { Gpu } from './device/gpu.ts';
import { Warp } from './device/warp.ts';
import { BarrierLoop } from './engine/barrier-loop.ts';
import { Stacks } from './engine/call-frames.ts';
import { CodeAgent } from './engine/code-agent.ts';
import { Engine } from './engine/engine.ts';
import type { Counters } from './engine/entrance.ts';
import { Executor, type TurnEnd } from './engine/executor.ts';
import { BUILT_IN_NATIVES, type Native } from './engine/natives.ts';
import { ScalarExecutor } from './engine/scalar/executor.ts';
import type { ConvergenceGroup } from './engine/splits.ts';
import { type Events, type HostObserver, noEvents, type Observer, subscribe, unsubscribe } from './events/observer.ts';
import type { ReportingMachine } from './events/views.ts';
import type { Arena } from './memory/arena.ts';
import type { MemoryModel } from './memory/model/model.ts';
import { memoryModelFor } from './memory/model/select.ts';
import type { HostAgent } from './process/host-agent.ts';
import type { HostCode } from './process/host-code.ts';
import { HostThread } from './process/host-thread.ts';
import type { Process } from './process/process.ts';
import { DEFAULT_QUANTUM, HOST_QUANTUM, LONE_HOST_QUANTUM } from './schedule/round-robin.ts';
import type { Agent, NextTurn, Readiness, Scheduler } from './schedule/scheduler.ts';
import { Doubt } from './screening/doubt.ts';
import { FIRST_SCREENED_INSTRUCTION, Screening } from './screening/screening.ts';

export interface MachineOptions {
  readonly scheduler: Scheduler;
  /** Backs the arena with a SharedArrayBuffer, for real host threads. It is slower to clear. */
  readonly sharedMemory?: boolean;
  /** Asked about each fault of a warp. If it says so, that warp's lanes exit, the run goes on, and the finding is not kept. */
  readonly survives?: (finding: Finding) => boolean;
  /** How many warp instructions come before any block is screened. */
  readonly screensFrom?: number;
}

/** Ends a run that cannot end by itself, by throwing a `Fault`. It changes nothing else. */
export interface Supervisor {
  /** It ends the run after so many steps, whatever happens. */
  readonly stepLimit?: number;
  /** `allSpun` says that every agent that could have taken the turn was spinning. */
  afterTurn(agent: Agent | undefined, allSpun: boolean): void;
  /** There is work left, and no agent can take a turn. It must throw. */
  blocked(): void;
}

/**
 * `finished`: every launch has ended. `stopped`: the last finding says why. `paused`: run it again,
 * as it has taken the steps that it was given. `waiting`: run it again once a real host thread has moved.
 */
export type RunState = 'finished' | 'stopped' | 'paused' | 'waiting';

/** Processes and host agents around one memory, taking turns as a scheduler says. */
export class Machine implements ReportingMachine {
  readonly scheduler: Scheduler;
  readonly engine: Engine;
  readonly arena: Arena;
  readonly memoryModel: MemoryModel;
  /** The observers of warps, and those of host threads and copies. */
  readonly events: Events = noEvents();
  readonly hostEvents: Events = noEvents();
  readonly natives = new Map<string, Native>(BUILT_IN_NATIVES);
  /** By rank. */
  readonly processes: Process[] = [];
  readonly hostAgents: HostAgent[] = [];
  /** Those that the scheduler holds. */
  readonly offeredHostAgents = new Set<HostAgent>();
  /** How many warps, host threads and copies it holds. */
  offeredCodeAgents = 0;
  supervisor?: Supervisor;
  screening: Screening | undefined = undefined;
  /** What must be done before the next turn. It works for about so many steps, and says whether it has ended. */
  interlude: ((steps: number) => boolean) | undefined = undefined;
  readonly stacks: Stacks;
  private readonly survives: MachineOptions['survives'];
  private readonly screensFrom: number;
  private readonly reported: Finding[] = [];
  private readonly executor: Executor;
  private readonly hostExecutor: ScalarExecutor;
  /** Of the offered code agents, those whose last turn did not end in a spin. */
  private busyCodeAgents = 0;
  private hostAgentSteps = 0;
  private lastAgent?: Agent;
  /** A block's warps that the scheduler lets go on after this turn, and until what clock. */
  private inStep?: readonly Warp[];
  private inStepUntil = 0;
  private needsDispatch = false;
  private stopped = false;

  constructor({ scheduler, sharedMemory = false, survives, screensFrom = FIRST_SCREENED_INSTRUCTION }: MachineOptions) {
    this.screensFrom = screensFrom;
    this.survives = survives;
    this.scheduler = scheduler;
    this.engine = Engine.acquire(sharedMemory);
    this.arena = this.engine.arena;
    this.stacks = new Stacks(this.arena);
    const choose = scheduler.choose?.bind(scheduler);
    const findNative = (name: string): Native | undefined => this.natives.get(name);
    const model = memoryModelFor(this);
    this.memoryModel = model;
    this.executor = new Executor(this.engine, { events: this.events, model, findNative, choose });
    this.hostExecutor = new ScalarExecutor(this.engine, { events: this.hostEvents, model, findNative });
  }

  get stats(): Readonly<Counters> {
    return this.executor.counters;
  }

  get impureInstructions(): number {
    return this.executor.impureInstructions;
  }

  /** How many native functions host code has called. */
  get nativeCalls(): number {
    return this.hostExecutor.counters.nativeCalls;
  }

  get steps(): number {
    return this.executor.counters.warpInstructions + this.hostExecutor.counters.warpInstructions + this.hostAgentSteps;
  }

  /** In the order in which they were found. */
  get findings(): readonly Finding[] {
    return this.reported;
  }

  get gpus(): Gpu[] {
    return this.processes.flatMap(({ gpus }) => gpus);
  }

  get busy(): boolean {
    return this.processes.some(({ busy }) => busy);
  }

  /** The warps of resident blocks, the host threads and the copies, unless they have ended. */
  get codeAgents(): CodeAgent[] {
    const agents = this.processes.flatMap(({ gpus, hostCode }): CodeAgent[] => [
      ...gpus.flatMap(({ residentBlocks }) => [...residentBlocks].flatMap(({ warps }) => warps)),
      ...hostCode,
    ]);
    return agents.filter(({ live }) => live !== 0n);
  }

  /** Those that the last turn may have woken. With many ranks, asking all after every turn would be most of the run. */
  get affectedHostAgents(): readonly HostAgent[] {
    const { lastAgent, hostAgents } = this;
    if (this.processes.length === 1 || !lastAgent) return hostAgents;
    const moved = lastAgent instanceof CodeAgent ? lastAgent.process.rank : (lastAgent as HostAgent).rank;
    return hostAgents.filter(({ rank }) => rank === undefined || rank === moved);
  }

  /** @param first puts its findings ahead of those that earlier observers make of the same event. */
  observe(observer: Observer | HostObserver, first = false): void {
    subscribe(this.events, observer, first);
    if ('watchesHost' in observer) subscribe(this.hostEvents, observer, first);
  }

  /** Only between turns. */
  unobserve(observer: Observer): void {
    unsubscribe(this.events, observer);
    unsubscribe(this.hostEvents, observer);
  }

  report(finding: Finding): void {
    this.reported.push(finding);
  }

  requireFullChecks(): void {
    if (this.screening?.isRunning) throw new Doubt();
  }

  /** For the only process of a plain run. */
  allowScreening(process: Process): void {
    if (!this.memoryModel.isInlined) return;
    this.screening = new Screening(process, this.executor, this.screensFrom);
    this.observe(this.screening);
  }

  publishPendingAccesses(): void {
    this.hostExecutor.publishRanges();
  }

  /** Publishes the event of that name. */
  precede(earlier: object, later: object): void {
    for (const observer of this.events.precede) observer.precede(earlier, later);
  }

  /** Ends the run after this turn, with the launches as they are. */
  stop(): void {
    this.stopped = true;
  }

  /** Runs until the processes are idle, for at most about `steps` steps. It pauses between turns, which changes no schedule. */
  run(steps = Infinity): RunState {
    return this.runWhile(() => this.busy, steps);
  }

  /** As `run`, but goes on until the host agents have nothing left to do either. */
  drain(steps = Infinity): RunState {
    return this.runWhile(() => this.busy || this.hostAgents.some((host) => !host.waitingOn()), steps);
  }

  /** Hands the memory to the next machine. Nothing of this one may be read afterwards but its findings and stats. */
  dispose(): void {
    this.engine.release();
  }

  /** For an agent that may have become able to run. */
  offer(agent: CodeAgent, readiness: Readiness): void {
    if (agent.offered || !agent.runnable) return;
    agent.offered = true;
    this.offeredCodeAgents++;
    if (!agent.spinning) this.busyCodeAgents++;
    this.scheduler.offer(agent, readiness);
  }

  /** For a block that has just started. Warps that are made only as their turns come die young, which spares the collector. */
  offerBlock(block: Block): void {
    if (!this.scheduler.offerBlock) {
      for (const warp of block.warps) this.offer(warp, 'ready');
      return;
    }
    block.markOffered();
    this.offeredCodeAgents += block.liveWarps;
    this.busyCodeAgents += block.liveWarps;
    this.scheduler.offerBlock(block);
  }

  /** For the warps that waited at a barrier which has opened. */
  release(warps: readonly Warp[]): void {
    if (warps.length === 0) return;
    const until = this.scheduler.goesOnUntil?.(warps[0]) ?? 0;
    if (until > warps[0].clock && warps[0].block.barriers.length === 0 && BarrierLoop.takes(warps)) {
      this.inStep = warps;
      this.inStepUntil = until;
    } else {
      for (let i = 0; i < warps.length; i++) this.offer(warps[i], 'released');
    }
  }

  /** Has the devices look for launches and blocks to start before the next turn. */
  dispatchSoon(): void {
    this.needsDispatch = true;
  }

  private runWhile(hasWork: () => boolean, steps: number): RunState {
    const pauseAt = this.steps + steps;
    this.lastAgent = undefined;
    try {
      while (!this.stopped) {
        this.dispatch();
        if (this.offeredCodeAgents === 0 && !hasWork()) return 'finished';
        if (this.steps >= pauseAt || this.interlude?.(steps) === false) return 'paused';
        this.interlude = undefined;
        if (this.screening?.isDue) {
          this.screening.advance(pauseAt, this.supervisor?.stepLimit ?? Infinity);
          this.pollThreads(this.processes[0]);
          continue;
        }
        const realThreadIsBusy = this.hostAgents.length > 0 && this.pollHostAgents();
        const allSpin = this.busyCodeAgents === 0 && this.offeredHostAgents.size === 0;
        if (allSpin && realThreadIsBusy) return 'waiting';
        const turn = this.scheduler.next(this);
        if (turn) this.takeTurn(turn);
        else if (this.screening?.isWithholding) this.screening.dismiss();
        else if (hasWork()) this.supervisor?.blocked();
        // A proof must see the blocks that this turn made room for.
        this.dispatch();
        if (!this.hasHiddenWork) this.supervisor?.afterTurn(turn?.agent, allSpin);
      }
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      this.report(error.finding);
      this.stop();
    }
    return 'stopped';
  }

  /** Whether something will happen that is no agent's turn, and that a proof would therefore miss. */
  private get hasHiddenWork(): boolean {
    return this.interlude !== undefined || this.screening?.isDue === true || this.processes[0].streams.hasDelayed;
  }

  private dispatch(): void {
    if (!this.needsDispatch) return;
    this.needsDispatch = false;
    for (const { streams, gpus } of this.processes) {
      streams.startDelayed();
      for (const gpu of gpus) gpu.dispatch();
    }
  }

  /** Offers the simulated host agents that can go on, and says whether a real thread is at work. */
  private pollHostAgents(): boolean {
    let busy = false;
    for (const host of this.affectedHostAgents) {
      if (this.offeredHostAgents.has(host) || host.waitingOn()) continue;
      if (host.step) {
        this.offeredHostAgents.add(host);
        this.scheduler.offer(host, 'ready');
      } else {
        busy = true;
      }
    }
    return busy;
  }

  private takeTurn({ agent, quantum }: NextTurn): void {
    this.lastAgent = agent;
    if (agent instanceof CodeAgent) this.runCode(agent, quantum);
    else this.runHostAgent(agent as HostAgent, quantum);
    this.publishTurnEnd(agent);
    while (this.inStep) this.runInStep(this.inStep);
    if (agent instanceof CodeAgent) this.pollThreads(agent.process);
  }

  private pollThreads({ pollingThreads, hostCode }: Process): void {
    if (pollingThreads.size > 0) for (const other of hostCode) if (other instanceof HostThread) other.poll();
  }

  private publishTurnEnd(agent: Agent): void {
    const observers = this.events.turnEnd;
    for (let i = 0; i < observers.length; i++) observers[i].turnEnd(agent);
  }

  /** Turns that the scheduler has granted in advance. The last may be any kind of turn, and is ended as those are. */
  private runInStep(warps: readonly Warp[]): void {
    const { executor } = this;
    const loop = executor.barrierLoop;
    let last: Warp | undefined;
    this.inStep = undefined;
    try {
      const stop = loop.run(warps, DEFAULT_QUANTUM, this.inStepUntil);
      if (stop !== undefined) {
        last = warps[loop.arrived];
        const [group] = last.groups;
        this.noteEnd(last, group, executor.finishTurn(last, group, stop));
      }
    } catch (error) {
      last = warps[loop.arrived];
      this.survive(last, error);
    }
    if (loop.wait && loop.arrived > 0) warps[0].block.adopt(warps.slice(0, loop.arrived), loop.wait);
    for (let i = last ? loop.arrived + 1 : 0; i < warps.length; i++) this.offer(warps[i], 'released');
    if (!last) return;
    last.endTurn();
    this.publishTurnEnd(last);
  }

  private runHostAgent(host: HostAgent, quantum: number): void {
    this.offeredHostAgents.delete(host);
    for (let left = quantum; left > 0 && !this.stopped && !host.waitingOn(); left--) {
      host.step?.();
      this.hostAgentSteps++;
    }
  }

  private runCode(agent: CodeAgent, quantum: number): void {
    agent.offered = false;
    this.offeredCodeAgents--;
    if (!agent.spinning) this.busyCodeAgents--;
    if (agent instanceof Warp) this.runWarp(agent, quantum);
    else this.runHostCode(agent as HostCode, quantum);
    agent.endTurn();
  }

  private runWarp(warp: Warp, quantum: number): void {
    try {
      if (!warp.hasStarted) warp.start();
      const group = warp.reconvergence.beginTurn(warp, this.scheduler);
      if (group) this.noteEnd(warp, group, this.executor.advance(warp, group, quantum));
      else warp.spinning = false;
    } catch (error) {
      this.survive(warp, error);
    }
  }

  private noteEnd(warp: Warp, group: ConvergenceGroup, end: TurnEnd): void {
    warp.spinning = end === 'spun';
    if (warp.spinning) warp.reconvergence.spun(warp, group, this.executor.spinners);
  }

  private survive(warp: Warp, error: unknown): void {
    if (!(error instanceof Fault && this.survives?.(error.finding))) throw error;
    warp.abandon();
  }

  private runHostCode(agent: HostCode, given: number): void {
    if (!agent.hasStarted) agent.start();
    // A thread that runs alone cannot be interleaved with anything, so the length of its turn is no choice.
    const longest = this.scheduler.choose ? HOST_QUANTUM : LONE_HOST_QUANTUM;
    const quantum = agent instanceof HostThread && agent.isAlone ? longest : given;
    agent.spinning = this.hostExecutor.advance(agent, agent.groups[0], quantum) === 'spun';
    agent.process.repeats?.hostRan(agent.request);
  }
}
