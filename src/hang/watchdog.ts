import { type Agent, CodeAgent, type Machine, type Supervisor, stackOf, type Warp } from '../sim/index.ts';
import { Fault } from '../support/findings.ts';
import { capitalize, counted } from '../support/text.ts';
import { findStarved } from './fairness/starvation.ts';
import { giveUpOnLivelock } from './livelock/livelock.ts';
import { LivelockSampler } from './livelock/sampler.ts';
import { CYCLE_BUDGET, proveHang } from './prove.ts';

/** Proofs are tried after this many steps, and then whenever the count has grown fourfold. */
const FIRST_PROOF_STEPS = 50_000;
/** They are also tried when all warps have spun for this many turns each, and then for twice as many. */
const FIRST_PATIENCE = 8;
/** Most spins that end are over by then. */
const FIRST_THOROUGH_STEPS = 20_000;

/** One step of a proof costs about a thousand of the engine's, so these shares keep failed proofs cheap. */
const SMALLEST_BUDGET = 64;
const STEPS_PER_BUDGET = { busy: 50_000, lastChance: 2000, spinning: 500 };
const LARGEST_BUDGET = 200_000;

/** A plain run looks for a livelock only once looking costs little beside the run. One look could be chance. */
const FIRST_LOOK_SPINS = 32_768;
const LIVELOCKS_TO_GIVE_UP = 2;

/** Any spin may show starvation, so looking for it is rationed. These are in steps of the engine. */
const STARVATION_COST = { allowance: 60_000, warp: 2, proof: 5000 };

/** Decides when a hang is worth trying to prove, and ends a run that hangs or uses up its steps. */
export class Watchdog implements Supervisor {
  private nextProofAt = FIRST_PROOF_STEPS;
  private patience = FIRST_PATIENCE;
  private spinTurns = 0;
  private spentOnStarvation = 0;
  /** The turn that spent the budget also ended the launches. That is allowed once, or short launches would never stop. */
  private overBudget = false;
  private suspect?: CodeAgent;
  private readonly sampler?: LivelockSampler;
  private livelocks = 0;

  /** @param isRegular says that the scheduler does the same whenever the machine is in the same state, so that a cycle lasts. */
  constructor(
    private readonly machine: Machine,
    private readonly maxSteps: number,
    isRegular: boolean,
  ) {
    if (isRegular) this.sampler = new LivelockSampler(machine, FIRST_LOOK_SPINS);
  }

  afterTurn(agent: Agent | undefined, allSpun: boolean): void {
    this.checkProgress(agent instanceof CodeAgent && agent.spinning ? agent : undefined);
    this.check(allSpun, this.machine.offeredCodeAgents);
  }

  private check(allSpin: boolean, readyWarps: number): void {
    const { steps } = this.machine;
    this.spinTurns = allSpin ? this.spinTurns + 1 : 0;
    const isImpatient = this.spinTurns > this.patience * (readyWarps + 1);
    if (!isImpatient && steps < this.nextProofAt && steps < this.maxSteps) return;
    if (isImpatient) this.patience *= 2;
    else this.nextProofAt = 4 * steps;
    const kind = isImpatient ? 'spinning' : steps >= this.maxSteps ? 'lastChance' : 'busy';
    const share = steps / STEPS_PER_BUDGET[kind];
    const isThorough = steps >= this.maxSteps || (isImpatient && steps >= FIRST_THOROUGH_STEPS);
    if (readyWarps > 0) this.tryProof(Math.min(SMALLEST_BUDGET + share, LARGEST_BUDGET), isThorough);
    if (steps < this.maxSteps) return;
    if (this.overBudget || this.machine.busy) throw this.outOfSteps();
    this.overBudget = true;
  }

  /** After each turn, which ended in a spin if there is a `spinner`. */
  private checkProgress(spinner?: CodeAgent): void {
    if (spinner) this.checkStarvation(spinner);
    const livelock = this.sampler?.beforeTurn(spinner !== undefined);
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
    this.tryProof(SMALLEST_BUDGET + this.machine.steps / STEPS_PER_BUDGET.spinning, false, starved);
  }

  /** No agent can take a turn, so there is nothing to explore and the proof cannot fail. */
  blocked(): void {
    this.tryProof(SMALLEST_BUDGET);
  }

  private tryProof(budget: number, isThorough = false, starved?: ReadonlySet<Warp>): void {
    this.suspect = proveHang(this.machine, budget, { isThorough, starved, suspect: this.suspect });
  }

  private outOfSteps(): Fault {
    const warp = this.machine.codeAgents.find(({ offered, hasStarted }) => offered && hasStarted);
    const split = warp?.splits.find(({ wait }) => !wait);
    return new Fault({
      kind: 'inconclusive',
      severity: 'error',
      message: `The run has not ended after ${counted(this.maxSteps, 'step')}, and no hang could be proved.`,
      notes:
        warp && split
          ? [{ text: `${capitalize(warp.describe(split.lanes))} had got to here.`, stack: stackOf(split) }]
          : [],
      hint: 'If it is only long, raise --max-steps.',
    });
  }
}
