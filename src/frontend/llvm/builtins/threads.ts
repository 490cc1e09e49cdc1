import {
  type BarrierMode,
  type FencedSpace,
  LANE_OPERATIONS,
  type LaneOperation,
  type Ordering,
  type Scope,
  SPECIAL_REGISTERS,
  VALUE,
} from '../../../isa/instructions.ts';
import { int32, int64, type Operand } from '../../../isa/operands.ts';
import { constantOf, type LlvmBuilder } from '../lower/emitter.ts';
import { unsupported } from '../unsupported.ts';

export const AXES = ['x', 'y', 'z'] as const;
export const WHOLE_WARP = int32(64);

export function special(code: LlvmBuilder, name: string): Operand {
  const known =
    SPECIAL_REGISTERS.find((candidate) => candidate === name) ?? unsupported(`the special register ${name}`);
  return code.once(known, () => code.special(known));
}

/** What an axis chosen at run time gives, or `beyond` for one past z. */
export function alongAxis(code: LlvmBuilder, axis: Operand, beyond: number, read: (axis: string) => Operand): Operand {
  return AXES.reduce<Operand>((other, name, i) => {
    const differs = code.apply('ne.i32', axis, int32(i));
    return constantOf(differs) ? other : code.select(differs, other, code.resize(read(name), 64));
  }, int64(beyond));
}

/** The lanes whose number is in that relation to the caller's. */
export function laneMask(code: LlvmBuilder, relation: string): Operand {
  const first = { eq: 1, lt: 1, le: 2, ge: -1, gt: -2 }[relation] ?? unsupported(`the lane mask ${relation}`);
  const shifted = code.apply('shl.i64', int64(first), special(code, 'laneid'));
  return relation.startsWith('l') ? code.apply('sub.i64', shifted, int64(1)) : shifted;
}

/** Without a mask, the operation is among the lanes that happen to be together. */
export function lanes(code: LlvmBuilder, name: string, mask: Operand | undefined, ...args: Operand[]): Operand {
  if (!Object.hasOwn(LANE_OPERATIONS, name)) unsupported(`the lane operation ${name}`);
  const operation = name as LaneOperation;
  const { result } = LANE_OPERATIONS[operation];
  const members = mask ? code.resize(mask, 64) : code.activeMask();
  // NVIDIA's shuffles read only five bits of a lane or a distance.
  if (name.startsWith('shuffle') && code.target === 'nvptx') args[1] = code.op('and.i', args[1], 31);
  const dest = result === undefined ? undefined : code.register(result === VALUE ? args[0].width : result);
  code.emit({ kind: 'lanes', operation, ...(dest && { dest }), mask: members, args });
  return dest ?? int32(0);
}

export interface BarrierOptions {
  readonly aligned?: boolean;
  readonly only?: FencedSpace;
  readonly bare?: boolean;
  readonly id?: Operand;
  readonly threads?: Operand;
  readonly predicate?: Operand;
}

/** By default, `__syncthreads`. */
export function barrier(
  code: LlvmBuilder,
  mode: BarrierMode = 'sync',
  options: BarrierOptions = {},
): Operand | undefined {
  const { aligned = true, id = int32(0), threads = int32(0), predicate, only, bare } = options;
  const reduced = predicate && { predicate, dest: code.register(32) };
  code.emit({ kind: 'barrier', mode, aligned, id, threads, ...reduced, ...(only && { only }), ...(bare && { bare }) });
  return reduced?.dest;
}

export const reductionMode = (name: string): BarrierMode => (name === 'and' || name === 'or' ? name : 'count');

export function fence(code: LlvmBuilder, scope: Scope, ordering: Ordering = 'seq_cst'): undefined {
  code.emit({ kind: 'fence', atomic: { ordering, scope } });
}

export function clock(code: LlvmBuilder): Operand {
  return code.define(64, (dest) => ({ kind: 'clock', dest }));
}

export function sleep(code: LlvmBuilder, nanoseconds: Operand): undefined {
  code.emit({ kind: 'sleep', nanoseconds });
}

export function exit(code: LlvmBuilder): undefined {
  code.terminate({ kind: 'exit' });
}

export function trap(code: LlvmBuilder, message: string, text?: Operand): undefined {
  code.terminate({ kind: 'trap', message, ...(text && { text }) });
}
