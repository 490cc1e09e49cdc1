import type { Space } from '../../../isa/instructions.ts';
import { float64, int32, type Operand } from '../../../isa/operands.ts';
import { atNan } from '../../ptx/instructions/conversions.ts';
import { bitsOf, elementOf, type Scalar, spaceOf } from '../layout.ts';
import type { Type } from '../syntax/tree.ts';
import { malformed, unsupported } from '../unsupported.ts';
import type { LlvmBuilder } from './emitter.ts';
import { DOUBLE, Floats } from './floats.ts';
import { Integers } from './integers.ts';
import { truncateAsX86 } from './x86.ts';

const isWindow = (space: Space): boolean => space === 'shared' || space === 'private';

export function castAddress(code: LlvmBuilder, address: Operand, from: Space, to: Space): Operand {
  if (from === to) return address;
  const generic = isWindow(from) ? code.apply(`cast.generic.${from}`, address) : address;
  return isWindow(to) ? code.apply(`cast.${to}.generic`, generic) : generic;
}

/** Any cast but `bitcast`, of one element. */
export function cast(code: LlvmBuilder, opcode: string, value: Scalar, from: Type, to: Type): Scalar {
  if (opcode === 'addrspacecast')
    return [castAddress(code, value[0], spaceOf(elementOf(from)), spaceOf(elementOf(to)))];
  if (opcode === 'fpext' || opcode === 'fptrunc')
    return [new Floats(code, from).convert(value[0], new Floats(code, to))];
  if (opcode.endsWith('tofp'))
    return [toFloat(new Integers(code, bitsOf(from)), value, opcode[0] === 's', new Floats(code, to))];
  if (opcode.startsWith('fpto')) return truncate(new Floats(code, from), value[0], opcode === 'fptosi', bitsOf(to));
  return new Integers(code, bitsOf(from)).resize(value, bitsOf(to), opcode === 'sext');
}

export function toFloat(from: Integers, value: Scalar, signed: boolean, to: Floats, rounding = ''): Operand {
  if (from.bits > 64) return wideToFloat(from, value, signed, to);
  const [whole] = signed ? from.extend(value) : value;
  const source = `${signed ? 's' : 'u'}${whole.width}`;
  if (to.bits > 16) return from.code.apply(`cvt.${to.suffix}.${source}${rounding}`, whole);
  return new Floats(from.code, DOUBLE).convert(from.code.apply(`cvt.f64.${source}`, whole), to, rounding);
}

/** Converts the leading 64 bits, with the lowest of them set if any bit below is, and scales the result. */
function wideToFloat(from: Integers, value: Scalar, signed: boolean, to: Floats): Operand {
  const { code } = from;
  if (from.bits > 128 || to.bits < 32) unsupported(`conversion from i${from.bits} to ${to.name}`);
  const negative = signed ? from.isNegative(value) : int32(0);
  const magnitude = from.select(negative, from.apply('sub', from.constant(0), value), value);
  const excess = code.apply('sub.i32', int32(64), code.resize(code.apply('clz.i64', magnitude[1]), 32));
  const count = new Integers(code, 32).resize([excess], from.bits);
  const leading = from.apply('lshr', magnitude, count);
  const inexact = code.resize(from.compare('ne', from.apply('shl', leading, count), magnitude), 64);
  const rounded = code.apply(`cvt.${to.suffix}.u64`, code.apply('or.i64', leading[0], inexact));
  const scaled = code.apply(`ldexp.${to.suffix}`, rounded, excess);
  return code.select(negative, to.apply('neg', [scaled]), scaled);
}

/** C's conversion, with the target's own results for what does not fit. */
export function truncate(from: Floats, value: Operand, signed: boolean, bits: number): Scalar {
  const { code } = from;
  if (code.target === 'x86_64' && bits <= 64) return truncateAsX86(from, value, signed, bits);
  const result = toInteger(from, value, signed, bits);
  return code.target === 'nvptx' && (bits === 32 || bits === 64)
    ? [atNan(code, from.widen(value), result[0], bits)]
    : result;
}

/** Truncates toward zero. It saturates at 32 and at 64 bits, and takes a NaN to zero. */
export function toInteger(from: Floats, value: Operand, signed: boolean, bits: number): Scalar {
  const { code } = from;
  const to = new Integers(code, bits);
  if (bits <= 64) {
    return to.wrap([code.apply(`cvt.${signed ? 's' : 'u'}${bits > 32 ? 64 : 32}.${from.suffix}`, from.widen(value))]);
  }
  if (bits > 128) unsupported(`conversion from ${from.name} to i${bits}`);
  const double = from.convert(value, new Floats(code, DOUBLE));
  const size = code.apply('abs.f64', double);
  const high = code.apply('trunc.f64', code.apply('mul.f64', size, float64(2 ** -64)));
  const low = code.apply('fma.f64', high, float64(-(2 ** 64)), size);
  const magnitude = to.wrap([low, high].map((limb) => code.apply('cvt.u64.f64', limb)));
  return to.select(code.apply('lt.f64', double, float64(0)), to.apply('sub', to.constant(0), magnitude), magnitude);
}

/** Cuts the same bits, lowest first, into elements of another size. */
export function regroup(code: LlvmBuilder, elements: readonly Scalar[], from: number, to: number): Scalar[] {
  if (from === to) return [...elements];
  if ((elements.length * from) % to !== 0) malformed('a bitcast changes the size');
  let groupBits = from;
  while (groupBits % to !== 0) groupBits += from;
  const [group, part] = [new Integers(code, groupBits), new Integers(code, from)];
  const result: Scalar[] = [];
  for (let first = 0; first < elements.length; first += groupBits / from) {
    const joined = elements
      .slice(first, first + groupBits / from)
      .map((element, i) => group.apply('shl', part.resize(element, groupBits), group.constant(i * from)))
      .reduce((a, b) => group.apply('or', a, b));
    for (let bit = 0; bit < groupBits; bit += to)
      result.push(group.resize(group.apply('lshr', joined, group.constant(bit)), to));
  }
  return result;
}
