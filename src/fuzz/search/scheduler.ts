/*
 * The scheduler of a random search. A `Strategy` gives the order of agents, the length of turns and the chance of each
 * other choice. This file applies it, and adds what every strategy needs: an agent that spins is demoted, a livelock is
 * looked for now and then, and after a while the default rule takes over, so that the search itself starves nobody.
 */
import { stopAtLivelock } from '../../hang/livelock/livelock.ts';
import { FIRST_LOOK_SPINS, LivelockSampler } from '../../hang/livelock/sampler.ts';
import {
  type Agent,
  CodeAgent,
  DEFAULT_QUANTUM,
  type Machine,
  type NextTurn,
  type Readiness,
  RoundRobinScheduler,
  type Scheduler,
  type WarpSplit,
  WeakMemory,
} from '../../sim/index.ts';
import type { Mask } from '../../support/masks.ts';
import type { ChoiceKind } from '../../support/schedule.ts';
import type { Random } from '../random.ts';
import type { Fork } from './corpus.ts';
import { DueQueue } from './due-queue.ts';
import { Holder } from './holder.ts';
import { isAtMarkedAccess, isPointlessToSplit, lanesBeside, someOf } from './lanes.ts';
import type { Strategy } from './portfolio.ts';
import { Stretches } from './stretches.ts';

/** After so many decisions a run goes on by the default rule. So it ends if that can, and its schedule fits in a file. */
export const RANDOM_TURNS = 20_000;
/** A strategy that aims takes one step at a time. At most this many of those are not counted as decisions. */
const MAX_CONTINUATIONS = 40_000;
/** An agent that has spun this often in close succession is only asked whether it still does. */
const MAX_SPINS = 8;
/** Races are between a few groups of lanes. Each further one only runs the same code again. */
const MAX_GROUPS = 3;
/** Spins are in close succession if the agent does no more instructions than this between them. */
const SPIN_ROUND_STEPS = 64;

/** What an agent did in its latest turns. */
interface AgentRecord {
  spins: number;
  stepsSinceSpin: number;
  lanes: Mask;
}

export interface SearchSpan {
  /** So many turns are taken by the default rule first, to reach the later parts of a long run. */
  readonly defaultTurns?: number;
  readonly forks?: readonly Fork[];
  /** The lengths of the stretches of plain accesses to cross in long turns. */
  readonly stretches?: readonly number[];
}

export class SearchScheduler implements Scheduler {
  /** The number of turns in the livelock that ended the run, if one did. */
  livelock?: number;
  /** How many turns it has chosen an agent for. */
  decisions = 0;
  readonly chooseWrite?: Scheduler['chooseWrite'];
  private sampler!: LivelockSampler;
  private machine!: Machine;
  private readonly inTurn = new RoundRobinScheduler();
  private readonly queue = new DueQueue<Agent>();
  private readonly records = new Map<Agent, AgentRecord>();
  private readonly holder?: Holder;
  private readonly stretches?: Stretches;
  private readonly defaultTurns: number;
  private readonly forks: Fork[];
  private isRandom: boolean;
  /** The machine's steps before the present turn. */
  private turnStart = 0;
  private current?: Agent;
  private hasSpun = false;
  private choseStale = false;
  private hasSplit = false;
  /** The agent of the last turn goes straight on, since it is not yet at an access that the strategy aims at. */
  private continues = false;
  private isContinuation = false;
  private continuations = 0;

  constructor(
    private readonly strategy: Strategy,
    private readonly random: Random,
    { defaultTurns = 0, forks = [], stretches }: SearchSpan = {},
  ) {
    this.defaultTurns = defaultTurns;
    this.forks = forks.toReversed();
    this.isRandom = defaultTurns === 0;
    if (stretches) this.stretches = new Stretches(stretches);
    if (strategy.aimsAt) this.holder = new Holder(random);
    if (strategy.staleRate) this.chooseWrite = (options) => this.pickWrite(options);
  }

