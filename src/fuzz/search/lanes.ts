import type { Instruction } from '../../isa/analysis/layout.ts';
import { accessesMemory, effectsOf } from '../../isa/effects.ts';
import { comparePositions, instructionAt, type WarpSplit } from '../../sim/index.ts';
import { laneBit, lanesOf, type Mask, maskOf } from '../../support/masks.ts';
import type { Random } from '../random.ts';

/** The lanes of all ready splits that are at the same instruction as `split`, its own included. */
export function lanesBeside(split: WarpSplit, ready: readonly WarpSplit[]): Mask {
  return ready.reduce((all, other) => (comparePositions(other, split) === 0 ? all | other.lanes : all), 0n);
}

/** Some of the lanes, and at least one. Protocols single out the lowest, so it is often the one that is set apart. */
export function someOf(mask: Mask, random: Random): Mask {
  const lanes = lanesOf(mask);
  if (lanes.length === 1) return mask;
  const cut = 1 + random.below(lanes.length - 1);
  const shapes = [
    () => laneBit(lanes[0]),
    () => laneBit(lanes[cut]),
    () => maskOf(lanes.slice(0, cut)),
    () => maskOf(lanes.filter((_, i) => i === cut || (i > 0 && random.chance(0.5)))),
  ];
  const some = random.pick(shapes)();
  return random.chance(0.5) ? some : mask ^ some;
}

/** Lanes that part at these would meet again at once, or could as well part at their next access. */
export function isPointlessToSplit(split: WarpSplit): boolean {
  const { waitsFor, terminator, choicePoint } = effectsOf(instructionAt(split));
  return waitsFor === 'lanes' || waitsFor === 'block' || (terminator && choicePoint === true);
}

/** Atomic or volatile. */
export function isMarkedAccess(instruction: Instruction): boolean {
  return (
    accessesMemory(instruction) &&
    Boolean(('atomic' in instruction && instruction.atomic) || ('volatile' in instruction && instruction.volatile))
  );
}

export const isAtMarkedAccess = (split: WarpSplit): boolean => isMarkedAccess(instructionAt(split));
