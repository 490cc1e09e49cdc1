import type { FoldingBuilder, OperandLike } from '../../../isa/folding-builder.ts';
import type { DirectedRounding, Opcode } from '../../../isa/opcodes.ts';
import type { Operand } from '../../../isa/operands.ts';
import type { PtxInstruction } from '../instruction.ts';
import type { PtxType } from '../types.ts';

// Halves and bfloats are widened to singles, which hold either exactly, and rounded back.

export const FLOAT = /^b?f/;
/** The suffix that an opcode takes for each of PTX's roundings. */
export const ROUNDINGS = { rn: '', rz: '.rz', rp: '.ru', rm: '.rd' } as const;
export type Rounding = '' | `.${DirectedRounding}`;
export type OpcodeWithRounding<Name = Opcode> = Name extends `${infer Base}.rz` ? Base : never;

const CANONICAL_HALF_NAN = 0x7fff;
/** The formats that `.ftz` applies to, and the bits of their exponents. */
const EXPONENT_MASKS: Readonly<Record<string, number | undefined>> = { f16: 0x7c00, bf16: 0x7f80, f32: 0x7f800000 };

export const isNotANumber = (code: FoldingBuilder, value: Operand): Operand => code.op('ne.f', value, value);

export const elementsOf = (code: FoldingBuilder, value: Operand, type: PtxType): Operand[] =>
  type.half ? code.unpack(value, 2, 16) : [value];

/** Takes a subnormal to the zero of its sign. */
export function flush(code: FoldingBuilder, bits: Operand, type: PtxType): Operand {
  const exponent = EXPONENT_MASKS[type.name];
  if (exponent === undefined) return bits;
  return code.select(code.op('and.i', bits, exponent), bits, code.op('and.i', bits, 2 ** (type.bits - 1)));
}

export function widen(code: FoldingBuilder, bits: Operand, type: PtxType): Operand {
  if (type.name === 'f16') return code.apply('cvt.f32.f16', bits);
  return type.name === 'bf16' ? code.op('shl.i', bits, 16) : bits;
}

/** From a single. Wider formats are left as they are. */
export function narrow(code: FoldingBuilder, value: Operand, type: PtxType, rounding: Rounding = ''): Operand {
  if (type.name === 'f16') return code.apply(`cvt.f16.f32${rounding}`, value);
  if (type.name !== 'bf16') return value;
  const negative = code.op('lt.s', value, 0);
  const increments = {
    '': code.op('add.i', code.extract(value, 16, 1), 0x7fff),
    '.rz': 0,
    '.ru': code.select(negative, 0, 0xffff),
    '.rd': code.select(negative, 0xffff, 0),
  };
  const rounded = code.op('shr.u', code.op('add.i', value, increments[rounding]), 16);
  return code.select(isNotANumber(code, value), CANONICAL_HALF_NAN, rounded);
}

/** A single that is rounded to odd, so that rounding it again to fewer bits gives what one rounding would. */
export function roundedToOdd(code: FoldingBuilder, opcode: OpcodeWithRounding, ...args: OperandLike[]): Operand {
  const below = code.apply(`${opcode}.rd`, ...args);
  return code.select(code.op('and.i', below, 1), below, code.apply(`${opcode}.ru`, ...args));
}

/** Reads `.sat` and `.relu`, and gives the function that applies them. */
export function clamping(ptx: PtxInstruction): ((value: Operand) => Operand) | undefined {
  const { code } = ptx;
  if (ptx.flag('sat')) return (value) => code.op('min.f', code.op('max.f', value, 0), 1);
  if (ptx.flag('relu')) return (value) => code.select(isNotANumber(code, value), value, code.op('max.f', value, 0));
  return undefined;
}
