import type { Access, EventBatch } from '../../sim/index.ts';

/** DRAM is read in pairs of sectors. */
const UNIT_SHIFT = 6;
const PAGE_SHIFT = 14;
const PAGE_UNITS = 1 << PAGE_SHIFT;
const BY_TIMED_BLOCK = 1;

/**
 * What a timed block's miss costs. If another block of the launch fetched the data, that paid for the bandwidth. The
 * latency remains, since blocks that share data keep level and all wait for the same fetch.
 */
export type MissCost = 'nothing' | 'latency' | 'bandwidth and latency';

export interface MissCosts {
  claim(address: number): MissCost;
}

/**
 * Which memory is in the whole device's L2, and whose access brought it in. It sees the accesses of all blocks, timed
 * or not, so that a timed block does not pay for data that a block outside the sample has fetched. This is functional
 * warming (Wunderlich et al., "SMARTS", ISCA 2003), with first-in first-out replacement.
 */
export class L2Contents implements MissCosts {
  /** For each unit: twice the number of `fills` when it came in, and BY_TIMED_BLOCK. */
  private readonly pages = new Array<Uint32Array | undefined>(2 ** (32 - UNIT_SHIFT - PAGE_SHIFT)).fill(undefined);
  private readonly capacity: number;
  /** Starts high enough that zero means long ago. */
  private fills: number;
  private fillsBeforeLaunch = 0;

  constructor(bytes: number) {
    this.capacity = bytes >>> UNIT_SHIFT;
    this.fills = this.capacity;
  }

  /** What has been fetched so far is paid for. */
  beginLaunch(): void {
    this.fillsBeforeLaunch = this.fills;
  }

  touchLanes({ lanes, addresses, bytes }: Pick<Access, 'lanes' | 'addresses' | 'bytes'>, isTimed: boolean): void {
    for (let i = 0; i < lanes.length; i++) this.touch(addresses[lanes[i]], bytes, isTimed);
  }

  /** For a block that is not timed. A dense access is taken as one range for each row, from its first lane to its last. */
  touchPattern(access: EventBatch): void {
    const { base, stride, pitch, rowLanes, bytes } = access;
    if (rowLanes === 0 || stride < 0 || stride > 1 << UNIT_SHIFT) {
      this.touchLanes(access, false);
      return;
    }
    const { lanes } = access;
    const first = lanes[0];
    const last = lanes[lanes.length - 1];
    if (rowLanes > last) this.touch(base + stride * first, stride * (last - first) + bytes, false);
    else
      for (let row = 0; row * rowLanes < last; row++)
        this.touch(base + pitch * row, stride * (rowLanes - 1) + bytes, false);
  }

  touch(address: number, bytes: number, isTimed: boolean): void {
    const last = (address + bytes - 1) >>> UNIT_SHIFT;
    for (let unit = address >>> UNIT_SHIFT; unit <= last; unit++) {
      const page = this.pageOf(unit);
      const at = unit & (PAGE_UNITS - 1);
      if (this.fills - (page[at] >>> 1) < this.capacity) continue;
      this.fills = (this.fills + 1) & 0x7fffffff;
      page[at] = 2 * this.fills + Number(isTimed);
    }
  }

  /** The cost of fetching this address, which is paid once. */
  claim(address: number): MissCost {
    const unit = address >>> UNIT_SHIFT;
    const page = this.pageOf(unit);
    const at = unit & (PAGE_UNITS - 1);
    const entry = page[at];
    page[at] &= ~BY_TIMED_BLOCK;
    if (entry >>> 1 <= this.fillsBeforeLaunch) return 'nothing';
    return entry & BY_TIMED_BLOCK ? 'bandwidth and latency' : 'latency';
  }

  private pageOf(unit: number): Uint32Array {
    this.pages[unit >>> PAGE_SHIFT] ??= new Uint32Array(PAGE_UNITS);
    return this.pages[unit >>> PAGE_SHIFT] as Uint32Array;
  }
}
