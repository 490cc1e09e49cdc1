import type { Operand } from '../../../isa/operands.ts';
import { bitsOf, elementOf, type Scalar, scalarsOf } from '../layout.ts';
import { type Instruction, isHostModule, memberType, type Type, type Value } from '../syntax/tree.ts';
import { malformed, unsupported } from '../unsupported.ts';
import { atomicityOf, compareExchange, readModifyWrite } from './atomics.ts';
import { localName } from './body.ts';
import { call, nextArgument } from './calls.ts';
import { cast, regroup } from './casts.ts';
import type { Address, FunctionLowering, Lowered, RegisterSlot } from './context.ts';
import { constantOf } from './emitter.ts';
import { landingPad } from './exceptions.ts';
import { computesOnFloat80, lowerFloat80 } from './float80.ts';
import { Floats } from './floats.ts';
import { Integers } from './integers.ts';
import { type AccessAttributes, allocate, castPointer, elementPointer, load, store } from './memory.ts';
import { checkDivision } from './x86.ts';

type Lowering = (context: FunctionLowering, instruction: Instruction) => Lowered;

/** Lowers any instruction but a terminator. */
export function lowerOperation(context: FunctionLowering, instruction: Instruction): Lowered {
  if (isHostModule(context.unit.module) && computesOnFloat80(instruction)) return lowerFloat80(context, instruction);
  const lowering = LOWERINGS.get(instruction.opcode) ?? unsupported(`the instruction \`${instruction.opcode}\``);
  return lowering(context, instruction);
}

function elementwise(
  context: FunctionLowering,
  values: readonly Value[],
  each: (...elements: Scalar[]) => Scalar,
): Scalar[] {
  const operands = values.map((value) => context.scalars(value));
  return operands[0].map((_, i) => each(...operands.map((elements) => elements[i])));
}

const integerArithmetic: Lowering = (context, { opcode, operands, type }) => {
  const integers = new Integers(context.code, bitsOf(type));
  const mayTrap = /^[su](div|rem)$/.test(opcode) && isHostModule(context.unit.module);
  return elementwise(context, operands, (a, b) => {
    if (mayTrap) checkDivision(integers, opcode[0] === 's', a, b);
    return integers.apply(opcode, a, b);
  });
};

const mayContract = ({ words }: Instruction): boolean => words.includes('contract') || words.includes('fast');

const floatArithmetic: Lowering = (context, instruction) => {
  const { opcode, operands, type, result } = instruction;
  const floats = new Floats(context.code, type);
  if (opcode === 'fmul' && result !== undefined && mayContract(instruction)) context.products.set(result, instruction);
  const operation = opcode === 'frem' ? 'fmod' : opcode.slice(1);
  return (
    fused(context, instruction, floats) ??
    elementwise(context, operands, (...args) => [floats.apply(operation, args.flat())])
  );
};

/** Like the back ends, fuses with a product from the same block, and of two takes the one with fewer uses. */
function fused(context: FunctionLowering, instruction: Instruction, floats: Floats): Scalar[] | undefined {
  const { opcode, operands } = instruction;
  if ((opcode !== 'fadd' && opcode !== 'fsub') || !mayContract(instruction)) return undefined;
  const [left, right] = operands.map((operand) => context.products.get(localName(operand) ?? ''));
  const uses = (product?: Instruction): number =>
    product ? context.analyses.body.usersOf(product.result).length : Number.POSITIVE_INFINITY;
  const product = uses(left) <= uses(right) ? left : right;
  if (!product) return undefined;
  const negated = (value: Operand, negate: boolean): Operand =>
    negate && opcode === 'fsub' ? floats.apply('neg', [value]) : value;
  const onLeft = product === left;
  return elementwise(context, [...product.operands, operands[onLeft ? 1 : 0]], ([a], [b], [addend]) => [
    floats.apply('fma', [a, negated(b, !onLeft), negated(addend, onLeft)]),
  ]);
}

const compareIntegers: Lowering = (context, { operands, words }) => {
  const predicate = words.find((word) => word !== 'samesign') ?? malformed('a comparison has no predicate');
  if (operands[0].type.kind !== 'pointer') {
    const integers = new Integers(context.code, bitsOf(operands[0].type));
    return elementwise(context, operands, (a, b) => [integers.compare(predicate, a, b)]);
  }
  const spaces = new Set(
    operands.filter(({ kind }) => kind !== 'zero').map((operand) => context.address(operand).space),
  );
  const [a, b] = operands.map((operand) => context.pointer(operand, spaces.size === 1 ? [...spaces][0] : 'generic'));
  return [[new Integers(context.code, a.width).compare(predicate, [a], [b])]];
};

const compareFloats: Lowering = (context, { operands, words }) => {
  const predicate =
    words.find((word) => /^([ou]..|true|false)$/.test(word)) ?? malformed('a comparison has no predicate');
  const floats = new Floats(context.code, operands[0].type);
  return elementwise(context, operands, ([a], [b]) => [floats.compare(predicate, a, b)]);
};

const convert: Lowering = (context, instruction) => {
  const { opcode, operands, type } = instruction;
  if (opcode === 'addrspacecast' && type.kind === 'pointer') return castPointer(context, instruction);
  return elementwise(context, operands, (value) => cast(context.code, opcode, value, operands[0].type, type));
};

