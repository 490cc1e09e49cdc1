import { LivelockWatch, stopAtLivelock } from '../hang/livelock/livelock.ts';
import {
  type Agent,
  DEFAULT_QUANTUM,
  type Machine,
  type NextTurn,
  type Scheduler,
  type WarpSplit,
} from '../sim/index.ts';
import type { Mask } from '../support/masks.ts';
import {
  type ChoiceKind,
  noChoices,
  readsStaleValues,
  type Schedule,
  type Turn,
  type TurnChoice,
} from '../support/schedule.ts';

/** A cycle that has not come back to a state after so many rounds is given up. */
const MAX_ROUNDS = 8;

/**
 * Follows a stored schedule. The program may have changed since, so a turn whose agent is not ready
 * is skipped, and a choice that is not on offer is the default: whatever is written, the run is legal.
 */
export class ReplayScheduler implements Scheduler {
  /** The number of turns in the livelock that ended the run, if one did. */
  livelock?: number;
  chooseWrite?: Scheduler['chooseWrite'];
  protected machine!: Machine;
  /** By name, in the order in which they became ready. */
  protected readonly ready = new Map<string, Agent>();
  private readonly script: Iterator<Turn | undefined, undefined>;
  protected turn?: Turn;
  private asked = noChoices();
  private askedBlocks = 0;

  constructor(protected readonly schedule: Schedule) {
    this.script = this.play();
    if (readsStaleValues(schedule)) this.chooseWrite = (options) => this.choose('stale', options);
  }

  offer(agent: Agent): void {
    this.ready.set(agent.name, agent);
  }

  next(machine: Machine): NextTurn | undefined {
    this.machine = machine;
    const agent = this.pick();
    return agent && { agent, quantum: this.quantum() };
  }

  protected pick(): Agent | undefined {
    if (this.ready.size === 0) return undefined;
    this.asked = noChoices();
    this.turn = this.script.next().value;
    return this.take(this.turn?.agent ?? (this.ready.keys().next().value as string));
  }

  protected quantum(): number {
    return this.turn?.steps ?? DEFAULT_QUANTUM;
  }

  choose(kind: ChoiceKind | TurnChoice, options: number): number {
    const answer =
      (kind === 'block' ? this.schedule.blocks[this.askedBlocks++] : this.turn?.[kind]?.[this.asked[kind]++]) ?? 0;
    return answer < options ? answer : 0;
  }

  chooseLanes(ready: readonly WarpSplit[]): Mask {
    const wanted = this.turn?.lanes;
    return wanted !== undefined && ready.some(({ lanes }) => (lanes & wanted) !== 0n) ? wanted : ready[0].lanes;
  }

  protected take(name: string): Agent | undefined {
    const agent = this.ready.get(name);
    this.ready.delete(name);
    return agent;
  }

  /** Gives each turn when it is due, and nothing for one by the default rule. */
  private *play(): Generator<Turn | undefined, undefined> {
    const { turns, cycle } = this.schedule;
    for (const entry of turns) {
      if (typeof entry === 'number') for (let turn = 0; turn < entry; turn++) yield undefined;
      else if (this.ready.has(entry.agent)) yield entry;
    }
    if (cycle.length === 0) return;
    const watch = new LivelockWatch(this.machine);
    for (let round = 0; round < MAX_ROUNDS; round++) {
      const livelock = watch.visit();
      this.livelock = livelock?.length;
      if (livelock) stopAtLivelock(this.machine, livelock);
      for (const turn of cycle) {
        if (!this.ready.has(turn.agent)) continue;
        watch.beforeTurn();
        yield turn;
      }
    }
    return undefined;
  }
}
