import type { AtomicOperation, BodyInstruction, Terminator } from '../../isa/instructions.ts';
import { instructionsOf } from '../../isa/program.ts';
import type { Routine } from '../../sim/index.ts';
import { firstLanes } from '../../support/masks.ts';
import type { SourceLocation } from '../../support/source.ts';

/** What a kernel, with all that it calls, may do. */
export interface KernelTraits {
  /** It has flags, bare barriers, barriers for part of a block or syncs for part of a warp. */
  readonly ordersSelectively: boolean;
  readonly hasConditionalAtomic: boolean;
}

/** These look at the word again before they change it, so an earlier look that was stale does no harm. */
export const isConditional = (operation: AtomicOperation): boolean => /^cas$|min$|max$/.test(operation);

const known = new WeakMap<Routine, KernelTraits>();

/** @param isIgnored picks out the code of a runtime that orders nothing for the kernel. */
export function traitsOf(kernel: Routine, isIgnored: (location: SourceLocation) => boolean): KernelTraits {
  let traits = known.get(kernel);
  if (!traits) {
    const instructions = reachableFrom(kernel);
    const has = (test: (instruction: BodyInstruction | Terminator) => boolean): boolean =>
      instructions.some((instruction) => test(instruction) && !isIgnored(instruction.location));
    traits = {
      ordersSelectively: has((instruction) => isSelective(instruction, kernel.lanes)),
      hasConditionalAtomic: has((instruction) => instruction.kind === 'atomic' && isConditional(instruction.operation)),
    };
    known.set(kernel, traits);
  }
  return traits;
}

function isSelective(instruction: BodyInstruction | Terminator, lanes: number): boolean {
  if (instruction.kind === 'mbarrier' || instruction.kind === 'pipeline') return true;
  if ('atomic' in instruction) return instruction.atomic !== undefined && instruction.atomic.ordering !== 'relaxed';
  if (instruction.kind === 'barrier')
    return instruction.bare || instruction.threads.kind === 'register' || instruction.threads.bits !== 0n;
  if (instruction.kind !== 'lanes' || instruction.operation !== 'sync') return false;
  return instruction.mask.kind === 'register' || (~instruction.mask.bits & firstLanes(lanes)) !== 0n;
}

/** A function whose address is taken counts as called. */
function reachableFrom({ fn, image }: Routine): (BodyInstruction | Terminator)[] {
  const byName = new Map(image.program.functions.map((other) => [other.name, other]));
  const tables = new Map(image.program.variables.map(({ name, relocations = [] }) => [name, relocations]));
  const reached = new Set([fn.name]);
  const all: (BodyInstruction | Terminator)[] = [];
  for (const name of reached) {
    for (const { symbol } of tables.get(name) ?? []) reached.add(symbol);
    for (const instruction of byName.get(name)?.blocks.flatMap(instructionsOf) ?? []) {
      all.push(instruction);
      if (instruction.kind === 'symbol') reached.add(instruction.name);
      if (instruction.kind === 'call' && typeof instruction.callee === 'string') reached.add(instruction.callee);
    }
  }
  return all;
}
