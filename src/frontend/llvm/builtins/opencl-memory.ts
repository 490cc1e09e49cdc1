import { immediate, int32, int64, type Operand } from '../../../isa/operands.ts';
import { elementOf, type Scalar, scalarsOf } from '../layout.ts';
import type { Address } from '../lower/context.ts';
import { Floats, HALF } from '../lower/floats.ts';
import { copy, load, store } from '../lower/memory.ts';
import { calleeName, type Type } from '../syntax/tree.ts';
import { malformed } from '../unsupported.ts';
import type { BuiltinCall, Rule } from './call.ts';
import { rounding } from './conversions.ts';
import { groupSize, linearId } from './opencl-work-items.ts';

export function indexed({ code, context }: BuiltinCall, start: Address, index: Operand, stride: number): Address {
  const base = context.base(start);
  const bytes = code.apply(`mul.i${base.width}`, code.resize(index, base.width), immediate(base.width, stride));
  return { ...start, base: code.apply(`add.i${base.width}`, base, bytes) };
}

/** The vector in memory, and where it is. Only its elements need be aligned, except in `vloada_half`. */
function vectorAt(
  call: BuiltinCall,
  type: Type,
  aligned: string,
  half: string,
): { address: Address; stored: Type; align: number } {
  const element = elementOf(half ? HALF : type);
  const stored: Type = { kind: 'vector', length: scalarsOf(type).length, element };
  const { layout } = call.context.unit;
  const stride = aligned ? layout.size(stored) : layout.storeSize(stored);
  return {
    address: indexed(call, call.address(-1), call.operand(-2), stride),
    stored,
    align: aligned ? stride : layout.size(element),
  };
}

function loadVector(call: BuiltinCall, aligned: string, half: string): readonly Scalar[] {
  const { address, stored, align } = vectorAt(call, call.type, aligned, half);
  const elements = load(call.context, address, stored, { align });
  return half ? elements.map(([value]) => [new Floats(call.code, HALF).widen(value)]) : elements;
}

function storeVector(call: BuiltinCall, aligned: string, half: string, mode: string): undefined {
  const { address, stored, align } = vectorAt(call, call.value(0).type, aligned, half);
  const narrow = ([value]: Scalar): Scalar => [
    call.floats().convert(value, new Floats(call.code, HALF), rounding(mode).suffix),
  ];
  store(call.context, address, stored, half ? call.scalars(0).map(narrow) : call.scalars(0), { align });
}

const MANGLED_SIZES = new Map(Object.entries({ c: 1, h: 1, s: 2, t: 2, Dh: 2, i: 4, j: 4, f: 4, l: 8, m: 8, d: 8 }));

/** Pointers have no element type in the IR, so the size comes from the mangled name. */
function pointeeSize(call: BuiltinCall): number {
  const [, length = '1', element] =
    /copyP(?:U3AS\d|U\dCL(?:global|local))(?:Dv(\d+)_)?(Dh|.)/.exec(calleeName(call.instruction) ?? '') ?? [];
  return (
    (MANGLED_SIZES.get(element) ?? malformed('an asynchronous copy of an unknown type')) *
    (length === '3' ? 4 : Number(length))
  );
}

/** The group's threads share the elements and copy them at once. Waiting for the event is then a barrier. */
function copyForGroup(call: BuiltinCall, strided: string): Operand {
  const { code, context } = call;
  const [target, source, count, size] = [call.address(0), call.address(1), call.operand(2), pointeeSize(call)];
  const stride = strided ? call.operand(3) : int64(1);
  const step = code.resize(groupSize(code), 64);
  const [body, done] = [code.newBlock(), code.newBlock()];
  const first = linearId(code, 'local');
  code.terminate({ kind: 'branch', condition: code.apply('lt.u64', first, count), ifTrue: body, ifFalse: done });
  code.enter(body);
  code.loop([first], ([index]) => {
    const at = (start: Address): Address =>
      indexed(call, start, start.space === 'shared' ? index : code.apply('mul.i64', index, stride), size);
    copy(context, at(target), at(source), int64(size));
    const next = code.apply('add.i64', index, step);
    return { next: [next], again: code.apply('lt.u64', next, count) };
  });
  code.terminate({ kind: 'jump', target: done });
  code.enter(done);
  return int32(0);
}

export const MEMORY_RULES: readonly Rule[] = [
  [/^vload(a?)(_half)?\d*$/, loadVector],
  [/^vstore(a?)(_half)?\d*(?:_(rt[ezpn]))?$/, storeVector],
  [/^async_work_group_(strided_)?copy$/, copyForGroup],
  [/^prefetch$/, () => undefined],
];
