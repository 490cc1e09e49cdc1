import type { InstructionOf } from '../../isa/instructions.ts';
import {
  type Access,
  type BlockView,
  describeAddress,
  identifyAddress,
  type Position,
  type WarpView,
} from '../../sim/index.ts';
import { laneBit } from '../../support/masks.ts';
import type { FindingSet } from '../finding-set.ts';
import type { Site, Sites } from '../sites.ts';
import { ThreadSet } from '../thread-set.ts';
import { describeEarlyAccess } from './messages.ts';

/** One lane's asynchronous write to shared memory. */
export interface AsyncWrite {
  readonly warp: WarpView;
  readonly lane: number;
  readonly site: Site;
  readonly address: number;
  readonly bytes: number;
  readonly queue: ThreadQueue;
}

interface ThreadQueue {
  /** Oldest first. The last group is yet to be committed. */
  readonly groups: AsyncWrite[][];
  lastWait?: Site;
}

interface BlockCopies {
  /** By the number of the thread in its block. */
  readonly queues: ThreadQueue[];
  /** By 4-byte word of shared memory, the latest write that is in flight. */
  readonly inFlight: (AsyncWrite | undefined)[];
}

/**
 * Follows `cp.async`. The simulator moves the bytes at once, but on the hardware they land at any time until the thread
 * waits for their group. So until then any other access to them is a race, also by that thread, and at the wait the
 * write is checked again, which other threads must follow as they would a store there.
 */
export class AsyncCopies {
  private readonly blocks = new Map<BlockView, BlockCopies>();

  constructor(
    private readonly findingSet: FindingSet,
    private readonly sites: Sites,
  ) {}

  get isInUse(): boolean {
    return this.blocks.size > 0;
  }

  blockEnd(block: BlockView): void {
    this.blocks.delete(block);
  }

  issue(access: Access): void {
    const { agent: warp, lanes, addresses, bytes } = access;
    const copies = this.blocks.get(warp.block) ?? {
      queues: [],
      inFlight: new Array((warp.launch.sharedFootprint >> 2) + 1),
    };
    this.blocks.set(warp.block, copies);
    const site = this.sites.at(access);
    for (const lane of lanes) {
      const queue = queueOf(copies, warp, lane);
      const write = { warp, lane, site, address: addresses[lane], bytes, queue };
      queue.groups.at(-1)?.push(write);
      for (let word = firstWord(write), last = lastWord(write); word <= last; word++) copies.inFlight[word] = write;
    }
  }

  /** Gives the writes that have now landed. */
  fence(warp: WarpView, lanes: readonly number[], position: Position, fence: InstructionOf<'fence'>): AsyncWrite[] {
    const { commits, maxPending } = fence;
    const copies = this.blocks.get(warp.block);
    if (!copies) return [];
    const landed = lanes.flatMap((lane) => {
      const queue = queueOf(copies, warp, lane);
      if (commits) queue.groups.push([]);
      if (maxPending === undefined) return [];
      queue.lastWait = this.sites.at(position);
      return queue.groups.splice(0, queue.groups.length - 1 - maxPending).flat();
    });
    for (const write of landed) {
      for (let word = firstWord(write), last = lastWord(write); word <= last; word++) {
        if (copies.inFlight[word] === write) copies.inFlight[word] = undefined;
      }
    }
    return landed;
  }

  /** For an access to shared memory that is not asynchronous itself. */
  check(access: Pick<Access, 'agent' | 'call' | 'pc' | 'lanes' | 'addresses' | 'bytes' | 'writes'>): void {
    const { agent: warp, bytes } = access;
    const inFlight = this.blocks.get(warp.block)?.inFlight;
    if (!inFlight) return;
    const { lanes, addresses } = access;
    const { sharedStart } = warp;
    for (const lane of lanes) {
      const offset = addresses[lane] - sharedStart;
      for (let word = offset >> 2; word <= (offset + bytes - 1) >> 2; word++) {
        const write = inFlight[word];
        if (write)
          this.report(
            warp,
            lane,
            this.sites.at(access),
            access.writes,
            sharedStart + Math.max(offset, 4 * word),
            write,
          );
      }
    }
  }

  private report(warp: WarpView, lane: number, site: Site, writes: boolean, address: number, write: AsyncWrite): void {
    const { threadSets } = this.findingSet.file(`in flight ${site.lines} ${write.site.lines}`, () => {
      const threadSets = [ThreadSet.of(warp, laneBit(lane)), ThreadSet.of(write.warp, laneBit(write.lane))];
      const [place, memory] = [describeAddress(warp, lane, address, 1), identifyAddress(warp, lane, address, 1)];
      const early = { threadSets, site, writes, place, memory, copy: write.site, lastWait: write.queue.lastWait };
      return { threadSets, racing: [site.lines, write.site.lines], write: () => describeEarlyAccess(early) };
    });
    threadSets[0].add(warp.name, lane);
    threadSets[1].add(write.warp.name, write.lane);
  }
}

function queueOf({ queues }: BlockCopies, warp: WarpView, lane: number): ThreadQueue {
  const thread = warp.index * warp.process.device.lanes + lane;
  queues[thread] ??= { groups: [[]] };
  return queues[thread];
}

const firstWord = ({ warp, address }: AsyncWrite): number => (address - warp.sharedStart) >> 2;
const lastWord = ({ warp, address, bytes }: AsyncWrite): number => (address + bytes - 1 - warp.sharedStart) >> 2;
