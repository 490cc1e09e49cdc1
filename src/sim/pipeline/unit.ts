/* The simulator's half of the `mbarrier`, `pipeline` and `mma` instructions. docs/pipelines.md gives the model. */
import type { InstructionOf } from '../../isa/instructions.ts';
import { MATRIX_LANES, WARPGROUP_WARPS } from '../../isa/matrix.ts';
import { lanesOf, maskOf } from '../../support/masks.ts';
import type { Audience } from '../events/audience.ts';
import type { Extent } from '../events/pipeline.ts';
import { multiply, type SharedRead, sharedReads } from '../tensor/product.ts';
import { regroup } from '../tensor/regroup.ts';
import { type Action, locateShared, type PipelineContext } from './action.ts';
import { BulkCopier } from './bulk-copies.ts';
import { performMbarrier } from './mbarriers.ts';
import { descriptorFault, partialWarpFault, registerCountFault, secondArrivalFault } from './messages.ts';

export type UnitInstruction = InstructionOf<'mbarrier' | 'pipeline' | 'mma' | 'regroup'>;
type Pipeline = InstructionOf<'pipeline'>;

export class PipelineUnit {
  constructor(private readonly context: PipelineContext) {}

  perform(audience: Audience, action: Action, instruction: UnitInstruction): void {
    if (instruction.kind === 'mbarrier') performMbarrier(this.context, audience, action, instruction);
    else if (instruction.kind === 'pipeline') this.step(action, instruction);
    else if (action.lanes.length !== MATRIX_LANES) throw partialWarpFault(action);
    else if (instruction.kind === 'mma') this.multiply(action, instruction);
    else regroup(instruction, action.call.frame);
  }

  private step(action: Action, instruction: Pipeline): void {
    const { context } = this;
    const { warp, call, lanes } = action;
    const { block, index } = warp;
    const { operation, args, dests } = instruction;
    const operand = args.length > 0 ? call.frame.low(args[0], lanes[0]) : 0;
    let [done, count] = [lanes, operand];
    switch (operation) {
      case 'bulk.load':
      case 'bulk.store':
      case 'bulk.send':
      case 'words.send':
      case 'tensor.load':
      case 'tensor.store':
        context.beforeChange();
        for (const lane of lanes) new BulkCopier(context.events, { ...action, lanes: [lane] }, instruction).perform();
        return;
      // These change only what is in flight, which is for the race checker to follow.
      case 'bulk.commit':
      case 'bulk.wait':
      case 'bulk.wait.read':
      case 'proxy.fence':
      case 'tensormap.acquire':
      case 'wgmma.fence':
        break;
      case 'wgmma.commit':
        context.beforeChange();
        block.warpgroups.commit(index);
        break;
      case 'wgmma.wait':
        count = block.warpgroups.covered(index, operand);
        if (block.warpgroups.laggards(index, count).length > 0) done = [];
        break;
      case 'cluster.arrive':
      case 'cluster.arrive.relaxed':
      case 'cluster.wait':
        done = this.meetCluster(action, operation === 'cluster.wait');
        break;
      case 'setmaxnreg.inc':
      case 'setmaxnreg.dec':
        if (!this.setRegisters(action, operation === 'setmaxnreg.inc', operand)) done = [];
    }
    for (const dest of dests) {
      call.frame.fill(dest, 0n, lanes);
      call.frame.fill(dest, 1n, done);
    }
    if (done.length === 0) return;
    for (const observer of context.events.pipelineStep)
      observer.pipelineStep({ ...action, lanes: done, instruction, count });
  }

  /** Gives the lanes that get through. */
  private meetCluster(action: Action, waits: boolean): readonly number[] {
    const { warp, lanes } = action;
    const { barrier } = warp.block.cluster;
    const mask = maskOf(lanes);
    if (!waits || barrier.isComplete || (mask & barrier.passable(warp)) !== 0n) this.context.beforeChange();
    barrier.settle();
    if (waits) return lanesOf(barrier.pass(warp, mask));
    if ((mask & barrier.arrived(warp)) !== 0n) throw secondArrivalFault(action);
    barrier.arrive(warp, mask);
    return lanes;
  }

  private setRegisters(action: Action, raises: boolean, count: number): boolean {
    const { block, index } = action.warp;
    const pool = block.registerPool;
    if (!pool) return true;
    if (raises ? count < pool.held[index] : count > pool.held[index])
      throw registerCountFault(action, pool.held[index], count);
    if (!pool.canGive(index, count)) return false;
    this.context.beforeChange();
    pool.set(index, count);
    return true;
  }

  private multiply(action: Action, instruction: InstructionOf<'mma'>): void {
    const { warp, call } = action;
    const reads = sharedReads(instruction, call.frame, warp.index % WARPGROUP_WARPS);
    const shared = reads.map((read) => ({ read, base: baseOf(action, read) }));
    if (shared.length > 0) {
      const { context } = this;
      context.beforeChange();
      const index = warp.block.warpgroups.issue(warp.index);
      const operands = shared.map(
        ({ read, base }): Extent => ({
          block: warp.block,
          runs: read.runs.map((n, i) => (i % 2 === 0 ? base + n : n)),
        }),
      );
      for (const observer of context.events.warpgroupProduct) observer.warpgroupProduct({ ...action, index, operands });
    }
    multiply(instruction, call.frame, warp.process.arena, shared);
  }
}

/** Checks an operand against the variable that its descriptor starts in, and gives what makes its addresses physical. */
function baseOf(action: Action, { start, runs }: SharedRead): number {
  const pointer = action.warp.launch.sharedAddressAt(start);
  if (pointer === undefined) throw descriptorFault(action, start);
  const locate = (i: number): number =>
    locateShared(action, pointer - start + runs[i], { bytes: runs[i + 1], align: 1, writes: false }).address;
  locate(runs.length - 2);
  return locate(0) - runs[0];
}
