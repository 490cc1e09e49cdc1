/*
 * The partial-order reduction. A turn is invisible if it commutes with all that other threads can do, and it is then taken at
 * once, as part of the move before it. That is an ample set of one (Peled, CAV 1993), and Lipton's reduction (CACM 1975).
 * Livelocks are kept, since a move has a bounded number of turns, so that every cycle passes through states that are fully
 * expanded, and since a move counts as serving each lane that any of its turns ran.
 */
import { movableLanes } from '../../hang/fairness/weak-fairness.ts';
import { isMarkedRead } from '../../isa/analysis/polling.ts';
import { accessesMemory, isChoicePoint } from '../../isa/effects.ts';
import {
  type CodeAgent,
  comparePositions,
  instructionAt,
  isWarp,
  type WarpSplit,
  WeakMemory,
} from '../../sim/index.ts';
import { lanesOf, type Mask } from '../../support/masks.ts';
import { lanesBeside } from '../search/lanes.ts';
import { type NextAccess, nextAccessOf } from '../search/next-access.ts';
import type { Ownership } from './ownership.ts';

export interface InvisibleTurn {
  readonly lanes: Mask;
  /** With 0, it only brings its lanes to their next choice point, or merges those that are there. */
  readonly steps: number;
}

/** @param ownership is left out for a search without the reduction, in which every choice point is a state. */
export function invisibleTurnOf(agent: CodeAgent, ownership: Ownership | undefined): InvisibleTurn | undefined {
  if (agent.live === 0n) return undefined;
  const ready = agent.groups
    .map((group) => agent.reconvergence.nextSplit(group))
    .filter((split) => split !== undefined)
    .sort((a, b) => Number(a.lanes - b.lanes));
  for (const split of ready) {
    const lanes = lanesBeside(split, ready);
    if (!isChoicePoint(instructionAt(split))) return { lanes, steps: 0 };
    if (ownership && isInvisible(agent, split, lanes, ownership)) return { lanes, steps: 1 };
  }
  // Lanes at one instruction can part again at will, so they are merged, and their grouping makes no new state.
  const twin =
    ownership && ready.find((split) => ready.some((other) => other !== split && comparePositions(other, split) === 0));
  return twin && { lanes: lanesBeside(twin, ready), steps: 0 };
}

/**
 * Reading the active mask can always be put off until one of the readers next accesses memory, since other lanes never have to
 * join them. So that access is part of the same move, if nothing else has come of it. This is Lipton's right mover.
 * @param others the warp's other lanes that could move before the mask was read.
 */
export function mustGoOn(agent: CodeAgent, readers: Mask, others: Mask): boolean {
  const split = agent.groups
    .map((group) => agent.reconvergence.nextSplit(group))
    .find((next) => next && (readers & ~next.lanes) === 0n);
  return split !== undefined && accessesMemory(instructionAt(split)) && movableLanes(agent) === (readers | others);
}

function isInvisible(agent: CodeAgent, split: WarpSplit, lanes: Mask, ownership: Ownership): boolean {
  const instruction = instructionAt(split);
  // Where lanes may part and merge, the active mask shows who got there in time.
  if (instruction.kind === 'activemask') return !agent.reconvergence.owesEveryLane;
  if (instruction.kind === 'latch') return true;
  const { machine } = agent.process;
  // The turn would give a late fence its place in the total order.
  if (machine.memoryModel instanceof WeakMemory && machine.memoryModel.lateFences.holds(agent, lanes)) return false;
  if (!accessesMemory(instruction)) return instruction.kind === 'lanes';
  if (!isWarp(agent) || (isMarkedRead(instruction) && machine.hostAgents.length > 0)) return false;
  const accesses: [number, NextAccess][] = [];
  for (const lane of lanesOf(lanes)) {
    const access = nextAccessOf(agent, split, lane);
    if (!access) return false;
    accesses.push([lane, access]);
  }
  // Lanes of a lockstep warp that write one word have a choice to make.
  const isWritten = accesses.some(([, access]) => access.writes && access.space !== 'private');
  if (isWritten && new Set(accesses.map(([, access]) => access.physical)).size < accesses.length) return false;
  return ownership.assumeInvisible(machine, agent, accesses);
}
