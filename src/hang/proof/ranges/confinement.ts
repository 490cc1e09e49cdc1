import { loopsAround } from '../../../isa/analysis/loops.ts';
import { ConvergenceGroup, isWarp, type Position, positionsTo, type WarpSplit } from '../../../sim/index.ts';
import { lanesOf } from '../../../support/masks.ts';
import type { Subject } from '../prover.ts';
import { type Context, type LoopInCall, type LoopSummary, summarizeLoop } from './interpreter.ts';
import { AbstractMemory, type Lane, type Span } from './memory.ts';

/** Lanes that never leave a loop. */
export interface Confined extends LoopInCall {
  readonly subject: Subject;
  readonly splits: readonly WarpSplit[];
  /** The rest of their group. */
  readonly others: readonly WarpSplit[];
  /** Of these lanes, and perhaps of others that were analysed with them. */
  readonly summaries: readonly LoopSummary[];
}

interface Finding extends LoopInCall {
  readonly summaries: Set<LoopSummary>;
}

const MAX_ROUNDS = 4;

export function isInLoop(position: Position, { loop, depth }: LoopInCall, example: Position): boolean {
  const [chain, model] = [position, example].map(positionsTo);
  const isSameCall =
    chain[depth]?.call.frame === model[depth].call.frame &&
    model.slice(0, depth).every(({ pc }, i) => chain[i].pc === pc);
  return isSameCall && loop.start <= chain[depth].pc && chain[depth].pc <= loop.latch;
}

/** The loops that a position is in, innermost first. */
export const loopsAt = (position: Position): LoopInCall[] =>
  positionsTo(position)
    .flatMap(({ call, pc }, depth) => loopsAround(call.frame.routine.code, pc).map((loop) => ({ loop, depth })))
    .reverse();

/**
 * The groups whose running lanes never leave a loop, and the memory that they may change there. Nothing, unless `first`
 * is among them. Each analysis takes for granted what the others were found to do, so all are repeated until that settles.
 */
export function findConfined(
  subjects: readonly Subject[],
  first: Subject,
  { isOutput, stepsLeft, elements }: Pick<Context, 'isOutput' | 'stepsLeft'> & { readonly elements: number },
): { confined: Confined[]; written: Span[] } | undefined {
  const context: Context = { memory: new AbstractMemory(elements), votes: new Set(), isOutput, stepsLeft };
  if (!new Analyses([first], context).confine(first)) return undefined;
  const knowledge = (): number => context.memory.written.size + context.votes.size;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const known = knowledge();
    const analyses = new Analyses(subjects, context);
    const confined = subjects.flatMap((subject) => analyses.confine(subject) ?? []);
    if (!confined.some(({ subject }) => subject === first)) return undefined;
    for (const { writes, votes } of new Set(confined.flatMap(({ summaries }) => summaries))) {
      for (const span of writes) context.memory.noteWrite(span);
      for (const operation of votes) context.votes.add(operation);
    }
    if (knowledge() === known) return { confined, written: [...context.memory.written.values()] };
  }
  return undefined;
}

/** Analyses together all the lanes of a launch that are at one place. */
class Analyses {
  private readonly peers = new Map<WarpSplit, Lane[]>();
  private readonly findings = new Map<WarpSplit, Finding | undefined>();

  constructor(
    subjects: readonly Subject[],
    private readonly context: Context,
  ) {
    const byPlace = new Map<string, Lane[]>();
    for (const { agent, group } of subjects) {
      for (const split of group.splits.filter(({ wait }) => !wait)) {
        const place = positionsTo(split).map(({ call, pc }) => `${call.frame.routine.fn.name} ${pc}`);
        const key = `${isWarp(agent) ? agent.launch.name : agent.name} ${place}`;
        const lanes = byPlace.get(key) ?? [];
        byPlace.set(key, lanes);
        this.peers.set(split, lanes);
        for (const lane of lanesOf(split.lanes)) lanes.push({ agent, split, lane });
      }
    }
  }

  confine(subject: Subject): Confined | undefined {
    const { agent, group } = subject;
    const next = agent.reconvergence.nextSplit(new ConvergenceGroup(group.splits));
    if (!next || group.ahead.length > 0) return undefined;
    let bound: LoopInCall | undefined;
    const splits: WarpSplit[] = [];
    const summaries = new Set<LoopSummary>();
    for (const split of group.splits) {
      if (split.wait || (bound && !isInLoop(split, bound, next))) continue;
      const finding = this.findingFor(split);
      if (!finding) return undefined;
      const isOutermost =
        !bound ||
        finding.depth < bound.depth ||
        (finding.depth === bound.depth && finding.loop.latch > bound.loop.latch);
      if (isOutermost) bound = { loop: finding.loop, depth: finding.depth };
      splits.push(split);
      for (const summary of finding.summaries) summaries.add(summary);
    }
    const others = group.splits.filter((split) => !splits.includes(split));
    return bound && { ...bound, subject, splits, others, summaries: [...summaries] };
  }

  private findingFor(split: WarpSplit): Finding | undefined {
    if (this.findings.has(split)) return this.findings.get(split);
    const lanes = this.peers.get(split) as Lane[];
    const within = loopsAt(split).find((loop) => summarizeLoop(lanes.slice(0, 1), loop, this.context));
    for (const lane of lanes) this.findings.set(lane.split, within && { ...within, summaries: new Set() });
    if (within) this.cover(lanes, within);
    return this.findings.get(split);
  }

  /** Together the lanes may hold more than any holds alone, so those that fail together are tried in halves. */
  private cover(lanes: readonly Lane[], within: LoopInCall): void {
    const summary = summarizeLoop(lanes, within, this.context);
    if (summary || lanes.length === 1 || this.context.stepsLeft <= 0) {
      for (const { split } of lanes) {
        if (summary) this.findings.get(split)?.summaries.add(summary);
        else this.findings.set(split, undefined);
      }
      return;
    }
    this.cover(lanes.slice(0, lanes.length >> 1), within);
    this.cover(lanes.slice(lanes.length >> 1), within);
  }
}
