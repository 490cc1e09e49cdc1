import { instructionsOf, type Program } from '../../isa/program.ts';
import type { Earlier } from './history.ts';
import { releases } from './order.ts';
import { KIND, laneIn, type Page } from './shadow.ts';

/** Warps that are remembered for one cell, and for all. */
const MAX_WARPS = { cell: 256, all: 2 ** 16 };

const partlyOrdered = new WeakMap<Program, boolean>();

/** Whether the user's code may order some of a word's readers before a write, and not the others. */
function ordersOnlySome(program: Program): boolean {
  const answer =
    partlyOrdered.get(program) ??
    program.functions.some(
      ({ location, blocks }) =>
        !location.library &&
        blocks.flatMap(instructionsOf).some((instruction) => {
          if ('atomic' in instruction) return instruction.atomic !== undefined && releases(instruction.atomic);
          if (instruction.kind === 'barrier')
            return instruction.threads.kind === 'register' || instruction.threads.bits !== 0n;
          if (instruction.kind !== 'lanes' || instruction.operation !== 'sync') return false;
          return instruction.mask.kind === 'register' || BigInt.asIntN(32, instruction.mask.bits) !== -1n;
        }),
    );
  partlyOrdered.set(program, answer);
  return answer;
}

/** The plain reads that a cell's two planes have no room for. They are kept, by warp, until it is next written. */
export class SpilledReads {
  private isWanted = false;
  private room = MAX_WARPS.all;
  private readonly pages = new Set<Page>();

  get isOpen(): boolean {
    return this.isWanted && this.room > 0;
  }

  /** Words that are never written again would otherwise keep the room for good. */
  beginLaunch(program: Program): void {
    this.isWanted ||= ordersOnlySome(program);
    if (this.room > MAX_WARPS.all / 2) return;
    for (const page of this.pages) page.readers = undefined;
    this.pages.clear();
    this.room = MAX_WARPS.all;
  }

  add(page: Page, address: number, serial: number, time: number, tag: number): void {
    if (!page.readers) this.pages.add(page);
    page.readers ??= new Map();
    let warps = page.readers.get(address);
    if (!warps) {
      warps = new Map();
      page.readers.set(address, warps);
    }
    const lane = laneIn(tag);
    let readers = warps.get(serial);
    if (!readers && warps.size === MAX_WARPS.cell) return;
    if (!readers || readers.time < time) {
      this.room -= Number(!readers);
      readers = { time, tag: tag - lane, lanes: [0, 0] };
      warps.set(serial, readers);
    }
    if (readers.time === time && readers.tag === tag - lane) readers.lanes[lane >> 5] |= 1 << (lane & 31);
  }

  /** Forgets a cell's reads, and gives those since the horizon. */
  take(page: Page, address: number, horizon: number): Earlier[] {
    const warps = page.readers?.get(address);
    if (!warps) return [];
    page.readers?.delete(address);
    this.room += warps.size;
    const reads: Earlier[] = [];
    for (const [serial, { time, tag, lanes }] of warps) {
      for (let lane = 0; lane < 64 && time >= horizon; lane++) {
        if ((lanes[lane >> 5] >>> (lane & 31)) & 1) reads.push({ kind: KIND.read, serial, time, tag: tag | lane });
      }
    }
    return reads;
  }
}
