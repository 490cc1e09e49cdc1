import type { Signal } from './view.ts';

export const PAGE_BITS = 12;
export const PAGE_BYTES = 2 ** PAGE_BITS;

/** The kinds of access, each as the index of the first of its two planes. */
export const KIND = { write: 0, read: 2, atomicWrite: 4, atomicRead: 6 } as const;
export type Kind = (typeof KIND)[keyof typeof KIND];
const PLANES = 8;

export const isWrite = (kind: number): boolean => (kind & KIND.read) === 0;
export const isAtomic = (kind: number): boolean => kind >= KIND.atomicWrite;

/** The words of one remembered access. A time of 0 means none. */
export const CELL = { time: 0, serial: 1, tag: 2, words: 3 } as const;

/** A tag is [ site : 23 | an atomic's reach : 3 | lane : 6 ]. */
export const tagOf = (site: number, reach: number): number => (site << 9) | (reach << 6);
export const siteIn = (tag: number): number => tag >>> 9;
export const reachIn = (tag: number): number => (tag >>> 6) & 7;
export const laneIn = (tag: number): number => tag & 63;

/** Lanes of one warp, in two words, that read a cell at one time and site. The tag leaves out the lane. */
export interface Readers {
  readonly time: number;
  readonly tag: number;
  readonly lanes: [number, number];
}

/**
 * The history of a page of the arena. Of each kind it has the latest access to each cell, and in a
 * second plane an earlier one that is not ordered before that. A plane is made when it is first needed.
 */
export class Page {
  /** A cell has 2 ** shift bytes: eight, until something narrower is accessed. */
  shift = 3;
  planes = new Array<Uint32Array | undefined>(PLANES).fill(undefined);
  /** A bit for each plane that it has. */
  used = 0;
  /** By address. */
  signals?: Map<number, Signal>;
  /** The reads that its planes have no room for, by address and then by serial. */
  readers?: Map<number, Map<number, Readers>>;

  addPlane(index: number): Uint32Array {
    this.used |= 1 << index;
    this.planes[index] = new Uint32Array(CELL.words * (PAGE_BYTES >> this.shift));
    return this.planes[index];
  }

  /** The index in a plane of the cell that holds an address. */
  cellAt(address: number): number {
    return CELL.words * ((address & (PAGE_BYTES - 1)) >> this.shift);
  }

  /** Makes the cells as small as the lowest bit of `edges`, which is not zero. */
  split(edges: number): void {
    const shift = 31 - Math.clz32(edges & -edges);
    const copies = 1 << (this.shift - shift);
    this.shift = shift;
    this.planes = this.planes.map((coarse) => {
      if (!coarse) return undefined;
      const fine = new Uint32Array(copies * coarse.length);
      for (let cell = 0; cell < coarse.length; cell += CELL.words) {
        if (coarse[cell + CELL.time] === 0) continue;
        for (let i = 0; i < copies * CELL.words; i++) fine[copies * cell + i] = coarse[cell + (i % CELL.words)];
      }
      return fine;
    });
  }
}

/** What the race checker remembers of memory, by physical address. */
export class Shadow {
  private readonly pages: (Page | undefined)[] = [];

  pageAt(address: number): Page {
    const { pages } = this;
    const index = address >>> PAGE_BITS;
    while (pages.length <= index) pages.push(undefined);
    pages[index] ??= new Page();
    return pages[index];
  }

  forget(start: number, bytes: number): void {
    for (let at = start, end = start + bytes; at < end; ) {
      const stop = Math.min(end, at - (at % PAGE_BYTES) + PAGE_BYTES);
      const page = this.pages[at >>> PAGE_BITS];
      if (page) {
        for (const plane of page.planes) plane?.fill(0, page.cellAt(at), page.cellAt(stop - 1) + CELL.words);
        for (const byAddress of [page.signals, page.readers]) {
          for (const address of byAddress?.keys() ?? [])
            if (address >= at && address < stop) byAddress?.delete(address);
        }
      }
      at = stop;
    }
  }
}
