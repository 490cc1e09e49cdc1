// The optimiser gives a local that was never set whatever value suits it. To stop that, each local starts as a copy of
// memory that the optimiser knows nothing about, and that the simulator knows to be undefined. Where every path sets
// the local before reading it, the copy is a dead store and disappears.
import {
  calleeName,
  type FunctionDefinition,
  type Instruction,
  type Type,
  type Value,
  VOID,
} from '../../llvm/syntax/tree.ts';
import { inScope } from './access-lines.ts';
import { definitionsIn, instructionsOf, type Listing, spaceNumber, spellLocal, usersIn } from './listing.ts';

/** The function `<UNSET><kind>_<bytes>_<name>` returns the address of that many undefined bytes. */
export const UNSET = '__lanewise_unset_';

/** A larger local is never split into registers. */
const MAX_BYTES = 4096;

const isCallOf = (prefix: string, instruction: Instruction): boolean =>
  calleeName(instruction)?.startsWith(prefix) ?? false;
const isBulkWrite = (instruction: Instruction): boolean => isCallOf('llvm.mem', instruction);
const derivesAddress = ({ opcode }: Instruction): boolean => opcode === 'getelementptr' || opcode === 'addrspacecast';
const hasMembers = (type: Type): boolean =>
  type.kind === 'struct' || (type.kind === 'array' && hasMembers(type.element));

export function markUnsetLocals(listing: Listing, fn: FunctionDefinition): void {
  const instructions = instructionsOf(fn);
  const usersOf = usersIn(fn);
  const positions = new Map(instructions.map((instruction, i) => [instruction, i]));
  for (const alloca of instructions) {
    const { opcode, operands, result = '', elementType = VOID, align = 1 } = alloca;
    if (opcode !== 'alloca' || operands.length > 0) continue;
    const name = sourceName(listing, fn, result);
    const size = listing.layout.size(elementType);
    if (name === undefined || size === 0 || size > MAX_BYTES) continue;
    // For AMD, all but the lifetime markers go through a cast.
    const users = usersOf(alloca)
      .flatMap((user) => (user.opcode === 'addrspacecast' ? usersOf(user) : [user]))
      .sort((a, b) => a.line - b.line);
    const start = users.find((user) => isCallOf('llvm.lifetime.start', user));
    const after = positions.get(start ?? alloca) ?? 0;
    const first = users.find((user) => !isCallOf('llvm.lifetime.', user));
    if (!first || isInitialiser(first, instructions.slice(after, positions.get(first)), alloca, usersOf)) continue;

    const space = spaceNumber(alloca.type);
    const source = `${UNSET}${hasMembers(elementType) ? 'struct' : 'plain'}_${size}_${name}`;
    const copy = `llvm.memcpy.p${space}.p0.i64`;
    const pointer = `ptr addrspace(${space})`;
    listing.declare(source, `declare ptr @${source}() nounwind willreturn nosync nofree speculatable memory(none)`);
    listing.declare(copy, `declare void @${copy}(${pointer}, ptr, i64, i1)`);
    const unset = listing.newName();
    const next = instructions.slice(after + 1).find((other) => other.opcode !== 'alloca') ?? first;
    const marks = [
      `${unset} = call ptr @${source}()`,
      `call void @${copy}(${pointer} align ${align} ${spellLocal(result)}, ptr align ${align} ${unset}, i64 ${size}, i1 false), ${inScope(listing, UNSET)}`,
    ];
    listing.insertBefore(next, marks, start ?? first);
  }
}

/** Undefined for the compiler's temporaries. */
function sourceName({ debug }: Listing, fn: FunctionDefinition, alloca: string): string | undefined {
  const described = debug.variableName(fn.debugVariables.get(alloca));
  if (described !== undefined) return described.replace(/\W/g, '_');
  // OpenMP's regions are compiled with line numbers only.
  if (fn.debugVariables.size > 0) return undefined;
  return /^[a-z]\w*$/i.test(alloca) && !/^(retval|tmp|coerce)\d*$/.test(alloca) ? alloca : undefined;
}

/** Whether a local's first use sets all of it, on the only path from its declaration. */
function isInitialiser(
  first: Instruction,
  before: readonly Instruction[],
  alloca: Instruction,
  usersOf: (instruction: Instruction) => readonly Instruction[],
): boolean {
  const names = [alloca, ...usersOf(alloca).filter(({ opcode }) => opcode === 'addrspacecast')].map(
    ({ result }) => result,
  );
  const isLocal = (value: Value): boolean => value.kind === 'local' && names.includes(value.name);
  // The C++ library's constructors are trusted to.
  if (/^_ZNS[ta].*C[12][EI]/.test(calleeName(first) ?? '')) return true;
  const isScalar = alloca.elementType?.kind !== 'struct' && alloca.elementType?.kind !== 'array';
  return (
    first.opcode === 'store' &&
    isScalar &&
    isLocal(first.operands[1]) &&
    before.every(({ labels }) => labels.length === 0)
  );
}

/**
 * Two kinds of mark outlive the optimiser to no purpose. One fills a local that has stayed in memory. The other is a
 * struct's padding or unset member that is only copied along with the rest, which is no error.
 */
export function removeIdleMarks(listing: Listing, fn: FunctionDefinition): void {
  const usersOf = usersIn(fn);
  const definitionOf = definitionsIn(fn);
  const isPrivate = (address: Value): boolean => {
    const definition = definitionOf(address);
    return (
      definition?.opcode === 'alloca' ||
      (!!definition && derivesAddress(definition) && isPrivate(definition.operands[0]))
    );
  };
  const isOnlyStored = (load: Instruction): boolean => {
    const reached = new Set([load]);
    for (const value of reached) {
      for (const user of usersOf(value)) {
        const isData = (index: number): boolean => definitionOf(user.operands[index]) !== value;
        if (user.opcode === 'phi' || (user.opcode === 'select' && isData(0))) reached.add(user);
        else if (user.opcode !== 'store' || !isData(1)) return false;
      }
    }
    return true;
  };
  /** Removes what it can of an instruction that carries a mark and of its users. Returns whether all of it went. */
  const remove = (instruction: Instruction, isStruct: boolean): boolean => {
    let isIdle = isBulkWrite(instruction);
    if (instruction.opcode === 'store') {
      const [value, address] = instruction.operands;
      isIdle = definitionOf(value)?.opcode === 'load' && (isStruct || isPrivate(address));
    } else if (instruction.opcode === 'load') {
      const kept = usersOf(instruction).filter((user) => user.opcode !== 'store' || !remove(user, isStruct));
      if (kept.length > 0 && isStruct && isOnlyStored(instruction)) {
        listing.replace(instruction, listing.textOf(instruction).replace(/= load (.*?), ptr .*/, '= freeze $1 undef'));
        return true;
      }
      isIdle = kept.length === 0;
    } else if (derivesAddress(instruction) || isCallOf(UNSET, instruction)) {
      isIdle = usersOf(instruction).filter((user) => !remove(user, isStruct)).length === 0;
    }
    if (isIdle) listing.replace(instruction, '');
    return isIdle;
  };
  for (const mark of instructionsOf(fn)) if (isCallOf(UNSET, mark)) remove(mark, isCallOf(`${UNSET}struct`, mark));
}
