import type { SpecialRegister } from '../../isa/instructions.ts';
import { contextBytes, contextOffset } from '../engine/control.ts';
import { coordinates } from './dim3.ts';
import type { Launch } from './launch.ts';
import type { Warp } from './warp.ts';

const BLOCK_ID = contextOffset('ctaid.x', 1) / 4;
const MULTIPROCESSOR = contextOffset('smid', 1) / 4;

/** Fills the context that `special` instructions read. Most of it is the same for the nth warp of every block. */
export class SpecialRegisters {
  private readonly templates: Uint32Array[] = [];

  constructor(private readonly launch: Launch) {}

  write(words: Uint32Array, start: number, { index, block }: Warp): void {
    this.templates[index] ??= this.template(index);
    words.set(this.templates[index], start);
    const blockId = coordinates(block.index, this.launch.request.grid);
    for (let axis = 0; axis < 3; axis++) words[start + BLOCK_ID + axis] = blockId[axis];
    words[start + MULTIPROCESSOR] = block.multiprocessor;
  }

  private template(warp: number): Uint32Array {
    const { gpu, request, dimensions } = this.launch;
    const { lanes, multiprocessors } = gpu.device;
    const words = new Uint32Array(contextBytes(lanes) / 4);
    const set = (name: SpecialRegister, values: readonly number[]): void =>
      words.set(values, contextOffset(name, lanes) / 4);
    const laneIds = Array.from({ length: lanes }, (_, lane) => lane);
    const threadIds = laneIds.map((lane) => coordinates(warp * lanes + lane, request.block));
    for (const [axis, name] of (['tid.x', 'tid.y', 'tid.z'] as const).entries())
      set(
        name,
        threadIds.map((id) => id[axis]),
      );
    set('laneid', laneIds);
    set('ntid.x', request.block);
    set('nctaid.x', request.grid);
    set('warpid', [warp]);
    set('warpsize', [lanes]);
    set('nsmid', [multiprocessors]);
    set('dynamicshared', [request.dynamicShared ?? 0]);
    set('workdim', [dimensions]);
    set('cooperative', [Number(request.cooperative ?? true)]);
    set('rank', [gpu.process.rank]);
    set('nranks', [gpu.process.ranks]);
    return words;
  }
}
