import { type Code, i64, op, shuffleWords, type WasmType } from '../wasm.ts';

/* Arithmetic on vectors of two doubles. */

/** Evaluates `code` now and returns a way to read the result. */
export type Keep = (code: Code, type?: WasmType) => Code;

export const add = (a: Code, b: Code): Code => op('f64x2.add', a, b);
export const sub = (a: Code, b: Code): Code => op('f64x2.sub', a, b);
export const mul = (a: Code, b: Code): Code => op('f64x2.mul', a, b);
export const div = (a: Code, b: Code): Code => op('f64x2.div', a, b);
export const abs = (a: Code): Code => op('f64x2.abs', a);
export const sqrt = (a: Code): Code => op('f64x2.sqrt', a);
export const double = (value: number): Code =>
  op('i64x2.splat', i64(new BigInt64Array(Float64Array.of(value).buffer)[0]));

export const joinHalves = ([a, b]: readonly Code[]): Code => shuffleWords(a, b, 0, 1, 4, 5);
export const splitHalves = (vector: Code): Code[] => [vector, shuffleWords(vector, vector, 2, 3, 2, 3)];

/** From one vector of four floats to two of doubles, and back. */
export const promote = ([vector]: readonly Code[]): Code[] =>
  splitHalves(vector).map((half) => op('f64x2.promote_low_f32x4', half));
export const demote = (vectors: readonly Code[]): Code[] => [
  joinHalves(vectors.map((vector) => op('f32x4.demote_f64x2_zero', vector))),
];
