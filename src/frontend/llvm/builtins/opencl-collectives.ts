import { int32, int64, type Operand } from '../../../isa/operands.ts';
import { elementOf } from '../layout.ts';
import { regroup } from '../lower/casts.ts';
import type { Address } from '../lower/context.ts';
import { load, store } from '../lower/memory.ts';
import type { BuiltinCall, BuiltinResult, Rule } from './call.ts';
import { indexed } from './opencl-memory.ts';
import { groupSize, linearId, subGroupSize } from './opencl-work-items.ts';
import { AXES, barrier, lanes, reductionMode, special, WHOLE_WARP } from './threads.ts';

const ALL_LANES = int64(-1);
const SLOT_BYTES = 8;
const MAX_GROUP_SIZE = 1024;

/** Work-items that have each offered the call's first argument. */
interface CollectiveGroup {
  readonly size: Operand;
  readonly own: Operand;
  readonly read: (member: Operand) => Operand;
}

function subGroup(call: BuiltinCall): CollectiveGroup {
  const { code } = call;
  const value = call.operand(0);
  const read = (lane: Operand): Operand => lanes(code, 'shuffle.index', ALL_LANES, value, lane, WHOLE_WARP);
  return { size: subGroupSize(code), own: special(code, 'laneid'), read };
}

/** The values meet in shared memory, between two barriers. */
function acrossWorkGroup(call: BuiltinCall, compute: (group: CollectiveGroup) => Operand): Operand {
  const { code, context, type } = call;
  const name = 'work_group.values';
  const size = SLOT_BYTES * MAX_GROUP_SIZE;
  context.unit.added.set(name, {
    name,
    linkage: 'internal',
    space: 'shared',
    size,
    align: SLOT_BYTES,
    location: code.location,
  });
  const slot = (member: Operand): Address =>
    indexed(call, { space: 'shared', base: { kind: 'symbol', name }, offset: 0 }, member, SLOT_BYTES);
  const own = code.resize(linearId(code, 'local'), 32);
  store(context, slot(own), type, call.scalars(0));
  barrier(code);
  const result = compute({ size: groupSize(code), own, read: (member) => load(context, slot(member), type)[0][0] });
  barrier(code);
  return result;
}

function broadcast(call: BuiltinCall): Operand {
  const { code } = call;
  const ids = call
    .operands()
    .slice(1)
    .map((id) => code.resize(id, 32));
  const member = ids.reduceRight((outer, id, i) =>
    code.apply('add.i32', code.apply('mul.i32', outer, special(code, `ntid.${AXES[i]}`)), id),
  );
  return acrossWorkGroup(call, ({ read }) => read(member));
}

const isFloat = (call: BuiltinCall): boolean => elementOf(call.type).kind === 'float';
const integerName = (name: string, signed: boolean): string => (name === 'add' ? name : `${signed ? 's' : 'u'}${name}`);

function identity(call: BuiltinCall, name: string, signed: boolean): Operand {
  const direction = { min: 1, max: -1 }[name] ?? 0;
  if (isFloat(call)) return call.floats().constant(direction && direction * Number.POSITIVE_INFINITY);
  const integers = call.integers();
  const lowest = signed && direction ? 1n << BigInt(integers.bits - 1) : 0n;
  return integers.constant(direction > 0 ? lowest - 1n : lowest)[0];
}

/** Folds over the members one at a time, which serves every type and both scans. */
function fold(
  call: BuiltinCall,
  { size, own, read }: CollectiveGroup,
  kind: string,
  name: string,
  signed: boolean,
): Operand {
  const { code } = call;
  const combine = (a: Operand, b: Operand): Operand =>
    isFloat(call) ? call.floats().op(name, a, b) : call.integers().apply(integerName(name, signed), [a], [b])[0];
  const limit = kind === 'reduce' ? size : code.apply('add.i32', own, int32(kind === 'scan_inclusive' ? 1 : 0));
  return code.loop([identity(call, name, signed), int32(0)], ([total, member]) => {
    const following = code.apply('add.i32', member, int32(1));
    const next = [code.select(code.apply('lt.u32', member, limit), combine(total, read(member)), total), following];
    return { next, again: code.apply('lt.u32', following, size) };
  })[0];
}

function shuffle(call: BuiltinCall, mode: string, mask?: Operand): BuiltinResult {
  return call
    .scalars(0)
    .map(([value]) => [lanes(call.code, `shuffle.${mode}`, mask, value, call.operand(1), WHOLE_WARP)]);
}

/** The whole sub-group must reach a sub-group function, and any part of it may reach a non-uniform variant. */
const members = (nonUniform: string): Operand | undefined => (nonUniform ? undefined : ALL_LANES);

export function collectiveRules(signed: boolean): Rule[] {
  return [
    [
      /^work_group_(all|any)$/,
      (call, name) => barrier(call.code, reductionMode(name === 'all' ? 'and' : 'or'), { predicate: call.operand(0) }),
    ],
    [/^work_group_broadcast$/, broadcast],
    [
      /^(work|sub)_group_(reduce|scan_inclusive|scan_exclusive)_(add|min|max)$/,
      (call, level, kind, name) => {
        if (level === 'work') return acrossWorkGroup(call, (group) => fold(call, group, kind, name, signed));
        if (kind !== 'reduce' || isFloat(call) || call.integers().bits !== 32)
          return fold(call, subGroup(call), kind, name, signed);
        return lanes(call.code, `reduce.${integerName(name, signed)}`, ALL_LANES, call.operand(0));
      },
    ],
    [/^sub_group_barrier$/, ({ code }) => lanes(code, 'sync', ALL_LANES)],
    [
      /^sub_group_(non_uniform_)?(all|any)$/,
      (call, partial, name) => lanes(call.code, name, members(partial), call.operand(0)),
    ],
    [/^sub_group_(non_uniform_)?broadcast$/, (call, partial) => shuffle(call, 'index', members(partial))],
    [/^sub_group_broadcast_first$/, (call) => lanes(call.code, 'broadcast', undefined, call.operand(0))],
    [/^sub_group_shuffle(?:_(xor|up|down))?$/, (call, mode) => shuffle(call, mode || 'index')],
    [
      /^sub_group_ballot$/,
      (call) => regroup(call.code, [[lanes(call.code, 'ballot', undefined, call.operand(0))], [int64(0)]], 64, 32),
    ],
    [
      /^sub_group_elect$/,
      ({ code }) =>
        code.apply('eq.i32', lanes(code, 'broadcast', undefined, special(code, 'laneid')), special(code, 'laneid')),
    ],
  ];
}
