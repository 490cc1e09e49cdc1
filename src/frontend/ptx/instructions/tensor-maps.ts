/* Making tensor maps on the device. A map is plain bytes, so these are plain accesses, which every check follows. */
import type { AccessSize } from '../../../isa/instructions.ts';
import { TENSOR_MAP_BYTES, TENSOR_MAP_FIELDS, TENSOR_SWIZZLES, TENSOR_TYPES } from '../../../isa/tensor-map.ts';
import type { Lower, Lowerings, PtxInstruction } from '../instruction.ts';
import { constantOperand, syncWarp } from '../matrices/operands.ts';
import { refuse } from '../refusal.ts';
import { checkAlignment, placeOf, SCOPES, SHARED } from './addresses.ts';

/** The fields that PTX can replace. Those with a number take a constant below it. */
const REPLACEABLE = {
  global_address: undefined,
  rank: undefined,
  box_dim: undefined,
  global_dim: undefined,
  global_stride: undefined,
  element_stride: undefined,
  elemtype: TENSOR_TYPES.length,
  interleave_layout: 3,
  swizzle_mode: TENSOR_SWIZZLES.length,
  fill_mode: 2,
} as const;

function demand(ptx: PtxInstruction, ...modifiers: string[]): void {
  for (const modifier of modifiers) if (!ptx.flag(modifier)) refuse(`needs .${modifier}`);
}

const replace: Lower = (ptx) => {
  const name =
    ptx.choice(Object.keys(REPLACEABLE) as (keyof typeof REPLACEABLE)[]) ?? refuse('names no field of sm_90a');
  const field = TENSOR_MAP_FIELDS[name];
  demand(ptx, 'tile', 'b1024');
  const place = placeOf(ptx, 0, ptx.lookUp({ ...SHARED, global: 'global' } as const));
  const type = ptx.type(field.size === 8 ? /^b64$/ : /^b32$/);
  const [ordinal, last] = 'count' in field ? [constantOperand(ptx, 1), 2] : [0, 1];
  if ('count' in field && (ordinal < 0 || ordinal >= field.count)) refuse(`has no dimension ${ordinal}`);
  const limit = REPLACEABLE[name];
  if (limit && constantOperand(ptx, last) >>> 0 >= limit) refuse('has a value that sm_90a lacks');
  const size: AccessSize = field.size;
  const offset = place.offset + field.offset + ordinal * size;
  ptx.code.emit({ kind: 'store', values: [ptx.source(last, type)], ...place, offset, size, align: size });
};

/** Each lane copies one word. */
const publish: Lower = (ptx) => {
  const { code } = ptx;
  demand(ptx, 'global', 'tensormap::generic', 'release', 'sync', 'aligned');
  const places = [placeOf(ptx, 0, 'global'), placeOf(ptx, 1, ptx.oneOf(SHARED))];
  if (constantOperand(ptx, 2) !== TENSOR_MAP_BYTES) refuse(`copies ${TENSOR_MAP_BYTES} bytes`);
  for (const [i, place] of places.entries()) checkAlignment(ptx, place, TENSOR_MAP_BYTES, i === 0);
  const own = code.op('shl.i', code.special('laneid'), 2);
  const [to, from] = places.map((place) => {
    const address = code.op('add.i', place.address, code.resize(own, place.address.width));
    return { ...place, address, size: 4, align: 4 } as const;
  });
  syncWarp(code);
  code.emit({ kind: 'store', values: [code.define(32, (dest) => ({ kind: 'load', dests: [dest], ...from }))], ...to });
  syncWarp(code);
  code.emit({ kind: 'fence', atomic: { ordering: 'release', scope: ptx.oneOf(SCOPES) } });
};

export const TENSOR_MAP_EDITS: Lowerings = {
  'tensormap.replace': replace,
  'tensormap.cp_fenceproxy': publish,
};
