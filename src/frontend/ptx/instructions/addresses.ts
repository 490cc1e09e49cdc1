import type { FoldingBuilder } from '../../../isa/folding-builder.ts';
import { type Addressed, addressWidth, type Scope, type Space } from '../../../isa/instructions.ts';
import { int32, type Operand } from '../../../isa/operands.ts';
import type { Lowerings, PtxInstruction } from '../instruction.ts';
import { refuse } from '../refusal.ts';
import type { PtxOperand } from '../syntax/tree.ts';
import { B64, PREDICATE } from '../types.ts';

// An address says for itself whether it is in another block of the cluster.
export const SHARED = { shared: 'shared', 'shared::cta': 'shared', 'shared::cluster': 'shared' } as const;
export const SCOPES: Readonly<Record<string, Scope>> = {
  cta: 'block',
  cluster: 'cluster',
  gpu: 'device',
  sys: 'system',
};
export const SPACES: Readonly<Record<string, Space>> = {
  ...SHARED,
  global: 'global',
  local: 'private',
  const: 'constant',
};
export const PARAMETER_SPACES = ['param', 'param::entry', 'param::func'];

const CACHE_HINT = /^(c[agsv]|lu|w[bt]|nc|L[12]::\w+)$/;

export type AccessPlace = Omit<Addressed, 'size'>;

/** Uses up the modifiers that only steer caches. `.L2::cache_hint` brings a last operand with it. */
export function skipCacheHints(ptx: PtxInstruction): void {
  if (ptx.flag('L2::cache_hint')) ptx.argument(ptx.syntax.args.length - 1);
  while (ptx.take((modifier) => CACHE_HINT.test(modifier)));
}

/** What stands between the brackets. */
export function addressIn(ptx: PtxInstruction, index: number): PtxOperand {
  const argument = ptx.argument(index);
  return argument.kind === 'address' && argument.items.length === 1 ? argument.items[0] : refuse('expects an address');
}

export function toGeneric(code: FoldingBuilder, address: Operand, space: Space): Operand {
  return space === 'shared' || space === 'private' ? code.apply(`cast.generic.${space}`, address) : address;
}

/** A generic access to a named variable goes straight to that variable's space. */
export function placeOf(ptx: PtxInstruction, index: number, stated: Space = 'generic'): AccessPlace {
  const base = addressIn(ptx, index);
  const binding = ptx.binding(base);
  const space = binding?.kind === 'memory' ? binding.space : stated;
  if (stated !== 'generic' && space !== stated) refuse(`names a variable that is in ${space} memory`);
  const address = ptx.pointer(base, addressWidth(space));
  const offset = base.kind === 'name' ? base.offset : 0n;
  if (offset === BigInt.asIntN(31, offset)) return { space, address, offset: Number(offset) };
  return { space, address: ptx.code.op('add.i', address, offset), offset: 0 };
}

/**
 * For an instruction that needs more alignment than the accesses that it is lowered to. Only a place that lacks it is
 * accessed here, so that it faults as any other `misaligned` access does.
 */
export function checkAlignment({ code }: PtxInstruction, place: AccessPlace, align: number, writes: boolean): void {
  const misalignment = code.op('and.i', code.op('add.i', code.resize(place.address, 32), place.offset), align - 1);
  if (misalignment.kind === 'immediate' && misalignment.bits === 0n) return;
  const access = { ...place, size: 4, align } as const;
  const words = Array.from({ length: Math.min(align, 16) / 4 });
  code.when(misalignment, true, () => {
    if (writes) code.emit({ kind: 'store', values: words.map(() => int32(0)), ...access });
    else code.emit({ kind: 'load', dests: words.map(() => code.register(32)), ...access });
    code.terminate({ kind: 'trap', message: `an address is not a multiple of ${align}` });
  });
}

/** An operand that must point into shared memory. If the instruction names no state space, it is a generic address. */
export function sharedAddress(ptx: PtxInstruction, index: number, isStated = true): Operand {
  const { code } = ptx;
  const { space, address, offset } = placeOf(ptx, index, isStated ? 'shared' : 'generic');
  const whole = code.op('add.i', address, offset);
  return space === 'shared' ? whole : code.apply('cast.shared.generic', toGeneric(code, whole, space));
}

function statedSpace(ptx: PtxInstruction): Space {
  return ptx.choice(PARAMETER_SPACES) ? ptx.frame.parameterSpace : ptx.oneOf(SPACES);
}

export const ADDRESS_CONVERSIONS: Lowerings = {
  cvta(ptx) {
    const { code } = ptx;
    const [fromGeneric, space] = [ptx.flag('to'), statedSpace(ptx)];
    const type = ptx.type(fromGeneric ? /^u(32|64)$/ : /^u64$/);
    const source = ptx.argument(1);
    const pointer = ptx.pointer(source, fromGeneric ? 64 : addressWidth(space));
    const address = code.op('add.i', pointer, source.kind === 'name' ? source.offset : 0);
    if (!fromGeneric) return ptx.result(type, toGeneric(code, address, space));
    const narrow = space === 'shared' || space === 'private' ? code.apply(`cast.${space}.generic`, address) : address;
    ptx.result(type, code.resize(narrow, type.width));
  },
  isspacep(ptx) {
    const [space, address] = [ptx.oneOf(SPACES), ptx.source(1, B64)];
    if (space === 'constant' || space === 'generic') refuse('is not supported: constant memory is part of global here');
    ptx.result(PREDICATE, ptx.code.apply(`is.${space}`, address));
  },
};
