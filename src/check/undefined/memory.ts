import type { Origin } from './taint.ts';

const PAGE_BITS = 12;
const PAGE_BYTES = 2 ** PAGE_BITS;
const OFFSET_MASK = PAGE_BYTES - 1;

interface Page {
  readonly bits: Uint8Array;
  readonly words: Uint32Array;
  /** For bytes that were given an undefined value. The others have never been written. */
  origins?: (Origin | undefined)[];
}

/** Which bits of the arena are undefined, by physical address. A page that never had any takes no room. */
export class UndefinedMemory {
  private readonly pages: (Page | undefined)[] = [];

  bitsAt(address: number): number {
    return this.pages[address >>> PAGE_BITS]?.bits[address & OFFSET_MASK] ?? 0;
  }

  originAt(address: number): Origin | undefined {
    return this.pages[address >>> PAGE_BITS]?.origins?.[address & OFFSET_MASK];
  }

  isDefined(address: number, bytes: number): boolean {
    const step = ((address | bytes) & 3) === 0 ? 4 : 1;
    for (let at = address; at < address + bytes; at += step) {
      const page = this.pages[at >>> PAGE_BITS];
      if (page && (step === 4 ? page.words[(at & OFFSET_MASK) >> 2] : page.bits[at & OFFSET_MASK]) !== 0) return false;
    }
    return true;
  }

  setByte(address: number, bits: number, origin: Origin | undefined): void {
    const page = this.pageAt(address);
    page.bits[address & OFFSET_MASK] = bits;
    page.origins ??= new Array(PAGE_BYTES);
    page.origins[address & OFFSET_MASK] = origin;
  }

  define(address: number, bytes: number): void {
    if (bytes === 4 && (address & 3) === 0) {
      const page = this.pages[address >>> PAGE_BITS];
      if (page) page.words[(address & OFFSET_MASK) >> 2] = 0;
    } else {
      this.fill(address, bytes, 0);
    }
  }

  /** Marks bytes as never written. */
  undefine(address: number, bytes: number): void {
    this.fill(address, bytes, 0xff);
  }

  private fill(address: number, bytes: number, bits: number): void {
    for (let at = address, end = address + bytes; at < end; ) {
      const from = at & OFFSET_MASK;
      const to = Math.min(from + end - at, PAGE_BYTES);
      const page = bits === 0 ? this.pages[at >>> PAGE_BITS] : this.pageAt(at);
      page?.bits.fill(bits, from, to);
      if (bits !== 0) page?.origins?.fill(undefined, from, to);
      at += to - from;
    }
  }

  private pageAt(address: number): Page {
    const { pages } = this;
    const index = address >>> PAGE_BITS;
    while (pages.length <= index) pages.push(undefined);
    if (!pages[index]) {
      const bits = new Uint8Array(PAGE_BYTES);
      pages[index] = { bits, words: new Uint32Array(bits.buffer), origins: undefined };
    }
    return pages[index];
  }
}
