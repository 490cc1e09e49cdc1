import { stopAtLivelock } from '../../hang/livelock/livelock.ts';
import { FIRST_LOOK_SPINS, LivelockSampler } from '../../hang/livelock/sampler.ts';
import {
  type Agent,
  DEFAULT_QUANTUM,
  type Machine,
  type NextTurn,
  type Readiness,
  RoundRobinScheduler,
  type Scheduler,
  type WarpSplit,
} from '../../sim/index.ts';
import type { Mask } from '../../support/masks.ts';
import type { ChoiceKind } from '../../support/schedule.ts';
import type { Random } from '../random.ts';
import { DueQueue } from './due-queue.ts';
import { isAtMarkedAccess, isPointlessToSplit, lanesBeside, someOf } from './lanes.ts';
import type { Strategy } from './portfolio.ts';

/** After so many turns a run goes on by the default rule. So it ends if that can, and its schedule fits in a file. */
export const HOSTILE_TURNS = 20_000;
/** An agent that has spun this often in close succession is only asked whether it still does. */
const MAX_SPINS = 8;
/** Races are between a few groups of lanes. Each further one only runs the same code again. */
const MAX_PARTS = 3;
/** Spins are in close succession if the agent does no more instructions than this between them. */
const SPIN_ROUND_STEPS = 64;

interface Habits {
  spins: number;
  stepsSinceSpin: number;
  lanes: Mask;
}

/** Disturbs a run as a strategy says, for a stretch of turns. */
export class SearchScheduler implements Scheduler {
  /** The number of turns in the livelock that ended the run, if one did. */
  livelock?: number;
  private sampler!: LivelockSampler;
  private machine!: Machine;
  private readonly inTurn = new RoundRobinScheduler();
  private readonly queue = new DueQueue<Agent>();
  private readonly habits = new Map<Agent, Habits>();
  private isHostile: boolean;
  private turns = 0;
  /** The machine's steps before the present turn. */
  private turnStart = 0;
  private current?: Agent;
  private hasSpun = false;
  private isWedged = false;

  /** @param quietTurns are taken by the default rule first, to reach the later parts of a long run. */
  constructor(
    private readonly strategy: Strategy,
    private readonly random: Random,
    private readonly quietTurns = 0,
  ) {
    this.isHostile = quietTurns === 0;
  }

  offer(agent: Agent, readiness: Readiness = 'ready'): void {
    if (readiness === 'spun') this.spun(agent);
    if (this.isHostile) this.enqueue(agent);
    else this.inTurn.offer(agent);
  }

  next(machine: Machine): NextTurn | undefined {
    if (!this.machine) this.attach(machine);
    const livelock = this.sampler.beforeTurn(this.hasSpun);
    this.livelock = livelock?.length;
    if (livelock) stopAtLivelock(this.machine, livelock);
    const turn = this.turns++ - this.quietTurns;
    if (this.isHostile !== (turn >= 0 && turn < HOSTILE_TURNS)) this.switchQueues();
    if (this.current && !this.hasSpun) this.noteWork(this.habitsOf(this.current));
    this.hasSpun = this.isWedged = false;
    this.turnStart = this.machine.steps;
    this.current = this.isHostile ? this.queue.take() : undefined;
    if (!this.isHostile) return this.inTurn.take();
    return this.current && { agent: this.current, quantum: this.quantum() };
  }

  private quantum(): number {
    // Whole rounds let the watchdog see that everyone spins.
    const isStuck = this.habitsOf(this.current as Agent).spins === MAX_SPINS && !this.sampler.isLooking;
    return isStuck && this.random.chance(0.98) ? DEFAULT_QUANTUM : this.strategy.quantum();
  }

  choose(kind: ChoiceKind, options: number): number {
    const { random } = this;
    if (!this.isHostile || !random.chance(this.strategy.rates[kind])) return 0;
    return random.chance(0.5) ? options - 1 : random.below(options);
  }

  chooseLanes(ready: readonly WarpSplit[], agent: Agent): Mask {
    if (!this.isHostile) return ready[0].lanes;
    const { random } = this;
    const { rates } = this.strategy;
    const habits = this.habitsOf(agent);
    const split = ready.length > 1 ? this.chooseSplit(ready, habits) : ready[0];
    const lanes = ready.length > 1 && random.chance(rates.merge) ? lanesBeside(split, ready) : split.lanes;
    const { drivesWedges = false } = this.strategy;
    const isApt = drivesWedges ? isAtMarkedAccess(split) && this.queue.size > 0 : !isPointlessToSplit(split);
    const maySplit = isApt && habits.spins < MAX_SPINS && ready.length < MAX_PARTS;
    habits.lanes = maySplit && random.chance(rates.split) ? someOf(lanes, random) : lanes;
    this.isWedged = drivesWedges && habits.lanes !== lanes;
    return habits.lanes;
  }

  private spun(agent: Agent): void {
    this.hasSpun = true;
    if (!this.isHostile) return;
    const habits = this.habitsOf(agent);
    this.noteWork(habits);
    habits.spins = Math.min(habits.spins + 1, MAX_SPINS);
    habits.stepsSinceSpin = 0;
  }

  private attach(machine: Machine): void {
    this.machine = machine;
    this.sampler = new LivelockSampler(
      machine,
      this.isHostile && this.strategy.watchesForLivelock ? 1 : FIRST_LOOK_SPINS,
    );
  }

  private noteWork(habits: Habits): void {
    habits.stepsSinceSpin += this.machine.steps - this.turnStart;
    if (habits.stepsSinceSpin > SPIN_ROUND_STEPS) habits.spins = 0;
  }

  private chooseSplit(ready: readonly WarpSplit[], { lanes, stepsSinceSpin }: Habits): WarpSplit {
    const { random, strategy } = this;
    const sticks = random.chance(strategy.stickiness / (stepsSinceSpin === 0 ? 2 : 1));
    const last = sticks ? ready.find((split) => (split.lanes & lanes) !== 0n) : undefined;
    return last ?? (random.chance(strategy.rates.part) ? random.pick(ready) : ready[0]);
  }

  private enqueue(agent: Agent): void {
    const preempted = agent === this.current;
    // Contenders that stay level, however often they fail, are what a livelock needs.
    const spins = preempted && this.hasSpun && !this.sampler.isLooking ? this.habitsOf(agent).spins : 0;
    this.queue.add(
      agent,
      this.strategy.order({ agent, preempted, spins, isWedged: preempted && this.isWedged }, this.queue.now),
    );
  }

  private switchQueues(): void {
    const take = this.isHostile ? () => this.queue.take() : () => this.inTurn.take()?.agent;
    this.isHostile = !this.isHostile;
    for (let agent = take(); agent; agent = take()) this.offer(agent);
  }

  private habitsOf(agent: Agent): Habits {
    let habits = this.habits.get(agent);
    if (!habits) {
      habits = { spins: 0, stepsSinceSpin: SPIN_ROUND_STEPS, lanes: 0n };
      this.habits.set(agent, habits);
    }
    return habits;
  }
}
