import { ReplayScheduler } from '../runner/replay-scheduler.ts';
import type { Result } from '../runner/result.ts';
import {
  type Agent,
  type Call,
  CodeAgent,
  type ConvergenceGroup,
  instructionAt,
  type Machine,
  type NextTurn,
  type Observer,
  stackOf,
  type WarpSplit,
  type WarpView,
} from '../sim/index.ts';
import type { Note } from '../support/findings.ts';
import { formatLanes, type Mask, maskOf } from '../support/masks.ts';
import type { ChoiceKind, TurnChoice } from '../support/schedule.ts';

/** More would bury the finding, and the schedule itself is there to read. */
const MAX_NOTES = 4;

/** Replays a schedule, and notes the lines at which it splits lanes or preempts a warp. A wrong result has no others. */
export class Narrator extends ReplayScheduler implements Observer {
  private readonly notes: Note[] = [];
  /** Where lanes first took the active mask while others of their warp were apart from them. */
  private partialMask?: Note;
  private running?: { readonly warp: CodeAgent; lanes: Mask; groupsBefore?: readonly ConvergenceGroup[] };

  /** Adds the notes to the finding that gave the verdict. */
  annotate(result: Result, source: (file: string) => string | undefined): Result {
    const [cause, ...others] = result.findings;
    if (!cause || this.notes.length > MAX_NOTES || this.livelock !== undefined) return result;
    const notes = cause.kind === 'wrong-result' && this.partialMask ? [...this.notes, this.partialMask] : this.notes;
    const files = notes.flatMap(({ stack = [] }) => stack.map(({ file }) => file));
    const sources = { ...Object.fromEntries(files.map((file) => [file, source(file) ?? ''])), ...result.sources };
    return { ...result, findings: [{ ...cause, notes: [...cause.notes, ...notes] }, ...others], sources };
  }

  override next(machine: Machine): NextTurn | undefined {
    if (!this.machine) machine.observe(this);
    return super.next(machine);
  }

  basicBlockStart(warp: WarpView, call: Call, pc: number, _end: number, lanes: readonly number[]): void {
    if (this.partialMask || warp.groups.length === 1 || instructionAt({ call, pc }).kind !== 'activemask') return;
    const text = `The active mask here is then only ${formatLanes(maskOf(lanes))}.`;
    this.partialMask = { text, stack: stackOf({ call, pc }) };
  }

  protected override pick(): Agent | undefined {
    this.afterTurn();
    const agent = super.pick();
    this.running = agent instanceof CodeAgent && this.turn ? { warp: agent, lanes: agent.live } : undefined;
    return agent;
  }

  override choose(kind: ChoiceKind | TurnChoice, options: number): number {
    const answer = super.choose(kind, options);
    if (this.running && kind === 'apart' && answer === 1) this.running.groupsBefore ??= [...this.running.warp.groups];
    return answer;
  }

  override chooseLanes(ready: readonly WarpSplit[]): Mask {
    const wanted = super.chooseLanes(ready);
    const split = ready.find(({ lanes }) => (lanes & wanted) !== 0n) as WarpSplit;
    if (!this.running) return wanted;
    this.running.lanes = wanted;
    if ((split.lanes & ~wanted) !== 0n) this.note('runs', split.lanes & wanted, 'alone from here', split);
    return wanted;
  }

  private afterTurn(): void {
    if (!this.running) return;
    const { warp, lanes, groupsBefore } = this.running;
    const apart = groupsBefore && warp.groups.find((group) => !groupsBefore.includes(group))?.next();
    if (apart) this.note('lets', apart.lanes, 'go on from here without waiting for the other side of a branch', apart);
    if (this.turn?.steps === undefined || !warp.offered || warp.spinning) return;
    const stopped = warp.groups.flatMap((group) => group.next() ?? []).find((split) => (split.lanes & lanes) !== 0n);
    if (stopped) this.note('stops', stopped.lanes, 'just before this', stopped);
  }

  private note(verb: string, lanes: Mask, rest: string, split: WarpSplit): void {
    if (this.notes.length > MAX_NOTES) return;
    this.notes.push({
      text: `The schedule ${verb} ${this.running?.warp.describe(lanes)} ${rest}.`,
      stack: stackOf(split),
    });
  }
}
