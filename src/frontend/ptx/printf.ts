import { usedRegisters } from '../../isa/instructions.ts';
import { type DeviceFunction, instructionsOf } from '../../isa/program.ts';

/**
 * CUDA's `printf` returns its count of arguments, and not of characters. Counting them takes more instructions, so
 * this is called only where the result is read.
 */
export const CUDA_PRINTF = '__cuda_printf';

/** Redirects the calls of `vprintf` whose results a function without dead code reads. */
export function withCudaPrintf(fn: DeviceFunction): DeviceFunction {
  const instructions = fn.blocks.flatMap(instructionsOf);
  const calls = instructions.filter((each) => each.kind === 'call' && each.callee === 'vprintf');
  if (calls.length === 0) return fn;
  const read = new Set(instructions.flatMap(usedRegisters).map(({ id }) => id));
  const blocks = fn.blocks.map((block) => ({
    ...block,
    instructions: block.instructions.map((each) =>
      each.kind === 'call' && calls.includes(each) && read.has(each.dests[0]?.id)
        ? { ...each, callee: CUDA_PRINTF }
        : each,
    ),
  }));
  return { ...fn, blocks };
}
