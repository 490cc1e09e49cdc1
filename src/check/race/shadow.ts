import { InputError } from '../../support/errors.ts';
import { extentOf, firstByteIn, LINE, lastByteIn, mappingIn, RECORD } from './records.ts';

/** A line has a list of records for each of these. */
export enum KIND {
  write = 0,
  read = 1,
  atomic = 2,
  count = 3,
}

/** The words that the shadow has for every line. */
export enum SLOT {
  /** By kind: the index of the list, or 0, and the time of its latest record. */
  lists = 0,
  latest = 3,
  /** The 4-byte words for which one more access under `saturationKey` would add nothing. */
  saturated = 6,
  saturationKey = 7,
  words = 8,
}

/** A list's header. Its records follow, oldest first. */
export enum LIST {
  count = 0,
  capacity = 1,
  /** At least the 4-byte words that its records touch. */
  touched = 2,
  /** Set if they are all atomics in one and the same scope, and so cannot conflict with another of that. */
  scopeKey = 3,
  records = 4,
}

/** The words in front of the first slot of a block's shared memory: how the history has seen its parts used, since which barrier. */
export enum SHARED {
  barrier = -1,
  writtenParts = -2,
  readParts = -3,
  updatedParts = -4,
}

enum PAGE {
  bits = 12,
  lineBits = 5,
  lines = 32,
}

const INITIAL_WORDS = 2 ** 13;
const MAX_WORDS = 2 ** 31 - 1;
/** The system hands out memory only as it is touched, so growing in big steps costs nothing and saves copies. */
const GROWTH = 8;
/** A list of more records than this counts as long. */
export const SHORT_LIST = 32;

const log2 = (value: number): number => 31 - Math.clz32(value);

/** The memory in which the checker keeps its records. Slots and lists are indices in `words`, which growth replaces. */
export class Shadow {
  words = new Int32Array(INITIAL_WORDS);
  /** The room in all long lists, in records. */
  longRecords = 0;
  private top: number = SLOT.words;
  /** For each page of the arena, its first slot. */
  private pages = new Int32Array(1024);
  /** The first slots of pages that no memory has any more. They still have their records. */
  private readonly idlePages: number[] = [];
  /** The slots of blocks' shared memory, by its address. A block inherits those of the last that had the memory. */
  private readonly sharedSlots = new Map<number, { readonly start: number; readonly lines: number }>();
  /** By the logarithm of the capacity. Each free list holds the index of the next. */
  private readonly freeLists = new Int32Array(32);

  /** For a line of global memory. */
  slotOf(line: number): number {
    const index = line >> PAGE.lineBits;
    const first = (index < this.pages.length && this.pages[index]) || this.addPage(index);
    return first + (line & (PAGE.lines - 1)) * SLOT.words;
  }

  /** The same, but for a line that has no slot yet it gives an empty one, which is not to be written. */
  findSlot(line: number): number {
    const index = line >> PAGE.lineBits;
    const first = index < this.pages.length ? this.pages[index] : 0;
    return first === 0 ? 0 : first + (line & (PAGE.lines - 1)) * SLOT.words;
  }

  /** The slot of the first line of a block's shared memory. The others follow it. */
  sharedSlotOf(address: number, bytes: number): number {
    const lines = (bytes >> LINE.bits) + 1;
    let slots = this.sharedSlots.get(address);
    if (!slots || slots.lines < lines) {
      slots = { start: this.take((lines + 1) * SLOT.words) + SLOT.words, lines };
      this.sharedSlots.set(address, slots);
    }
    return slots.start;
  }

  /** Moves a list to twice the room, or makes it. */
  grow(slot: number, kind: KIND): number {
    const old = this.words[slot + kind];
    const capacity = old === 0 ? 1 : 2 * this.words[old + LIST.capacity];
    const reused = this.freeLists[log2(capacity)];
    const list = reused || this.take(LIST.records + capacity * RECORD.words);
    const { words } = this;
    if (reused) this.freeLists[log2(capacity)] = words[reused];
    words[list + LIST.count] = 0;
    if (old !== 0) {
      for (let i = LIST.records + words[old + LIST.count] * RECORD.words - 1; i >= 0; i--)
        words[list + i] = words[old + i];
      this.release(old);
    }
    if (capacity > SHORT_LIST) this.longRecords += capacity;
    words[list + LIST.capacity] = capacity;
    words[slot + kind] = list;
    return list;
  }

