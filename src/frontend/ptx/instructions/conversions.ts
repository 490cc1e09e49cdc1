import type { FoldingBuilder } from '../../../isa/folding-builder.ts';
import type { Operand } from '../../../isa/operands.ts';
import type { Lower, Lowerings, PtxInstruction } from '../instruction.ts';
import { refuse } from '../refusal.ts';
import { integerType, type PtxType, signOf } from '../types.ts';
import { clamping, flush, isNotANumber, narrow, ROUNDINGS, type Rounding, roundedToOdd, widen } from './formats.ts';
import { saturate } from './integers.ts';
import { convertSmallFloat } from './small-floats.ts';

const TO_WHOLE = { rni: 'rint.f', rzi: 'trunc.f', rmi: 'floor.f', rpi: 'ceil.f' } as const;
const LARGEST_FINITE: Readonly<Record<string, number | undefined>> = { f16: 65504, bf16: 255 * 2 ** 120 };

/** `.ftz` in a conversion applies to singles alone. */
const flushSingle = ({ code }: PtxInstruction, bits: Operand, type: PtxType, flushes: boolean): Operand =>
  flushes && type.name === 'f32' ? flush(code, bits, type) : bits;

function integerToInteger(ptx: PtxInstruction, to: PtxType, from: PtxType): void {
  const { code } = ptx;
  const saturates = ptx.flag('sat');
  const truncates = !saturates && to.bits <= from.bits;
  const value = truncates ? ptx.lowBits(1, from) : ptx.source(1, from);
  const resized = code.resize(saturates ? saturate(code, value, from, to) : value, to.width, signOf(from));
  if (truncates || from.kind === 's') ptx.result(to, resized);
  else ptx.assign(0, to, resized);
}

function floatToInteger(ptx: PtxInstruction, to: PtxType, from: PtxType): void {
  const { code } = ptx;
  // It saturates in any case.
  ptx.flag('sat');
  const value = widen(code, flushSingle(ptx, ptx.source(1, from), from, ptx.flag('ftz')), from);
  const stem = ptx.oneOf(TO_WHOLE);
  const full = integerType(signOf(to), to.width);
  const whole = code.op(`cvt.${signOf(to)}${to.width}.f`, stem === 'trunc.f' ? value : code.op(stem, value));
  ptx.result(to, atNan(code, value, saturate(code, whole, full, to), to.bits));
}

/** Where either side of a conversion to an integer is 64 bits wide, a NaN gives the top bit alone, and not zero. */
export function atNan(code: FoldingBuilder, source: Operand, result: Operand, bits: number): Operand {
  if (source.width < 64 && bits < 64) return result;
  return code.select(isNotANumber(code, source), 1n << BigInt(bits - 1), result);
}

/** To a single or a double. For a narrower result, the single is fit to be rounded again. */
function toWorkingFloat(ptx: PtxInstruction, value: Operand, to: PtxType, from: PtxType, rounding: Rounding): Operand {
  const { code } = ptx;
  if (from.kind === 'f' && value.width === to.width) return value;
  if (from.kind === 'f' && to.width === 64) return code.apply('cvt.f64.f32', value);
  const source = `${signOf(from)}${value.width}` as const;
  const opcode = from.kind === 'f' ? 'cvt.f32.f64' : (`cvt.f${to.width}.${source}` as const);
  return to.bits === 16 ? roundedToOdd(code, opcode, value) : code.apply(`${opcode}${rounding}`, value);
}

function toFloat(ptx: PtxInstruction, to: PtxType, from: PtxType): void {
  const { code } = ptx;
  const element = to.half ?? to;
  const [rounding, whole] = [ptx.lookUp(ROUNDINGS) ?? '', from.kind === 'f' ? ptx.lookUp(TO_WHOLE) : undefined];
  const [flushes, clamp] = [ptx.flag('ftz'), clamping(ptx)];
  const largest = ptx.flag('satfinite') ? LARGEST_FINITE[element.name] : undefined;
  const results = ptx.sources(to.half ? 2 : 1, from).map((source) => {
    const exact = widen(code, flushSingle(ptx, source, from, flushes), from);
    let value = toWorkingFloat(ptx, whole ? code.op(whole, exact) : exact, element, from, rounding);
    if (largest) {
      const tooLarge = code.op('gt.f', code.op('abs.f', value), largest);
      value = code.select(tooLarge, code.apply('copysign.f32', largest, value), value);
    }
    const bits = narrow(code, clamp?.(value) ?? value, element, rounding);
    return flushSingle(ptx, bits, element, flushes && from.name !== 'f32');
  });
  // The first source goes to the upper half.
  ptx.assign(0, to, to.half ? code.pack(results.reverse(), 16) : results[0]);
}

const convert: Lower = (ptx) => {
  if (convertSmallFloat(ptx)) return;
  const [to, from] = [ptx.type(/^([su]\d+$|b?f)/), ptx.type(/^([su]|b?f)\d+$/)];
  if (to.kind === 'f') toFloat(ptx, to, from);
  else (from.kind === 'f' ? floatToInteger : integerToInteger)(ptx, to, from);
};

/** Copies, or packs a vector into one register, or unpacks one. */
const move: Lower = (ptx) => {
  const { code } = ptx;
  const length = ptx.lookUp({ v2: 2, v4: 4 });
  const type = ptx.type();
  const [dests, sources] = [ptx.elements(0), ptx.elements(1)];
  const count = Math.max(dests.length, sources.length);
  if (dests.length === sources.length && count === (length ?? 1)) {
    for (const [index, dest] of dests.entries()) ptx.assign(dest, type, ptx.source(sources[index], type, 'u'));
    return;
  }
  const part = integerType('b', type.bits / count);
  if (length || dests.length * sources.length !== count || ![8, 16, 32].includes(part.bits)) {
    refuse('has vectors of the wrong length');
  }
  if (dests.length === 1) {
    const parts = sources.map((source) => ptx.source(source, part));
    ptx.assign(dests[0], type, code.pack(parts, part.bits));
    return;
  }
  const parts = code.unpack(ptx.source(sources[0], type), count, part.bits);
  for (const [index, dest] of dests.entries()) ptx.assign(dest, part, parts[index]);
};

export const CONVERSIONS: Lowerings = { cvt: convert, mov: move };
