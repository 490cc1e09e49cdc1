import { OPCODES, type Opcode, type ValueType, widthOf } from '../../isa/opcodes.ts';
import { MATH_OPCODES } from '../math/index.ts';
import { FOREIGN_ADDRESS, FUNCTION_WINDOW, PRIVATE_WINDOW, SHARED_WINDOW } from '../memory/addresses.ts';
import { doubleFma, singleFma } from './fma.ts';
import { widenMask } from './groups.ts';
import { type Code, call, i32, i64, op, select, shuffleWords, type WasmType } from './wasm.ts';

/** A register's value in a group of four lanes: one vector if it is 32 bits wide, else two. */
export interface Value {
  readonly vectors: readonly Code[];
  /** All ones in the lanes where it is not zero, if that is at hand. */
  readonly truth?: Code;
  /** Its bits, if it is an immediate. */
  readonly constant?: bigint;
}

export interface Emitter {
  /** Evaluates `code` now and returns a way to read the result. */
  keep(code: Code, type?: WasmType): Code;
  /** Gives `usual`, unless a running lane of the group is among `exceptions`. */
  unless(exceptions: Code, usual: Value, fallback: () => Value): Value;
  /** The import that computes `opcode` for one lane. */
  mathFunction(opcode: Opcode): number;
}

/** Operands' vectors are cheap to repeat. */
type Lowering = (operands: readonly Value[], emitter: Emitter, opcode: Opcode) => Value;

export const splat32 = (value: number): Code => op('i32x4.splat', i32(value));
export const splat64 = (value: bigint): Code => op('i64x2.splat', i64(value));
export const truthOf = (value: Value): Code => value.truth ?? op('i32x4.ne', value.vectors[0], splat32(0));

export const scalarType = (type: ValueType): WasmType => `${type[0] === 'f' ? 'f' : 'i'}${widthOf(type)}`;
const shapeOf = (type: ValueType): string => `${scalarType(type)}x${128 / widthOf(type)}`;
const lowWords = ([a, b]: readonly Code[]): Code => shuffleWords(a, b, 0, 2, 4, 6);
const highWords = ([a, b]: readonly Code[]): Code => shuffleWords(a, b, 1, 3, 5, 7);
const joinHalves = ([a, b]: readonly Code[]): Code => shuffleWords(a, b, 0, 1, 4, 5);
const splitHalves = (vector: Code): Code[] => [vector, shuffleWords(vector, vector, 2, 3, 2, 3)];

/** From the operands' first vectors, and again from their second. */
const perVector =
  (compute: (...vectors: Code[]) => Code): Lowering =>
  (operands) => ({ vectors: operands[0].vectors.map((_, i) => compute(...operands.map(({ vectors }) => vectors[i]))) });

const simd = (name: string): Lowering => perVector((...vectors) => op(name, ...vectors));

const reshape =
  (compute: (vectors: readonly Code[], emitter: Emitter) => Code[]): Lowering =>
  ([{ vectors }], emitter) => ({ vectors: compute(vectors, emitter) });

/** For what SIMD lacks: one lane at a time. */
const perLane =
  (compute: (scalars: Code[], emitter: Emitter, opcode: Opcode) => Code): Lowering =>
  (operands, emitter, opcode) => {
    const signature = OPCODES[opcode];
    const lanesIn = (type: ValueType): number => 128 / widthOf(type);
    const results = [0, 1, 2, 3].map((lane) => {
      const scalars = signature.operands.map((type, i) => {
        const vector = operands[i].vectors[Math.floor(lane / lanesIn(type))];
        return emitter.keep([op(`${shapeOf(type)}.extract_lane`, vector), lane % lanesIn(type)], scalarType(type));
      });
      return compute(scalars, emitter, opcode);
    });
    const shape = shapeOf(signature.result);
    const gather = ([first, ...rest]: Code[]): Code => [
      op(`${shape}.splat`, first),
      rest.map((scalar, i) => [op(`${shape}.replace_lane`, scalar), i + 1]),
    ];
    return {
      vectors: (lanesIn(signature.result) === 4 ? [results] : [results.slice(0, 2), results.slice(2)]).map(gather),
    };
  };

const scalar = (name: string): Lowering => perLane((scalars) => op(name, ...scalars));
const callMath = perLane((scalars, emitter, opcode) => call(emitter.mathFunction(opcode), ...scalars));

const predicate =
  (compute: (operands: readonly Value[], emitter: Emitter, opcode: Opcode) => Code): Lowering =>
  (operands, emitter, opcode) => {
    const truth = emitter.keep(compute(operands, emitter, opcode));
    return { truth, vectors: [op('i32x4.neg', truth)] };
  };

const comparison = (compare: (a: Code, b: Code) => Code): Lowering =>
  predicate((operands, emitter, opcode) => {
    const { vectors } = perVector(compare)(operands, emitter, opcode);
    return vectors.length === 1 ? vectors[0] : lowWords(vectors);
  });

const signOf = (type: ValueType): string => (type[0] === 's' || type[0] === 'u' ? `_${type[0]}` : '');
const signBit = (type: ValueType): Code => (widthOf(type) === 32 ? splat32(2 ** 31) : splat64(1n << 63n));

function compareVectors(name: string, type: ValueType, a: Code, b: Code): Code {
  if (type !== 'u64') return op(`${shapeOf(type)}.${name}${signOf(type)}`, a, b);
  return op(`i64x2.${name}_s`, op('v128.xor', a, signBit(type)), op('v128.xor', b, signBit(type)));
}

