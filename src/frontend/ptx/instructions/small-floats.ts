/* The formats that only conversions and tensor cores know: tf32, and the 8-bit floats e4m3 and e5m2. */
import type { FoldingBuilder } from '../../../isa/folding-builder.ts';
import type { Operand } from '../../../isa/operands.ts';
import type { PtxInstruction } from '../instruction.ts';
import { refuse } from '../refusal.ts';
import { B32, integerType } from '../types.ts';
import { clamping, elementsOf, isNotANumber, widen } from './formats.ts';

interface ByteFloat {
  readonly fractionBits: number;
  readonly bias: number;
  readonly largest: number;
}

export const E4M3: ByteFloat = { fractionBits: 3, bias: 7, largest: 448 };
export const E5M2: ByteFloat = { fractionBits: 2, bias: 15, largest: 57344 };
const PAIRS = { e4m3x2: E4M3, e5m2x2: E5M2 };
const B16 = integerType('b', 16);
const BYTE_NAN = 0x7f;
/** The bits of a single that a tf32 has. */
export const TF32_MASK = 0xffffe000;

/** To a single. Moved up to a half's place, the bits are that half with another bias. e4m3 has no infinity. */
export function widenByte(code: FoldingBuilder, byte: Operand, format: ByteFloat): Operand {
  if (format === E5M2) return code.apply('cvt.f32.f16', code.op('shl.i', byte, 8));
  const magnitude = code.op('and.i', byte, 0x7f);
  const half = code.op('or.i', code.op('shl.i', magnitude, 7), code.op('shl.i', code.op('and.i', byte, 0x80), 8));
  const value = code.op('mul.f', code.apply('cvt.f32.f16', half), 2 ** (E5M2.bias - E4M3.bias));
  return code.select(code.op('eq.i', magnitude, BYTE_NAN), 0x7fffffff, value);
}

/** Adds what makes cutting off the lowest `count` bits round to nearest, ties to even. */
const towardEven = (code: FoldingBuilder, bits: Operand, count: number): Operand =>
  code.sum([bits, code.op('add.i', code.extract(bits, count, 1), 2 ** (count - 1) - 1)]);

/** Rounds to nearest, and saturates at the largest finite value. */
function narrowToByte(code: FoldingBuilder, value: Operand, { fractionBits, bias, largest }: ByteFloat): Operand {
  const magnitude = code.op('min.f', code.op('abs.f', value), largest);
  const dropped = 23 - fractionBits;
  const rounded = code.op('shr.u', towardEven(code, magnitude, dropped), dropped);
  const normal = code.op('sub.i', rounded, (127 - bias) << fractionBits);
  const units = code.op('rint.f', code.op('mul.f', magnitude, 2 ** (bias - 1 + fractionBits)));
  const bits = code.select(code.op('lt.f', magnitude, 2 ** (1 - bias)), code.apply('cvt.u32.f32', units), normal);
  const sign = code.op('shl.i', code.op('shr.u', value, 31), 7);
  return code.select(isNotANumber(code, value), BYTE_NAN, code.op('or.i', bits, sign));
}

function toTensorFloat(ptx: PtxInstruction): void {
  const { code } = ptx;
  const source = ptx.source(1, ptx.type(/^f32$/));
  const value = clamping(ptx)?.(source) ?? source;
  const finite = (bits: Operand): Operand => code.op('lt.f', code.op('abs.f', bits), Infinity);
  const orNan = (bits: Operand): Operand => code.select(isNotANumber(code, value), 0x7fffffff, bits);
  // `.rna` is older than the hardware's conversion, and ptxas does it in integers, which keep a NaN's bits.
  const rounded = ptx.oneOf({
    rna: code.select(finite(value), code.op('add.i', value, 0x1000), value),
    rn: orNan(towardEven(code, value, 13)),
    rz: orNan(value),
  });
  const bits = code.op('and.i', rounded, TF32_MASK);
  ptx.result(B32, ptx.flag('satfinite') ? code.select(finite(bits), bits, code.op('sub.i', bits, 0x2000)) : bits);
}

function betweenPairs(ptx: PtxInstruction, format: ByteFloat, narrows: boolean): void {
  const { code } = ptx;
  if (!ptx.flag('rn') || (narrows && !ptx.flag('satfinite'))) refuse(`needs .rn${narrows ? ' and .satfinite' : ''}`);
  const type = ptx.type(narrows ? /^(f32|f16x2)$/ : /^f16x2$/);
  const clamp = clamping(ptx) ?? ((value: Operand): Operand => value);
  if (!narrows) {
    const halves = code.unpack(ptx.source(1, B16), 2, 8).map((byte) => {
      const value = widenByte(code, byte, format);
      return code.select(isNotANumber(code, value), 0x7fff, code.apply('cvt.f16.f32', clamp(value)));
    });
    ptx.assign(0, type, code.pack(halves, 16));
    return;
  }
  // Of two singles, the first goes to the upper byte.
  const sources = type.half ? elementsOf(code, ptx.source(1, type), type) : ptx.sources(2, type).reverse();
  const bytes = sources.map((source) => narrowToByte(code, clamp(widen(code, source, type.half ?? type)), format));
  ptx.assign(0, B16, code.pack(bytes, 8));
}

/** Lowers a `cvt` if it names one of these formats. */
export function convertSmallFloat(ptx: PtxInstruction): boolean {
  const format = ptx.lookUp(PAIRS);
  if (format) betweenPairs(ptx, format, /\.e\dm\dx2\..*f\d/.test(ptx.syntax.mnemonic));
  else if (ptx.flag('tf32')) toTensorFloat(ptx);
  else return false;
  return true;
}
