import { isPure, releases } from '../effects.ts';
import type { Atomicity, BodyInstruction, InstructionOf } from '../instructions.ts';
import type { DeviceFunction } from '../program.ts';

/** Undefined unless it is a fence whose scope holds the block. */
function blockFence(instruction: BodyInstruction | undefined): Atomicity | undefined {
  if (instruction?.kind !== 'fence') return undefined;
  const { scope } = instruction.atomic;
  return scope === 'thread' || scope === 'warp' ? undefined : instruction.atomic;
}

const isBare = (instruction: BodyInstruction): instruction is InstructionOf<'barrier'> =>
  instruction.kind === 'barrier' && instruction.bare === true;

function isFenced(instructions: readonly BodyInstruction[], barrier: BodyInstruction): boolean {
  const effects = instructions.filter((instruction) => !isPure(instruction));
  const at = effects.indexOf(barrier);
  const before = blockFence(effects[at - 1]);
  return (before !== undefined && releases(before)) || blockFence(effects[at + 1])?.ordering === 'seq_cst';
}

/**
 * Makes a bare barrier just after a release fence an ordinary one, which the race checker follows with no vector clock.
 * So does a seq_cst fence just after the barrier: clang's `__gpu_sync_threads` is written so, and its callers are not at fault.
 */
export function completeBarriers(fn: DeviceFunction): DeviceFunction {
  if (!fn.blocks.some(({ instructions }) => instructions.some(isBare))) return fn;
  const blocks = fn.blocks.map((block) => ({
    ...block,
    instructions: block.instructions.map((instruction, _, all) => {
      if (!isBare(instruction) || !isFenced(all, instruction)) return instruction;
      const { bare: _bare, ...ordinary } = instruction;
      return ordinary;
    }),
  }));
  return { ...fn, blocks };
}
