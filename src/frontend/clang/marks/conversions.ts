import type { FunctionDefinition } from '../../llvm/syntax/tree.ts';
import { definitionsIn, instructionsOf, type Listing } from './listing.ts';

const INTRINSICS: Readonly<Record<string, string | undefined>> = {
  fptosi: 'llvm.nvvm.d2i.rz',
  fptoui: 'llvm.nvvm.d2ui.rz',
};

/**
 * NVIDIA's hardware converts a float NaN to the integer 0, and a double one to 0x80000000. So in `(int)(double)x` the
 * optimiser must not skip the double, as it would since C leaves both undefined.
 */
export function keepWidenedConversions(listing: Listing, fn: FunctionDefinition): void {
  const definitionOf = definitionsIn(fn);
  for (const instruction of instructionsOf(fn)) {
    const intrinsic = INTRINSICS[instruction.opcode];
    if (!intrinsic || definitionOf(instruction.operands[0])?.opcode !== 'fpext') continue;
    listing.declare(intrinsic, `declare i32 @${intrinsic}(double)`);
    const call = `= call i32 @${intrinsic}($1)`;
    listing.replace(instruction, listing.textOf(instruction).replace(/= fpto[su]i (double \S+) to i32\b/, call));
  }
}
