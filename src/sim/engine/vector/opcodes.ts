import { OPCODES, type Opcode, type ValueType, widthOf } from '../../../isa/opcodes.ts';
import { FOREIGN_ADDRESS, FUNCTION_WINDOW, PRIVATE_WINDOW, SHARED_WINDOW } from '../../memory/addresses.ts';
import { type Code, i32, i64, op, select, shuffleWords } from '../wasm.ts';
import { mnemonic } from '../wasm-opcodes.ts';
import { demote, joinHalves, promote, splitHalves } from './doubles.ts';
import { widenMask } from './lane-loop.ts';
import { libraryLowering } from './library.ts';
import {
  highWords,
  lowWords,
  type OpcodeLowering,
  perLane,
  perVector,
  reshape,
  scalarType,
  shapeOf,
  signBit,
  simd,
  splat32,
  splat64,
  truthOf,
  type VectorEmitter,
  type VectorValue,
} from './lowering.ts';

const scalar = (name: string): OpcodeLowering => perLane((scalars) => op(mnemonic(name), ...scalars));

const predicate =
  (compute: (operands: readonly VectorValue[], emitter: VectorEmitter, opcode: Opcode) => Code): OpcodeLowering =>
  (operands, emitter, opcode) => {
    const truth = emitter.keep(compute(operands, emitter, opcode));
    return { truth, vectors: [op('i32x4.neg', truth)] };
  };

const comparison = (compare: (a: Code, b: Code) => Code): OpcodeLowering =>
  predicate((operands, emitter, opcode) => {
    const { vectors } = perVector(compare)(operands, emitter, opcode);
    return vectors.length === 1 ? vectors[0] : lowWords(vectors);
  });

const signOf = (type: ValueType): string => (type[0] === 's' || type[0] === 'u' ? `_${type[0]}` : '');

function compareVectors(name: string, type: ValueType, a: Code, b: Code): Code {
  if (type !== 'u64') return op(mnemonic(`${shapeOf(type)}.${name}${signOf(type)}`), a, b);
  return op(mnemonic(`i64x2.${name}_s`), op('v128.xor', a, signBit(type)), op('v128.xor', b, signBit(type)));
}

function extreme(name: 'min' | 'max', type: ValueType): OpcodeLowering {
  const shape = shapeOf(type);
  if (type[0] === 'f') {
    const orElse = (a: Code, b: Code): Code => op('v128.bitselect', a, b, op(`${shape}.eq`, a, a));
    return perVector((a, b) => op(mnemonic(`${shape}.${name}`), orElse(a, b), orElse(b, a)));
  }
  if (widthOf(type) === 32) return simd(`${shape}.${name}${signOf(type)}`);
  return perVector((a, b) => op('v128.bitselect', a, b, compareVectors(name === 'min' ? 'lt' : 'gt', type, a, b)));
}

function shift(name: string, type: ValueType): OpcodeLowering {
  const wide = widthOf(type) === 64;
  const eachLane = perLane(([value, count]) =>
    op(mnemonic(`${scalarType(type)}.${name}`), value, wide ? op('i64.extend_i32_u', count) : count),
  );
  return (operands, emitter, opcode) => {
    const [{ vectors }, { constant }] = operands;
    if (constant === undefined) return eachLane(operands, emitter, opcode);
    return {
      vectors: vectors.map((vector) => op(mnemonic(`${shapeOf(type)}.${name}`), vector, i32(Number(constant)))),
    };
  };
}

/** WebAssembly traps on a zero divisor and on MIN / -1, so those lanes divide by 1 and are patched. */
function divide(name: 'div' | 'rem', type: ValueType): OpcodeLowering {
  const int = scalarType(type);
  const constant = (value: number): Code => (int === 'i32' ? i32(value) : i64(BigInt(value)));
  return perLane(([a, b]) => {
    const byZero = op(mnemonic(`${int}.eqz`), b);
    const negates = type[0] === 's' ? op(`${int}.eq`, b, constant(-1)) : i32(0);
    const divisor = select(op('i32.or', byZero, negates), constant(1), b);
    const result = op(mnemonic(`${int}.${name}${signOf(type)}`), a, divisor);
    if (name === 'rem') return select(byZero, a, result);
    return select(byZero, constant(-1), select(negates, op(`${int}.sub`, constant(0), a), result));
  });
}

/** Long multiplication of 32-bit halves. A negative operand stands for itself plus 2^64, which is then taken out. */
const multiplyHigh =
  (signed: boolean): OpcodeLowering =>
  ([a, b], { keep }) => {
    const [[aLow, aHigh], [bLow, bHigh]] = [a, b].map(({ vectors }) => [
      keep(lowWords(vectors)),
      keep(highWords(vectors)),
    ]);
    const plus = (x: Code, y: Code): Code => op('i64x2.add', x, y);
    const upper = (x: Code): Code => op('i64x2.shr_u', x, i32(32));
    const ifNegative = (x: Code, y: Code): Code => op('v128.and', op('i64x2.lt_s', x, splat64(0n)), y);
    const vectors = ['low', 'high'].map((half, i) => {
      const times = (x: Code, y: Code): Code => op(mnemonic(`i64x2.extmul_${half}_u`), x, y);
      const first = keep(plus(times(aHigh, bLow), upper(times(aLow, bLow))));
      const second = plus(times(aLow, bHigh), op('v128.and', first, splat64(0xffffffffn)));
      const product = plus(plus(times(aHigh, bHigh), upper(first)), upper(second));
      const [x, y] = [a.vectors[i], b.vectors[i]];
      return signed ? op('i64x2.sub', product, plus(ifNegative(x, y), ifNegative(y, x))) : product;
    });
    return { vectors };
  };

