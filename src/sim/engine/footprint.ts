/*
 * Which global memory a kernel may read and write, in terms of its arguments. Every access is checked against the pointer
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

/** Either list is missing if some access may go anywhere. */
export interface Footprint {
  readonly reads: readonly PointerSource[] | undefined;
  readonly writes: readonly PointerSource[] | undefined;
  /** Whether what it does follows from its arguments and from memory alone: it has no clock and no native function. */
  readonly isSelfContained: boolean;
}

type Sources = readonly PointerSource[] | undefined;

const ANYTHING: Footprint = { reads: undefined, writes: undefined, isSelfContained: false };
const NOTHING: Footprint = { reads: [], writes: [], isSelfContained: true };

const known = new WeakMap<Routine, Footprint>();

export function footprintOfCode(routine: Routine): Footprint {
  let footprint = known.get(routine);
  if (!footprint) {
    // A recursive call finds this.
    known.set(routine, ANYTHING);
    const parts: Footprint[] = [];
    for (const [pc, instruction] of routine.code.entries()) {
      // Nothing is learnt from the rest, whose callees would have to be laid out.
      if (parts.at(-1)?.isSelfContained !== false || parts.at(-1)?.writes)
        parts.push(footprintAt(routine, instruction, pc));
    }
    footprint = {
      reads: union(parts.map(({ reads }) => reads)),
      writes: union(parts.map(({ writes }) => writes)),
      isSelfContained: parts.every(({ isSelfContained }) => isSelfContained),
    };
    known.set(routine, footprint);
  }
  return footprint;
}

function footprintAt(routine: Routine, instruction: Instruction, pc: number): Footprint {
  const through = (space: Space, pointer: Operand): Sources =>
    space === 'shared' || space === 'private' ? [] : sourcesOf(routine, pointer, pc);
  switch (instruction.kind) {
    case 'load':
      return { ...NOTHING, reads: through(instruction.space, instruction.address) };
    case 'store':
    case 'atomic':
    case 'fill':
      return { ...NOTHING, writes: through(instruction.space, instruction.address) };
    case 'copy':
      return {
        ...NOTHING,
        reads: through(instruction.sourceSpace, instruction.source),
        writes: through(instruction.space, instruction.address),
      };
    case 'call':
      return footprintOfCall(routine, instruction, pc);
    case 'clock':
      return { ...NOTHING, isSelfContained: false };
    default: {
      const { reads, writes, waitsFor } = effectsOf(instruction);
      return reads || writes || waitsFor === 'runtime' ? ANYTHING : NOTHING;
    }
  }
}

function footprintOfCall(routine: Routine, { callee, args }: InstructionOf<'call'>, pc: number): Footprint {
  if (typeof callee !== 'string' || !routine.image.program.functions.some(({ name }) => name === callee))
    return ANYTHING;
  const { reads, writes, isSelfContained } = footprintOfCode(routine.calleeAt(pc));
  const inCaller = (source: PointerSource): Sources => {
    if (source.kind === 'address') return [source];
    return source.kind === 'parameter' && args[source.index] ? sourcesOf(routine, args[source.index], pc) : undefined;
  };
  return { reads: reads && union(reads.map(inCaller)), writes: writes && union(writes.map(inCaller)), isSelfContained };
}

/** None for a pointer to a local or to shared memory. */
function sourcesOf(routine: Routine, pointer: Operand, pc: number): Sources {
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
