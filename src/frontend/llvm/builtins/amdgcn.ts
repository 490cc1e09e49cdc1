import { int32, int64, type Operand } from '../../../isa/operands.ts';
import { regroup } from '../lower/casts.ts';
import type { Address } from '../lower/context.ts';
import type { LlvmBuilder } from '../lower/emitter.ts';
import { Integers } from '../lower/integers.ts';
import { unsupported } from '../unsupported.ts';
import { multiply24 } from './bits.ts';
import type { BuiltinCall, BuiltinResult, Rule } from './call.ts';
import { formula } from './math.ts';
import { AXES, barrier, clock, exit, fence, laneMask, lanes, sleep, special, trap, WHOLE_WARP } from './threads.ts';

interface PacketField {
  readonly offset: number;
  readonly size: number;
  readonly read: (code: LlvmBuilder) => Operand;
}

const perAxis = (offset: number, size: number, read: (code: LlvmBuilder, axis: string) => Operand): PacketField[] =>
  AXES.map((axis, i) => ({ offset: offset + i * size, size, read: (code) => read(code, axis) }));
const blockSize = (code: LlvmBuilder, axis: string): Operand => special(code, `ntid.${axis}`);
const blockCount = (code: LlvmBuilder, axis: string): Operand => special(code, `nctaid.${axis}`);

/** HSA's kernel dispatch packet. */
const DISPATCH: readonly PacketField[] = [
  { offset: 2, size: 2, read: (code) => special(code, 'workdim') },
  ...perAxis(4, 2, blockSize),
  { offset: 10, size: 2, read: () => int32(0) },
  ...perAxis(12, 4, (code, axis) => code.apply('mul.i32', blockSize(code, axis), blockCount(code, axis))),
];

/** The hidden arguments of code object version 5 and later. Grids are whole blocks and have no offset. */
const IMPLICIT: readonly PacketField[] = [
  ...perAxis(0, 4, blockCount),
  ...perAxis(12, 2, blockSize),
  ...perAxis(18, 2, () => int32(0)),
  ...perAxis(40, 8, () => int64(0)),
  { offset: 64, size: 2, read: (code) => special(code, 'workdim') },
  { offset: 120, size: 4, read: (code) => special(code, 'dynamicshared') },
];

/** The optimiser makes a switch over the axes into an index. */
function fieldAt(code: LlvmBuilder, fields: readonly PacketField[], offset: Operand, size: number): Operand {
  const fitting = fields.filter((field) => field.size === size);
  if (fitting.length === 0) unsupported(`reading ${size} bytes at a variable offset of the launch's packet`);
  const matches = fitting.map((field) => code.apply('eq.i64', offset, int64(field.offset)));
  code.trapIf(
    code.not(code.sum(matches)),
    `no field of ${size} bytes is modelled at this offset of the launch's packet`,
  );
  return fitting.map((field) => field.read(code)).reduce((other, value, i) => code.select(matches[i], value, other));
}

function packet(code: LlvmBuilder, fields: readonly PacketField[]): Address {
  const read = (offset: number, size: number, shift?: Operand): Operand => {
    if (shift) return fieldAt(code, fields, code.apply('add.i64', shift, int64(offset)), size);
    const covered = fields.filter((field) => field.offset >= offset && field.offset + field.size <= offset + size);
    if (covered.length * covered[0]?.size !== size)
      unsupported(`reading ${size} bytes at offset ${offset} of the launch's packet`);
    return regroup(
      code,
      covered.map((field) => [field.read(code)]),
      8 * covered[0].size,
      8 * size,
    )[0][0];
  };
  return { space: 'constant', base: { kind: 'packet', read }, offset: 0 };
}

/** Counts the bits of half a mask that belong to lower lanes. */
function countLower(call: BuiltinCall, half: string): Operand {
  const { code } = call;
  const [lower] = regroup(code, [[laneMask(code, 'lt')]], 64, 32)[half === 'lo' ? 0 : 1];
  return code.apply('add.i32', code.apply('popc.i32', code.apply('and.i32', lower, call.operand(0))), call.operand(1));
}

function exchange(call: BuiltinCall, value: number, operation: string, ...args: Operand[]): BuiltinResult {
  return call
    .scalars(value)
    .map((scalar) => scalar.map((limb) => lanes(call.code, operation, undefined, limb, ...args)));
}

/** Only the mode that names a lane by and, or and xor masks, and the one that permutes within four lanes. */
function swizzle(call: BuiltinCall): BuiltinResult {
  const { code } = call;
  const [pattern, lane] = [call.constant(1), special(code, 'laneid')];
  if (pattern >> 8 === 0x80) {
    const shift = code.apply('shl.i32', code.apply('and.i32', lane, int32(3)), int32(1));
    return exchange(call, 0, 'shuffle.index', code.apply('shr.u32', int32(pattern), shift), int32(4));
  }
  if (pattern >> 15) unsupported('this mode of ds_swizzle');
  const source = ['and', 'or', 'xor'].reduce(
    (bits, name, i) => code.apply(`${name}.i32`, bits, int32((pattern >> (5 * i)) & 31)),
    lane,
  );
  return exchange(call, 0, 'shuffle.index', source, int32(32));
}

const INTEGER_PREDICATES = ['eq', 'ne', 'ugt', 'uge', 'ult', 'ule', 'sgt', 'sge', 'slt', 'sle'];
const FIRST_INTEGER_PREDICATE = 32;