function convert(to: ValueType, from: ValueType): OpcodeLowering {
  if (to === 'f64' && from === 'f32') return reshape(promote);
  if (to === 'f32' && from === 'f64') return reshape(demote);
  if (to === 'i32') return reshape((vectors) => [lowWords(vectors)]);
  const sign = signOf(to) || signOf(from);
  if (to === 'i64')
    return reshape(([v]) => [op(mnemonic(`i64x2.extend_low${sign}`), v), op(mnemonic(`i64x2.extend_high${sign}`), v)]);
  if (to[0] === 'f') {
    if (widthOf(from) === 64) return scalar(`${to}.convert_i64${sign}`);
    if (to === 'f32') return simd(`f32x4.convert${sign}`);
    return reshape(([vector]) => splitHalves(vector).map((half) => op(mnemonic(`f64x2.convert${sign}`), half)));
  }
  if (widthOf(to) === 64) return scalar(`i64.trunc_sat_${from}${sign}`);
  if (from === 'f32') return simd(`i32x4.trunc_sat_f32${sign}`);
  return reshape((vectors) => [
    joinHalves(vectors.map((vector) => op(mnemonic(`i32x4.trunc_sat_f64${sign}`), vector))),
  ]);
}

const signExtend = (bits: number): OpcodeLowering =>
  perVector((vector) => op('i32x4.shr_s', op('i32x4.shl', vector, i32(32 - bits)), i32(32 - bits)));

const inWindow = (vectors: readonly Code[], window: number): Code =>
  op('i32x4.eq', highWords(vectors), splat32(window));

const toGeneric = (window: number): OpcodeLowering =>
  reshape(([low], { keep }) => {
    const high = keep(op('v128.and', splat32(window), truthOf({ vectors: [low] })));
    return [shuffleWords(low, high, 0, 4, 1, 5), shuffleWords(low, high, 2, 6, 3, 7)];
  });

const fromGeneric = (window: number): OpcodeLowering =>
  reshape((vectors) => {
    const fits = op('v128.or', inWindow(vectors, window), inWindow(vectors, 0));
    return [op('v128.bitselect', lowWords(vectors), splat32(FOREIGN_ADDRESS), fits)];
  });

const BY_OPCODE: Partial<Record<Opcode, OpcodeLowering>> = {
  'mulhi.s64': multiplyHigh(true),
  'mulhi.u64': multiplyHigh(false),
  'cvt.s32.s8': signExtend(8),
  'cvt.s32.s16': signExtend(16),
  'cast.generic.shared': toGeneric(SHARED_WINDOW),
  'cast.generic.private': toGeneric(PRIVATE_WINDOW),
  'cast.shared.generic': fromGeneric(SHARED_WINDOW),
  'cast.private.generic': fromGeneric(PRIVATE_WINDOW),
  'is.shared': predicate(([{ vectors }]) => inWindow(vectors, SHARED_WINDOW)),
  'is.private': predicate(([{ vectors }]) => inWindow(vectors, PRIVATE_WINDOW)),
  'is.global': predicate(([{ vectors }]) => op('i32x4.lt_u', highWords(vectors), splat32(FUNCTION_WINDOW))),
};

/** `type` is that of the last operand, or of the value for a shift. */
function lowerFamily(name: string, type: ValueType, result: ValueType): OpcodeLowering {
  switch (name) {
    case 'mov':
      return ([value]) => value;
    case 'select':
      return ([condition, a, b]) => {
        const masks = a.vectors.length === 1 ? [truthOf(condition)] : widenMask(truthOf(condition));
        return { vectors: masks.map((mask, i) => op('v128.bitselect', a.vectors[i], b.vectors[i], mask)) };
      };
    case 'and':
    case 'or':
    case 'xor':
      return simd(`v128.${name}`);
    case 'eq':
    case 'ne':
    case 'lt':
    case 'le':
    case 'gt':
    case 'ge':
      return comparison((a, b) => compareVectors(name, type, a, b));
    case 'min':
    case 'max':
      return extreme(name, type);
    case 'div':
    case 'rem':
      return type[0] === 'f' ? simd(`${shapeOf(type)}.div`) : divide(name, type);
    case 'mulhi':
      return perVector((a, b) =>
        highWords(['low', 'high'].map((half) => op(mnemonic(`i64x2.extmul_${half}${signOf(type)}`), a, b))),
      );
    case 'shl':
    case 'shr':
      return shift(`${name}${signOf(result)}`, result);
    case 'popc':
      return scalar(`${type}.popcnt`);
    case 'clz':
    case 'ctz':
      return scalar(`${type}.${name}`);
    case 'copysign':
      return perVector((magnitude, sign) => op('v128.bitselect', sign, magnitude, signBit(type)));
    case 'rint':
      return simd(`${shapeOf(type)}.nearest`);
    case 'cvt':
      return convert(result, type);
    default:
      return simd(`${shapeOf(type)}.${name}`);
  }
}

/** The one place that gives each opcode its meaning, with library.ts for what WebAssembly lacks. */
export function lowerOpcode(opcode: Opcode, operands: readonly VectorValue[], emitter: VectorEmitter): VectorValue {
  const { result, operands: types } = OPCODES[opcode];
  const special = BY_OPCODE[opcode] ?? libraryLowering(opcode);
  return (special ?? lowerFamily(opcode.split('.')[0], types[types.length - 1], result))(operands, emitter, opcode);
}

/** Whether an opcode becomes dozens of instructions or a call, beside which the cost of a loop is nothing. */
export const isExpanded = (opcode: Opcode): boolean =>
  !opcode.startsWith('fma.') && (libraryLowering(opcode) !== undefined || /^(div|rem)\.[su]/.test(opcode));
