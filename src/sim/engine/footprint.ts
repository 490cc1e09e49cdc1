/*
 * Which global memory a kernel may access, in terms of its arguments. Every access is checked against the pointer
 * that it was derived from (isa/analysis/provenance.ts), so a launch that goes outside its footprint faults.
 */
import type { Instruction } from '../../isa/analysis/layout.ts';
import { definedBy } from '../../isa/analysis/liveness.ts';
import { effectsOf } from '../../isa/effects.ts';
import type { InstructionOf, Space } from '../../isa/instructions.ts';
import type { Operand, Register } from '../../isa/operands.ts';
import type { Routine } from './routine.ts';

/** Where a pointer comes from. A `field` is a word of a structure that is passed by value: any word, if it has no offset. */
export type PointerSource =
  | { readonly kind: 'address'; readonly address: bigint }
  | { readonly kind: 'parameter'; readonly index: number }
  | { readonly kind: 'field'; readonly index: number; readonly offset: number | undefined };

/** Missing if some access may go anywhere. */
export type Sources = readonly PointerSource[] | undefined;

/** `others` are all accesses but atomic updates whose scope holds the device and whose result is not used. */
export type Selection = 'all' | 'writes' | 'others';

const known: Record<Selection, WeakMap<Routine, Sources>> = {
  all: new WeakMap(),
  writes: new WeakMap(),
  others: new WeakMap(),
};

export function targetsOf(routine: Routine, selection: Selection): Sources {
  const cache = known[selection];
  if (!cache.has(routine)) {
    // A recursive call finds this.
    cache.set(routine, undefined);
    const parts: Sources[] = [];
    for (const [pc, instruction] of routine.code.entries()) {
      const part = targetsAt(routine, instruction, pc, selection);
      if (!part) return undefined;
      parts.push(part);
    }
    cache.set(routine, union(parts));
  }
  return cache.get(routine);
}

function targetsAt(routine: Routine, instruction: Instruction, pc: number, selection: Selection): Sources {
  const through = (space: Space, pointer: Operand): Sources =>
    space === 'shared' || space === 'private' ? [] : sourcesOf(routine, pointer, pc);
  const read = (space: Space, pointer: Operand): Sources => (selection === 'writes' ? [] : through(space, pointer));
  switch (instruction.kind) {
    case 'load':
      return read(instruction.space, instruction.address);
    case 'atomic': {
      const { atomic, space, address, dest } = instruction;
      const isPlain = (atomic.scope === 'device' || atomic.scope === 'system') && routine.lastUseOf(dest) <= pc;
      return selection === 'others' && isPlain ? [] : through(space, address);
    }
    case 'store':
    case 'fill':
      return through(instruction.space, instruction.address);
    case 'copy':
      return union([
        read(instruction.sourceSpace, instruction.source),
        through(instruction.space, instruction.address),
      ]);
    case 'call':
      return targetsOfCall(routine, instruction, pc, selection);
    case 'clock':
      return [];
    default: {
      const { reads, writes, waitsFor } = effectsOf(instruction);
      return reads || writes || waitsFor === 'runtime' ? undefined : [];
    }
  }
}

function targetsOfCall(
  routine: Routine,
  { callee, args }: InstructionOf<'call'>,
  pc: number,
  selection: Selection,
): Sources {
  if (typeof callee !== 'string' || !routine.image.program.functions.some(({ name }) => name === callee))
    return undefined;
  const inCaller = (source: PointerSource): Sources => {
    if (source.kind === 'address') return [source];
    return source.kind === 'parameter' && args[source.index] ? sourcesOf(routine, args[source.index], pc) : undefined;
  };
  const targets = targetsOf(routine.calleeAt(pc), selection);
  return targets && union(targets.map(inCaller));
}

/** None for a pointer to a local or to shared memory. */
export function sourcesOf(routine: Routine, pointer: Operand, pc: number): Sources {
  const root = routine.lastingRootOf(pointer);
  if (!root) return undefined;
  if (root.kind === 'local') return [];
  if (root.kind === 'symbol') {
    const address = routine.image.addressOf(root.name);
    return address >> 32n === 0n ? [] : [{ kind: 'address', address }];
  }
  const index = parameterIndexOf(routine, root);
  return index >= 0 ? [{ kind: 'parameter', index }] : fieldOf(routine, root, pc);
}

const parameterIndexOf = ({ fn }: Routine, { id }: Register): number =>
  fn.parameters.findIndex((parameter) => parameter.id === id);

function fieldOf(routine: Routine, register: Register, before: number): Sources {
  const defines = (instruction: Instruction): boolean => definedBy(instruction).some(({ id }) => id === register.id);
  const load = routine.code.find((instruction, pc) => pc < before && defines(instruction));
  if (load?.kind !== 'load' || load.size !== 8) return undefined;
  const structure = routine.lastingRootOf(load.address);
  if (structure?.kind !== 'register') return undefined;
  const index = parameterIndexOf(routine, structure);
  if (routine.fn.kernel?.parameters[index]?.type !== 'aggregate') return undefined;
  const isExact = load.address.kind === 'register' && load.address.id === structure.id;
  const offset = load.offset + 8 * load.dests.findIndex(({ id }) => id === register.id);
  return [{ kind: 'field', index, offset: isExact ? offset : undefined }];
}

function union(lists: readonly Sources[]): Sources {
  if (lists.includes(undefined)) return undefined;
  const all = (lists as PointerSource[][]).flat();
  return [...new Map(all.map((source) => [Object.values(source).join(), source])).values()];
}
