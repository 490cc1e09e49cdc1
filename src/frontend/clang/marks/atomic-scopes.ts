import { calleeName, type FunctionDefinition } from '../../llvm/syntax/tree.ts';
import { definitionsIn, instructionsOf, type Listing } from './listing.ts';

/** include/lanewise/atomics.h passes the address of each atomic through this, since clang drops scopes for NVPTX. */
export const SCOPED = '__lanewise_scoped';

/** By clang's `__MEMORY_SCOPE_*` macros. An instruction that names none has the system's. */
const SYNC_SCOPES = new Map([
  [1n, 'device'],
  [2n, 'block'],
  [4n, 'singlethread'],
]);

const ORDERING = / (monotonic|acquire|release|acq_rel|seq_cst)\b/;

/** Puts each atomic's scope on its instruction, or the optimiser would merge two that differ only in scope. */
export function markAtomicScopes(listing: Listing, fn: FunctionDefinition): void {
  const definitionOf = definitionsIn(fn);
  for (const instruction of instructionsOf(fn)) {
    const address = instruction.operands.at(instruction.opcode === 'store' ? 1 : 0);
    const call = address && definitionOf(address);
    const scope = call && calleeName(call) === SCOPED ? call.operands[1] : undefined;
    const name = scope?.kind === 'bits' && SYNC_SCOPES.get(scope.bits);
    if (name && instruction.syncScope === undefined) {
      listing.replace(instruction, listing.textOf(instruction).replace(ORDERING, ` syncscope("${name}")$&`));
    }
  }
}
