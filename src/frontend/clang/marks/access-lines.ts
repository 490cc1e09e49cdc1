import { scopeName } from '../../llvm/access-lines.ts';
import { calleeName, type FunctionDefinition, type Instruction } from '../../llvm/syntax/tree.ts';
import { definitionsIn, instructionsOf, type Listing } from './listing.ts';

const ACCESS = /^(load|store|atomicrmw|cmpxchg)$/;
/** Copies, fills, and CUDA's atomic functions. The accesses that a call turns into inherit its scopes. */
const ACCESSING_CALL = /^llvm\.mem(cpy|move|set)|^_ZL?\d+atomic[A-Z]/;

const spellString = (text: string): string =>
  `!"${text.replace(/["\\\n]/g, (special) => `\\${special.charCodeAt(0).toString(16).padStart(2, '0')}`)}"`;

/** The attachment that puts an access in one of our scopes. A merged access keeps them only if both had one. */
export function inScope(listing: Listing, name: string): string {
  const scope = listing.node(`!{${spellString(name)}, ${listing.node('!{!"lanewise"}')}}`);
  return `!alias.scope ${listing.node(`!{${scope}}`)}`;
}

/** Gives accesses the scopes that llvm/access-lines.ts reads. Those of scalar locals need none, as the optimiser removes them. */
export function markAccessLines(listing: Listing, fn: FunctionDefinition): void {
  const definitionOf = definitionsIn(fn);
  const isOfLocal = ({ opcode, operands }: Instruction): boolean => {
    const address = definitionOf(operands[opcode === 'store' ? 1 : 0]);
    return (address?.opcode === 'addrspacecast' ? definitionOf(address.operands[0]) : address)?.opcode === 'alloca';
  };
  for (const instruction of instructionsOf(fn)) {
    const { opcode, aliasScopes, debug } = instruction;
    const isAccess = ACCESS.test(opcode)
      ? !isOfLocal(instruction)
      : opcode === 'call' && ACCESSING_CALL.test(calleeName(instruction) ?? '');
    const location = isAccess && !aliasScopes && listing.debug.location(debug);
    if (location) listing.attach(instruction, inScope(listing, scopeName(location)));
  }
}
