import type { Operand } from '../../../isa/operands.ts';
import type { Scalar } from '../layout.ts';
import { toInteger } from '../lower/casts.ts';
import type { Floats } from '../lower/floats.ts';
import { Integers } from '../lower/integers.ts';
import { unsupported } from '../unsupported.ts';
import { saturate } from './bits.ts';

/** OpenCL's spellings, with the ISA's suffix and the opcode that rounds to a whole number so. */
const ROUNDINGS = [
  { names: /^(|rte)$/, suffix: '', whole: 'rint' },
  { names: /^rtz$/, suffix: '.rz', whole: 'trunc' },
  { names: /^rtp$/, suffix: '.ru', whole: 'ceil' },
  { names: /^rtn$/, suffix: '.rd', whole: 'floor' },
];

export function rounding(name: string): (typeof ROUNDINGS)[number] {
  return ROUNDINGS.find(({ names }) => names.test(name)) ?? unsupported(`the rounding mode ${name}`);
}

/** Saturates at any width, and takes NaN to 0. */
export function convertToInteger(from: Floats, value: Operand, signed: boolean, bits: number, mode = 'rtz'): Scalar {
  if (bits > 64) unsupported(`a saturating conversion to i${bits}`);
  const { whole } = rounding(mode);
  const register = new Integers(from.code, bits > 32 ? 64 : 32);
  const rounded = whole === 'trunc' ? value : from.op(whole, value);
  return saturate(register, toInteger(from, rounded, signed, register.bits), signed, bits, signed);
}
