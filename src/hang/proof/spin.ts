import type { Instruction } from '../../isa/analysis/layout.ts';
import { instructionAt, type Position, positionsTo, type WarpSplit } from '../../sim/index.ts';
import type { Mask } from '../../support/masks.ts';
import { type Edge, findCycle, lanesRunning } from './graph.ts';
import type { Probe, Snapshot } from './probe.ts';
import type { Subject } from './prover.ts';
import { isInLoop, loopsAt } from './ranges/confinement.ts';
import type { LoopInCall } from './ranges/interpreter.ts';

/** Lanes that go round a loop for ever, and how to run them again to see what would let them out. */
export interface Spin {
  readonly subject: Subject;
  readonly lanes: Mask;
  /** Where to start from. By default, the group as it is. */
  readonly snapshot?: Snapshot;
  /** The outermost loop that they go round, and a position inside it. */
  readonly within: LoopInCall;
  readonly position: Position;
  readonly instructions: ReadonlySet<Instruction>;
  readonly stepsPerRound: number;
  /** If the proof visited their states. */
  readonly cycle?: readonly Edge[];
}

/** A cycle among the states that a proof has found. */
export function spinOf(subject: Subject): Spin | undefined {
  const cycle = findCycle(subject.states);
  if (!cycle) return undefined;
  const instructions = new Set(cycle.flatMap(({ trace }) => [...trace.instructions]));
  const lanes = lanesRunning(cycle);
  const { snapshot } = cycle[0].from;
  const position = snapshot.splits.find((split) => (split.lanes & lanes) !== 0n) as WarpSplit;
  const chain = positionsTo(position);
  const loops = loopsAt(position);
  const goesRound = ({ loop, depth }: LoopInCall): boolean =>
    instructions.has(instructionAt({ ...chain[depth], pc: loop.latch }));
  const within = loops.findLast(goesRound) ?? loops[0];
  return within && { subject, lanes, snapshot, within, position, instructions, stepsPerRound: cycle.length, cycle };
}

/** Lanes that are run alone would wait at a barrier for ever, so they are let through. */
export function stepPastBarriers(probe: Probe): void {
  if (!probe.runnable) probe.agent.resume(probe.group.splits.filter(({ wait }) => wait));
  probe.step();
}

/** Runs a few rounds, and says whether any of the lanes left the loop. It throws if they exit or fault. */
export function runRounds(probe: Probe, { lanes, within, position, stepsPerRound }: Spin, rounds: number): boolean {
  const hasLeft = (split: WarpSplit): boolean => (split.lanes & lanes) !== 0n && !isInLoop(split, within, position);
  for (let left = rounds * (stepsPerRound + 1); left > 0 && !probe.group.splits.some(hasLeft); left--)
    stepPastBarriers(probe);
  return probe.group.splits.some(hasLeft);
}