  offer(agent: Agent, readiness: Readiness = 'ready'): void {
    if (readiness === 'spun') this.spun(agent);
    const split = agent === this.current && readiness === 'ready' ? this.aimedSplitOf(agent) : undefined;
    if (!this.isRandom) this.inTurn.offer(agent);
    else if (this.hasJustDelayedFence(agent) && this.holder?.keeps(agent)) return;
    else if (split && !this.strategy.aimsAt?.(split)) this.continues = true;
    else if (!split || this.isPolling(agent) || !this.holder?.takes(agent, split)) this.enqueue(agent);
  }

  next(machine: Machine): NextTurn | undefined {
    if (!this.machine) this.attach(machine);
    const livelock = this.sampler.beforeTurn(this.hasSpun);
    this.livelock = livelock?.length;
    if (livelock) stopAtLivelock(this.machine, livelock);
    this.isContinuation = this.continues;
    if (this.continues) this.continuations++;
    else this.beginDecision();
    if (this.current && !this.hasSpun) this.noteWork(this.recordOf(this.current));
    this.hasSpun = this.hasSplit = this.continues = this.choseStale = false;
    this.turnStart = this.machine.steps;
    if (!this.isContinuation) this.current = this.isRandom ? this.queue.take() : undefined;
    if (!this.isRandom) return this.inTurn.take();
    return this.current && { agent: this.current, quantum: this.quantum() };
  }

  choose(kind: ChoiceKind, options: number): number {
    const { random } = this;
    if (!this.isRandom || !random.chance(this.strategy.rates[kind === 'first' ? 'winner' : kind])) return 0;
    return random.chance(0.5) ? options - 1 : random.below(options);
  }

  chooseLanes(ready: readonly WarpSplit[], agent: Agent): Mask {
    if (!this.isRandom) return ready[0].lanes;
    const { random } = this;
    const { rates, splitsAtAtomics = false, aimsAt } = this.strategy;
    const record = this.recordOf(agent);
    const continued = this.isContinuation ? ready.find(({ lanes }) => (lanes & record.lanes) !== 0n) : undefined;
    if (continued) return continued.lanes;
    const split = ready.length > 1 ? this.chooseSplit(ready, record) : ready[0];
    const lanes = ready.length > 1 && random.chance(rates.merge) ? lanesBeside(split, ready) : split.lanes;
    const isApt = splitsAtAtomics
      ? isAtMarkedAccess(split) && this.queue.size > 0
      : aimsAt || !isPointlessToSplit(split);
    const maySplit = isApt && record.spins < MAX_SPINS && ready.length < MAX_GROUPS;
    record.lanes = maySplit && random.chance(rates.split) ? someOf(lanes, random) : lanes;
    this.hasSplit = splitsAtAtomics && record.lanes !== lanes;
    return record.lanes;
  }

  /** Every store becomes visible in the end. So a long wait gets the newest value, and so does a cycle that may be a livelock. */
  private pickWrite(options: number): number {
    const { random, current } = this;
    if (!current || this.sampler.isLooking || this.recordOf(current).spins === MAX_SPINS) return 0;
    // A thread with a late fence is kept waiting only so that another can miss its writes.
    if (!random.chance(this.holder?.isKeeping ? 0.5 : (this.strategy.staleRate ?? 0))) return 0;
    this.choseStale = true;
    return 1 + random.below(options - 1);
  }

  /** A late fence shows only if others run before its thread's next access. */
  private hasJustDelayedFence(agent: Agent): boolean {
    if (!this.choseStale || agent !== this.current || !(agent instanceof CodeAgent)) return false;
    const { memoryModel } = this.machine;
    return memoryModel instanceof WeakMemory && memoryModel.lateFences.holds(agent, agent.live);
  }

  private beginDecision(): void {
    if (this.forks.at(-1)?.decision === this.decisions) this.fork(this.forks.pop() as Fork);
    const turn = this.decisions++ - this.defaultTurns;
    const switches = this.isRandom !== (turn >= 0 && turn < RANDOM_TURNS);
    const released = this.holder?.release(switches || this.queue.size === 0, this.hasSpun);
    if (released) this.queue.add(released, -1);
    if (switches) this.switchQueues();
  }

