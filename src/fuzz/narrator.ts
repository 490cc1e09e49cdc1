import type { Result } from '../scenario/result.ts';
import type { Note } from '../sim/findings.ts';
import type { Mask } from '../sim/masks.ts';
import { type Part, type Path, stackOf } from '../sim/paths.ts';
import type { Agent, ChoiceKind } from '../sim/scheduler.ts';
import { ReplayScheduler } from '../sim/schedulers/replay.ts';
import { Warp } from '../sim/warp.ts';

/** More would bury the finding, and the schedule itself is there to read. */
const MAX_NOTES = 4;

/** Replays a schedule, and notes the lines at which it parts lanes or preempts a warp. A wrong result has no others. */
export class Narrator extends ReplayScheduler {
  private readonly notes: Note[] = [];
  private running?: { readonly warp: Warp; lanes: Mask; partsBefore?: readonly Part[] };

  /** Adds the notes to the finding that gave the verdict. */
  annotate(result: Result, source: (file: string) => string | undefined): Result {
    const [cause, ...others] = result.findings;
    if (!cause || this.notes.length > MAX_NOTES || this.livelock !== undefined) return result;
    const files = this.notes.flatMap(({ stack = [] }) => stack.map(({ file }) => file));
    const sources = { ...Object.fromEntries(files.map((file) => [file, source(file) ?? ''])), ...result.sources };
    return { ...result, findings: [{ ...cause, notes: [...cause.notes, ...this.notes] }, ...others], sources };
  }

  override next(): Agent | undefined {
    this.afterTurn();
    const agent = super.next();
    this.running = agent instanceof Warp && this.turn ? { warp: agent, lanes: agent.live } : undefined;
    return agent;
  }

  override choose(kind: ChoiceKind, options: number): number {
    const answer = super.choose(kind, options);
    if (this.running && kind === 'apart' && answer === 1) this.running.partsBefore ??= [...this.running.warp.parts];
    return answer;
  }

  override chooseLanes(ready: readonly Path[]): Mask {
    const wanted = super.chooseLanes(ready);
    const path = ready.find(({ lanes }) => (lanes & wanted) !== 0n) as Path;
    if (!this.running) return wanted;
    this.running.lanes = wanted;
    if ((path.lanes & ~wanted) !== 0n) this.note('runs', path.lanes & wanted, 'alone from here', path);
    return wanted;
  }

  private afterTurn(): void {
    if (!this.running) return;
    const { warp, lanes, partsBefore } = this.running;
    const apart = partsBefore && warp.parts.find((part) => !partsBefore.includes(part))?.next();
    if (apart) this.note('lets', apart.lanes, 'go on from here without waiting for the other side of a branch', apart);
    if (this.turn?.steps === undefined || !warp.offered || warp.spinning) return;
    const stopped = warp.parts.flatMap((part) => part.next() ?? []).find((path) => (path.lanes & lanes) !== 0n);
    if (stopped) this.note('stops', stopped.lanes, 'just before this', stopped);
  }

  private note(verb: string, lanes: Mask, rest: string, path: Path): void {
    if (this.notes.length > MAX_NOTES) return;
    this.notes.push({
      text: `The schedule ${verb} ${this.running?.warp.describe(lanes)} ${rest}.`,
      stack: stackOf(path),
    });
  }
}
