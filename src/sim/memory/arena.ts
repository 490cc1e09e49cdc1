import { alignUp } from '../../support/align.ts';
import { InputError } from '../../support/errors.ts';
import { FreeList } from './free-list.ts';

const PAGE = 65536;
export const MAX_PAGES = 65536;
const INITIAL_PAGES = 16;
const LINE = 256;
/** Smaller pieces are reused only by others of their size class. */
export const LARGE = 2 ** 20;
/** Once swappable blocks reach this far, other pieces are kept together in a reserve, where they split no free range. */
const RESERVE = { from: 2 ** 28, firstBytes: 2 ** 27, laterBytes: 2 ** 24 };
const SYSTEM_PAGE = 4096;
/** A watchpoint covers 128 bytes. */
export const WATCHED_LINE_BITS = 7;
/** A line has a byte in `watchpoints`, and a word in `exemptions`. */
const watchPages = (pages: number): number => (pages >> WATCHED_LINE_BITS) + 1;
const withWatchpoints = (pages: number): number => pages + 5 * watchPages(pages);
const MAX_USABLE_PAGES = MAX_PAGES - 5 * watchPages(MAX_PAGES);

export const OUT_OF_ROOM = 'the run needs more than the 3.8 GiB that the simulator can address at once';
export const SMALLER_SIZE = 'Run the program at a smaller size.';

/** Small sizes are rounded to eight steps in each power of two, so that freed pieces find new users. */
function sizeClass(bytes: number): number {
  if (bytes >= LARGE) return alignUp(bytes, SYSTEM_PAGE);
  if (bytes <= LINE) return alignUp(Math.max(bytes, 1), 32);
  return alignUp(bytes, Math.max(LINE, 1 << (28 - Math.clz32(bytes))));
}

/** The one linear memory that holds every register and every byte of every device. Growing it replaces the views. */
export class Arena {
  readonly memory: WebAssembly.Memory;
  u8!: Uint8Array;
  u32!: Uint32Array;
  i32!: Int32Array;
  u64!: BigUint64Array;
  view!: DataView;
  /**
   * A byte for each line of memory, which observers may set. A load from a line whose byte is not zero is never put off
   * to a batch. They lie above all that can be allocated, so that using them moves nothing.
   */
  watchpoints!: Uint8Array;
  /** For a line with a watchpoint, a bit for each of its 4-byte words that is not watched. It is zero for other lines. */
  exemptions!: Int32Array;
  /** Nothing from here up has been handed out, and it is all zero. */
  top: number;
  /** Called when it is full. It releases something and says so, or says that it cannot. */
  makeRoom: (() => boolean) | undefined = undefined;
  /** What is left of the reserve. It is all zero. */
  private reserve: { start: number; readonly end: number } | undefined = undefined;
  private pages = INITIAL_PAGES;
  private readonly large = new FreeList();
  private readonly released = new Map<number, number[]>();

  /**
   * @param reserved bytes at the bottom that are never handed out.
   * @param watchpointsPointer is where, among those, it keeps the addresses of the watchpoints and of the exemptions.
   */
  constructor(
    readonly shared: boolean,
    private readonly reserved: number,
    private readonly watchpointsPointer: number,
  ) {
    this.memory = new WebAssembly.Memory({ initial: withWatchpoints(INITIAL_PAGES), maximum: MAX_PAGES, shared });
    this.top = reserved;
    this.refreshViews();
  }

  /** Zeroed bytes. Pieces of 256 bytes or more start on a multiple of 256, large ones on a page, and the others on one of 32. */
  allocate(bytes: number): number {
    const size = sizeClass(bytes);
    if (size >= LARGE) return this.allocateLarge(size);
    const reused = this.released.get(size)?.pop();
    if (reused !== undefined) {
      this.u8.fill(0, reused, reused + bytes);
      return reused;
    }
    if (this.reserve) return this.allocateInReserve(this.reserve, size);
    const start = size >= LINE ? alignUp(this.top, LINE) : this.top;
    if (start + size > this.pages * PAGE) this.grow(start + size);
    this.top = start + size;
    return start;
  }

  /** For a large block that can be swapped. It takes no other's place. */
  allocateIfRoom(bytes: number): number | undefined {
    const size = sizeClass(bytes);
    if (!this.reserve && this.top + size > RESERVE.from) this.renewReserve(RESERVE.firstBytes);
    return this.takeLarge(size);
  }

