/*
 * Ends runs that would not end by themselves. There are three detectors, and each claims something different:
 *
 * - The proof (prove.ts, proof/) shows that no schedule lets any thread finish. That is a `deadlock`.
 * - Starvation (fairness/) is the same proof without the warps that the device's progress model need never run.
 * - Recurrence sees the machine come back to an earlier state. Another schedule may leave a cycle of warps' turns
 *   (livelock/), so a plain run calls that `inconclusive`, and only a search reports it as a livelock. A host loop that
 *   comes back to its state whatever the schedule (relaunch/) is a `deadlock`.
 *
 * The watchdog decides when each is worth its cost. No stored schedule depends on the numbers below: a detector
 * changes a run only by ending it, or by calling off a plain run's screening.
 * When all fail and progress/ sees no progress either, the run is `inconclusive`.
 */
import { type Agent, CodeAgent, type LaunchView, type Machine, type Supervisor, Warp } from '../sim/index.ts';
import { Fault } from '../support/findings.ts';
import { findStarved } from './fairness/starvation.ts';
import { giveUpOnLivelock } from './livelock/livelock.ts';
import { LivelockSampler } from './livelock/sampler.ts';
import { GIVING_UP } from './messages.ts';
import { describeAgents } from './progress/activity.ts';
import { ProgressMeter } from './progress/meter.ts';
import { CYCLE_BUDGET, proveHang } from './prove.ts';
import { RelaunchDetector } from './relaunch/detector.ts';
import type { RoleOf } from './roles.ts';

export interface WatchdogOptions {
  /** A hard limit. With one, the run is not stopped for lack of progress. */
  readonly maxSteps?: number;
  /** How long a run may go without progress, in steps of a warp. Other work counts for what it costs. */
  readonly maxIdleSteps?: number;
  /** The scheduler does the same whenever the machine is in the same state, so that a cycle lasts. */
  readonly isRegular?: boolean;
  readonly isOutput?: (symbol: string) => boolean;
  /** Without it, nothing is assumed of the runtimes' functions. */
  readonly roleOf?: RoleOf;
}

const DEFAULT_IDLE_STEPS = 250_000_000;
/** A program with more data may need longer between signs of progress. */
const IDLE_STEPS_PER_BYTE = 4;
/** Roughly what these cost, in steps of a warp. */
const COST = { hostStep: 1 / 16, warpTurn: 8, otherTurn: 100, nativeCall: 50 };

/** Progress is measured after this much work, then whenever it has doubled, and at least this often in a budget. */
const FIRST_CHECK = 50_000;
const CHECKS_PER_BUDGET = 8;
/** A first proof has code to compile. That must cost little beside a run that advances, or in which only the host runs. */
const FIRST_UNLIKELY_PROOF = 20_000_000;
const HOST_AGENT_GRACE = 40_000;
/** Proofs are also tried when all warps have spun for this many turns each, and then for twice as many. */
const FIRST_PATIENCE = 8;
/** Most spins that end are over by then. */
const FIRST_THOROUGH_STEPS = 20_000;

/** One step of a proof costs about a thousand of the engine's, so these shares keep failed proofs cheap. */
const SMALLEST_BUDGET = 64;
const STEPS_PER_BUDGET = { advancing: 200_000, idle: 2000, spinning: 500 };
const LARGEST_BUDGET = 200_000;
/** A run whose progress cannot be seen may still be making some. Until it is given up, its proofs stay this small. */
const LARGEST_IDLE_BUDGET = 10_000;

/** A plain run looks for a livelock only once looking costs little beside the run. One look could be chance. */
const FIRST_LOOK_SPINS = 32_768;
const LIVELOCKS_TO_GIVE_UP = 2;

const LAUNCHES_REMEMBERED = 4;

/** Any spin may show starvation, so looking for it is rationed. These are in steps of the engine. */
const STARVATION_COST = { allowance: 60_000, warp: 2, proof: 5000 };

export class Watchdog implements Supervisor {
  private readonly meter: ProgressMeter;
  private readonly sampler?: LivelockSampler;
  private readonly relaunches: RelaunchDetector;
  private ended: readonly LaunchView[] = [];
  private costOfTurns = 0;
  private nextCheckAt = FIRST_CHECK;
  private nextProofAt = FIRST_CHECK;
  private lastProgress = { count: 0, work: 0, steps: 0 };
  private patience = FIRST_PATIENCE;
  private spinTurns = 0;
  private spentOnStarvation = 0;
  /** The turn that spent the budget also ended the launches. That is allowed once, or short launches would never stop. */
  private overBudget = false;
  private suspect?: CodeAgent;
  private livelocks = 0;

  constructor(
    private readonly machine: Machine,
    private readonly options: WatchdogOptions,
  ) {
    this.relaunches = new RelaunchDetector(machine, options.roleOf ?? (() => undefined));
    machine.observe({
      launchEnd: (launch) => {
        this.ended = [...this.ended.slice(1 - LAUNCHES_REMEMBERED), launch];
      },
    });
    this.meter = new ProgressMeter(machine);
    if (this.options.isRegular) this.sampler = new LivelockSampler(machine, FIRST_LOOK_SPINS);
  }

  get stepLimit(): number | undefined {
    return this.options.maxSteps;
  }

