/*
 * Symmetry among lanes (Ip and Dill, FMSD 1996). Lanes are alike if they are at one instruction with the same registers and
 * private memory, and no code that their warp can still reach asks which lane it runs in. Swapping two such lanes changes
 * nothing, so only the lowest need move.
 */
import { type Instruction, nextPcs } from '../../isa/analysis/layout.ts';
import { effectsOf } from '../../isa/effects.ts';
import { type CodeAgent, LANE_SPECIALS, liveAt, positionsTo, type Routine, type WarpSplit } from '../../sim/index.ts';
import { Digest } from '../../support/digest.ts';
import { laneBit, lanesOf, type Mask } from '../../support/masks.ts';

const answers = new WeakMap<Routine, Map<number, boolean>>();

/** The lanes, in sets that are alike. */
export function likeLanes(agent: CodeAgent, split: WarpSplit, lanes: Mask): Mask[] {
  const tellsApart = agent.splits.some((other) =>
    positionsTo(other).some(({ call, pc }, i, all) => mayAskLane(call.frame.routine, i < all.length - 1 ? pc + 1 : pc)),
  );
  if (tellsApart) return lanesOf(lanes).map(laneBit);
  const sets = new Map<string, Mask>();
  for (const lane of lanesOf(lanes)) {
    const key = laneKey(agent, split, lane);
    sets.set(key, (sets.get(key) ?? 0n) | laneBit(lane));
  }
  return [...sets.values()];
}

function laneKey({ process, stack }: CodeAgent, split: WarpSplit, lane: number): string {
  const digest = new Digest();
  for (const position of positionsTo(split)) {
    for (const register of liveAt(position)) digest.mask(position.call.frame.row(register).get(lane));
  }
  for (const local of stack.privateTable.entries) {
    if (local) digest.memory(process.arena.u32, local.start + lane * (local.laneStride ?? 0), local.size);
  }
  return digest.toString();
}

/** From `start` to the routine's return. A recursive call is taken to ask. */
function mayAskLane(routine: Routine, start: number): boolean {
  const known = answers.get(routine) ?? new Map<number, boolean>();
  answers.set(routine, known);
  if (known.has(start)) return known.get(start) as boolean;
  known.set(start, true);
  const { code } = routine;
  const reached = new Set([start]);
  for (const pc of reached) {
    // What a failed assertion prints makes no difference to whether it fails.
    if (!code[pc] || endsInTrap(code, pc)) continue;
    if (asksLane(code[pc], routine)) return true;
    for (const next of nextPcs(code[pc], pc)) reached.add(next);
  }
  known.set(start, false);
  return false;
}

function endsInTrap(code: readonly Instruction[], start: number): boolean {
  let pc = start;
  while (!effectsOf(code[pc]).terminator) pc++;
  return code[pc].kind === 'trap';
}

function asksLane(instruction: Instruction, { image }: Routine): boolean {
  if (instruction.kind === 'special') return LANE_SPECIALS.includes(instruction.name);
  if (instruction.kind === 'call')
    return typeof instruction.callee !== 'string' || mayAskLane(image.routine(instruction.callee), 0);
  const { convergent, waitsFor } = effectsOf(instruction);
  return (convergent && waitsFor !== 'block') || waitsFor === 'runtime';
}