function compareBallot(call: BuiltinCall): Operand {
  const predicate = INTEGER_PREDICATES[call.constant(2) - FIRST_INTEGER_PREDICATE] ?? unsupported('this predicate');
  return lanes(
    call.code,
    'ballot',
    undefined,
    call.integers().compare(predicate, call.scalars(0)[0], call.scalars(1)[0]),
  );
}

function extractField(call: BuiltinCall, sign: string): Operand {
  const { code } = call;
  const [value, offset, width] = call.operands();
  const spare = code.apply('sub.i32', int32(32), width);
  const field = code.apply(
    `shr.${sign}32`,
    code.apply('shl.i32', code.apply(`shr.${sign}32`, value, offset), spare),
    spare,
  );
  return code.select(new Integers(code, 5).wrap([width])[0], field, int32(0));
}

/** Each unit of `s_sleep` is 64 clocks. */
const NANOSECONDS_PER_SLEEP = 40;
export const sleepForUnits = (code: LlvmBuilder, units: number): undefined =>
  sleep(code, int32(units * NANOSECONDS_PER_SLEEP));

/** `s_barrier` makes waves wait for each other, and not for their accesses. */
export const bareBarrier = (code: LlvmBuilder): Operand | undefined => barrier(code, 'sync', { bare: true });

/** `s_waitcnt` is what a release fence of workgroup scope compiles to. Its counts are not looked at. */
export const waitForAccesses = (code: LlvmBuilder): undefined => fence(code, 'block', 'release');

/** Message 1 of `s_sendmsg`. */
function interruptHost(code: LlvmBuilder): undefined {
  code.emit({ kind: 'native', name: 'host.interrupt', dests: [], args: [] });
}

const FUNCTIONS = new Map(Object.entries({ rsq: 'rsqrt', log: 'log2', 'fdiv.fast': 'divide' }));

export const AMDGCN: readonly Rule[] = [
  [
    /^work(item|group)\.id\.([xyz])$/,
    ({ code }, level, axis) => special(code, `${level === 'item' ? 'tid' : 'ctaid'}.${axis}`),
  ],
  [/^wavefrontsize$/, ({ code }) => special(code, 'warpsize')],
  [/^dispatch\.ptr$/, ({ code }) => packet(code, DISPATCH)],
  [/^implicitarg\.ptr$/, ({ code }) => packet(code, IMPLICIT)],
  [/^s\.barrier$/, ({ code }) => bareBarrier(code)],
  [/^s\.waitcnt$/, ({ code }) => waitForAccesses(code)],
  [/^wave\.barrier$/, ({ code }) => lanes(code, 'sync', undefined)],
  [/^ballot\./, (call) => lanes(call.code, 'ballot', undefined, call.operand(0))],
  [/^icmp\./, compareBallot],
  [
    /^inverse\.ballot\./,
    (call) => call.code.apply(`shr.u${call.operand(0).width}`, call.operand(0), special(call.code, 'laneid')),
  ],
  [/^mbcnt\.(lo|hi)$/, countLower],
  [/^readfirstlane/, (call) => exchange(call, 0, 'broadcast')],
  [/^readlane/, (call) => exchange(call, 0, 'shuffle.index', call.operand(1), WHOLE_WARP)],
  [
    /^ds\.bpermute$/,
    (call) => exchange(call, 1, 'shuffle.index', call.code.apply('shr.u32', call.operand(0), int32(2)), WHOLE_WARP),
  ],
  [/^ds\.swizzle$/, swizzle],
  [
    /^wave\.reduce\.(add|and|or|xor|u?min|u?max)\.i32$/,
    (call, name) => lanes(call.code, `reduce.${name.startsWith('m') ? 's' : ''}${name}`, undefined, call.operand(0)),
  ],
  [/^s\.sleep$/, (call) => sleepForUnits(call.code, call.constant(0))],
  [/^s\.mem(?:real)?time$/, ({ code }) => clock(code)],
  [/^endpgm$/, ({ code }) => exit(code)],
  [
    /^s\.sendmsg$/,
    (call) =>
      call.constant(0) === 1 ? interruptHost(call.code) : trap(call.code, 's_sendmsg is modelled only as an interrupt'),
  ],
  // These order instructions within a wave, and the simulator never reorders any.
  [/^(?:s\.nop|s\.setprio|sched\.(?:group\.)?barrier|iglp\.opt)$/, () => undefined],
  [/^is\.(shared|private)$/, (call, space) => call.code.apply(`is.${space}`, call.operand(0))],
  [
    /^(rcp|rsq|sqrt|exp2|log|fdiv\.fast)(?:\.f\d+)?$/,
    (call, name) => formula(FUNCTIONS.get(name) ?? name)(call.floats(), ...call.operands()),
  ],
  [/^(sin|cos)\./, (call, name) => formula(`${name}pi`)(call.floats(), call.floats().op('mul', call.operand(0), 2))],
  [
    /^fmed3\./,
    (call) => {
      const [floats, [a, b, c]] = [call.floats(), call.operands()];
      return floats.op('max', floats.op('min', a, b), floats.op('min', floats.op('max', a, b), c));
    },
  ],
  [/^([su])bfe\.i32$/, extractField],
  [/^mul\.([iu])24(?:\.i32)?$/, (call, sign) => multiply24(call.code, sign === 'i', call.operand(0), call.operand(1))],
];
