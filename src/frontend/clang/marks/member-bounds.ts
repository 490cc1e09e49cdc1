// The simulator knows the bounds of whole variables and allocations. An index that leaves an array and stays inside the
// enclosing struct shows only in the types of the unoptimised IR, so a test is put before each such access there.
//
// Two idioms are allowed. The rows of a 2-D array may be walked as one long row, and an array that ends a struct may
// be longer than it is declared.
import {
  calleeName,
  type FunctionDefinition,
  type Instruction,
  memberType,
  sameType,
  type Type,
  type Value,
  VOID,
} from '../../llvm/syntax/tree.ts';
import { definitionsIn, instructionsOf, type Listing, spellLocal } from './listing.ts';

/** The function `<OVERRUN><length>` is called with an index that is out of bounds. */
const OVERRUN = '__lanewise_overrun_';

type ArrayType = Extract<Type, { kind: 'array' }>;

interface Subscript {
  readonly array: ArrayType;
  readonly index: Value;
}

/** Subscripts, outermost first, of an array that is a struct's member. */
interface MemberAccess {
  readonly member: ArrayType;
  readonly subscripts: readonly Subscript[];
}

export function markMemberBounds(listing: Listing, fn: FunctionDefinition): void {
  const definitionOf = definitionsIn(fn);
  for (const instruction of instructionsOf(fn)) {
    const accesses = accessedBy(listing, instruction).flatMap((address) =>
      membersIndexed(listing, address, definitionOf),
    );
    const tests = accesses.flatMap((access) => testOf(listing, access));
    if (tests.length > 0) listing.insertBefore(instruction, tests);
  }
}

/** The addresses that an instruction reads or writes. Only computing an address, such as `&s.a[n]`, is no error. */
function accessedBy(listing: Listing, instruction: Instruction): readonly Value[] {
  const { opcode, operands } = instruction;
  if (opcode === 'store') return [operands[1]];
  if (opcode === 'load' || opcode === 'atomicrmw' || opcode === 'cmpxchg') return [operands[0]];
  if (opcode !== 'call' && opcode !== 'invoke') return [];
  const callee = calleeName(instruction) ?? '';
  if (callee.startsWith('llvm.mem')) return operands[2].kind === 'bits' ? operands.slice(0, 2) : [];
  if (/^(_ZL?\d+|__lanewise_)(atom|__ld|__st)/.test(callee)) return [operands[0]];
  // A reference or `this` must be an object.
  const references = [...listing.textOf(instruction).matchAll(/dereferenceable\(\d+\) %([\w.]+)/g)].map(
    ([, name]) => name,
  );
  return operands.filter((operand) => operand.kind === 'local' && references.includes(operand.name));
}

const constantOf = (value: Value): bigint | undefined =>
  value.kind === 'zero' ? 0n : value.kind === 'bits' ? value.bits : undefined;

