/*
 * Finds the pointers among a kernel's arguments that it only accesses memory through. The high half of an address names the
 * allocation and the low half is the offset (../../memory/addresses.ts). So the kernel does the same with any other allocation
 * if that high half reaches nothing but addresses. It may test alignment, and compare pointers that have one root.
 */
import type { Instruction } from '../../../isa/analysis/layout.ts';
import { usedBy } from '../../../isa/analysis/liveness.ts';
import type { InstructionOf } from '../../../isa/instructions.ts';
import type { Operand, Register } from '../../../isa/operands.ts';
import { parameterLayout } from '../../device/launch.ts';
import { type PointerSource, targetsOf } from '../../engine/footprint.ts';
import type { Routine } from '../../engine/routine.ts';
import { type CallGraph, callGraphOf } from './call-graph.ts';

export interface OpaquePointers {
  /** In the packed arguments. */
  readonly offsets: readonly number[];
  /** The other pointers that the kernel may access memory through. */
  readonly others: readonly PointerSource[];
}

const POINTER_BYTES = 8;
const LOW_HALF = 2n ** 32n - 1n;
const COMPARES = /^(eq|ne|lt|le|gt|ge|sub)\.[isu]64$/;

const known = new WeakMap<Routine, OpaquePointers>();

export function opaquePointersOf(kernel: Routine): OpaquePointers {
  const pointers = known.get(kernel) ?? analyse(kernel);
  known.set(kernel, pointers);
  return pointers;
}

function analyse(kernel: Routine): OpaquePointers {
  const targets = targetsOf(kernel, 'all');
  const graph = targets && callGraphOf(kernel);
  if (!graph || !kernel.fn.kernel) return { offsets: [], others: [] };
  const layout = parameterLayout(kernel.fn.kernel);
  const offsets = new Set<number>();
  const admit = (source: PointerSource): boolean => {
    if (source.kind === 'address') return false;
    const holders = holdersOf(kernel, source);
    if (!holders || escapes(graph, kernel, holders)) return false;
    offsets.add(layout.offsets[source.index] + (source.kind === 'field' ? (source.offset ?? 0) : 0));
    return true;
  };
  for (const [index, { type }] of kernel.fn.kernel.parameters.entries())
    if (type === 'pointer') admit({ kind: 'parameter', index });
  const others = targets.filter((source) => !admit(source));
  return { offsets: [...offsets], others };
}

/** The registers that a pointer arrives in, unless the kernel may also get at its bytes in another way. */
function holdersOf({ fn, code }: Routine, source: Exclude<PointerSource, { kind: 'address' }>): Register[] | undefined {
  const [register, parameter] = [fn.parameters[source.index], fn.kernel?.parameters[source.index]];
  if (!parameter || parameter.space === 'shared') return undefined;
  if (source.kind === 'parameter')
    return parameter.type !== 'aggregate' && parameter.size === POINTER_BYTES ? [register] : undefined;
  const { offset } = source;
  if (offset === undefined || offset < 0 || offset + POINTER_BYTES > parameter.size) return undefined;
  const holders: Register[] = [];
  for (const load of code.filter((instruction) => usedBy(instruction).some(({ id }) => id === register.id))) {
    if (load.kind !== 'load') return undefined;
    for (const [i, dest] of load.dests.entries()) {
      const start = load.offset + i * load.size;
      if (start === offset && load.size === POINTER_BYTES) holders.push(dest);
      else if (start < offset + POINTER_BYTES && offset < start + load.size) return undefined;
    }
  }
  return holders;
}

/** Follows the registers that may hold the pointer plus some integer, through all calls at once. */
function escapes(graph: CallGraph, kernel: Routine, holders: readonly Register[]): boolean {
  const carriers = new Map([...graph.keys()].map((routine) => [routine, new Set<number>()]));
  const carries = (routine: Routine, operand: Operand): boolean =>
    operand.kind === 'register' && carriers.get(routine)?.has(operand.id) === true;
  let hasGrown = false;
  const add = (routine: Routine, register: Register | undefined): void => {
    if (!register || carries(routine, register)) return;
    carriers.get(routine)?.add(register.id);
    hasGrown = true;
  };
  /** Says whether the instruction lets it escape. */
  const follow = (routine: Routine, instruction: Instruction, pc: number): boolean => {
    const isCarrier = (operand: Operand): boolean => carries(routine, operand);
    if (instruction.kind === 'compute') {
      const fate = fateIn(routine, instruction, isCarrier);
      if (fate === 'kept') add(routine, instruction.dest);
      return fate === 'escapes';
    }
    if (instruction.kind === 'call') {
      const callee = routine.calleeAt(pc);
      for (const [i, arg] of instruction.args.entries()) if (isCarrier(arg)) add(callee, callee.fn.parameters[i]);
    } else if (instruction.kind === 'return') {
      for (const site of graph.get(routine) ?? [])
        for (const [i, value] of instruction.values.entries())
          if (isCarrier(value)) add(site.routine, site.call.dests[i]);
    }
    return valuesOf(instruction).some(isCarrier);
  };
  for (const holder of holders) add(kernel, holder);
  // Escapes count only in the last pass, since a comparison may be met when just one of its sides is known.
  for (;;) {
    hasGrown = false;
    let hasEscaped = false;
    for (const routine of graph.keys())
      for (const [pc, instruction] of routine.code.entries())
        if (usedBy(instruction).some((used) => carries(routine, used)) && follow(routine, instruction, pc))
          hasEscaped = true;
    if (!hasGrown) return hasEscaped;
  }
}

/** The operands that are neither addresses nor handed to another routine. */
function valuesOf(instruction: Instruction): readonly Operand[] {
  switch (instruction.kind) {
    case 'load':
    case 'call':
    case 'return':
      return [];
    case 'store':
      return instruction.values;
    case 'atomic':
      return instruction.args;
    case 'copy':
      return [instruction.length];
    case 'fill':
      return [instruction.value, instruction.length];
    default:
      return usedBy(instruction);
  }
}

/** What becomes of the high half, which some operand has. */
function fateIn(
  routine: Routine,
  { opcode, args }: InstructionOf<'compute'>,
  isCarrier: (operand: Operand) => boolean,
): 'kept' | 'dropped' | 'escapes' {
  const [a, b] = args;
  if (opcode === 'mov.b64' || opcode === 'select.b64') return 'kept';
  if (opcode === 'cvt.i32.i64' || opcode.startsWith('is.')) return 'dropped';
  if (args.every(isCarrier)) {
    const root = routine.lastingRootOf(a);
    const isOneRoot = root?.kind === 'register' && isCarrier(root) && b && root === routine.lastingRootOf(b);
    return COMPARES.test(opcode) && isOneRoot ? 'dropped' : 'escapes';
  }
  if (opcode === 'add.i64' || (opcode === 'sub.i64' && isCarrier(a))) return 'kept';
  const constant = args.find((operand) => operand.kind === 'immediate')?.bits;
  if (constant === undefined) return 'escapes';
  const isNullTest = constant === 0n && (opcode === 'eq.i64' || opcode === 'ne.i64');
  const isLowMask = opcode === 'and.i64' && (constant & ~LOW_HALF) === 0n;
  return isNullTest || isLowMask ? 'dropped' : 'escapes';
}
