import { isPure } from '../effects.ts';
import type { BodyInstruction, Ordering } from '../instructions.ts';
import type { DeviceFunction } from '../program.ts';

/** Undefined unless it is a fence whose scope holds the block. */
function orderingOf(instruction: BodyInstruction | undefined): Ordering | undefined {
  if (instruction?.kind !== 'fence') return undefined;
  const { ordering, scope } = instruction.atomic;
  return scope === 'thread' || scope === 'warp' ? undefined : ordering;
}

function isFenced(instructions: readonly BodyInstruction[], barrier: BodyInstruction): boolean {
  const effects = instructions.filter((instruction) => !isPure(instruction));
  const at = effects.indexOf(barrier);
  const before = orderingOf(effects[at - 1]) ?? 'relaxed';
  return (before !== 'relaxed' && before !== 'acquire') || orderingOf(effects[at + 1]) === 'seq_cst';
}

/**
 * Makes a bare barrier just after a release fence an ordinary one, which the race checker follows with no vector clock.
 * So does a seq_cst fence just after the barrier: clang's `__gpu_sync_threads` is written so, and its callers are not at fault.
 */
export function completeBarriers(fn: DeviceFunction): DeviceFunction {
  const blocks = fn.blocks.map((block) => ({
    ...block,
    instructions: block.instructions.map((instruction, _, all) => {
      if (instruction.kind !== 'barrier' || !instruction.bare || !isFenced(all, instruction)) return instruction;
      const { bare: _bare, ...ordinary } = instruction;
      return ordinary;
    }),
  }));
  return { ...fn, blocks };
}
