/*
 * C++ exceptions in host code. A call that might throw has a status, and the lowering branches on it: an `invoke` to its
 * landing pad, and a plain call to a return that throws in its turn. isa/passes/exceptions.ts completes that after
 * linking, and runtime/exceptions has the functions that are called here.
 */
import { int32, type Operand } from '../../../isa/operands.ts';
import type { Scalar } from '../layout.ts';
import { attributeOf, calleeName, type Instruction, isHostModule, type Value } from '../syntax/tree.ts';
import type { FunctionLowering } from './context.ts';

export function mayThrow({ unit: { module }, fn }: FunctionLowering, instruction: Instruction): boolean {
  if (!isHostModule(module)) return false;
  if (instruction.opcode === 'invoke') return true;
  const callee = module.functions.get(calleeName(instruction) ?? '');
  const promises = [instruction.words, fn.words, callee?.words ?? []];
  return promises.every((words) => attributeOf(module, words, 'nounwind') === undefined);
}

function throwingBlock(context: FunctionLowering): number {
  context.throwingBlock ??= context.code.newBlock(context.fn.blocks.length);
  return context.throwingBlock;
}

/** Leaves the function if the call before has thrown. */
export function propagate(context: FunctionLowering, status: Operand): void {
  context.code.leaveIf(status, true, throwingBlock(context));
}

/** What `llvm.eh.typeid.for` gives. Zero selects a cleanup, so these start from one. */
export function selectorOf({ caughtTypes }: FunctionLowering, type: Value): Operand {
  const name = type.kind === 'global' ? type.name : '';
  return int32(caughtTypes.includes(name) ? caughtTypes.indexOf(name) + 1 : caughtTypes.push(name));
}

/** Gives the throw and a selector. A clause is a type to catch, or an array of the only types that may be thrown. */
export function landingPad(context: FunctionLowering, { operands: clauses }: Instruction): Scalar[] {
  const { code } = context;
  const thrown = code.define(64, (dest) => ({ kind: 'call', callee: '__lanewise_landing', dests: [dest], args: [] }));
  const select = (selected: Operand, type: Value): Operand => {
    const args = [thrown, selected, context.operand(type), selectorOf(context, type)];
    return code.define(32, (dest) => ({ kind: 'call', callee: '__lanewise_select', dests: [dest], args }));
  };
  const selector = clauses.reduce<Operand>((selected, clause) => {
    if (clause.type.kind !== 'array') return select(selected, clause);
    const allowed = (clause.kind === 'aggregate' ? clause.members : []).reduce(select, selected);
    return code.select(allowed, selected, int32(-1));
  }, int32(0));
  return [[thrown], [selector]];
}

export function resume(context: FunctionLowering, { operands: [landed] }: Instruction): void {
  const [thrown] = context.scalars(landed);
  context.code.emit({ kind: 'call', callee: '__lanewise_resume', dests: [], args: thrown });
  context.code.jump(throwingBlock(context));
}
