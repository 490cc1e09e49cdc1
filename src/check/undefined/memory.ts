import { type Arena, WATCHED_LINE_BITS } from '../../sim/index.ts';
import { Digest } from '../../support/digest.ts';
import type { Origin } from './taint.ts';

const LINE_BYTES = 2 ** WATCHED_LINE_BITS;
const OFFSET_MASK = LINE_BYTES - 1;
const WORDS_IN_LINE = LINE_BYTES / 32;
/** A page of the bitmap covers this many lines. */
const PAGE_BITS = 8;

const LONG_RANGE = 2 ** 15;

/** What a line's watchpoint holds. For the last three, its exemptions are the words that are wholly defined. */
enum LINE {
  defined = 0,
  unwritten = 1,
  /** The other words are wholly unwritten. */
  byWords = 2,
  /** It has a bit for each byte. */
  mixed = 3,
  /** It has those, and details. */
  detailed = 4,
}

export type Watchpoints = Readonly<Pick<Arena, 'watchpoints' | 'exemptions'>>;

/** For a byte that was given an undefined value. */
interface Detail {
  readonly bits: number;
  readonly origin: Origin | undefined;
}

/** What is kept of a line that is partly defined. */
interface PartialLine {
  readonly exemptions: number;
  readonly bits: Int32Array | undefined;
  readonly details: (Detail | undefined)[] | undefined;
}

/** The bits from `from` up to `to` of a line's bitmap that lie in its word `word`. */
function bitsIn(word: number, from: number, to: number): number {
  const low = Math.max(from - 32 * word, 0);
  const high = Math.min(to - 32 * word, 32);
  return high <= low ? 0 : (-1 >>> (32 - high + low)) << low;
}

/** A bit for each 4-byte word of a line that has any of the bytes from `from` up to `to`. */
const wordsIn = (from: number, to: number): number => (-1 >>> (31 - ((to - 1) >> 2))) & (-1 << (from >> 2));

/** Eight bits, for whether each group of four is all zero. */
function emptyNibbles(bits: number): number {
  let any = (bits | (bits >>> 1) | (bits >>> 2) | (bits >>> 3)) & 0x11111111;
  any = (any | (any >>> 3)) & 0x03030303;
  any = (any | (any >>> 6)) & 0x000f000f;
  return ~(any | (any >>> 12)) & 0xff;
}

/**
 * Which bits of the arena are undefined, by physical address. As in Memcheck (Nethercote and Seward, "How to Shadow
 * Every Byte of Memory Used by a Program", 2007), the usual states are kept coarsely: one byte says that a whole line is
 * defined or has never been written. That byte is the line's watchpoint, so loads of defined lines cost the check nothing.
 */
export class UndefinedMemory {
  private readonly pages: (Int32Array | undefined)[] = [];
  /** By line, then by offset. An entry counts only while its byte's bit is set. */
  private readonly details = new Map<number, (Detail | undefined)[]>();

  constructor(private readonly arena: Watchpoints) {}

  bitsAt(address: number): number {
    return this.isDefined(address, 1) ? 0 : (this.detailAt(address)?.bits ?? 0xff);
  }

  originAt(address: number): Origin | undefined {
    return this.isDefined(address, 1) ? undefined : this.detailAt(address)?.origin;
  }

  isDefined(address: number, bytes: number): boolean {
    const { watchpoints } = this.arena;
    const end = address + bytes;
    for (let at = this.skip(address, end, LINE.defined); at < end; at += LINE_BYTES - (at & OFFSET_MASK)) {
      const line = at >>> WATCHED_LINE_BITS;
      if (watchpoints[line] === LINE.defined) continue;
      const from = at & OFFSET_MASK;
      const to = Math.min(from + end - at, LINE_BYTES);
      if ((wordsIn(from, to) & ~this.arena.exemptions[line]) === 0) continue;
      if (watchpoints[line] < LINE.mixed) return false;
      const page = this.pageOf(line);
      for (let word = from >> 5; 32 * word < to; word++)
        if (page[firstWordOf(line) + word] & bitsIn(word, from, to)) return false;
    }
    return true;
  }

  /** Whether nothing has been written to any of the bytes, not even an undefined value. */
  isUnwritten(address: number, bytes: number): boolean {
    const line = address >>> WATCHED_LINE_BITS;
    const from = address & OFFSET_MASK;
    const coarse = this.arena.watchpoints[line];
    if (coarse <= LINE.byWords && from + bytes <= LINE_BYTES)
      return coarse !== LINE.defined && (wordsIn(from, from + bytes) & this.arena.exemptions[line]) === 0;
    for (let at = this.skip(address, address + bytes, LINE.unwritten); at < address + bytes; at++) {
      const state = this.arena.watchpoints[at >>> WATCHED_LINE_BITS];
      if (state !== LINE.unwritten && (this.isDefined(at, 1) || this.detailAt(at))) return false;
    }
    return true;
  }

