/*
 * The opcodes on scalars. They mean what ../vector/opcodes.ts says they do on lanes, and a test holds the two together.
 */
import { OPCODES, type Opcode, type ValueType, widthOf } from '../../../isa/opcodes.ts';
import { FOREIGN_ADDRESS, FUNCTION_WINDOW } from '../../memory/addresses.ts';
import { floatToHalf, halfToFloat, type Words } from '../halves.ts';
import { mathOpcodeOf } from '../math/index.ts';
import { type Code, call, i32, i64, type ModuleBuilder, op, select, type WasmType } from '../wasm.ts';
import { mnemonic } from '../wasm-opcodes.ts';
import { defineEstimated, hasEstimator } from './elementary.ts';

export const typeOf = (type: ValueType): WasmType => `${type[0] === 'f' ? 'f' : 'i'}${widthOf(type)}`;

/** The same bits under another type of the same width. */
export const reinterpret = (value: Code, from: WasmType, to: WasmType): Code =>
  from === to ? value : op(mnemonic(`${to}.reinterpret`), value);

const signOf = (type: ValueType): string => (type[0] === 's' || type[0] === 'u' ? `_${type[0]}` : '');
const on = (type: ValueType, name: string, ...operands: Code[]): Code =>
  op(mnemonic(`${typeOf(type)}.${name}`), ...operands);
const integer = (type: ValueType, value: number): Code => (widthOf(type) === 32 ? i32(value) : i64(BigInt(value)));
const highWord = (value: Code): Code => op('i32.wrap_i64', op('i64.shr_u', value, i64(32n)));

/** WebAssembly traps on a zero divisor and on MIN / -1, so those divide by 1 and are patched. */
function divide(name: string, type: ValueType, a: Code, b: Code): Code {
  const byZero = on(type, 'eqz', b);
  const negates = type[0] === 's' ? on(type, 'eq', b, integer(type, -1)) : i32(0);
  const result = on(type, name + signOf(type), a, select(op('i32.or', byZero, negates), integer(type, 1), b));
  if (name === 'rem') return select(byZero, a, result);
  return select(byZero, integer(type, -1), select(negates, on(type, 'sub', integer(type, 0), a), result));
}

function multiplyHigh(type: ValueType, a: Code, b: Code): Code {
  if (widthOf(type) === 32) {
    const [x, y] = [a, b].map((value) => op(mnemonic(`i64.extend_i32${signOf(type)}`), value));
    return highWord(op('i64.mul', x, y));
  }
  const low = (x: Code): Code => op('i64.and', x, i64(0xffffffffn));
  const high = (x: Code): Code => op('i64.shr_u', x, i64(32n));
  const plus = (x: Code, y: Code): Code => op('i64.add', x, y);
  const first = plus(op('i64.mul', high(a), low(b)), high(op('i64.mul', low(a), low(b))));
  const second = plus(op('i64.mul', low(a), high(b)), low(first));
  const product = plus(plus(op('i64.mul', high(a), high(b)), high(first)), high(second));
  // A negative operand stands for itself plus 2^64, which is taken out again.
  const ifNegative = (x: Code, y: Code): Code => op('i64.and', op('i64.shr_s', x, i64(63n)), y);
  return type[0] === 's' ? op('i64.sub', product, plus(ifNegative(a, b), ifNegative(b, a))) : product;
}

function extreme(name: string, type: ValueType, a: Code, b: Code): Code {
  if (type[0] !== 'f') return select(on(type, (name === 'min' ? 'lt' : 'gt') + signOf(type), a, b), a, b);
  const orElse = (x: Code, y: Code): Code => select(on(type, 'eq', x, x), x, y);
  return on(type, name, orElse(a, b), orElse(b, a));
}

function convert(to: ValueType, from: ValueType, value: Code): Code {
  if (to[0] === 'f' && from[0] === 'f') return op(to === 'f64' ? 'f64.promote_f32' : 'f32.demote_f64', value);
  if (to[0] === 'f') return on(to, `convert_${typeOf(from)}${signOf(from)}`, value);
  if (from[0] === 'f') return on(to, `trunc_sat_${from}${signOf(to)}`, value);
  return to === 'i32' ? op('i32.wrap_i64', value) : on(to, `extend_i32${signOf(from)}`, value);
}

function reciprocalRoot(x: Code): Code {
  return op('f64.div', op('f64.convert_i32_s', i32(1)), op('f64.sqrt', x));
}

const WORDS: Words = {
  constant: i32,
  apply: (name, a, b) => op(`i32.${name}`, a, b),
  shift: (value, count) => op(count > 0 ? 'i32.shl' : 'i32.shr_u', value, i32(Math.abs(count))),
  addFloats: (a, b) => op('i32.reinterpret', op('f32.add', op('f32.reinterpret', a), op('f32.reinterpret', b))),
  ifBelow: (value, limit, then, otherwise) => select(op('i32.lt_u', value, i32(limit)), then, otherwise),
};

