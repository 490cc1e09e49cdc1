/*
 * NVIDIA's intrinsics. Each stands for one PTX instruction, as in LLVM's NVPTXIntrinsics.td, so this only spells it and
 * the PTX front end gives it its meaning. Names of LLVM 19 that were later replaced are here too.
 */
import { int32 } from '../../../isa/operands.ts';
import { bitsOf, elementOf, scalarsOf } from '../layout.ts';
import { load } from '../lower/memory.ts';
import type { Type } from '../syntax/tree.ts';
import type { BuiltinCall, Rule } from './call.ts';
import { MATRIX_SPELLINGS } from './nvvm-matrices.ts';
import { PIPELINE_SPELLINGS } from './nvvm-pipelines.ts';
import { operandList, ptx, resultTypes, type Spelling } from './ptx.ts';

/** The types in the names of intrinsics. */
const TYPES: Readonly<Record<string, string | undefined>> = {
  ...{ s: 's16', us: 'u16', i: 's32', ui: 'u32', ll: 's64', ull: 'u64' },
  ...{ h: 'f16', f: 'f32', d: 'f64', ff: 'f32' },
};
const typeNamed = (name: string): string => TYPES[name] ?? name;

function floatType(type: Type): string {
  const element = elementOf(type);
  const isBrain = element.kind === 'float' ? element.name === 'bfloat' : true;
  return `${isBrain ? 'b' : ''}f${bitsOf(type)}${scalarsOf(type).length > 1 ? 'x2' : ''}`;
}

const TO_WHOLE: Readonly<Record<string, string>> = { floor: 'rmi', ceil: 'rpi', trunc: 'rzi', round: 'rni' };

/** `from` and `to` are PTX's types. */
export function conversion(to: string, from: string, rounding: string, modifiers = ''): string {
  return `cvt.${rounding}${/^[su]\d/.test(to) ? 'i' : ''}${modifiers}.${to}.${from}`;
}

function specialRegister({ type }: BuiltinCall, name: string): string {
  const register = name === 'warpsize' ? 'WARP_SZ' : `%${name.replace(/\.(?![xyzw]$)/g, '_')}`;
  return `mov.u${bitsOf(type)} $0, ${register}`;
}

function blockBarrier(_: BuiltinCall, mode: string, aligned: string): string {
  const result = mode === 'red.popc' ? '.u32' : mode.startsWith('red') ? '.pred' : '';
  return `barrier.${mode}${aligned}${result}`;
}

/** LLVM 19's reductions take and give integers where PTX has predicates. */
function oldReduction(_: BuiltinCall, name: string): string {
  const reduce = name === 'popc' ? 'bar.red.popc.u32 $0, 0, p' : `bar.red.${name}.pred p, 0, p; selp.u32 $0, 1, 0, p`;
  return `{ .reg .pred p; setp.ne.u32 p, $1, 0; ${reduce}; }`;
}

/** An intrinsic takes the mask of lanes first, and PTX last. */
function maskLast(call: BuiltinCall, mnemonic: string): string {
  const results = resultTypes(call).length;
  const dests = results === 2 ? '$0|$1' : '$0';
  if (!mnemonic.includes('.sync')) return `${mnemonic} ${dests}, ${operandList(results, call.args.length)}`;
  return `${mnemonic} ${dests}, ${operandList(results + 1, call.args.length - 1)}, $${results}`;
}

/** The address follows the result, if there is one. */
function withAddress(call: BuiltinCall, mnemonic: string): string {
  const address = resultTypes(call).length;
  return `${mnemonic} ${operandList(0, address + call.args.length).replace(`$${address}`, '[$&]')}`;
}

function atomic(call: BuiltinCall, name: string, kind: string, scope: string): string {
  const isBits = /^(exch|cas|and|or|xor)$/.test(name);
  const letter = kind === 'f' ? 'f' : isBits ? 'b' : name === 'min' || name === 'max' ? 's' : 'u';
  return withAddress(call, `atom.${scope || 'gpu'}.$space.${name}.${letter}${bitsOf(call.type)}`);
}

/** The later forms name their scope and space. All but the counts follow PTX's own words. */
function memoryBarrier(call: BuiltinCall, name: string): string {
  const mnemonic = name
    .replace(/\.shared$|\.space\.\w+/, '')
    .replace('.scope', '')
    .replace('.tl', '')
    .replace(/\.(drop|wait|tx|count)\b/g, '_$1');
  // An arrival at another block's barrier has no result.
  if (name.startsWith('arrive') && call.type.kind === 'void') return `mbarrier.${mnemonic}.$space.b64 _, [$0], $1`;
  return name === 'pending.count' ? `mbarrier.${mnemonic}.b64` : withAddress(call, `mbarrier.${mnemonic}.$space.b64`);
}