  /** Equal only if the same bits are undefined, wherever the bytes lie. It is empty if none is. */
  keyOf(address: number, bytes: number): string {
    if (this.isDefined(address, bytes)) return '';
    const { watchpoints } = this.arena;
    const digest = new Digest();
    const [first, end] = [Math.ceil(address / LINE_BYTES), Math.floor((address + bytes) / LINE_BYTES)];
    const head = Math.min(first * LINE_BYTES, address + bytes);
    digest.word(head - address);
    for (let at = address; at < head; at++) digest.word(this.bitsAt(at));
    for (let at = Math.max(head, end * LINE_BYTES); at < address + bytes; at++) digest.word(this.bitsAt(at));
    for (let line = first; line < end; line++) {
      const state = watchpoints[line];
      if (line > first && state <= LINE.unwritten && state === watchpoints[line - 1]) continue;
      digest.word(8 * (line - first) + state);
      digest.word(this.arena.exemptions[line]);
      if (state === LINE.mixed)
        for (let i = 0; i < WORDS_IN_LINE; i++) digest.word(this.pageOf(line)[firstWordOf(line) + i]);
      if (state === LINE.detailed) for (let i = 0; i < LINE_BYTES; i++) digest.word(this.bitsAt(line * LINE_BYTES + i));
    }
    return digest.toString();
  }

  setByte(address: number, bits: number, origin: Origin | undefined): void {
    this.mark(address, 1, bits !== 0);
    if (bits === 0 || (bits === 0xff && !origin)) return;
    const line = address >>> WATCHED_LINE_BITS;
    const details = this.details.get(line) ?? [];
    details[address & OFFSET_MASK] = { bits, origin };
    this.details.set(line, details);
    this.expand(line);
    this.arena.watchpoints[line] = LINE.detailed;
  }

  define(address: number, bytes: number): void {
    this.mark(address, bytes, false);
  }

  defineEach(lanes: readonly number[], addresses: Uint32Array, bytes: number): void {
    const { watchpoints } = this.arena;
    for (let i = 0; i < lanes.length; i++) {
      const address = addresses[lanes[i]];
      const isInLine = (address & OFFSET_MASK) + bytes <= LINE_BYTES;
      if (!isInLine || watchpoints[address >>> WATCHED_LINE_BITS] !== LINE.defined) this.mark(address, bytes, false);
    }
  }

  /** Marks bytes as never written. */
  undefine(address: number, bytes: number): void {
    this.mark(address, bytes, true);
  }

  /** As `memmove` does. It goes byte by byte only where the source is partly defined. */
  copy(target: number, source: number, bytes: number): void {
    const isForward = target < source;
    for (let done = 0; done < bytes; ) {
      const edge = isForward ? source + done : source + bytes - done - 1;
      const length = Math.min(bytes - done, isForward ? LINE_BYTES - (edge & OFFSET_MASK) : (edge & OFFSET_MASK) + 1);
      const offset = isForward ? done : bytes - done - length;
      const state = this.arena.watchpoints[edge >>> WATCHED_LINE_BITS];
      const isUniform = state === LINE.unwritten || this.isDefined(source + offset, length);
      if (isUniform) this.mark(target + offset, length, state === LINE.unwritten);
      for (let i = 0; !isUniform && i < length; i++) {
        const at = offset + (isForward ? i : length - 1 - i);
        this.setByte(target + at, this.bitsAt(source + at), this.originAt(source + at));
      }
      done += length;
    }
  }

  /** For a range that starts a line. Gives the function that makes another such range as this one is now. */
  save(address: number, bytes: number): (target: number) => void {
    const first = address >>> WATCHED_LINE_BITS;
    const states = this.arena.watchpoints.slice(first, first + Math.ceil(bytes / LINE_BYTES));
    const partial = new Map<number, PartialLine>();
    for (let i = 0; i < states.length; i++) if (states[i] >= LINE.byWords) partial.set(i, this.partialLine(first + i));
    return (target) => {
      const start = target >>> WATCHED_LINE_BITS;
      this.define(target, states.length * LINE_BYTES);
      this.arena.watchpoints.set(states, start);
      for (const [i, { exemptions, bits, details }] of partial) {
        this.arena.exemptions[start + i] = exemptions;
        if (bits) this.pageOf(start + i).set(bits, firstWordOf(start + i));
        if (details) this.details.set(start + i, details.slice());
      }
    };
  }