  /** For a range that starts on a page. It looks at whole pages. */
  isZero(start: number, bytes: number): boolean {
    for (let page = start; page < start + bytes; page += SYSTEM_PAGE) if (!this.isZeroPage(page)) return false;
    return true;
  }

  release(start: number, bytes: number): void {
    const size = sizeClass(bytes);
    const pieces = this.released.get(size);
    if (size >= LARGE) this.large.add(start, size);
    else if (pieces) pieces.push(start);
    else this.released.set(size, [start]);
  }

  reset(): void {
    this.u8.fill(0, this.reserved, this.top);
    this.watchpoints.fill(0, 0, this.watchedLines);
    this.exemptions.fill(0, 0, this.watchedLines);
    this.top = this.reserved;
    this.released.clear();
    this.large.clear();
    this.reserve = this.makeRoom = undefined;
  }

  private allocateInReserve(reserve: { start: number; readonly end: number }, size: number): number {
    const start = size >= LINE ? alignUp(reserve.start, LINE) : reserve.start;
    if (start + size > reserve.end) return this.allocateInReserve(this.renewReserve(RESERVE.laterBytes), size);
    reserve.start = start + size;
    return start;
  }

  private renewReserve(bytes: number): { start: number; readonly end: number } {
    const start = this.allocateLarge(bytes);
    this.reserve = { start, end: start + bytes };
    return this.reserve;
  }

  private allocateLarge(size: number): number {
    for (;;) {
      const start = this.takeLarge(size);
      if (start !== undefined) return start;
      if (!this.makeRoom?.()) throw new InputError(OUT_OF_ROOM);
    }
  }

  private takeLarge(size: number): number | undefined {
    const { top } = this;
    const start = this.large.find(size, top) ?? alignUp(top, SYSTEM_PAGE);
    if (start + size > MAX_USABLE_PAGES * PAGE) {
      // Growing replaces the views, which must not happen when a block comes back in the middle of an access.
      if (this.makeRoom && this.pages < MAX_USABLE_PAGES) this.grow(MAX_USABLE_PAGES * PAGE);
      return undefined;
    }
    this.large.cut(start, size);
    if (start + size > this.pages * PAGE) this.grow(start + size);
    this.top = Math.max(top, start + size);
    // Reading a page that was never written takes no memory, as writing zeros to it would.
    for (let page = start; page < Math.min(top, start + size); page += SYSTEM_PAGE)
      if (!this.isZeroPage(page)) this.u8.fill(0, page, page + SYSTEM_PAGE);
    return start;
  }

  private isZeroPage(page: number): boolean {
    const { i32 } = this;
    const end = (page >>> 2) + SYSTEM_PAGE / 4;
    let word = page >>> 2;
    while (word < end && (i32[word] | i32[word + 1] | i32[word + 2] | i32[word + 3]) === 0) word += 4;
    return word === end;
  }

  private grow(bytes: number): void {
    const needed = Math.ceil(bytes / PAGE);
    if (needed > MAX_USABLE_PAGES) throw new InputError(OUT_OF_ROOM);
    const { pages, watchedLines } = this;
    const watchpoints = this.watchpoints.slice(0, watchedLines);
    const exemptions = new Map<number, number>();
    for (let line = 0; line < watchedLines; line++) {
      if (watchpoints[line] === 0 || this.exemptions[line] === 0) continue;
      exemptions.set(line, this.exemptions[line]);
      this.exemptions[line] = 0;
    }
    this.watchpoints.fill(0, 0, watchedLines);
    this.pages = Math.max(needed, Math.min(2 * pages, MAX_USABLE_PAGES));
    this.memory.grow(withWatchpoints(this.pages) - withWatchpoints(pages));
    this.refreshViews();
    this.watchpoints.set(watchpoints);
    for (const [line, words] of exemptions) this.exemptions[line] = words;
  }

  private get watchedLines(): number {
    return (this.top >>> WATCHED_LINE_BITS) + 1;
  }

  private refreshViews(): void {
    const { buffer } = this.memory;
    this.u8 = new Uint8Array(buffer);
    this.u32 = new Uint32Array(buffer);
    this.i32 = new Int32Array(buffer);
    this.watchpoints = new Uint8Array(buffer, this.pages * PAGE, watchPages(this.pages) * PAGE);
    this.exemptions = new Int32Array(buffer, this.pages * PAGE + this.watchpoints.length);
    this.u32.set([this.watchpoints.byteOffset, this.exemptions.byteOffset], this.watchpointsPointer / 4);
    this.u64 = new BigUint64Array(buffer);
    this.view = new DataView(buffer);
  }
}
