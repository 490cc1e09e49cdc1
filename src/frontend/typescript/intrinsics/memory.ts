import type { AtomicOperation } from '../../../isa/instructions.ts';
import type { Variable } from '../../../isa/program.ts';
import { asNumberType, convert, fromZeroExtended, toZeroExtended } from '../convert.ts';
import { accessTo, addressOf, element, load, store, write } from '../places.ts';
import { BOOLEAN, type DeviceType, layoutOf, pointerTo, registerWidth, U8, U32, U64, VOID } from '../types.ts';
import { constantOf, type DeviceValue, literal, type MemoryPlace, type Reference, scalar } from '../values.ts';
import type { Intrinsic, IntrinsicCall, Intrinsics } from './call.ts';

type Storage = Variable['space'] | 'private';

function allocate(call: IntrinsicCall, space: Storage, type: DeviceType, initial?: DeviceValue): Reference {
  const { context, code, node } = call;
  const name = context.declaring ?? 'variable';
  if (space === 'shared' && initial) throw call.error('cannot have an initial value', 'Assign it in a kernel.');
  if (space !== 'private') return { kind: 'static', name, type, space, node, scope: context.scope, initial };
  const { size, align } = layoutOf(type, code.location);
  const index = code.local({ name, size, align });
  const address = code.define(32, (dest) => ({ kind: 'local', dest, index }));
  const place: MemoryPlace = { kind: 'memory', type, space, address, offset: 0 };
  if (initial?.kind !== 'list') {
    if (initial) write(context, place, initial);
    return place;
  }
  for (const [i, item] of initial.items.entries()) write(context, element(context, place, literal(BigInt(i))), item);
  return place;
}

const variable =
  (space: Storage): Intrinsic =>
  (call) =>
    allocate(call, space, call.type(), call.optional());

const array =
  (space: Storage): Intrinsic =>
  (call) => {
    const contents = call.value();
    const initial = contents.kind === 'list' ? contents : undefined;
    const length = initial?.items.length ?? Number(constantOf(contents));
    if (!Number.isInteger(length) || length <= 0) throw call.error('needs a constant length above 0, or a list');
    return allocate(call, space, { kind: 'array', of: call.type(), length }, initial);
  };

/** The operation for each family of numbers. Pointers and booleans count as unsigned. */
const atomic =
  (unsigned: AtomicOperation, signed = unsigned, float?: AtomicOperation): Intrinsic =>
  (call) => {
    const { context, code } = call;
    const { type, ...access } = accessTo(context, call.place());
    const { family, name } = asNumberType(type);
    const operation = { unsigned, boolean: unsigned, signed, float }[family];
    if (!operation) throw call.error(`does not work on ${name}`, 'Use an integer.');
    const values = operation === 'cas' ? [call.value(), call.value()] : [call.value()];
    const args = values.map((value) => toZeroExtended(code, convert(context, value, type)));
    const dest = code.register(registerWidth(type));
    code.emit({ kind: 'atomic', operation, dest, args, atomic: call.atomicity(), ...access });
    return fromZeroExtended(code, type, dest);
  };

const isIn =
  (space: 'shared' | 'private' | 'global'): Intrinsic =>
  (call) =>
    scalar(BOOLEAN, call.code.apply(`is.${space}`, call.operand(pointerTo(VOID))));

export const MEMORY: Intrinsics = {
  sharedVariable: variable('shared'),
  globalVariable: variable('global'),
  constantVariable: variable('constant'),
  privateVariable: variable('private'),
  sharedArray: array('shared'),
  globalArray: array('global'),
  constantArray: array('constant'),
  privateArray: array('private'),
  dynamicSharedArray: (call) => {
    const { node, context } = call;
    const type: DeviceType = { kind: 'array', of: call.type(), length: 0 };
    return { kind: 'static', name: 'dynamic', type, space: 'shared', node, scope: context.scope, dynamic: true };
  },
  cString: (call) => convert(call.context, call.value(), pointerTo(U8, 'constant')),

  addressOf: (call) => addressOf(call.context, call.place()),
  sizeOf: (call) => {
    const type = call.typeArguments.length > 0 ? call.type() : call.scalar().type;
    return literal(BigInt(layoutOf(type, call.code.location).size));
  },
  isShared: isIn('shared'),
  isPrivate: isIn('private'),
  isGlobal: isIn('global'),

  copyBytes: (call) => {
    const [to, from, length] = [call.pointer(), call.pointer(), call.operand(U64)];
    const source = { sourceSpace: from.type.space, source: from.operand };
    call.code.emit({ kind: 'copy', space: to.type.space, address: to.operand, ...source, length });
  },
  fillBytes: (call) => {
    const { type, operand: address } = call.pointer();
    call.code.emit({ kind: 'fill', space: type.space, address, value: call.operand(U32), length: call.operand(U64) });
  },

  volatileLoad: (call) => load(call.context, call.place(), { volatile: true }),
  volatileStore: (call) => store(call.context, call.place(), call.value(), { volatile: true }),
  atomicLoad: (call) => load(call.context, call.place(), { atomic: call.atomicity() }),
  atomicStore: (call) => store(call.context, call.place(), call.value(), { atomic: call.atomicity() }),
  atomicExchange: atomic('exchange', 'exchange', 'exchange'),
  atomicCompareExchange: atomic('cas', 'cas', 'cas'),
  atomicAdd: atomic('add', 'add', 'fadd'),
  atomicSub: atomic('sub', 'sub', 'fsub'),
  atomicMin: atomic('umin', 'smin', 'fmin'),
  atomicMax: atomic('umax', 'smax', 'fmax'),
  atomicAnd: atomic('and'),
  atomicNand: atomic('nand'),
  atomicOr: atomic('or'),
  atomicXor: atomic('xor'),
  atomicInc: atomic('inc'),
  atomicDec: atomic('dec'),
  fence: (call) => {
    call.code.emit({ kind: 'fence', atomic: call.atomicity('seq_cst') });
  },
};
