import { OPCODES, type Opcode, type ValueType, widthOf } from '../../../isa/opcodes.ts';
import { type Code, i32, i64, op, select, shuffleWords, type WasmType } from '../wasm.ts';
import { mnemonic } from '../wasm-opcodes.ts';
import type { Keep } from './doubles.ts';

/** A register's value in four lanes: one vector if it is 32 bits wide, else two. */
export interface VectorValue {
  readonly vectors: readonly Code[];
  /** All ones in the lanes where it is not zero, if that is at hand. */
  readonly truth?: Code;
  /** Its bits, if it is an immediate. */
  readonly constant?: bigint;
}

export interface VectorEmitter {
  readonly keep: Keep;
  /** Gives `usual`, unless a running lane is among `exceptions`. */
  unless(exceptions: Code, usual: VectorValue, fallback: () => VectorValue): VectorValue;
  /** The import that computes `opcode` for one lane. */
  mathFunction(opcode: Opcode): number;
}

/** Operands' vectors are cheap to repeat. */
export type OpcodeLowering = (operands: readonly VectorValue[], emitter: VectorEmitter, opcode: Opcode) => VectorValue;

export const splat32 = (value: number): Code => op('i32x4.splat', i32(value));
export const splat64 = (value: bigint): Code => op('i64x2.splat', i64(value));
export const truthOf = (value: VectorValue): Code => value.truth ?? op('i32x4.ne', value.vectors[0], splat32(0));

export const scalarType = (type: ValueType): Exclude<WasmType, 'v128'> =>
  `${type[0] === 'f' ? 'f' : 'i'}${widthOf(type)}`;
const SHAPES = { i32: 'i32x4', i64: 'i64x2', f32: 'f32x4', f64: 'f64x2' } as const;
export const shapeOf = (type: ValueType): (typeof SHAPES)[keyof typeof SHAPES] => SHAPES[scalarType(type)];
export const lowWords = ([a, b]: readonly Code[]): Code => shuffleWords(a, b, 0, 2, 4, 6);
export const highWords = ([a, b]: readonly Code[]): Code => shuffleWords(a, b, 1, 3, 5, 7);

/** From the operands' first vectors, and again from their second. */
export const perVector =
  (compute: (...vectors: Code[]) => Code): OpcodeLowering =>
  (operands) => ({ vectors: operands[0].vectors.map((_, i) => compute(...operands.map(({ vectors }) => vectors[i]))) });

export const simd = (name: string): OpcodeLowering => perVector((...vectors) => op(mnemonic(name), ...vectors));

export const reshape =
  (compute: (vectors: readonly Code[], emitter: VectorEmitter) => Code[]): OpcodeLowering =>
  ([{ vectors }], emitter) => ({ vectors: compute(vectors, emitter) });

/** For what SIMD lacks: one lane at a time. */
export const perLane =
  (compute: (scalars: Code[], emitter: VectorEmitter, opcode: Opcode) => Code): OpcodeLowering =>
  (operands, emitter, opcode) => {
    const signature = OPCODES[opcode];
    const lanesIn = (type: ValueType): number => 128 / widthOf(type);
    const results = [0, 1, 2, 3].map((lane) => {
      const scalars = signature.operands.map((type, i) => {
        // The optimiser turns a division by a constant into a multiplication.
        const { constant } = operands[i];
        if (constant !== undefined && type[0] !== 'f')
          return widthOf(type) === 32 ? i32(Number(constant)) : i64(constant);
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

export const signBit = (type: ValueType): Code => (widthOf(type) === 32 ? splat32(2 ** 31) : splat64(1n << 63n));

const FLOAT_EXPONENT = 0x7f800000;

/** Floats with no exponent become zeros of their sign. */
export function flushSubnormals(floats: Code): Code {
  const isNormal = op('i32x4.ne', op('v128.and', floats, splat32(FLOAT_EXPONENT)), splat32(0));
  return op('v128.and', floats, op('v128.or', isNormal, signBit('f32')));
}

/** The same for the bits of one float. */
export const flushSubnormal = (bits: Code): Code =>
  select(op('i32.and', bits, i32(FLOAT_EXPONENT)), bits, op('i32.and', bits, i32(2 ** 31)));

/** Every NaN becomes the one that NVIDIA's devices make. */
export const canonicalNans = (floats: Code): Code =>
  op('v128.bitselect', floats, splat32(0x7fffffff), op('f32x4.eq', floats, floats));