  /** Removes the records whose time has been set to 0. */
  compact(list: number): void {
    const { words } = this;
    const start = list + LIST.records;
    let to = start;
    for (let from = start, end = start + words[list + LIST.count] * RECORD.words; from < end; from += RECORD.words) {
      if (words[from + RECORD.time] === 0) continue;
      if (to !== from) for (let i = 0; i < RECORD.words; i++) words[to + i] = words[from + i];
      to += RECORD.words;
    }
    words[list + LIST.count] = (to - start) / RECORD.words;
  }

  /** Drops the history of global memory that has a new owner. */
  forget(start: number, bytes: number): void {
    for (let at = start, end = start + bytes; at < end; ) {
      const isEmpty = !this.pages[at >>> PAGE.bits];
      const step = isEmpty ? 1 << PAGE.bits : LINE.bytes;
      const next = Math.min(end, at - (at % step) + step);
      if (!isEmpty) this.forgetInLine(this.slotOf(at >>> LINE.bits), at & LINE.lastByte, (next - 1) & LINE.lastByte);
      at = next;
    }
  }

  /** Takes the slots of whole pages away, for `attach` or `recycle`. */
  detach(start: number, bytes: number): Int32Array {
    const first = start >>> PAGE.bits;
    const pages = new Int32Array(Math.ceil(bytes / 2 ** PAGE.bits));
    pages.set(this.pages.subarray(first, first + pages.length));
    this.pages.fill(0, first, first + pages.length);
    return pages;
  }

  attach(start: number, pages: Int32Array): void {
    const first = start >>> PAGE.bits;
    this.recycle(this.detach(start, pages.length * 2 ** PAGE.bits));
    if (first + pages.length > this.pages.length) this.pages = enlarged(this.pages, first + pages.length);
    this.pages.set(pages, first);
  }

  recycle(pages: Int32Array): void {
    for (const page of pages) if (page !== 0) this.idlePages.push(page);
  }

  private forgetInLine(slot: number, first: number, last: number): void {
    this.words[slot + SLOT.saturationKey] = 0;
    for (let kind = 0; kind < KIND.count; kind++) {
      const list = this.words[slot + kind];
      if (list === 0) continue;
      const start = list + LIST.records;
      const isWholeLine = last - first === LINE.lastByte;
      const old = isWholeLine
        ? undefined
        : this.words.slice(start, start + this.words[list + LIST.count] * RECORD.words);
      this.words[list + LIST.count] = 0;
      for (let at = 0; old && at < old.length; at += RECORD.words) {
        const record = old.subarray(at, at + RECORD.words);
        this.keepPart(slot, kind, record, 0, first - 1);
        this.keepPart(slot, kind, record, last + 1, LINE.lastByte);
      }
    }
  }

  private keepPart(slot: number, kind: KIND, record: Int32Array, from: number, to: number): void {
    const extent = record[RECORD.extent];
    const [first, last] = [Math.max(from, firstByteIn(extent)), Math.min(to, lastByteIn(extent))];
    if (first > last) return;
    let list = this.words[slot + kind];
    if (this.words[list + LIST.count] === this.words[list + LIST.capacity]) list = this.grow(slot, kind);
    const at = list + LIST.records + this.words[list + LIST.count]++ * RECORD.words;
    this.words.set(record, at);
    this.words[at + RECORD.extent] = extentOf(first, last, mappingIn(extent));
  }

  private release(list: number): void {
    const capacity = this.words[list + LIST.capacity];
    if (capacity > SHORT_LIST) this.longRecords -= capacity;
    this.words[list] = this.freeLists[log2(capacity)];
    this.freeLists[log2(capacity)] = list;
  }

  private addPage(index: number): number {
    if (index >= this.pages.length) this.pages = enlarged(this.pages, index + 1);
    const idle = this.idlePages.pop();
    if (idle) for (let i = 0; i < PAGE.lines; i++) this.forgetInLine(idle + i * SLOT.words, 0, LINE.lastByte);
    this.pages[index] = idle ?? this.take(PAGE.lines * SLOT.words);
    return this.pages[index];
  }

  /** Zeroed words. */
  private take(count: number): number {
    const start = this.top;
    this.top += count;
    if (this.top > this.words.length) this.words = enlarged(this.words, this.top);
    return start;
  }
}

function enlarged(old: Int32Array, length: number): Int32Array<ArrayBuffer> {
  if (length > MAX_WORDS) {
    throw new InputError(
      'the race checker needs more than 8 GiB for this run',
      undefined,
      'Run it with --checks basic.',
    );
  }
  const words = new Int32Array(Math.min(MAX_WORDS, Math.max(length, GROWTH * old.length)));
  words.set(old);
  return words;
}