  afterTurn(agent: Agent | undefined, allSpun: boolean): void {
    const { machine } = this;
    const spinner = agent instanceof CodeAgent && agent.spinning ? agent : undefined;
    if (spinner) this.checkStarvation(spinner);
    this.checkLivelock(spinner !== undefined);
    if (machine.offeredCodeAgents === 1) this.relaunches.afterTurn();
    this.costOfTurns += agent instanceof Warp ? COST.warpTurn : COST.otherTurn;
    this.spinTurns = allSpun ? this.spinTurns + 1 : 0;
    if (machine.steps >= (this.options.maxSteps ?? Infinity)) {
      this.checkLimit();
    } else if (this.awaitsHostAgents()) {
      return;
    } else if (this.spinTurns > this.patience * (machine.offeredCodeAgents + 1)) {
      this.patience *= 2;
      this.tryProof(this.budgetFor('spinning'), machine.steps >= FIRST_THOROUGH_STEPS);
    } else if (this.work >= this.nextCheckAt) {
      this.checkProgress();
    }
  }

  /** No agent can take a turn, so there is nothing to explore and the proof cannot fail. */
  blocked(): void {
    proveHang(this.machine, SMALLEST_BUDGET, { isBlocked: true });
  }

  /** No proof can be made while a host agent is at work, so a check that is due waits a little for them all to rest. */
  private awaitsHostAgents(): boolean {
    const { hostAgents } = this.machine;
    if (hostAgents.length === 0 || this.work < this.nextCheckAt || this.work > this.nextCheckAt + HOST_AGENT_GRACE)
      return false;
    return hostAgents.some((host) => !host.waitingOn());
  }

  /** What the run has cost so far, in steps of a warp. */
  private get work(): number {
    const { steps, stats, nativeCalls } = this.machine;
    const host = COST.hostStep * (steps - stats.warpInstructions) + COST.nativeCall * nativeCalls;
    return stats.warpInstructions + host + this.costOfTurns;
  }

  private budgetFor(state: keyof typeof STEPS_PER_BUDGET): number {
    return Math.min(SMALLEST_BUDGET + this.work / STEPS_PER_BUDGET[state], LARGEST_BUDGET);
  }

  private checkProgress(): void {
    const { machine, work } = this;
    const { maxSteps, maxIdleSteps = DEFAULT_IDLE_STEPS } = this.options;
    this.nextCheckAt = work + Math.min(work, maxIdleSteps / CHECKS_PER_BUDGET);
    const count = this.meter.measure();
    const isIdle = count === this.lastProgress.count;
    if (!isIdle) this.lastProgress = { count, work, steps: machine.steps };
    const allowed = maxIdleSteps + IDLE_STEPS_PER_BYTE * machine.arena.top;
    const givesUp = maxSteps === undefined && work - this.lastProgress.work > allowed;
    const isWorthProving = (isIdle && machine.gpus.some(({ busy }) => busy)) || work >= FIRST_UNLIKELY_PROOF;
    if (givesUp || (isWorthProving && work >= this.nextProofAt)) {
      this.nextProofAt = 2 * work;
      const budget = this.budgetFor(isIdle ? 'idle' : 'advancing');
      this.tryProof(givesUp ? budget : Math.min(budget, LARGEST_IDLE_BUDGET), isIdle);
    }
    if (givesUp) this.giveUp(GIVING_UP.noProgress(machine.steps - this.lastProgress.steps));
  }

  private checkLimit(): void {
    this.tryProof(this.budgetFor('idle'), true);
    if (this.overBudget || this.machine.busy) this.giveUp(GIVING_UP.outOfSteps(this.options.maxSteps as number));
    this.overBudget = true;
  }

  private checkLivelock(hasSpun: boolean): void {
    const livelock = this.sampler?.beforeTurn(hasSpun);
    if (!livelock || ++this.livelocks < LIVELOCKS_TO_GIVE_UP) return;
    this.tryProof(CYCLE_BUDGET, true);
    giveUpOnLivelock(this.machine, livelock);
  }

  /** Do the warps that are owed progress hang if no other ever runs? */
  private checkStarvation(spinner: CodeAgent): void {
    if (spinner.process.device.progress === 'fair') return;
    if (this.spentOnStarvation > STARVATION_COST.allowance + this.machine.steps) return;
    const warps = this.machine.codeAgents;
    this.spentOnStarvation += STARVATION_COST.warp * warps.length;
    const starved = findStarved(this.machine, spinner);
    if (starved.size === 0 || this.machine.hostAgents.some((host) => !host.waitingOn())) return;
    this.spentOnStarvation += STARVATION_COST.proof;
    this.tryProof(this.budgetFor('spinning'), false, starved);
  }

  private tryProof(budget: number, isThorough: boolean, starved?: ReadonlySet<Warp>): void {
    const { screening, offeredCodeAgents } = this.machine;
    if (offeredCodeAgents === 0) return;
    // A proof would take the blocks that wait to be screened for ones that have no room, and the rest may wait for them.
    if (screening?.isWithholding) {
      if (isThorough) screening.dismiss();
      return;
    }
    const { suspect, options } = this;
    const isOutput = (symbol: string): boolean => options.roleOf?.(symbol) === 'output';
    this.suspect = proveHang(this.machine, budget, { isThorough, starved, suspect, isOutput, ended: this.ended });
  }

  private giveUp(words: { message: string; hint: string }): never {
    throw new Fault({ kind: 'inconclusive', severity: 'error', ...words, notes: describeAgents(this.machine) });
  }
}