function extreme(name: 'min' | 'max', type: ValueType): Lowering {
  const shape = shapeOf(type);
  if (type[0] === 'f') {
    const orElse = (a: Code, b: Code): Code => op('v128.bitselect', a, b, op(`${shape}.eq`, a, a));
    return perVector((a, b) => op(`${shape}.${name}`, orElse(a, b), orElse(b, a)));
  }
  if (widthOf(type) === 32) return simd(`${shape}.${name}${signOf(type)}`);
  return perVector((a, b) => op('v128.bitselect', a, b, compareVectors(name === 'min' ? 'lt' : 'gt', type, a, b)));
}

function shift(name: string, type: ValueType): Lowering {
  const wide = widthOf(type) === 64;
  const eachLane = perLane(([value, count]) =>
    op(`${scalarType(type)}.${name}`, value, wide ? op('i64.extend_i32_u', count) : count),
  );
  return (operands, emitter, opcode) => {
    const [{ vectors }, { constant }] = operands;
    if (constant === undefined) return eachLane(operands, emitter, opcode);
    return { vectors: vectors.map((vector) => op(`${shapeOf(type)}.${name}`, vector, i32(Number(constant)))) };
  };
}

/** WebAssembly traps on a zero divisor and on MIN / -1, so those lanes divide by 1 and are patched. */
function divide(name: 'div' | 'rem', type: ValueType): Lowering {
  const int = scalarType(type);
  const constant = (value: number): Code => (int === 'i32' ? i32(value) : i64(BigInt(value)));
  return perLane(([a, b]) => {
    const byZero = op(`${int}.eqz`, b);
    const negates = type[0] === 's' ? op(`${int}.eq`, b, constant(-1)) : i32(0);
    const divisor = select(op('i32.or', byZero, negates), constant(1), b);
    const result = op(`${int}.${name}${signOf(type)}`, a, divisor);
    if (name === 'rem') return select(byZero, a, result);
    return select(byZero, constant(-1), select(negates, op(`${int}.sub`, constant(0), a), result));
  });
}

const fuseSingles: Lowering = (operands, { keep }) => {
  const doubles = operands.map(({ vectors }) => promote(vectors));
  return {
    vectors: demote(
      [0, 1].map((half) =>
        singleFma(
          doubles.map((vectors) => vectors[half]),
          keep,
        ),
      ),
    ),
  };
};

const fuseDoubles: Lowering = (operands, emitter, opcode) => {
  const halves = [0, 1].map((half) =>
    doubleFma(
      operands.map(({ vectors }) => vectors[half]),
      emitter.keep,
    ),
  );
  const usual = { vectors: halves.map(({ result }) => result) };
  return emitter.unless(lowWords(halves.map(({ extreme }) => extreme)), usual, () =>
    callMath(operands, emitter, opcode),
  );
};

const promote = ([vector]: readonly Code[]): Code[] =>
  splitHalves(vector).map((half) => op('f64x2.promote_low_f32x4', half));
const demote = (vectors: readonly Code[]): Code[] => [joinHalves(vectors.map((v) => op('f32x4.demote_f64x2_zero', v)))];

function convert(to: ValueType, from: ValueType): Lowering {
  if (to === 'f64' && from === 'f32') return reshape(promote);
  if (to === 'f32' && from === 'f64') return reshape(demote);
  if (to === 'i32') return reshape((vectors) => [lowWords(vectors)]);
  const sign = signOf(to) || signOf(from);
  if (to === 'i64') return reshape(([v]) => [op(`i64x2.extend_low${sign}`, v), op(`i64x2.extend_high${sign}`, v)]);
  if (to[0] === 'f') {
    if (widthOf(from) === 64) return scalar(`${to}.convert_i64${sign}`);
    if (to === 'f32') return simd(`f32x4.convert${sign}`);
    return reshape(([vector]) => splitHalves(vector).map((half) => op(`f64x2.convert${sign}`, half)));
  }
  if (widthOf(to) === 64) return scalar(`i64.trunc_sat_${from}${sign}`);
  if (from === 'f32') return simd(`i32x4.trunc_sat_f32${sign}`);
  return reshape((vectors) => [joinHalves(vectors.map((vector) => op(`i32x4.trunc_sat_f64${sign}`, vector)))]);
}

const signExtend = (bits: number): Lowering =>
  perVector((vector) => op('i32x4.shr_s', op('i32x4.shl', vector, i32(32 - bits)), i32(32 - bits)));

const inWindow = (vectors: readonly Code[], window: number): Code =>
  op('i32x4.eq', highWords(vectors), splat32(window));

const toGeneric = (window: number): Lowering =>
  reshape(([low], { keep }) => {
    const high = keep(op('v128.and', splat32(window), truthOf({ vectors: [low] })));
    return [shuffleWords(low, high, 0, 4, 1, 5), shuffleWords(low, high, 2, 6, 3, 7)];
  });

const fromGeneric = (window: number): Lowering =>
  reshape((vectors) => {
    const fits = op('v128.or', inWindow(vectors, window), inWindow(vectors, 0));
    return [op('v128.bitselect', lowWords(vectors), splat32(FOREIGN_ADDRESS), fits)];
  });

const BY_OPCODE: Partial<Record<Opcode, Lowering>> = {
  'fma.f32': fuseSingles,
  'fma.f64': fuseDoubles,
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
function lowerFamily(name: string, type: ValueType, result: ValueType): Lowering {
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
        highWords(['low', 'high'].map((half) => op(`i64x2.extmul_${half}${signOf(type)}`, a, b))),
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

/** The one place that gives each opcode its meaning, with ../math for what WebAssembly lacks. */
export function lowerOpcode(opcode: Opcode, operands: readonly Value[], emitter: Emitter): Value {
  const { result, operands: types } = OPCODES[opcode];
  const special = BY_OPCODE[opcode] ?? (MATH_OPCODES[opcode] && callMath);
  return (special ?? lowerFamily(opcode.split('.')[0], types[types.length - 1], result))(operands, emitter, opcode);
}
