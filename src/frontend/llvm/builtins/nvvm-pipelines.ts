/* The intrinsics of bulk copies, proxy fences and clusters, spelled as PTX. Their cache hints are left out. */
import type { BuiltinCall } from './call.ts';
import { operandList, type Spelling } from './ptx.ts';

const ON_MBARRIER = 'mbarrier::complete_tx::bytes';

/** A load into a cluster ends with a mask and a hint, and then a flag for each that says whether it counts. */
function multicast(call: BuiltinCall, mask: number): { modifier: string; operand: string } {
  return call.constant(mask + 2)
    ? { modifier: '.multicast::cluster', operand: `, $${mask}` }
    : { modifier: '', operand: '' };
}

function rangeLoad(call: BuiltinCall, space: string): string {
  const { modifier = '', operand = '' } = space === 'cluster' ? multicast(call, 4) : {};
  return `cp.async.bulk.shared::${space}.global.${ON_MBARRIER}${modifier} [$0], [$2], $3, [$1]${operand}`;
}

function boxLoad(call: BuiltinCall, toBlock: string, mode: string, dimensions: string): string {
  const rank = Number(dimensions);
  const offsets = mode === 'im2col' ? rank - 2 : 0;
  const { modifier = '', operand = '' } = toBlock ? {} : multicast(call, 3 + rank + offsets);
  const operands = `[$0], [$2, {${operandList(3, rank)}}], [$1]${offsets > 0 ? `, {${operandList(3 + rank, offsets)}}` : ''}`;
  return `cp.async.bulk.tensor.${rank}d.shared::cluster.global.${mode}.${ON_MBARRIER}${modifier} ${operands}${operand}`;
}

function boxStore(_: BuiltinCall, reduction: string, rank: string): string {
  const name = reduction ? `cp.reduce.async.bulk.tensor.${reduction}` : 'cp.async.bulk.tensor';
  return `${name}.${rank}d.global.shared::cta.bulk_group [$1, {${operandList(2, Number(rank))}}], [$0]`;
}

function replaceField(call: BuiltinCall, name: string): string {
  const bits = /^global\.(address|stride)$/.test(name) ? 64 : 32;
  return `tensormap.replace.tile.${name.replace('.', '_')}.$space.b1024.b${bits} [$0], ${operandList(1, call.args.length - 1)}`;
}

export const PIPELINE_SPELLINGS: readonly Spelling[] = [
  [/^cp\.async\.bulk\.(commit|wait)\.group(\.read)?$/, (_, verb, read) => `cp.async.bulk.${verb}_group${read}`],
  [/^cp\.async\.bulk\.global\.to\.shared\.(cluster|cta)$/, rangeLoad],
  [
    /^cp\.async\.bulk\.shared\.cta\.to\.cluster$/,
    `cp.async.bulk.shared::cluster.shared::cta.${ON_MBARRIER} [$0], [$2], $3, [$1]`,
  ],
  [/^cp\.async\.bulk\.shared\.cta\.to\.global$/, 'cp.async.bulk.global.shared::cta.bulk_group [$0], [$1], $2'],
  [/^cp\.async\.bulk\.tensor\.g2s(\.cta)?\.(tile|im2col)\.(\d)d$/, boxLoad],
  [/^cp\.async\.bulk\.tensor\.(?:s2g|reduce\.(\w+))\.(?:tile|im2col)\.(\d)d$/, boxStore],
  [/^cp\.async\.bulk\.(?:tensor\.)?prefetch\.(?:L2|(?:tile|im2col)\.\dd)$/, 'cp.async.bulk.prefetch.L2.global [$0]'],
  [/^tensormap\.replace\.(.+)\.p\d$/, replaceField],

  [/^fence\.proxy\.async\.shared_(\w+)$/, (_, space) => `fence.proxy.async.shared::${space}`],
  [
    /^fence\.proxy\.tensormap_generic\.(.+)$/,
    (_, order) => `fence.proxy.tensormap::generic.${order}${order.startsWith('acquire') ? ' [$0], $1' : ''}`,
  ],
  [
    /^fence(\.proxy\.async_generic)?\.(\w+)\.sync_restrict\.space\.(\w+)\.scope\.cluster$/,
    (_, proxy, order, space) => `fence${proxy.replace('_', '::')}.${order}.sync_restrict::shared::${space}.cluster`,
  ],
  [/^griddepcontrol\.launch\.dependents$/, 'griddepcontrol.launch_dependents'],

  [/^(mapa|getctarank)$/, (_, name) => `${name}.u64`],
  [/^(mapa|getctarank)\.shared\.cluster$/, (_, name) => `${name}.shared::cluster.u32`],
];
