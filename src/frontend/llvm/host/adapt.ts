import { DebugInfo } from '../debug-info.ts';
import { Layout } from '../layout.ts';
import {
  calleeName,
  type FunctionDefinition,
  type Instruction,
  integerType,
  type Module,
  pointerType,
  type Type,
  type Value,
  VOID,
} from '../syntax/tree.ts';
import { resolveAlias } from '../unit.ts';

/** A larger local would take room for every lane of a warp, or not fit a private address at all. */
const MAX_PRIVATE_BYTES = 4096;
const I64 = integerType(64);
const MARK: Value = { kind: 'local', name: 'stack mark', type: pointerType() };

const number = (value: number): Value => ({ kind: 'bits', bits: BigInt(value), type: I64 });

/**
 * Rewrites what a CPU allows and a GPU does not. Plain accesses need no alignment. Large arrays and
 * those of variable length go on a second stack, which the host runtime keeps. A thread-local variable is only the
 * initial value, and the runtime gives each thread its own copy.
 */
export function adaptToHost(module: Module, fn: FunctionDefinition): void {
  const layout = new Layout(module.dataLayout);
  const call = (
    { line, debug }: Instruction,
    name: string,
    type: Type,
    args: Value[],
    result?: string,
  ): Instruction => {
    const callee: Value = { kind: 'global', name: `__lanewise_${name}`, type: pointerType() };
    module.declarations.add(callee.name);
    return { opcode: 'call', line, debug, result, type, operands: [...args, callee], labels: [], words: ['nounwind'] };
  };
  let copies = 0;
  const usesThreadLocal = (value: Value): boolean => {
    if (value.kind === 'expression') return value.instruction.operands.some(usesThreadLocal);
    const target = resolveAlias(module, value);
    return target.kind === 'global' && module.variables.get(target.name)?.words.includes('thread_local') === true;
  };
  /** The same address in the thread's own copy. What computes it is added to `code`. */
  const ownCopy = (value: Value, user: Instruction, code: Instruction[]): Value => {
    if (!usesThreadLocal(value)) return value;
    const name = `thread's copy ${copies++}`;
    if (value.kind === 'expression') {
      const operands = value.instruction.operands.map((operand) => ownCopy(operand, user, code));
      code.push({ ...value.instruction, operands, result: name, line: user.line, debug: user.debug });
    } else {
      code.push(call(user, 'thread_local', value.type, [resolveAlias(module, value)], name));
    }
    return { kind: 'local', name, type: value.type };
  };
  /** For phis, whose operands must be ready before their blocks begin. */
  const atEntry: Instruction[] = [];
  // Clang's guards and initialisers use a variable without `llvm.threadlocal.address`, so that intrinsic is no guide.
  const withOwnCopies = (instruction: Instruction): Instruction[] => {
    const { opcode, operands } = instruction;
    const code: Instruction[] = [];
    for (const [i, operand] of operands.entries())
      operands[i] = ownCopy(operand, instruction, opcode === 'phi' ? atEntry : code);
    return [...code, instruction];
  };
  let usesStack = false;
  const rewrite = (instruction: Instruction): Instruction => {
    const { opcode, operands, words, type, result, elementType = VOID } = instruction;
    if ((opcode === 'load' || opcode === 'store') && !words.includes('atomic')) instruction.align = 1;
    const callee = calleeName(instruction);
    if (callee?.startsWith('llvm.stacksave')) return call(instruction, 'stack_save', type, [], result);
    if (callee?.startsWith('llvm.stackrestore')) return call(instruction, 'stack_restore', VOID, [operands[0]]);
    if (opcode !== 'alloca') return instruction;
    const [count = number(1)] = operands;
    const size = layout.size(elementType);
    if (count.kind === 'bits' && Number(count.bits) * size <= MAX_PRIVATE_BYTES) return instruction;
    usesStack = true;
    const name = new DebugInfo(module).variableName(fn.debugVariables.get(result ?? '')) ?? 'an array on the stack';
    return call(instruction, 'stack_allocate', type, [count, number(size), stringConstant(module, name)], result);
  };
  for (const { instructions } of fn.blocks)
    instructions.splice(0, Infinity, ...instructions.map(rewrite).flatMap(withOwnCopies));
  const [entry] = fn.blocks;
  entry.instructions.unshift(...atEntry);
  if (!usesStack) return;
  entry.instructions.unshift(call(entry.instructions[0], 'stack_save', MARK.type, [], 'stack mark'));
  fn.onThrow = call(entry.instructions[0], 'stack_restore', VOID, [MARK]);
  for (const { instructions } of fn.blocks) {
    const last = instructions[instructions.length - 1];
    if (last.opcode === 'ret') instructions.splice(-1, 0, call(last, 'stack_restore', VOID, [MARK]));
  }
}

function stringConstant({ variables }: Module, text: string): Value {
  const bytes = new TextEncoder().encode(`${text}\0`);
  const type: Type = { kind: 'array', length: bytes.length, element: integerType(8) };
  const name = `name of ${text}`;
  const initializer: Value = { kind: 'string', bytes, type };
  variables.set(name, {
    name,
    line: 0,
    words: ['private'],
    attachments: new Map(),
    type,
    addressSpace: 0,
    initializer,
  });
  return { kind: 'global', name, type: pointerType() };
}
