/* Warpgroups, clusters and proxy fences. */
import type { FoldingBuilder } from '../../../isa/folding-builder.ts';
import { int32, type Operand } from '../../../isa/operands.ts';
import { CLUSTER_RANK_SHIFT, type PipelineOperation, PROXY_SPACES } from '../../../isa/pipeline.ts';
import type { Lower, Lowerings, PtxInstruction } from '../instruction.ts';
import { constantOperand, syncWarp } from '../matrices/operands.ts';
import { refuse } from '../refusal.ts';
import { clusterRank } from '../special-registers.ts';
import { B32 } from '../types.ts';
import { placeOf, SHARED } from './addresses.ts';
import { fence } from './atomics.ts';

const REGISTER_COUNTS = { least: 24, most: 256, step: 8 };
/** Higher ranks would not fit an address, and are out of every cluster anyway. */
const HIGHEST_RANK = 29;

export function emitStep(code: FoldingBuilder, operation: PipelineOperation, ...args: Operand[]): void {
  code.emit({ kind: 'pipeline', operation, dests: [], args });
}

/** Tries until it succeeds. */
function emitWait(
  code: FoldingBuilder,
  operation: PipelineOperation,
  args: readonly Operand[],
  isWholeWarp: boolean,
): void {
  code.loop([], () => {
    if (isWholeWarp) syncWarp(code);
    return {
      next: [],
      again: code.not(code.define(32, (dest) => ({ kind: 'pipeline', operation, dests: [dest], args }))),
    };
  });
}

const byWholeWarp =
  (operation: PipelineOperation, operandsOf: (ptx: PtxInstruction) => Operand[] = () => []): Lower =>
  (ptx) => {
    if (!ptx.flag('sync') || !ptx.flag('aligned')) refuse('needs .sync.aligned');
    const args = operandsOf(ptx);
    if (operation === 'wgmma.wait' || operation === 'setmaxnreg.inc') return emitWait(ptx.code, operation, args, true);
    syncWarp(ptx.code);
    emitStep(ptx.code, operation, ...args);
  };

function registerCount(ptx: PtxInstruction): Operand[] {
  const { least, most, step } = REGISTER_COUNTS;
  const count = constantOperand(ptx, 0);
  ptx.type(/^u32$/);
  if (count < least || count > most || count % step !== 0)
    refuse(`needs a multiple of ${step} from ${least} to ${most}`);
  return [int32(count)];
}

/** An address of the operand's own block has no rank in it, so that it stays equal to the variable's. */
const mapAddress: Lower = (ptx) => {
  const { code } = ptx;
  const { address, isGeneric, type } = clusterAddress(ptx);
  const rank = ptx.source(2);
  const prefix = code.op('shl.i', code.op('add.i', code.op('min.u', rank, HIGHEST_RANK), 1), CLUSTER_RANK_SHIFT);
  const isOwn = code.op('eq.i', rank, clusterRank(code));
  const mapped = code.op('or.i', code.extract(address, 0, CLUSTER_RANK_SHIFT), code.select(isOwn, 0, prefix));
  ptx.result(type, isGeneric ? code.apply('cast.generic.shared', mapped) : code.resize(mapped, type.width));
};

function clusterAddress(ptx: PtxInstruction) {
  const { code } = ptx;
  const isGeneric = ptx.lookUp(SHARED) === undefined;
  const type = ptx.type(isGeneric ? /^u64$/ : /^u(32|64)$/);
  const source = ptx.argument(1);
  const pointer = code.op(
    'add.i',
    ptx.pointer(source, isGeneric ? 64 : 32),
    source.kind === 'name' ? source.offset : 0,
  );
  return { address: isGeneric ? code.apply('cast.shared.generic', pointer) : pointer, isGeneric, type };
}

export const CLUSTER_ADDRESSES: Lowerings = {
  mapa: mapAddress,
  getctarank(ptx) {
    const { code } = ptx;
    const prefix = code.op('shr.u', clusterAddress(ptx).address, CLUSTER_RANK_SHIFT);
    ptx.result(B32, code.select(prefix, code.op('sub.i', prefix, 1), clusterRank(code)));
  },
};

/** For an instruction whose work is always done already. */
const nothing: Lower = () => {};

export const PIPELINES: Lowerings = {
  'wgmma.fence': byWholeWarp('wgmma.fence'),
  'wgmma.commit_group': byWholeWarp('wgmma.commit'),
  'wgmma.wait_group': byWholeWarp('wgmma.wait', (ptx) => [int32(constantOperand(ptx, 0))]),
  'setmaxnreg.inc': byWholeWarp('setmaxnreg.inc', registerCount),
  'setmaxnreg.dec': byWholeWarp('setmaxnreg.dec', registerCount),
  'barrier.cluster.arrive'(ptx) {
    ptx.flag('aligned');
    emitStep(ptx.code, ptx.choice(['release', 'relaxed']) === 'relaxed' ? 'cluster.arrive.relaxed' : 'cluster.arrive');
  },
  'barrier.cluster.wait'(ptx) {
    for (const modifier of ['acquire', 'aligned']) ptx.flag(modifier);
    emitWait(ptx.code, 'cluster.wait', [], false);
  },
  'fence.mbarrier_init': fence,
  'fence.proxy.async'(ptx) {
    const only = ptx.lookUp({ ...SHARED, global: 'global' } as const);
    emitStep(ptx.code, 'proxy.fence', int32(only ? PROXY_SPACES[only] : PROXY_SPACES.shared | PROXY_SPACES.global));
  },
  'fence.proxy.async::generic'(ptx) {
    fence(ptx);
    emitStep(ptx.code, 'proxy.fence', int32(PROXY_SPACES.shared));
  },
  'fence.proxy.tensormap::generic'(ptx) {
    if (ptx.has(0)) placeOf(ptx, 0);
    if (ptx.has(1)) ptx.source(1);
    fence(ptx);
    // Only the acquiring form names a map.
    if (ptx.has(0)) emitStep(ptx.code, 'tensormap.acquire');
  },
  // No memory has two addresses here.
  'fence.proxy.alias': nothing,
  'membar.proxy.alias': nothing,
  // A launch starts only after the one before it on its stream has ended.
  'griddepcontrol.wait': nothing,
  'griddepcontrol.launch_dependents': nothing,
};
