import type { Digest } from '../../support/digest.ts';
import type { Launch } from '../device/launch.ts';
import { registersForWarps } from '../device/occupancy.ts';

/**
 * The registers that each thread of a kernel with `setmaxnreg` starts with. ptxas gives it all that its launch bounds
 * leave, up to the most that it asks for. It ignores the instruction in a kernel that has neither a count of registers
 * nor one of blocks, and then there is no answer.
 */
export function initialRegisters({ routine, gpu: { device } }: Launch): number | undefined {
  const { maxThreads, minBlocks, maxRegisters } = routine.fn.kernel ?? {};
  const bounded =
    maxThreads && minBlocks && registersForWarps(device, minBlocks * Math.ceil(maxThreads / device.lanes));
  if (!bounded && !maxRegisters) return undefined;
  const asked = routine.code.flatMap((instruction) =>
    instruction.kind === 'pipeline' &&
    instruction.operation.startsWith('setmaxnreg') &&
    instruction.args[0].kind === 'immediate'
      ? Number(instruction.args[0].bits)
      : [],
  );
  return Math.min(bounded || Infinity, maxRegisters ?? Infinity, asked.length > 0 ? Math.max(...asked) : Infinity);
}

/** A block's registers, counted for one lane of each warp. A warp that exits keeps its own. */
export class RegisterPool {
  /** By warp. */
  readonly held: number[];
  free = 0;

  constructor(
    readonly initial: number,
    warps: number,
  ) {
    this.held = Array(warps).fill(initial);
  }

  canGive(warp: number, count: number): boolean {
    return count - this.held[warp] <= this.free;
  }

  set(warp: number, count: number): void {
    this.free -= count - this.held[warp];
    this.held[warp] = count;
  }

  digest(digest: Digest): void {
    for (const count of this.held) digest.word(count);
  }
}
