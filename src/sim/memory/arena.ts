import { alignUp } from '../../support/align.ts';
import { InputError } from '../../support/errors.ts';

const PAGE = 65536;
export const MAX_PAGES = 65536;
const INITIAL_PAGES = 16;
const LINE = 256;

/** Sizes are rounded to eight steps in each power of two, so that freed pieces find new users. */
function sizeClass(bytes: number): number {
  if (bytes <= LINE) return alignUp(Math.max(bytes, 1), 32);
  return alignUp(bytes, Math.max(LINE, 1 << (28 - Math.clz32(bytes))));
}

/** The one linear memory that holds every register and every byte of every device. Growing it replaces the views. */
export class Arena {
  readonly memory: WebAssembly.Memory;
  u8!: Uint8Array;
  u32!: Uint32Array;
  u64!: BigUint64Array;
  view!: DataView;
  /** Every byte from here up is zero. */
  top: number;
  private readonly released = new Map<number, number[]>();

  /** @param reserved bytes at the bottom that are never handed out. */
  constructor(
    readonly shared: boolean,
    private readonly reserved: number,
  ) {
    this.memory = new WebAssembly.Memory({ initial: INITIAL_PAGES, maximum: MAX_PAGES, shared });
    this.top = reserved;
    this.refreshViews();
  }

  /** Zeroed bytes. Pieces of 256 bytes or more start on a multiple of 256, and the others on one of 32. */
  allocate(bytes: number): number {
    const size = sizeClass(bytes);
    const reused = this.released.get(size)?.pop();
    if (reused !== undefined) {
      this.u8.fill(0, reused, reused + bytes);
      return reused;
    }
    const start = size >= LINE ? alignUp(this.top, LINE) : this.top;
    if (start + size > this.u8.length) this.grow(start + size);
    this.top = start + size;
    return start;
  }

  release(start: number, bytes: number): void {
    const size = sizeClass(bytes);
    const pieces = this.released.get(size);
    if (pieces) pieces.push(start);
    else this.released.set(size, [start]);
  }

  reset(): void {
    this.u8.fill(0, this.reserved, this.top);
    this.top = this.reserved;
    this.released.clear();
  }

  private grow(bytes: number): void {
    const needed = Math.ceil(bytes / PAGE);
    if (needed >= MAX_PAGES) throw new InputError('the run needs more than the 4 GiB that the simulator can address');
    const pages = this.u8.length / PAGE;
    this.memory.grow(Math.max(needed, Math.min(2 * pages, MAX_PAGES - 1)) - pages);
    this.refreshViews();
  }

  private refreshViews(): void {
    const { buffer } = this.memory;
    this.u8 = new Uint8Array(buffer);
    this.u32 = new Uint32Array(buffer);
    this.u64 = new BigUint64Array(buffer);
    this.view = new DataView(buffer);
  }
}
