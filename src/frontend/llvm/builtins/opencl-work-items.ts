import { int32, int64, type Operand } from '../../../isa/operands.ts';
import type { LlvmBuilder } from '../lower/emitter.ts';
import { unsupported } from '../unsupported.ts';
import type { Rule } from './call.ts';
import { AXES, alongAxis, special } from './threads.ts';

const wide = (code: LlvmBuilder, name: string): Operand => code.resize(special(code, name), 64);

const QUERIES = new Map<string, (code: LlvmBuilder, axis: string) => Operand>(
  Object.entries({
    local_id: (code, axis) => wide(code, `tid.${axis}`),
    group_id: (code, axis) => wide(code, `ctaid.${axis}`),
    local_size: (code, axis) => wide(code, `ntid.${axis}`),
    num_groups: (code, axis) => wide(code, `nctaid.${axis}`),
    global_size: (code, axis) => code.apply('mul.i64', wide(code, `nctaid.${axis}`), wide(code, `ntid.${axis}`)),
    global_id: (code, axis) =>
      code.apply(
        'add.i64',
        code.apply('mul.i64', wide(code, `ctaid.${axis}`), wide(code, `ntid.${axis}`)),
        wide(code, `tid.${axis}`),
      ),
    global_offset: () => int64(0),
  }),
);

const query = (code: LlvmBuilder, name: string, axis: string): Operand =>
  (QUERIES.get(name) ?? unsupported(`get_${name}`))(code, axis);

export function linearId(code: LlvmBuilder, level: string): Operand {
  return AXES.reduceRight<Operand>(
    (outer, axis) =>
      code.apply(
        'add.i64',
        code.apply('mul.i64', outer, query(code, `${level}_size`, axis)),
        query(code, `${level}_id`, axis),
      ),
    int64(0),
  );
}

export function groupSize(code: LlvmBuilder): Operand {
  return AXES.map((axis) => special(code, `ntid.${axis}`)).reduce((a, b) => code.apply('mul.i32', a, b));
}

function subGroupCount(code: LlvmBuilder): Operand {
  const size = special(code, 'warpsize');
  return code.apply('div.u32', code.apply('add.i32', groupSize(code), code.apply('sub.i32', size, int32(1))), size);
}

export function subGroupSize(code: LlvmBuilder): Operand {
  const size = special(code, 'warpsize');
  return code.apply(
    'min.u32',
    size,
    code.apply('sub.i32', groupSize(code), code.apply('mul.i32', special(code, 'warpid'), size)),
  );
}

export const WORK_ITEM_RULES: readonly Rule[] = [
  [
    /^get_(?:enqueued_)?(local_id|group_id|local_size|num_groups|global_size|global_id|global_offset)$/,
    (call, name) =>
      alongAxis(call.code, call.operand(0), /size|num/.test(name) ? 1 : 0, (axis) => query(call.code, name, axis)),
  ],
  [/^get_(local|global)_linear_id$/, ({ code }, level) => linearId(code, level)],
  [/^get_work_dim$/, ({ code }) => special(code, 'workdim')],
  [/^get_max_sub_group_size$/, ({ code }) => special(code, 'warpsize')],
  [/^get_sub_group_size$/, ({ code }) => subGroupSize(code)],
  [/^get_(?:enqueued_)?num_sub_groups$/, ({ code }) => subGroupCount(code)],
  [/^get_sub_group_id$/, ({ code }) => special(code, 'warpid')],
  [/^get_sub_group_local_id$/, ({ code }) => special(code, 'laneid')],
];
