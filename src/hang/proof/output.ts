/*
 * A call that only prints either returns or hangs, and no thread finishes sooner for it. So a proof may step over it,
 * if its result is not used. The runtimes say which functions those are.
 */
import { definedBy } from '../../isa/analysis/liveness.ts';
import { prune } from '../../isa/link.ts';
import {
  ConvergenceGroup,
  instructionAt,
  liveAt,
  type Position,
  positionsTo,
  type Routine,
  splitAt,
  type WarpSplit,
} from '../../sim/index.ts';
import type { Mask } from '../../support/masks.ts';
import type { Subject } from './prover.ts';

export function afterUnusedCall(site: Position, lanes: Mask): WarpSplit | undefined {
  const next = splitAt(lanes, site.call, site.pc + 1);
  const isUsed = definedBy(instructionAt(site)).some((result) => liveAt(next).some(({ id }) => id === result.id));
  return isUsed ? undefined : next;
}

/**
 * The subjects as they will be once the lanes that are printing have returned, and the variables that those calls use.
 * A call that is under way may hold a lock among these, so nothing that uses them can be proved to wait for ever.
 */
export function pastOutput(
  subjects: readonly Subject[],
  isOutput: (routine: Routine) => boolean,
): { subjects: Subject[]; variables: Set<string> } | undefined {
  const printing = new Set<Routine>();
  const returned = subjects.map((subject): Subject => {
    const group = new ConvergenceGroup();
    for (const split of subject.group.splits) {
      const { site, frame } = positionsTo(split).find(({ call }) => isOutput(call.frame.routine))?.call ?? {};
      const next = site && afterUnusedCall(site, split.lanes);
      if (next && frame) printing.add(frame.routine);
      group.add(next ?? split);
    }
    group.ahead = subject.group.ahead;
    return { ...subject, group, states: [] };
  });
  if (printing.size === 0) return undefined;
  const variables = [...printing].flatMap(({ image, fn }) => prune(image.program, [fn.name]).variables);
  return { subjects: returned, variables: new Set(variables.map(({ name }) => name)) };
}

/** Whether any function that the subjects are seen in names one of the variables. */
export function usesAny(subjects: readonly Subject[], variables: ReadonlySet<string>): boolean {
  const splits = subjects
    .flatMap(({ group, states }) => [group, ...states.map(({ snapshot }) => snapshot)])
    .flatMap((state) => state.splits);
  const routines = new Set(splits.flatMap(positionsTo).map(({ call }) => call.frame.routine));
  return [...routines].some(({ code }) => code.some((one) => one.kind === 'symbol' && variables.has(one.name)));
}
