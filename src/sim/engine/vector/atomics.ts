import type { AtomicOperation, InstructionOf } from '../../../isa/instructions.ts';
import type { Operand } from '../../../isa/operands.ts';
import { CONTROL, readControl } from '../control.ts';
import type { Routine } from '../routine.ts';
import {
  access,
  type Code,
  compareExchange,
  type FunctionScope,
  i32,
  i64,
  loadBytes,
  op,
  select,
  storeBytes,
  type WasmFunctionType,
} from '../wasm.ts';
import { mnemonic } from '../wasm-opcodes.ts';
import { flushSubnormal } from './lowering.ts';

/** (frame). It acts on the lanes of CONTROL.mask, whose addresses have been translated. */
export const ATOMIC_TYPE: WasmFunctionType = { parameters: ['i32'] };

/** The new value. The old one and the operands are zero-extended, and the store truncates. */
export function updated(
  operation: AtomicOperation,
  size: number,
  old: Code,
  [operand, replacement]: readonly Code[],
): Code {
  const [int, float] = size === 8 ? (['i64', 'f64'] as const) : (['i32', 'f32'] as const);
  const on = (name: string, ...operands: Code[]): Code => op(mnemonic(`${int}.${name}`), ...operands);
  const constant = (value: number): Code => (size === 8 ? i64(BigInt(value)) : i32(value));
  const signed = (value: Code): Code => (size < 4 ? on('shl', value, i32(32 - 8 * size)) : value);
  const asFloat = (bits: Code): Code => op(`${float}.reinterpret`, bits);
  const numberOr = (a: Code, b: Code): Code => select(op(`${float}.eq`, asFloat(a), asFloat(a)), a, b);
  const onFloats = (a: Code, b: Code): Code =>
    on('reinterpret', op(mnemonic(`${float}.${operation.slice(1)}`), asFloat(a), asFloat(b)));
  switch (operation) {
    case 'exchange':
      return operand;
    case 'cas':
      return select(on('eq', old, operand), replacement, old);
    case 'nand':
      return on('xor', on('and', old, operand), constant(-1));
    case 'smin':
    case 'smax':
      return select(on(operation === 'smin' ? 'lt_s' : 'gt_s', signed(old), signed(operand)), old, operand);
    case 'umin':
    case 'umax':
      return select(on(operation === 'umin' ? 'lt_u' : 'gt_u', old, operand), old, operand);
    case 'inc':
      return select(on('ge_u', old, operand), constant(0), on('add', old, constant(1)));
    case 'dec':
      return select(op('i32.or', on('eqz', old), on('gt_u', old, operand)), operand, on('sub', old, constant(1)));
    case 'fadd':
    case 'fsub':
      return onFloats(old, operand);
    case 'fmin':
    case 'fmax':
      return onFloats(numberOr(old, operand), numberOr(operand, old));
    default:
      return on(operation, old, operand);
  }
}

/** One lane after another, upwards from CONTROL.firstLane and round. In shared memory it is atomic to real threads too. */
export function emitAtomic(
  scope: FunctionScope,
  { operation, size, dest, args, space, flushes }: InstructionOf<'atomic'>,
  routine: Routine,
  sharedMemory: boolean,
): Code {
  const type = size === 8 ? 'i64' : 'i32';
  const [frame] = scope.parameters;
  const [rest, first] = [scope.local('i64'), scope.local('i64')];
  const [lane, address, slots] = [scope.local('i32'), scope.local('i32'), scope.local('i32')];
  const old = scope.local(type);
  const load = (offset: number, at: Code): Code => loadBytes(size, offset, at);
  const read = (operand: Operand): Code => {
    if (operand.kind === 'register') return load(routine.rowOf(operand), slots.get);
    return size === 8 ? i64(operand.bits) : i32(Number(BigInt.asUintN(8 * size, operand.bits)));
  };
  // NVIDIA's devices flush in their L2 cache, and not in shared memory.
  const flushed = flushes && size === 4 && space !== 'shared' ? flushSubnormal : (bits: Code): Code => bits;
  const value = flushed(updated(operation, size, flushed(old.get), args.map(read).map(flushed)));
  const update = (): Code =>
    scope.loop((retry) => [
      old.set(load(0, address.get)),
      sharedMemory
        ? scope.brIf(retry, op(`${type}.ne`, compareExchange(size, address.get, old.get, value), old.get))
        : storeBytes(size, 0, address.get, value),
    ]);
  return [
    first.set(op('i64.extend_i32_u', readControl(CONTROL.firstLane))),
    rest.set(op('i64.rotr', readControl(CONTROL.mask, 'i64'), first.get)),
    scope.loop((again) => [
      lane.set(op('i32.and', op('i32.wrap_i64', op('i64.add', op('i64.ctz', rest.get), first.get)), i32(63))),
      address.set(access('i32.load', CONTROL.addresses, op('i32.shl', lane.get, i32(2)))),
      slots.set(op('i32.add', frame.get, op('i32.shl', lane.get, i32(size === 8 ? 3 : 2)))),
      update(),
      access(`${type}.store`, routine.rowOf(dest), slots.get, old.get),
      rest.set(op('i64.and', rest.get, op('i64.sub', rest.get, i64(1n)))),
      scope.brIf(again, op('i64.ne', rest.get, i64(0n))),
    ]),
  ];
}