const select: Lowering = (context, instruction) => {
  const { code } = context;
  const [condition, ifTrue, ifFalse] = instruction.operands;
  const conditions = context.scalars(condition).flat();
  if (instruction.type.kind === 'pointer') {
    const space = context.analyses.spaces.result(instruction);
    return {
      space,
      base: code.select(conditions[0], context.pointer(ifTrue, space), context.pointer(ifFalse, space)),
      offset: 0,
    };
  }
  const others = context.scalars(ifFalse);
  return context
    .scalars(ifTrue)
    .map((scalar, i) => scalar.map((limb, j) => code.select(conditions[i] ?? conditions[0], limb, others[i][j])));
};

/** Where a member's scalars start among its aggregate's, and how many it has. */
function scalarRange(aggregate: Type, indices: readonly number[]): [number, number] {
  let type = aggregate;
  let start = 0;
  for (const index of indices) {
    const member = memberType(type, index);
    if (!member || ('length' in type && index >= type.length)) malformed(`this type has no member ${index}`);
    start +=
      type.kind === 'struct' ? type.fields.slice(0, index).flatMap(scalarsOf).length : index * scalarsOf(member).length;
    type = member;
  }
  return [start, scalarsOf(type).length];
}

/** Each element, with the condition under which a vector index names it. */
function indexed(context: FunctionLowering, vector: Value, index: Value): { element: Scalar; chosen: Operand }[] {
  const integers = new Integers(context.code, 32);
  const position = new Integers(context.code, bitsOf(index.type)).resize(context.scalars(index)[0], 32);
  return context.scalars(vector).map((element, i) => ({
    element,
    chosen: context.code.not(integers.compare('ne', position, integers.constant(i))),
  }));
}

const extractElement: Lowering = (context, { operands: [vector, index], type }) => {
  const integers = new Integers(context.code, bitsOf(type));
  const elements = indexed(context, vector, index);
  return [elements.reduce((rest, { element, chosen }) => integers.select(chosen, element, rest), elements[0].element)];
};

const insertElement: Lowering = (context, { operands: [vector, value, index], type }) => {
  const integers = new Integers(context.code, bitsOf(type));
  return indexed(context, vector, index).map(({ element, chosen }) =>
    integers.select(chosen, context.scalars(value)[0], element),
  );
};

const shuffleVector: Lowering = (context, { operands: [a, b, mask] }) => {
  const elements = [...context.scalars(a), ...context.scalars(b)];
  return context.scalars(mask).map(([index]) => elements[Number(constantOf(index))] ?? malformed('a bad shuffle mask'));
};

function accessOptions(instruction: Instruction, address: Address): AccessAttributes {
  const { words, align } = instruction;
  return {
    align,
    volatile: words.includes('volatile'),
    atomic: words.includes('atomic') ? atomicityOf(instruction, address) : undefined,
  };
}

function promotedSlot(context: FunctionLowering, pointer: Value): RegisterSlot | undefined {
  const alloca = context.analyses.promoted.get(localName(pointer) ?? '');
  return alloca && context.slot(alloca);
}

const lowerLoad: Lowering = (context, instruction) => {
  const [pointer] = instruction.operands;
  const slot = promotedSlot(context, pointer);
  if (slot)
    return context.contentsOf(
      slot,
      slot.registers.map((register) => context.code.copy(register)),
    );
  const address = context.address(pointer);
  return load(context, address, instruction.type, accessOptions(instruction, address));
};

const lowerStore: Lowering = (context, instruction) => {
  const [value, pointer] = instruction.operands;
  const slot = promotedSlot(context, pointer);
  if (slot) {
    for (const [i, operand] of context.operandsFor(slot, value).entries())
      context.code.move(slot.registers[i], operand);
  } else {
    const address = context.address(pointer);
    store(context, address, value.type, context.scalars(value), accessOptions(instruction, address));
  }
  return [];
};

const each = (opcodes: string, lowering: Lowering): [string, Lowering][] =>
  opcodes.split(' ').map((opcode) => [opcode, lowering]);

const LOWERINGS = new Map<string, Lowering>([
  ...each('add sub mul udiv sdiv urem srem shl lshr ashr and or xor', integerArithmetic),
  ...each('fadd fsub fmul fdiv frem fneg', floatArithmetic),
  ...each(
    'trunc zext sext fptrunc fpext fptoui fptosi uitofp sitofp ptrtoint ptrtoaddr inttoptr addrspacecast',
    convert,
  ),
  ...each('call invoke', call),
  ...Object.entries<Lowering>({
    icmp: compareIntegers,
    fcmp: compareFloats,
    select,
    freeze: (context, { operands }) => context.lower(operands[0]),
    bitcast: (context, { operands: [value], type }) =>
      regroup(context.code, context.scalars(value), bitsOf(value.type), bitsOf(elementOf(type))),
    phi: (context, phi) => context.contentsOf(context.slot(phi), context.slot(phi).registers),
    extractvalue: (context, { operands: [aggregate], indices = [] }) => {
      const [start, count] = scalarRange(aggregate.type, indices);
      return context.scalars(aggregate).slice(start, start + count);
    },
    insertvalue: (context, { operands: [aggregate, member], indices = [] }) =>
      context.scalars(aggregate).toSpliced(...scalarRange(aggregate.type, indices), ...context.scalars(member)),
    extractelement: extractElement,
    insertelement: insertElement,
    shufflevector: shuffleVector,
    alloca: allocate,
    getelementptr: elementPointer,
    load: lowerLoad,
    store: lowerStore,
    cmpxchg: compareExchange,
    atomicrmw: readModifyWrite,
    fence: ({ code }, instruction) => {
      code.emit({ kind: 'fence', atomic: atomicityOf(instruction) });
      return [];
    },
    va_arg: nextArgument,
    landingpad: landingPad,
  }),
]);
