import { float32, float64, type Width } from '../../isa/operands.ts';
import type { PtxLiteral } from './syntax/tree.ts';

export interface PtxType {
  readonly name: string;
  readonly kind: 'b' | 'u' | 's' | 'f' | 'pred';
  readonly bits: number;
  /** Of the register that holds it. */
  readonly width: Width;
  /** For `f16x2` and its like, the type of each half. */
  readonly half?: PtxType;
}

function scalar(name: string, kind: PtxType['kind'], bits: number): PtxType {
  return { name, kind, bits, width: bits > 32 ? 64 : 32 };
}

export const integerType = (kind: 'b' | 'u' | 's', bits: number): PtxType => scalar(`${kind}${bits}`, kind, bits);

export const PREDICATE = scalar('pred', 'pred', 1);
export const B32 = integerType('b', 32);
export const B64 = integerType('b', 64);
const F32 = scalar('f32', 'f', 32);

const HALVES = [scalar('f16', 'f', 16), scalar('bf16', 'f', 16), integerType('s', 16), integerType('u', 16)];
const ALL = [
  PREDICATE,
  F32,
  scalar('f64', 'f', 64),
  ...HALVES,
  ...HALVES.map((half) => ({ ...scalar(`${half.name}x2`, half.kind, 32), half })),
  ...[8, 16, 32, 64].flatMap((bits) => (['b', 'u', 's'] as const).map((kind) => integerType(kind, bits))),
  integerType('b', 128),
];

export const TYPES: ReadonlyMap<string, PtxType> = new Map(ALL.map((type) => [type.name, type]));

export const signOf = (type: PtxType): 's' | 'u' => (type.kind === 's' ? 's' : 'u');

/** A literal's bits as a value of `type`. Halves have no literals but their bits. */
export function literalBits(literal: PtxLiteral, type: PtxType): bigint {
  const encode = type.bits === 64 ? float64 : float32;
  if (literal.kind === 'integer') {
    if (type.kind === 'pred') return literal.value === 0n ? 0n : 1n;
    return type.name === 'f32' || type.name === 'f64' ? encode(Number(literal.value)).bits : literal.value;
  }
  if (literal.width === type.bits) return literal.bits;
  const { buffer } = BigUint64Array.of(literal.bits);
  return encode(new (literal.width === 32 ? Float32Array : Float64Array)(buffer)[0]).bits;
}
