/* Bulk copies, of a range of bytes or of a tensor's box. Each lane's is an operation of its own. */
import type { InstructionOf } from '../../isa/instructions.ts';
import { CLUSTER_RANK_SHIFT, MAX_CLUSTER_BLOCKS, NO_MULTICAST } from '../../isa/pipeline.ts';
import { TENSOR_MAP_ALIGN, TENSOR_MAP_BYTES } from '../../isa/tensor-map.ts';
import type { Events } from '../events/observer.ts';
import type { BulkCopy, Extent } from '../events/pipeline.ts';
import { type Intent, resolveAddress } from '../memory/resolve.ts';
import { type Box, boxOf, convertLoaded, fillOutside, type TensorCopy, tensorCopyProblem } from '../tensor/box.ts';
import { decodeTensorMap, type TensorMap } from '../tensor/map.ts';
import { canReduce, reduceInto } from '../tensor/reduce.ts';
import { type Action, locateGlobal, locateShared, type SharedPlace } from './action.ts';
import { MBARRIER_SHAPE } from './mbarriers.ts';
import {
  bulkSizeFault,
  emptyMulticastFault,
  tensorCopyFault,
  tensorMapFault,
  tensorMapSpaceFault,
} from './messages.ts';
import type { Signal } from './signals.ts';

const BULK_ALIGN = 16;
const BOX_ALIGN = 128;

type Pipeline = InstructionOf<'pipeline'>;

/** Where a copy is bound for: an address and a barrier in one block. */
type Destination = readonly [to: number, barrier: number];

export class BulkCopier {
  private map?: number;

  /** @param action has one lane. */
  constructor(
    private readonly events: Events,
    private readonly action: Action,
    private readonly instruction: Pipeline,
  ) {}

  perform(): void {
    const { args, operation } = this.instruction;
    const { call, lanes } = this.action;
    const words = args.map((arg) => call.frame.low(arg, lanes[0]));
    const pointer = (index: number): bigint => call.frame.row(args[index]).get(lanes[0]);
    if (operation === 'tensor.load')
      this.loadBox(this.mapAt(pointer(1)), this.destinations(words[0], words[2], words[3]), words[4], words.slice(5));
    else if (operation === 'tensor.store') this.storeBox(this.mapAt(pointer(0)), words[1], words.slice(2));
    else if (operation === 'words.send') this.sendWords([words[0], words[1]], words.slice(2));
    else if (words[2] % BULK_ALIGN !== 0) throw bulkSizeFault(this.action, words[2], BULK_ALIGN);
    else if (operation === 'bulk.store')
      this.move(this.global(pointer(0), words[2], true), this.shared(words[1], words[2], false));
    else {
      const [to, from, bytes, barrier, blocks = NO_MULTICAST] = words;
      const source =
        operation === 'bulk.load' ? this.global(pointer(1), bytes, false) : this.shared(from, bytes, false);
      for (const place of this.destinations(to, barrier, blocks))
        this.move(this.shared(place[0], bytes, true), source, this.signal(place[1], bytes));
    }
  }

  /** A multicast goes to the same two addresses in each block of its mask. */
  private destinations(to: number, barrier: number, blocks: number): Destination[] {
    if (blocks === NO_MULTICAST) return [[to, barrier]];
    const ranks = Array.from({ length: MAX_CLUSTER_BLOCKS }, (_, rank) => rank).filter((rank) => (blocks >> rank) & 1);
    if (ranks.length === 0) throw emptyMulticastFault(this.action);
    const unit = 2 ** CLUSTER_RANK_SHIFT;
    return ranks.map((rank) => [(to % unit) + (rank + 1) * unit, (barrier % unit) + (rank + 1) * unit]);
  }

  private shared(pointer: number, bytes: number, writes: boolean, align = BULK_ALIGN): Extent {
    const { block, address } = locateShared(this.action, pointer, { bytes, align, writes });
    return { block, runs: [address, bytes] };
  }

  private global(pointer: bigint, bytes: number, writes: boolean): Extent {
    return {
      runs: [bytes === 0 ? 0 : locateGlobal(this.action, pointer, { bytes, align: BULK_ALIGN, writes }), bytes],
    };
  }

  private signal(barrier: number, bytes: number): Signal {
    const place: SharedPlace = locateShared(this.action, barrier, MBARRIER_SHAPE);
    return { ...this.action, ...place, arrivals: 0, bytes };
  }

  private move(target: Extent, source: Extent, signal?: Signal): void {
    const [[to, bytes], [from]] = [target.runs, source.runs];
    this.start({ target, source, moves: [to, from, bytes] }, signal);
    this.transfer(to, from, bytes, this.instruction.element);
  }

  private sendWords([to, barrier]: Destination, words: readonly number[]): void {
    const { arena } = this.action.warp.process;
    const { reduction, element } = this.instruction;
    const bytes = 4 * words.length;
    const target = this.shared(to, bytes, true, bytes);
    const [start] = target.runs;
    this.start({ target, moves: [start, 0, bytes] }, this.signal(barrier, bytes));
    const both = Uint32Array.of(...arena.u32.subarray(start / 4, (start + bytes) / 4), ...words);
    if (reduction && element) reduceInto(new DataView(both.buffer), 0, bytes, bytes, reduction, element);
    arena.u32.set(reduction ? both.subarray(0, words.length) : words, start / 4);
  }