const SPELLINGS: readonly Spelling[] = [
  [/^read\.ptx\.sreg\.(.+)$/, specialRegister],
  [/^is_explicit_cluster$/, 'mov.pred $0, %is_explicit_cluster'],

  [/^barrier\.cta\.(sync|arrive|red\.\w+)(\.aligned)?\.(?:all|count)$/, blockBarrier],
  [/^barrier0$/, 'bar.sync 0'],
  [/^barrier0\.(popc|and|or)$/, oldReduction],
  [/^(?:barrier|barrier\.n|bar\.sync)$/, 'bar.sync'],
  [/^barrier\.sync(?:\.cnt)?$/, 'barrier.sync'],
  [/^mbarrier\.(.+)$/, memoryBarrier],

  [/^activemask$/, 'activemask.b32'],
  [
    /^vote\.(\w+)(\.sync)?$/,
    (call, name, sync) => maskLast(call, `vote${sync}.${name}.${name === 'ballot' ? 'b32' : 'pred'}`),
  ],
  [/^(shfl(?:\.sync)?\.\w+)\.[if]32p?$/, (call, mnemonic) => maskLast(call, `${mnemonic}.b32`)],
  [/^(match\.\w+\.sync)\.i(\d+)p?$/, (call, mnemonic, bits) => maskLast(call, `${mnemonic}.b${bits}`)],
  [/^redux\.sync\.(u?)(add|min|max|and|or|xor)$/, (_, sign, name) => `redux.sync.${name}.${sign || 's'}32`],
  [/^elect\.sync$/, 'elect.sync $0|$1, $2'],
  [/^nanosleep$/, 'nanosleep.u32'],

  [/^isspacep\.(.+)$/, (_, space) => `isspacep.${space.replace('.', '::')}`],
  [/^atomic\.load\.(inc|dec)\.32/, (call, name) => atomic(call, name, 'i', '')],
  [/^atomic\.(\w+)\.gen\.([if])\.(cta|sys)\./, atomic],
  [/^(prefetchu?(?:\.global|\.local)?\.(?:L[12]|tensormap))/, withAddress],
  [
    /^(cp\.async\.c[ag]\.shared\.global)\.(\d+)(\.s)?$/,
    (_, mnemonic, bytes, sized) => `${mnemonic} [$0], [$1], ${bytes}${sized && ', $2'}`,
  ],
  [/^cp\.async\.(commit|wait)\.(group|all)$/, (_, verb, noun) => `cp.async.${verb}_${noun}`],
  [/^(cp\.async\.mbarrier\.arrive(?:\.noinc)?)/, (call, mnemonic) => withAddress(call, `${mnemonic}.$space.b64`)],

  [/^sqrt\.f$/, 'sqrt.rn.f32'],
  [
    /^f?(add|mul|div|fma|sqrt|rsqrt|rcp|ex2|lg2|sin|cos|tanh|min|max|abs|neg)((?:\.(?:r[nzmp]|approx|full|ftz|sat|relu|nan|xorsign|abs))*)(?:\.\w+)?$/,
    ({ type }, name, modifiers) => `${name}${modifiers.replace('nan', 'NaN')}.${floatType(type)}`,
  ],
  [
    /^(floor|ceil|trunc|round|saturate)(\.ftz)?\.([fd])$/,
    (_, name, ftz, type) => `cvt.${TO_WHOLE[name] ?? 'sat'}${ftz}.${typeNamed(type)}.${typeNamed(type)}`,
  ],
  [
    /^(u?i|u?ll|ff?|d)2(\w+)\.(r\w+)(.*)$/,
    (_, from, to, rounding, modifiers) => conversion(typeNamed(to), typeNamed(from), rounding, modifiers),
  ],
  [/^(e\dm\dx2)\.to\.f16x2\.rn(.*)$/, (_, from, modifiers) => conversion('f16x2', from, 'rn', modifiers)],
  [
    /^(ff|f16x2)\.to\.(e\dm\dx2)\.rn(\.relu)?/,
    (_, from, to, relu) => conversion(to, typeNamed(from), 'rn', `.satfinite${relu}`),
  ],
  [/^d2i\.(lo|hi)$/, (_, half) => `mov.b64 {${half === 'lo' ? '$0, _' : '_, $0'}}, $1`],
  [/^lohi\.i2d$/, 'mov.b64 $0, {$1, $2}'],

  [/^mulhi\.(\w+)$/, (_, type) => `mul.hi.${typeNamed(type)}`],
  [/^mul24\.(\w+)$/, (_, type) => `mul24.lo.${typeNamed(type)}`],
  [/^sad\.(\w+)$/, (_, type) => `sad.${typeNamed(type)}`],
  [/^prmt(\.rc8|\.rc16|\.ec[lr])$/, (_, mode) => `prmt.b32${mode} $0, $1, 0, $2`],
  [/^(prmt(?:\.\w+)?|fns|bmsk\.\w+)$/, (_, mnemonic) => `${mnemonic}.b32`],
  [/^([sz])ext\.(clamp|wrap)$/, (_, sign, mode) => `szext.${mode}.${sign === 's' ? 's' : 'u'}32`],
  [/^fsh([lr])\.clamp/, (_, side) => `shf.${side}.clamp.b32 $0, $2, $1, $3`],
  [/^flo\.([su])\.i(\d+)$/, (call, sign, bits) => `bfind${call.constant(1) ? '.shiftamt' : ''}.${sign}${bits} $0, $1`],
  [/^idp4a\.([su])\.([su])$/, (_, a, b) => `dp4a.${a}32.${b}32`],
  [/^idp2a\.([su])\.([su])$/, (call, a, b) => `dp2a.${call.constant(2) ? 'hi' : 'lo'}.${a}32.${b}32 $0, $1, $2, $4`],

  ...MATRIX_SPELLINGS,
  ...PIPELINE_SPELLINGS,
  // The rest are spelled as PTX spells them, or near enough for it to refuse them by name.
  [/^([\w.]+)$/, (_, mnemonic) => mnemonic],
];

export const NVVM: readonly Rule[] = [
  // These are no instructions: the first two only copy, and the driver answers the third.
  [/^(?:bitcast|move)\./, (call) => call.operand(0)],
  [/^ld[gu]\.global\./, (call) => load(call.context, call.address(0), call.type, { align: call.constant(1) })],
  [/^reflect$/, () => int32(0)],
  ...SPELLINGS.map(
    ([pattern, spell]): Rule => [
      pattern,
      (call, ...groups) => ptx(call, typeof spell === 'string' ? spell : spell(call, ...groups)),
    ],
  ),
];
