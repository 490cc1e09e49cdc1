import { WATCHED } from '../../hang/livelock/sampler.ts';
import {
  type Agent,
  DEFAULT_QUANTUM,
  type Machine,
  type NextTurn,
  type Readiness,
  type Scheduler,
  type WarpSplit,
} from '../../sim/index.ts';
import type { Mask } from '../../support/masks.ts';
import {
  type ChoiceKind,
  noChoices,
  type Schedule,
  type ScheduleEntry,
  type Turn,
  type TurnChoice,
} from '../../support/schedule.ts';
import { tidy } from '../shrink/entries.ts';
import type { SearchScheduler } from './scheduler.ts';

type Draft = { agent: string; lanes?: Mask; steps?: number } & { [Kind in TurnChoice]?: number[] };

/** Writes down what a search does, as a schedule. Most runs pass, and are never recorded. */
export class ScheduleRecorder implements Scheduler {
  readonly chooseWrite?: Scheduler['chooseWrite'];
  private readonly blocks: number[] = [];
  private readonly entries: ScheduleEntry[] = [];
  /** The latest turns, kept in full since they may turn out to be a cycle. */
  private readonly recent: { readonly turn: Draft; readonly inTurn: boolean }[] = [];
  /** In the order of the default rule. */
  private readonly ready = new Set<Agent>();
  private current?: { readonly agent: Agent; readonly turn: Draft };
  private asked = noChoices();

  constructor(private readonly search: SearchScheduler) {
    const { chooseWrite } = search;
    if (chooseWrite) this.chooseWrite = (options, address) => this.note('stale', chooseWrite(options, address));
  }

  /** Once the run has ended. */
  finish(): Schedule {
    const cycle = this.recent.splice(this.recent.length - (this.search.livelock ?? 0)).map(({ turn }) => turn);
    while (this.recent.length > 0) this.commit();
    return tidy({ blocks: this.blocks, turns: this.entries, cycle });
  }

  offer(agent: Agent, readiness: Readiness): void {
    if (readiness === 'spun') this.endedEarly(this.turn);
    this.ready.add(agent);
    this.search.offer(agent, readiness);
  }

  next(machine: Machine): NextTurn | undefined {
    if (this.current && !this.ready.has(this.current.agent)) this.endedEarly(this.current.turn);
    const next = this.search.next(machine);
    if (!next) return undefined;
    const { agent, quantum } = next;
    this.current = { agent, turn: { agent: agent.name } };
    this.asked = noChoices();
    this.recent.push({ turn: this.current.turn, inTurn: this.ready.values().next().value === agent });
    this.ready.delete(agent);
    if (this.recent.length > WATCHED.turns) this.commit();
    if (quantum !== DEFAULT_QUANTUM) this.turn.steps = quantum;
    return next;
  }

  choose(kind: ChoiceKind, options: number): number {
    const answer = this.search.choose(kind, options);
    if (kind !== 'block') return this.note(kind, answer);
    this.blocks.push(answer);
    return answer;
  }

  private note(kind: TurnChoice, answer: number): number {
    const position = this.asked[kind]++;
    const earlier = this.turn[kind] ?? [];
    if (answer !== 0) this.turn[kind] = [...earlier, ...Array(position - earlier.length).fill(0), answer];
    return answer;
  }

  chooseLanes(ready: readonly WarpSplit[], agent: Agent): Mask {
    const lanes = this.search.chooseLanes(ready, agent);
    if (lanes !== ready[0].lanes) this.turn.lanes = lanes;
    return lanes;
  }

  private get turn(): Draft {
    return this.current?.turn as Draft;
  }

  /** The turn would have been the same with the default quantum. */
  private endedEarly(turn: Draft): void {
    if (turn.steps !== undefined && turn.steps < DEFAULT_QUANTUM) delete turn.steps;
  }

  private commit(): void {
    const { turn, inTurn } = this.recent.shift() as { turn: Turn; inTurn: boolean };
    const last = this.entries.at(-1);
    if (!inTurn || Object.keys(turn).length > 1) this.entries.push(turn);
    else if (typeof last === 'number') this.entries[this.entries.length - 1] = last + 1;
    else this.entries.push(1);
  }
}
