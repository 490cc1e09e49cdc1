import type { SpecialRegister } from '../../isa/instructions.ts';
import { contextBytes, contextOffset } from '../engine/control.ts';
import type { Launch } from './launch.ts';

/** The contexts that `special` instructions read. The nth warp of every block of a launch has the same one. */
export class SpecialRegisters {
  private readonly contexts: number[] = [];

  constructor(private readonly launch: Launch) {}

  /** A physical address. */
  contextOf(warp: number): number {
    this.contexts[warp] ??= this.write(warp);
    return this.contexts[warp];
  }

  release(): void {
    const { arena, device } = this.launch.gpu.process;
    for (const context of this.contexts) if (context) arena.release(context, contextBytes(device.lanes));
  }

  private write(warp: number): number {
    const { gpu, request, dimensions, clusterShape, routine } = this.launch;
    const { lanes, multiprocessors } = gpu.device;
    const { arena, rank, ranks } = gpu.process;
    const context = arena.allocate(contextBytes(lanes));
    const { u32 } = arena;
    const wordOf = (name: SpecialRegister): number => (context + contextOffset(name, lanes)) / 4;
    const [x, y, z, laneId] = [wordOf('tid.x'), wordOf('tid.y'), wordOf('tid.z'), wordOf('laneid')];
    const [width, height] = request.block;
    for (let lane = 0, thread = warp * lanes; lane < lanes; lane++, thread++) {
      u32[x + lane] = thread % width;
      u32[y + lane] = Math.floor(thread / width) % height;
      u32[z + lane] = Math.floor(thread / width / height);
      u32[laneId + lane] = lane;
    }
    u32.set(request.block, wordOf('ntid.x'));
    u32.set(request.grid, wordOf('nctaid.x'));
    u32.set(clusterShape, wordOf('ncluster.x'));
    u32[wordOf('explicitcluster')] = Number((request.cluster ?? routine.fn.kernel?.cluster) !== undefined);
    u32[wordOf('warpid')] = warp;
    u32[wordOf('warpsize')] = lanes;
    u32[wordOf('nsmid')] = multiprocessors;
    u32[wordOf('dynamicshared')] = request.dynamicShared ?? 0;
    u32[wordOf('workdim')] = dimensions;
    u32[wordOf('cooperative')] = Number(request.cooperative ?? true);
    u32[wordOf('rank')] = rank;
    u32[wordOf('nranks')] = ranks;
    return context;
  }
}