  private loadBox(
    map: TensorMap,
    destinations: readonly Destination[],
    rank: number,
    operands: readonly number[],
  ): void {
    const { u8 } = this.action.warp.process.arena;
    const offsets = operands.slice(rank);
    if ((map.corners !== undefined) !== offsets.length > 0)
      throw tensorMapFault(
        this.action,
        `it was encoded for ${map.corners ? 'im2col' : 'tiles'}, and the copy is of the other kind`,
      );
    const box = this.boxOf(map, {
      stores: false,
      coordinates: signed(operands.slice(0, rank)),
      sharedAddress: destinations[0][0],
      offsets,
    });
    const [source, base] = this.tensorExtent(map, box, false);
    for (const [to, barrier] of destinations) {
      const target = this.shared(to, spanOf(box), true, BOX_ALIGN);
      const [start, bytes] = target.runs;
      const moves: number[] = [];
      for (const run of box.runs)
        moves.push(start + run.shared, run.global === undefined ? 0 : base + run.global, run.bytes);
      this.start({ target, source, moves }, this.signal(barrier, box.bytes));
      for (let i = 0; i < moves.length; i += 3) {
        if (moves[i + 1] === 0) fillOutside(map, u8.subarray(moves[i], moves[i] + moves[i + 2]));
        else u8.copyWithin(moves[i], moves[i + 1], moves[i + 1] + moves[i + 2]);
      }
      convertLoaded(map, u8.subarray(start, start + bytes));
    }
  }

  private storeBox(map: TensorMap, from: number, coordinates: readonly number[]): void {
    const { reduction } = this.instruction;
    if (reduction && !canReduce(reduction, map.type))
      throw tensorMapFault(this.action, `its elements are ${map.type}, which cannot be reduced by ${reduction}`);
    const box = this.boxOf(map, { stores: true, coordinates: signed(coordinates), sharedAddress: from });
    const source = this.shared(from, spanOf(box), false, BOX_ALIGN);
    const [target, base] = this.tensorExtent(map, box, true);
    const moves: number[] = [];
    for (const { shared, global, bytes } of box.runs)
      if (global !== undefined) moves.push(base + global, source.runs[0] + shared, bytes);
    this.start({ target, source, moves });
    for (let i = 0; i < moves.length; i += 3) this.transfer(moves[i], moves[i + 1], moves[i + 2], map.type);
  }

  private mapAt(pointer: bigint): TensorMap {
    const { action } = this;
    const { warp, lanes } = action;
    const need = { bytes: TENSOR_MAP_BYTES, align: TENSOR_MAP_ALIGN, writes: false };
    const intent: Intent = { agent: warp, position: action, space: 'generic', ...need };
    const { space, physical } = resolveAddress(intent, lanes[0], Number(pointer >> 32n), Number(pointer & 0xffffffffn));
    if (space !== 'global') throw tensorMapSpaceFault(action, space);
    const map = decodeTensorMap(warp.process.arena.u8.subarray(physical, physical + TENSOR_MAP_BYTES));
    if (typeof map === 'string') throw tensorMapFault(action, map);
    this.map = physical;
    return map;
  }

  private boxOf(map: TensorMap, copy: TensorCopy): Box {
    const { coordinates } = copy;
    if (coordinates.length !== map.sizes.length)
      throw tensorMapFault(this.action, `its rank is ${map.sizes.length}, and the copy's is ${coordinates.length}`);
    const problem = tensorCopyProblem(map, copy);
    if (problem) throw tensorCopyFault(this.action, problem);
    return boxOf(map, copy);
  }

  /** The part of a box that is inside its tensor, and the physical address of that tensor. */
  private tensorExtent({ address }: TensorMap, box: Box, writes: boolean): [Extent, number] {
    const runs: number[] = [];
    for (const { global, bytes } of box.runs) {
      if (global === undefined) continue;
      if (runs.length > 0 && runs[runs.length - 2] + runs[runs.length - 1] === global) runs[runs.length - 1] += bytes;
      else runs.push(global, bytes);
    }
    if (runs.length === 0) return [{ runs }, 0];
    // No offset is negative, so all are within the buffer if the farthest is.
    let last = 0;
    for (let i = 2; i < runs.length; i += 2) if (runs[i] + runs[i + 1] > runs[last] + runs[last + 1]) last = i;
    const base =
      locateGlobal(this.action, address + BigInt(runs[last]), { bytes: runs[last + 1], align: 1, writes }) - runs[last];
    for (let i = 0; i < runs.length; i += 2) runs[i] += base;
    return [{ runs }, base];
  }

  private start(bytes: Pick<BulkCopy, 'target' | 'source' | 'moves'>, signal?: Signal): void {
    const { action, instruction, map } = this;
    for (const observer of this.events.bulkCopy) observer.bulkCopy({ ...action, instruction, ...bytes, map, signal });
    if (signal) action.warp.launch.gpu.signals.queue(signal);
  }

  private transfer(to: number, from: number, bytes: number, type: TensorMap['type'] | undefined): void {
    const { arena } = this.action.warp.process;
    const { reduction } = this.instruction;
    if (reduction && type) reduceInto(arena.view, to, from, bytes, reduction, type);
    else arena.u8.copyWithin(to, from, from + bytes);
  }
}

const signed = (words: readonly number[]): number[] => words.map((word) => word | 0);

/** The shared memory that a box lies in. Rows that are narrower than their swizzle leave gaps. */
const spanOf = ({ runs }: Box): number => runs.reduce((end, { shared, bytes }) => Math.max(end, shared + bytes), 0);
