// An optimiser may do as it likes with undefined behaviour, and so erases some of the bugs that Lanewise looks for. We
// therefore take clang's IR before it is optimised and mark it, as sanitizers do. Each mark folds away wherever the
// optimiser can prove the code right, and what is left of it is lowered by llvm/builtins/lanewise.ts.
import { markAccessLines } from './access-lines.ts';
import { markAtomicScopes, SCOPED } from './atomic-scopes.ts';
import { keepWidenedConversions } from './conversions.ts';
import { fenceGuardedRegions, SPMD_BARRIER } from './guarded-regions.ts';
import { Listing } from './listing.ts';
import { markMemberBounds } from './member-bounds.ts';
import { markUnsetLocals, removeIdleMarks, UNSET } from './unset-locals.ts';

/** Raise this when the marks change, since marked output is cached. */
export const MARKS_VERSION = 5;

/** glibc offers bodies for `getc_unlocked` and its like that read the members of a FILE. Our streams have none. */
const keepStreamCalls = (assembly: string): string =>
  assembly.replace(/^define available_externally .*@\w+_unlocked\(.*\)(?= #)/gm, '$& noinline');

/** A library's bugs are left alone. Without optimisation locals stay in memory, where they start undefined anyway. */
export function marked(assembly: string, file: string, willOptimise: boolean): string {
  const listing = new Listing(keepStreamCalls(assembly), file);
  for (const fn of listing.module.functions.values()) {
    if (listing.mentions(fn, `@${SCOPED}`)) markAtomicScopes(listing, fn);
    if (!fn.attachments.has('!dbg') || listing.debug.definition(fn).library) continue;
    if (listing.module.triple.startsWith('nvptx')) keepWidenedConversions(listing, fn);
    markMemberBounds(listing, fn);
    if (!willOptimise) continue;
    markUnsetLocals(listing, fn);
    markAccessLines(listing, fn);
  }
  return listing.toString();
}

/** Removes the marks that have outlived the optimiser and can reveal nothing, and a race that it has added. */
export function tidied(assembly: string, file: string): string {
  if (!assembly.includes(`@${UNSET}`) && !assembly.includes(SPMD_BARRIER)) return assembly;
  const listing = new Listing(assembly, file);
  for (const fn of listing.module.functions.values()) {
    if (listing.mentions(fn, `@${UNSET}`)) removeIdleMarks(listing, fn);
    if (listing.mentions(fn, SPMD_BARRIER)) fenceGuardedRegions(listing, fn);
  }
  return listing.toString();
}