  private partialLine(line: number): PartialLine {
    const hasBits = this.arena.watchpoints[line] >= LINE.mixed;
    const bits = hasBits ? this.pageOf(line).slice(firstWordOf(line), firstWordOf(line) + WORDS_IN_LINE) : undefined;
    return { exemptions: this.arena.exemptions[line], bits, details: this.details.get(line)?.slice() };
  }

  /** For a long range, passes over the lines at its start that are in one state, four at a time. */
  private skip(address: number, end: number, state: LINE): number {
    if (end - address < LONG_RANGE) return address;
    const { watchpoints } = this.arena;
    const first = address >>> WATCHED_LINE_BITS;
    const view = new DataView(
      watchpoints.buffer,
      watchpoints.byteOffset + first,
      (end - address) >>> WATCHED_LINE_BITS,
    );
    const [pattern, last] = [state * 0x01010101, view.byteLength - 4];
    let lines = 0;
    while (lines <= last && view.getUint32(lines) === pattern) lines += 4;
    return Math.max(address, (first + lines) * LINE_BYTES);
  }

  private mark(address: number, bytes: number, isUndefined: boolean): void {
    const { watchpoints } = this.arena;
    const whole = isUndefined ? LINE.unwritten : LINE.defined;
    const end = address + bytes;
    for (let at = this.skip(address, end, whole); at < end; at += LINE_BYTES - (at & OFFSET_MASK)) {
      const line = at >>> WATCHED_LINE_BITS;
      if (watchpoints[line] === whole) continue;
      const from = at & OFFSET_MASK;
      const to = Math.min(from + end - at, LINE_BYTES);
      if (to - from === LINE_BYTES) this.settle(line, whole);
      else if (((from | to) & 3) === 0 && watchpoints[line] <= LINE.byWords)
        this.markWords(line, wordsIn(from, to), isUndefined);
      else if (isUndefined || (wordsIn(from, to) & ~this.arena.exemptions[line]) !== 0)
        this.markPart(line, from, to, isUndefined);
    }
  }

  private markWords(line: number, words: number, isUndefined: boolean): void {
    const { watchpoints, exemptions } = this.arena;
    const before = watchpoints[line] === LINE.defined ? -1 : exemptions[line];
    const defined = isUndefined ? before & ~words : before | words;
    watchpoints[line] = defined === -1 ? LINE.defined : defined === 0 ? LINE.unwritten : LINE.byWords;
    exemptions[line] = defined === -1 ? 0 : defined;
  }

  private markPart(line: number, from: number, to: number, isUndefined: boolean): void {
    const page = this.expand(line);
    const first = firstWordOf(line);
    for (let word = from >> 5; 32 * word < to; word++) {
      const bits = bitsIn(word, from, to);
      page[first + word] = isUndefined ? page[first + word] | bits : page[first + word] & ~bits;
    }
    if (isUndefined && this.arena.watchpoints[line] === LINE.detailed)
      this.details.get(line)?.fill(undefined, from, to);
    let defined = 0;
    for (let word = 0; word < WORDS_IN_LINE; word++) defined |= emptyNibbles(page[first + word]) << (8 * word);
    if (defined === -1) this.settle(line, LINE.defined);
    else this.arena.exemptions[line] = defined;
  }

  private settle(line: number, state: LINE): void {
    const { watchpoints } = this.arena;
    if (watchpoints[line] === LINE.detailed) this.details.delete(line);
    if (watchpoints[line] >= LINE.byWords) this.arena.exemptions[line] = 0;
    watchpoints[line] = state;
  }

  /** Gives a line its bits, and returns the page that has them. */
  private expand(line: number): Int32Array {
    const { watchpoints } = this.arena;
    const page = this.pageOf(line);
    if (watchpoints[line] >= LINE.mixed) return page;
    const defined = watchpoints[line] === LINE.defined ? -1 : this.arena.exemptions[line];
    for (let word = 0; word < WORDS_IN_LINE; word++) {
      let bits = 0;
      for (let i = 0; i < 8; i++) if (((defined >> (8 * word + i)) & 1) === 0) bits |= 0xf << (4 * i);
      page[firstWordOf(line) + word] = bits;
    }
    watchpoints[line] = LINE.mixed;
    return page;
  }

  private detailAt(address: number): Detail | undefined {
    return this.details.get(address >>> WATCHED_LINE_BITS)?.[address & OFFSET_MASK];
  }

  private pageOf(line: number): Int32Array {
    const { pages } = this;
    const index = line >>> PAGE_BITS;
    while (pages.length <= index) pages.push(undefined);
    pages[index] ??= new Int32Array(WORDS_IN_LINE << PAGE_BITS);
    return pages[index];
  }
}

const firstWordOf = (line: number): number => (line & ((1 << PAGE_BITS) - 1)) * WORDS_IN_LINE;