/** The bits of a float that is rounded to odd, so that rounding it again gives what rounding once would. */
function demoteToOdd(x: Code): Code {
  const nearest = op('f32.demote_f64', x);
  const back = op('f64.promote_f32', nearest);
  const overshot = op('f64.gt', op('f64.abs', back), op('f64.abs', x));
  return op('i32.or', op('i32.sub', op('i32.reinterpret', nearest), overshot), op('f64.ne', back, x));
}

/** The host has no shared memory, and its generic pointers to locals are global ones. `cast.generic.private` needs a frame. */
const BY_OPCODE: Partial<Record<Opcode, (value: Code) => Code>> = {
  'cvt.s32.s8': (value) => op('i32.extend8_s', value),
  'cvt.s32.s16': (value) => op('i32.extend16_s', value),
  'cvt.f32.f16': (value) => op('f32.reinterpret', halfToFloat(WORDS, value)),
  'cvt.f16.f32': (value) => floatToHalf(WORDS, op('i32.reinterpret', value)),
  'cvt.f16.f64': (value) => floatToHalf(WORDS, demoteToOdd(value)),
  'rsqrt.f64': reciprocalRoot,
  'rsqrt.f32': (value) => op('f32.demote_f64', reciprocalRoot(op('f64.promote_f32', value))),
  'cast.generic.shared': () => i64(0n),
  'cast.shared.generic': () => i32(FOREIGN_ADDRESS),
  'cast.private.generic': () => i32(FOREIGN_ADDRESS),
  'is.shared': () => i32(0),
  'is.private': () => i32(0),
  'is.global': (value) => op('i32.lt_u', highWord(value), i32(FUNCTION_WINDOW)),
};

/** The import that an opcode is computed by, if any. */
const importOf = (opcode: Opcode): Opcode | undefined =>
  opcode === 'fma.f32' ? opcode : opcode in BY_OPCODE ? undefined : mathOpcodeOf(opcode);

/** Declares the functions that some opcodes need, and gives their indices. Nothing may be imported afterwards. */
export function importMath(module: ModuleBuilder, opcodes: readonly Opcode[]): ReadonlyMap<Opcode, number> {
  const needed = new Set([...new Set(opcodes)].flatMap((opcode) => importOf(opcode) ?? []));
  const functions = new Map(
    [...needed].map((name) => {
      const { operands, result } = OPCODES[name];
      return [name, module.import(name, { parameters: operands.map(typeOf), result: typeOf(result) })];
    }),
  );
  for (const opcode of new Set(opcodes.filter(hasEstimator)))
    functions.set(opcode, defineEstimated(module, opcode, functions.get(importOf(opcode) as Opcode) as number));
  return functions;
}

/** @param args have the types of the opcode's signature, and are cheap to repeat. */
export function lowerScalar(opcode: Opcode, args: readonly Code[], imports: ReadonlyMap<Opcode, number>): Code {
  const { result, operands } = OPCODES[opcode];
  const [a, b, c] = args;
  const special = BY_OPCODE[opcode];
  if (special) return special(a);
  const imported = importOf(opcode);
  if (imports.has(opcode)) return call(imports.get(opcode) as number, ...args);
  if (imported) {
    const widened = args.map((value, i) => (operands[i] === 'f32' ? op('f64.promote_f32', value) : value));
    return op('f32.demote_f64', call(imports.get(imported) as number, ...widened));
  }
  const name = opcode.slice(0, opcode.indexOf('.'));
  const type = operands[0];
  switch (name) {
    case 'mov':
      return a;
    case 'select':
      return select(a, b, c);
    case 'lt':
    case 'le':
    case 'gt':
    case 'ge':
      return on(type, name + signOf(type), a, b);
    case 'min':
    case 'max':
      return extreme(name, type, a, b);
    case 'div':
    case 'rem':
      return type[0] === 'f' ? on(type, name, a, b) : divide(name, type, a, b);
    case 'mulhi':
      return multiplyHigh(type, a, b);
    case 'abs':
      if (type[0] === 'f') return on(type, name, a);
      return select(on(type, 'lt_s', a, integer(type, 0)), on(type, 'sub', integer(type, 0), a), a);
    case 'shl':
    case 'shr':
      return on(type, name + signOf(type), a, widthOf(type) === 64 ? op('i64.extend_i32_u', b) : b);
    case 'popc':
      return on(type, 'popcnt', a);
    case 'rint':
      return on(type, 'nearest', a);
    case 'cvt':
      return convert(result, type, a);
    default:
      return on(type, name, ...args);
  }
}