/** Follows an address back through its subscripts and member selections. */
function membersIndexed(
  listing: Listing,
  address: Value,
  definitionOf: (value: Value) => Instruction | undefined,
): MemberAccess[] {
  const accesses: MemberAccess[] = [];
  let subscripts: Subscript[] = [];
  const record = (holder: Type, field: number, mayGrow: boolean): void => {
    const member = subscripts.length > 0 && memberArray(holder, field, subscripts[0].array, mayGrow);
    if (member) accesses.push({ member, subscripts });
    subscripts = [];
  };
  for (let pointer = address; ; ) {
    const step = definitionOf(pointer);
    if (step?.opcode === 'getelementptr') {
      const { elementType: type = VOID, operands } = step;
      if (operands.length !== 3 || constantOf(operands[1]) !== 0n) return accesses;
      if (type.kind === 'array') subscripts.unshift({ array: type, index: operands[2] });
      else record(type, Number(constantOf(operands[2])), isOfUnknownExtent(operands[0], definitionOf));
    } else if (step?.opcode !== 'addrspacecast') {
      // Clang leaves out the selection of a global's first member. It also gives some arrays a struct type with no name.
      const variable = pointer.kind === 'global' ? listing.module.variables.get(pointer.name) : undefined;
      if (variable && / (global|constant) (\[\d+ x )*%"?(struct|class)\./.test(listing.textOf(variable))) {
        let holder = variable.type;
        while (holder.kind === 'array') holder = holder.element;
        record(holder, 0, false);
      }
      return accesses;
    }
    pointer = step.operands[0];
  }
}

/** Whether a struct is reached through a bare pointer, and so may have been allocated with room to spare. */
function isOfUnknownExtent(struct: Value, definitionOf: (value: Value) => Instruction | undefined): boolean {
  const opcode = definitionOf(struct)?.opcode;
  const isThis = struct.kind === 'local' && /^this\d*$/.test(struct.name);
  return !isThis && (opcode === 'load' || opcode === 'call' || opcode === 'invoke' || opcode === 'phi');
}

/** The whole array, with all its dimensions, that starts at a struct's field and has `indexed` as a dimension. */
function memberArray(holder: Type, field: number, indexed: ArrayType, mayGrow: boolean): ArrayType | undefined {
  const member = memberType(holder, field);
  if (holder.kind !== 'struct' || !member) return undefined;
  for (let type = member; ; type = type.element) {
    if (type.kind === 'struct') return memberArray(type, 0, indexed, mayGrow);
    if (type.kind !== 'array' || member.kind !== 'array') return undefined;
    if (!sameType(type, indexed)) continue;
    const isFlexible = member.length <= 1 || mayGrow;
    return member.length === 0 || (isFlexible && isLast(holder.fields, field)) ? undefined : member;
  }
}

/** Clang spells padding at the end of a struct as an array of bytes, or as one byte. */
function isLast(fields: readonly Type[], field: number): boolean {
  const [next, ...others] = fields.slice(field + 1);
  const unit = next?.kind === 'array' ? next.element : next;
  return !unit || (others.length === 0 && unit.kind === 'integer' && unit.bits === 8);
}

/** The instructions that test an access. None if its subscripts are constants within bounds. */
function testOf(listing: Listing, { member, subscripts }: MemberAccess): string[] {
  const { layout } = listing;
  const unit = layout.size(subscripts[subscripts.length - 1].array.element);
  const isFixed = subscripts.every(({ array, index }) => (constantOf(index) ?? array.length) < array.length);
  if (unit === 0 || isFixed) return [];
  const code: string[] = [];
  const emit = (operation: string): string => {
    const name = listing.newName();
    code.push(`${name} = ${operation}`);
    return name;
  };
  let flat = '0';
  for (const { array, index } of subscripts) {
    const bits = index.type.kind === 'integer' ? index.type.bits : 64;
    const constant = constantOf(index);
    if (constant === undefined && index.kind !== 'local') return [];
    const written = index.kind === 'local' ? spellLocal(index.name) : `${BigInt.asIntN(bits, constant ?? 0n)}`;
    const wide = bits === 64 ? written : emit(`sext i${bits} ${written} to i64`);
    flat = emit(`add i64 ${flat}, ${emit(`mul i64 ${wide}, ${layout.size(array.element) / unit}`)}`);
  }
  return [...code, `call void @${declareTest(listing, layout.size(member) / unit)}(i64 ${flat})`];
}

/** To the optimiser a failure returns and touches no memory, so a loop keeps its one exit and its loads may move. */
function declareTest(listing: Listing, length: number): string {
  const name = `__lanewise_test_index_${length}`;
  listing.declare(
    name,
    `declare void @${OVERRUN}${length}(i64) cold nomerge nounwind willreturn nosync nofree memory(inaccessiblemem: write)
define internal void @${name}(i64 %index) alwaysinline nounwind {
  %fits = icmp ult i64 %index, ${length}
  br i1 %fits, label %done, label %overrun
overrun:
  call void @${OVERRUN}${length}(i64 %index)
  br label %done
done:
  ret void
}`,
  );
  return name;
}
