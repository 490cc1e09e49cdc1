import { reachedFrom, renameSymbols, symbolsUsedBy } from '../isa/link.ts';
import { displayName, isHostSymbol, type Program } from '../isa/program.ts';
import { isClientCode } from './client-code.ts';
import { CLIENT_SYMBOL } from './layout.ts';

const UNSERVED = `${CLIENT_SYMBOL}.own`;

/**
 * Renames a client of the program's own that is not ours to serve, so that the C library gets its own. Either no device code
 * can reach it, as with the one in LLVM's OpenMP runtime, or the program's host code sets it up and is its server.
 */
export function withoutUnservedClient(program: Program): Program {
  const client = program.variables.find(({ name }) => name === CLIENT_SYMBOL);
  if (!client || isClientCode(client.location)) return program;
  const entries = program.functions.filter((fn) => fn.kernel || displayName(fn) === 'main').map(({ name }) => name);
  const isUsed = reachedFrom(program, entries).has(client);
  const shadow = program.variables.find((one) => one.shadow && one.relocations?.[0].symbol === CLIENT_SYMBOL);
  const hostSetsItUp = program.functions.some(
    (fn) => isHostSymbol(fn) && symbolsUsedBy(fn).some(({ name }) => name === (shadow ?? client).name),
  );
  if (isUsed && !hostSetsItUp) return program;
  return renameSymbols(program, (name) => (name === CLIENT_SYMBOL ? UNSERVED : name));
}
