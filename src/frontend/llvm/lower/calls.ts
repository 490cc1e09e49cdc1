import { int32, int64, type Operand } from '../../../isa/operands.ts';
import { alignUp } from '../../../support/align.ts';
import { CUDA_PRINTF } from '../../ptx/printf.ts';
import { BuiltinCall } from '../builtins/call.ts';
import { findBuiltin } from '../builtins/index.ts';
import { lowerInlineAsm } from '../inline-asm.ts';
import { bitsOf, type Scalar, scalarsOf } from '../layout.ts';
import { type Instruction, isFloat80, isHostModule, pointerType, type Type } from '../syntax/tree.ts';
import { type ModuleLowering, resolveAlias } from '../unit.ts';
import { unsupported } from '../unsupported.ts';
import type { FunctionLowering, Lowered } from './context.ts';
import { mayThrow } from './exceptions.ts';
import { Integers } from './integers.ts';
import { copy, displaced, load, store } from './memory.ts';

export function call(context: FunctionLowering, instruction: Instruction): Lowered {
  const { code, unit } = context;
  const { operands, type, fixedArguments } = instruction;
  const target = resolveAlias(unit.module, operands[operands.length - 1]);
  if (target.kind === 'asm')
    return lowerInlineAsm(new BuiltinCall(context, instruction), target.text, target.constraints);
  const name = target.kind === 'global' ? target.name : undefined;
  if (name !== undefined && !unit.module.functions.has(name)) {
    // The functions of <math.h> on an 80-bit `long double` are in runtime/float80.
    const builtin = operands.some((operand) => isFloat80(operand.type)) ? undefined : findBuiltin(unit.module, name);
    if (builtin) return new BuiltinCall(context, instruction).lower(builtin);
    if (name.startsWith('llvm.')) unsupported(`the intrinsic ${name}`);
  }
  const args = operands.slice(0, fixedArguments ?? -1).flatMap((operand) => context.scalars(operand).flat());
  if (fixedArguments !== undefined) args.push(packVariadic(context, instruction, fixedArguments));
  const results = context.registers(type);
  const status = mayThrow(context, instruction) ? code.register(32) : undefined;
  const callee = name === 'printf' && readsCudaResult(context, instruction) ? CUDA_PRINTF : name;
  code.emit({
    kind: 'call',
    callee: callee ?? context.operand(target),
    dests: results.flat(),
    args,
    ...(status && { status }),
  });
  context.status = status;
  return received(context, type, results);
}

const readsCudaResult = ({ unit: { module }, analyses }: FunctionLowering, { result }: Instruction): boolean =>
  module.file.endsWith('.cu') && !isHostModule(module) && analyses.body.usersOf(result).length > 0;

/** Code from another front end may leave bits above a narrow integer's. */
export function received({ code }: FunctionLowering, type: Type, scalars: readonly Scalar[]): Scalar[] {
  return scalarsOf(type).map((scalar, i) => new Integers(code, bitsOf(scalar)).wrap(scalars[i]));
}

/** Where the target's `va_arg` looks: on NVPTX at the type's alignment, elsewhere at the next slot of a fixed size. */
function variadicAlign({ module, layout }: ModuleLowering, type: Type): number {
  if (module.triple.startsWith('amdgcn')) return 4;
  return Math.max(layout.align(type), isHostModule(module) ? 8 : 1);
}

/** Stores the extra arguments in a local, and returns its generic address. */
function packVariadic(context: FunctionLowering, { operands, passing = [] }: Instruction, fixed: number): Operand {
  const { unit } = context;
  let size = 0;
  const extras = operands.slice(fixed, -1).map((value, i) => {
    const type = passing[fixed + i].byval ?? value.type;
    const align = variadicAlign(unit, type);
    const offset = alignUp(size, align);
    size = offset + unit.layout.size(type);
    return { value, type, align, offset };
  });
  if (extras.length === 0) return int64(0);
  const buffer = context.newLocal(
    'variadic arguments',
    alignUp(size, 8),
    Math.max(8, ...extras.map(({ align }) => align)),
  );
  // Zeroed first, so that a runtime can send the padding too.
  const address = context.materialise(buffer);
  context.code.emit({ kind: 'fill', space: 'private', address, value: int32(0), length: int64(alignUp(size, 8)) });
  for (const { value, type, align, offset } of extras) {
    if (type === value.type) store(context, displaced(buffer, offset), type, context.scalars(value), { align });
    else copy(context, displaced(buffer, offset), context.address(value), int64(unit.layout.size(type)));
  }
  return context.materialise(buffer, 'generic');
}

export function nextArgument(context: FunctionLowering, { operands, type }: Instruction): Lowered {
  const { code, unit } = context;
  const list = context.address(operands[0]);
  const align = variadicAlign(unit, type);
  const [[next]] = load(context, list, pointerType());
  const base = code.apply('and.i64', code.apply('add.i64', next, int64(align - 1)), int64(-align));
  store(context, list, pointerType(), [[code.apply('add.i64', base, int64(unit.layout.size(type)))]]);
  return load(context, { space: 'generic', base, offset: 0 }, type, { align });
}
