/* What matrix products and asynchronous operations cost. */
import type { Instruction } from '../../isa/analysis/layout.ts';
import type { InstructionOf } from '../../isa/instructions.ts';
import { ELEMENT_BITS, isInShared, type MatrixForm, storedShape, WARPGROUP_WARPS } from '../../isa/matrix.ts';
import type { CostTable, InstructionCost, ProductKind } from '../costs/table.ts';

/** A warp keeps its groups of each kind apart. */
export type GroupKind = 'copies' | 'bulk' | 'products';

/** An instruction whose work goes on after it has issued, or that waits for such work. */
export type AsyncStep =
  | { readonly kind: 'product'; readonly busy: number; readonly latency: number }
  | { readonly kind: 'bulk'; readonly stores: boolean; readonly hasMap: boolean }
  /** After any commit, it waits for all groups but `pending`. */
  | { readonly kind: 'group'; readonly of: GroupKind; readonly commits: boolean; readonly pending?: number }
  /** It updates a barrier so long after it issues, or after the warp's `cp.async` copies. */
  | { readonly kind: 'signal'; readonly latency: number; readonly followsCopies?: boolean }
  | { readonly kind: 'pause'; readonly cycles: number };

const rowBytesOf = (form: MatrixForm): number => (storedShape(form, 'a').k * ELEMENT_BITS[form.a]) / 8;

function productKindOf(form: MatrixForm): ProductKind {
  if (form.a === 'f64') return 'double';
  if (form.a.startsWith('e')) return 'bytes';
  return ELEMENT_BITS[form.a] === 4 ? 'nibbles' : rowBytesOf(form) < 32 ? 'half' : 'usual';
}

/** A larger shape, as `wmma` has, is several of the hardware's, one after another. */
export function productCost(form: MatrixForm, { products }: CostTable): InstructionCost {
  const cost = products[productKindOf(form)];
  const count = ((form.m * form.n) / (16 * 8)) * Math.max(1, rowBytesOf(form) / 32);
  const { latency, slots, busy = slots } = cost;
  return { ...cost, latency: latency + (count - 1) * busy, slots: Math.ceil(count * slots), busy: count * busy };
}

function warpgroupProduct(form: MatrixForm, { warpgroup }: CostTable): AsyncStep {
  const hasSharedA = isInShared(form, 'a');
  const aBytes = hasSharedA ? WARPGROUP_WARPS * form.m * rowBytesOf(form) : 0;
  const reads = (aBytes + (form.n * form.k * ELEMENT_BITS[form.b]) / 8) / warpgroup.bytesPerCycle;
  const busy = Math.max(warpgroup.least, form.n * warpgroup.perColumn, reads);
  return { kind: 'product', busy, latency: warpgroup.latency + (hasSharedA ? warpgroup.sharedLatency : 0) };
}

function pipelineStep({ operation, args }: InstructionOf<'pipeline'>, { bulk, cluster }: CostTable): AsyncStep {
  const pending = args[0]?.kind === 'immediate' ? Number(args[0].bits) : 0;
  const of = operation.startsWith('wgmma') ? 'products' : 'bulk';
  switch (operation) {
    case 'bulk.load':
    case 'bulk.store':
    case 'tensor.load':
    case 'tensor.store':
      return { kind: 'bulk', stores: operation.endsWith('store'), hasMap: operation.startsWith('tensor') };
    case 'bulk.send':
    case 'words.send':
      return { kind: 'signal', latency: cluster.latency };
    case 'cluster.arrive':
    case 'cluster.arrive.relaxed':
      return { kind: 'signal', latency: cluster.barrier };
    case 'bulk.commit':
    case 'wgmma.commit':
      return { kind: 'group', of, commits: true };
    case 'bulk.wait':
    case 'bulk.wait.read':
    case 'wgmma.wait':
      return { kind: 'group', of, commits: false, pending };
    default:
      return { kind: 'pause', cycles: operation === 'proxy.fence' ? bulk.proxyFence : 0 };
  }
}

export function asyncStepOf(instruction: Instruction, costs: CostTable): AsyncStep | undefined {
  switch (instruction.kind) {
    case 'pipeline':
      return pipelineStep(instruction, costs);
    case 'mma':
      return isInShared(instruction.form, 'b') ? warpgroupProduct(instruction.form, costs) : undefined;
    case 'mbarrier':
      if (instruction.operation !== 'arrive.async') return undefined;
      return { kind: 'signal', latency: costs.loadStore.sharedLatency, followsCopies: true };
    case 'fence': {
      const { commits = false, maxPending: pending } = instruction;
      return commits || pending !== undefined ? { kind: 'group', of: 'copies', commits, pending } : undefined;
    }
    default:
      return undefined;
  }
}

/**
 * Instructions that the hardware needs none for. Code with whole-warp instructions has a sync of the warp before each,
 * where ptxas just keeps the warp together. An `async` copy is the rare case of a `cp.async` that is costed as its load.
 */
export function impliedInstructions(code: readonly Instruction[]): ReadonlySet<Instruction> {
  const hasWholeWarp = code.some(({ kind }) => kind === 'mma' || kind === 'regroup' || kind === 'pipeline');
  const isImplied = (instruction: Instruction): boolean | undefined =>
    instruction.kind === 'lanes'
      ? hasWholeWarp && instruction.operation === 'sync' && instruction.mask.kind === 'immediate'
      : instruction.kind === 'copy' && instruction.async;
  return new Set(code.filter(isImplied));
}