  /** Half of the time, the agents that wait get new places too. */
  private fork({ run }: Fork): void {
    this.random.restart(run);
    this.holder?.drawRate();
    if (this.random.chance(0.5)) return;
    const waiting = Array.from({ length: this.queue.size }, () => this.queue.take() as Agent);
    for (const agent of waiting) this.enqueue(agent);
  }

  /** Under a strategy that aims, where the lanes of the agent's last turn go on. */
  private aimedSplitOf(agent: Agent): WarpSplit | undefined {
    if (!this.strategy.aimsAt || !(agent instanceof CodeAgent) || this.continuations >= MAX_CONTINUATIONS)
      return undefined;
    const { lanes } = this.recordOf(agent);
    for (const group of agent.groups) {
      const split = group.next();
      if (split && (agent.groups.length === 1 || (split.lanes & lanes) !== 0n)) return split;
    }
    return undefined;
  }

  private isPolling(agent: Agent): boolean {
    const { spins, stepsSinceSpin } = this.recordOf(agent);
    return spins > 0 && stepsSinceSpin < SPIN_ROUND_STEPS / 4;
  }

  private quantum(): number {
    // Whole rounds let the watchdog see that everyone spins.
    const isStuck = this.recordOf(this.current as Agent).spins === MAX_SPINS && !this.sampler.isLooking;
    if (isStuck && this.random.chance(0.98)) return DEFAULT_QUANTUM;
    return Math.max(this.strategy.quantum(), this.stretches?.stepsWithin(this.current as Agent) ?? 0);
  }

  private spun(agent: Agent): void {
    this.hasSpun = true;
    if (!this.isRandom) return;
    const record = this.recordOf(agent);
    this.noteWork(record);
    record.spins = Math.min(record.spins + 1, MAX_SPINS);
    record.stepsSinceSpin = 0;
  }

  private attach(machine: Machine): void {
    this.machine = machine;
    if (this.holder) machine.observe(this.holder);
    if (this.stretches) machine.observe(this.stretches);
    this.sampler = new LivelockSampler(
      machine,
      this.isRandom && this.strategy.watchesForLivelock ? 1 : FIRST_LOOK_SPINS,
    );
  }

  private noteWork(record: AgentRecord): void {
    record.stepsSinceSpin += this.machine.steps - this.turnStart;
    if (record.stepsSinceSpin > SPIN_ROUND_STEPS) record.spins = 0;
  }

  private chooseSplit(ready: readonly WarpSplit[], { lanes, stepsSinceSpin }: AgentRecord): WarpSplit {
    const { random, strategy } = this;
    const sticks = random.chance(strategy.stickiness / (stepsSinceSpin === 0 ? 2 : 1));
    const last = sticks ? ready.find((split) => (split.lanes & lanes) !== 0n) : undefined;
    return last ?? (random.chance(strategy.rates.group) ? random.pick(ready) : ready[0]);
  }

  private enqueue(agent: Agent): void {
    const preempted = agent === this.current;
    // Contenders that stay level, however often they fail, are what a livelock needs.
    const spins = preempted && this.hasSpun && !this.sampler.isLooking ? this.recordOf(agent).spins : 0;
    const arrival = { agent, preempted, spins, hasSplit: preempted && this.hasSplit };
    this.queue.add(agent, this.strategy.order(arrival, this.queue.now));
  }

  private switchQueues(): void {
    const take = this.isRandom ? () => this.queue.take() : () => this.inTurn.take()?.agent;
    this.isRandom = !this.isRandom;
    for (let agent = take(); agent; agent = take()) this.offer(agent);
  }

  private recordOf(agent: Agent): AgentRecord {
    let record = this.records.get(agent);
    if (!record) {
      record = { spins: 0, stepsSinceSpin: SPIN_ROUND_STEPS, lanes: 0n };
      this.records.set(agent, record);
    }
    return record;
  }
}
