import type { Operand } from '../../../isa/operands.ts';
import { bitsOf } from '../layout.ts';
import { absolute, halvingAdd } from './bits.ts';
import type { BuiltinCall, Rule } from './call.ts';
import { conversion } from './nvvm.ts';
import { ptx, runPtx } from './ptx.ts';

/** CUDA says up and down where PTX says plus and minus. */
const rounding = (mode: string): string => mode.replace('ru', 'rp').replace('rd', 'rm');

const TYPES: Readonly<Record<string, string>> = {
  ...{ int: 's32', uint: 'u32', ll: 's64', ull: 'u64' },
  ...{ half: 'f16', float: 'f32', double: 'f64' },
};

const integerOf = ({ type }: BuiltinCall, unsigned: string): string => `${unsigned || 's'}${bitsOf(type)}`;

function firstSet(call: BuiltinCall): Operand {
  const { code } = call;
  const value = call.operand(0);
  const position = code.op('add.i', code.resize(code.op('ctz.i', value), 32), 1);
  return code.select(code.op('ne.i', value, 0), position, 0);
}

/** The top bit of each digit, with which `prmt` copies a byte's sign, is ignored. */
function permuteBytes(call: BuiltinCall): Operand {
  const [low, high, selector] = call.operands();
  const inputs = [low, high, call.code.op('and.i', selector, 0x7777)].map((value) => ({ bits: 32, value }));
  return runPtx(call, 'prmt.b32 $0, $1, $2, $3', [{ bits: 32 }, ...inputs])[0];
}

/** CUDA's `__nv_*` functions, apart from those of `math.h`. Most are one PTX instruction. */
export const LIBDEVICE: readonly Rule[] = [
  [
    /^[fd]?(add|sub|mul|div|rcp|sqrt|fma)f?(?:_ieee)?_(r[nzud])$/,
    (call, name, mode) => ptx(call, `${name}.${rounding(mode)}.f${bitsOf(call.type)}`),
  ],
  [/^frsqrt_rn$/, (call) => call.floats().op('rsqrt', call.operand(0))],
  [/^fast_fdividef$/, (call) => ptx(call, 'div.approx.f32')],
  [/^fast_(sin|cos)f$/, (call, name) => ptx(call, `${name}.approx.f32`)],
  [/^fast_powf$/, (call) => ptx(call, 'lg2.approx.f32 $0, $1; mul.rn.f32 $0, $0, $2; ex2.approx.f32 $0, $0')],
  [/^half2float$/, (call) => ptx(call, 'cvt.f32.f16')],
  [
    /^(u?int|u?ll|float|double)2(u?int|u?ll|half|float|double)_(r[nzud])$/,
    (call, from, to, mode) => ptx(call, conversion(TYPES[to], TYPES[from], rounding(mode))),
  ],
  [/^\w+_as_\w+$/, (call) => call.operand(0)],
  [/^double2(lo|hi)int$/, (call, half) => call.code.unpack(call.operand(0), 2, 32)[half === 'lo' ? 0 : 1]],
  [/^hiloint2double$/, (call) => call.code.pack(call.operands().reverse(), 32)],
  [/^(clz|popc|brev)(?:ll)?$/, (call, name) => call.code.apply(`${name}.i${call.operand(0).width}`, call.operand(0))],
  [/^ffs(?:ll)?$/, firstSet],
  [/^(?:ll)?abs$/, (call) => call.map((value) => absolute(call.integers(), value))],
  [
    /^(u?)(?:ll)?(min|max)$/,
    (call, sign, name) => call.map((a, b) => call.integers().apply(`${sign || 's'}${name}`, a, b)),
  ],
  [/^(u?)mul(?:64)?hi$/, (call, sign) => ptx(call, `mul.hi.${integerOf(call, sign)}`)],
  [/^(u?)mul24$/, (call, sign) => ptx(call, `mul24.lo.${integerOf(call, sign)}`)],
  [/^(u?)sad$/, (call, sign) => ptx(call, `sad.${integerOf(call, sign)}`)],
  [/^(u?)(r?)hadd$/, (call, sign, up) => call.map((a, b) => halvingAdd(call.integers(), !sign, up !== '', a, b))],
  [/^byte_perm$/, permuteBytes],
];
