import { type LaunchTable, SCOPE } from '../../sim/index.ts';
import { Comparison, type OnConflict, REPLACE } from './comparison.ts';
import type { CurrentAccess } from './current.ts';
import type { Locks } from './locks.ts';
import {
  consecutiveLanes,
  coversLine,
  type Epoch,
  epochAt,
  extentOf,
  firstByteIn,
  firstLaneAt,
  grainOf,
  hasOneLanePerByte,
  isSpaced,
  isWrite,
  LINE,
  lastByteIn,
  lastLaneAt,
  MAPPING,
  mappingIn,
  RECORD,
  scopeIn,
  spacedLanes,
  TAG,
  uniformLanes,
  wordsTouched,
} from './records.ts';
import { KIND, LIST, Shadow, SLOT } from './shadow.ts';
import { Thinning } from './thinning.ts';

/** A full list is thinned if it has this many records, or a few of which some are from before the horizon. Writes replace each other anyway. */
enum THINNED_FROM {
  writes = 64,
  any = 16,
  old = 4,
}

interface EpochFilter {
  readonly most?: number;
  /** Asked of each record, before it is split into lanes. */
  readonly accepts?: (tag: number, index: number) => boolean;
}

/** Checks each access against the records of its lines, and adds it to them. This is the hot path. */
export class History {
  readonly shadow = new Shadow();
  /** Most runs of a search never fill a list. */
  private thinning: Thinning | undefined = undefined;
  private readonly comparison: Comparison;

  constructor(
    private readonly access: CurrentAccess,
    private readonly launches: LaunchTable,
    locks: Locks,
    onConflict: OnConflict,
  ) {
    this.comparison = new Comparison(this.shadow, access, launches, locks, onConflict);
  }

  /** Neighbouring lanes, each of which touches `bytes` at `stride` past the one before. */
  visitLanes(firstLane: number, count: number, address: number, stride: number, bytes: number): void {
    const offset = address - this.access.sharedStart;
    const shift = 31 - Math.clz32(bytes);
    const isElement = bytes === 1 << shift && shift <= MAPPING.maxShift;
    if (stride === 0 || (count === 1 && !(isElement && stride === bytes))) {
      this.visit(offset, bytes, uniformLanes(firstLane, firstLane + count - 1), 0);
    } else if (isElement && stride === bytes) {
      const mapping = consecutiveLanes(firstLane, offset & LINE.lastByte, shift);
      this.visit(offset, count * bytes, mapping, LINE.bytes * MAPPING.originUnit);
    } else if (
      isElement &&
      stride > 0 &&
      stride < LINE.bytes &&
      stride >> shift <= MAPPING.maxSpacing &&
      ((offset | stride) & (bytes - 1)) === 0
    ) {
      this.visitSpaced(firstLane, count, offset, stride, shift);
    } else {
      for (let i = 0; i < count; i++)
        this.visit(offset + i * stride, bytes, uniformLanes(firstLane + i, firstLane + i), 0);
    }
  }

  /** The index of the first of the lanes, from `start` on, that the history has a use for. */
  skipSaturated(lanes: readonly number[], start: number, addresses: Uint32Array, bytes: number): number {
    const { saturationKey, sharedStart, sharedSlot } = this.access;
    if (saturationKey === 0) return start;
    const { shadow } = this;
    const { words } = shadow;
    for (let i = start; i < lanes.length; i++) {
      const offset = (addresses[lanes[i]] - sharedStart) | 0;
      const line = offset >>> LINE.bits;
      const slot = sharedSlot !== 0 ? sharedSlot + line * SLOT.words : shadow.findSlot(line);
      if (words[slot + SLOT.saturationKey] !== saturationKey || (offset & 3) + bytes > 4) return i;
      if (((words[slot + SLOT.saturated] >> (offset >> 2)) & 1) === 0) return i;
    }
    return lanes.length;
  }

  /** Checks a write to all of a block that nothing will touch again. */
  checkLastWrite(lane: number, address: number, bytes: number): void {
    for (let at = address, end = address + bytes; at < end; at += LINE.bytes - (at & LINE.lastByte)) {
      const first = at & LINE.lastByte;
      const extent = extentOf(first, Math.min(first + end - at, LINE.bytes) - 1, uniformLanes(lane, lane));
      const line = at >>> LINE.bits;
      const slot = this.slotOf(line);
      for (let kind = 0; kind < KIND.count; kind++) this.check(slot, kind, line, extent, wordsTouched(extent));
    }
  }

  /** The remembered accesses of a kind to one byte of the current access's space, since a time, newest first. */
  epochsAt(kind: KIND, address: number, since: number, { most = Infinity, accepts }: EpochFilter = {}): Epoch[] {
    const offset = address - this.access.sharedStart;
    const slot = this.slotOf(offset >>> LINE.bits);
    const { words } = this.shadow;
    const epochs: Epoch[] = [];
    if (words[slot + SLOT.latest + kind] < since) return epochs;
    const byte = offset & LINE.lastByte;
    const start = words[slot + kind] + LIST.records;
    const last = start + (words[start - LIST.records] - 1) * RECORD.words;
    for (let index = last; index >= start && epochs.length < most; index -= RECORD.words) {
      const extent = words[index + RECORD.extent];
      if (words[index + RECORD.time] < since || byte < firstByteIn(extent) || byte > lastByteIn(extent)) continue;
      if (accepts && !accepts(words[index + RECORD.tag], index)) continue;
      for (let lane = lastLaneAt(extent, byte); lane >= firstLaneAt(extent, byte); lane--)
        epochs.push(epochAt(words, index, lane));
    }
    return epochs;
  }

  private slotOf(line: number): number {
    const { sharedSlot } = this.access;
    return sharedSlot !== 0 ? sharedSlot + line * SLOT.words : this.shadow.slotOf(line);
  }

  /** @param mappingStep is what the mapping gains from each line to the next. */
  private visit(offset: number, length: number, firstMapping: number, mappingStep: number): void {
    let line = offset >>> LINE.bits;
    let first = offset & LINE.lastByte;
    let mapping = firstMapping;
    for (let end = first + length; end > 0; end -= LINE.bytes) {
      const last = end < LINE.bytes ? end - 1 : LINE.lastByte;
      const touched = (-1 >>> (31 - (last >> 2))) & (-1 << (first >> 2));
      this.visitLine(line++, first | (last << LINE.bits) | (mapping << MAPPING.shift), touched);
      first = 0;
      mapping += mappingStep;
    }
  }

  private visitSpaced(firstLane: number, count: number, offset: number, stride: number, shift: number): void {
    for (let done = 0, inLine = 0; done < count; done += inLine) {
      const at = offset + done * stride;
      const first = at & LINE.lastByte;
      inLine = Math.min(count - done, (((LINE.lastByte - first) / stride) | 0) + 1);
      const last = first + (inLine - 1) * stride + (1 << shift) - 1;
      const extent = extentOf(first, last, spacedLanes(firstLane + done, shift, stride >> shift));
      this.visitLine(at >>> LINE.bits, extent, wordsTouched(extent));
    }
  }

  private visitLine(line: number, extent: number, touched: number): void {
    const { kind, horizon, saturationKey } = this.access;
    const slot = this.slotOf(line);
    const { words } = this.shadow;
    const key = words[slot + SLOT.saturationKey];
    if (key !== 0) {
      if (key !== saturationKey) words[slot + SLOT.saturationKey] = 0;
      else if ((touched & ~words[slot + SLOT.saturated]) === 0) return;
    }
    if (kind === KIND.write) {
      this.write(slot, line, extent, touched);
      return;
    }
    if (words[slot + SLOT.latest + KIND.write] >= horizon) this.check(slot, KIND.write, line, extent, touched);
    if (kind === KIND.atomic) this.checkAtomic(slot, line, extent, touched);
    else if (words[slot + SLOT.latest + KIND.atomic] >= horizon) this.check(slot, KIND.atomic, line, extent, touched);
    this.append(slot, extent, touched);
  }

  private check(slot: number, kind: KIND, line: number, extent: number, touched: number): void {
    this.comparison.check(this.shadow.words[slot + kind], line, extent, touched, REPLACE.nothing);
  }

  private checkAtomic(slot: number, line: number, extent: number, touched: number): void {
    const { words } = this.shadow;
    const { tag, horizon, scopeKey } = this.access;
    if (isWrite(tag)) {
      if (scopeKey === 0 && scopeIn(tag) === SCOPE.thread) this.comparison.checkAmongLanes(line, extent);
      if (words[slot + SLOT.latest + KIND.read] >= horizon) this.check(slot, KIND.read, line, extent, touched);
    }
    if (words[slot + SLOT.latest + KIND.atomic] < horizon) return;
    const isSameScope = scopeKey !== 0 && words[words[slot + KIND.atomic] + LIST.scopeKey] === scopeKey;
    if (!isSameScope) this.check(slot, KIND.atomic, line, extent, touched);
  }

  private write(slot: number, line: number, extent: number, touched: number): void {
    const { words } = this.shadow;
    if (!hasOneLanePerByte(extent)) this.comparison.checkAmongLanes(line, extent);
    const place = words[slot + KIND.write] && this.overwrite(slot, KIND.write, line, extent, touched, REPLACE.inPlace);
    if (place !== 0) {
      this.fill(place, extent);
      words[slot + SLOT.latest + KIND.write] = this.access.time;
      words[words[slot + KIND.write] + LIST.touched] |= touched;
    }
    if (words[slot + KIND.read] !== 0) this.overwrite(slot, KIND.read, line, extent, touched, REPLACE.covered);
    // The atomics stay, since they say who has seen which of them.
    if (words[slot + KIND.atomic] !== 0) this.overwrite(slot, KIND.atomic, line, extent, touched, REPLACE.nothing);
    if (place === 0) this.append(slot, extent, touched);
  }

  private overwrite(slot: number, kind: KIND, line: number, extent: number, touched: number, replace: REPLACE): number {
    const { words } = this.shadow;
    const list = words[slot + kind];
    if (words[slot + SLOT.latest + kind] < this.access.deadBefore) return 0;
    if (words[slot + SLOT.latest + kind] < this.access.horizon) {
      if ((words[list + LIST.touched] & ~touched) === 0 && grainOf(extent) >= 4) {
        words[list + LIST.count] = 0;
        return 0;
      }
      if (replace === REPLACE.nothing) return 0;
    }
    return this.comparison.check(list, line, extent, touched, replace);
  }

  private fill(record: number, extent: number): void {
    const { words } = this.shadow;
    const { access } = this;
    words[record + RECORD.time] = access.time;
    words[record + RECORD.serial] = access.warp.serial;
    words[record + RECORD.tag] = access.tag;
    words[record + RECORD.extent] = extent;
  }

  private append(slot: number, extent: number, touched: number): void {
    const { access } = this;
    const { kind, time, tag } = access;
    const { serial } = access.warp;
    let { words } = this.shadow;
    let list = words[slot + kind];
    const previous = words[slot + SLOT.latest + kind];
    // A plain read of a whole line stands in for the reads that happen before it.
    const isDead =
      previous < access.deadBefore ||
      (previous < access.horizon && (tag & TAG.flags) === TAG.read && coversLine(extent));
    words[slot + SLOT.latest + kind] = time;
    let count = isDead ? 0 : words[list + LIST.count];
    if (count > 0) {
      const latest = list + LIST.records + (count - 1) * RECORD.words;
      if (
        words[latest + RECORD.serial] === serial &&
        words[latest + RECORD.tag] === tag &&
        this.extend(latest, extent)
      ) {
        words[list + LIST.touched] |= touched;
        return;
      }
    }
    if (count === words[list + LIST.capacity]) {
      list = this.makeRoom(slot);
      words = this.shadow.words;
      count = words[list + LIST.count];
    }
    this.fill(list + LIST.records + count * RECORD.words, extent);
    words[list + LIST.count] = count + 1;
    if (count === 0) {
      words[list + LIST.touched] = touched;
      words[list + LIST.scopeKey] = access.scopeKey;
    } else {
      words[list + LIST.touched] |= touched;
      if (words[list + LIST.scopeKey] !== access.scopeKey) words[list + LIST.scopeKey] = 0;
    }
  }

  /** Has a record of the same warp and site stand for the current access too, if that repeats or continues it. */
  private extend(record: number, extent: number): boolean {
    const { words } = this.shadow;
    const { time } = this.access;
    const old = words[record + RECORD.extent];
    if (old === extent) {
      words[record + RECORD.time] = time;
      return true;
    }
    const isNext = mappingIn(old) === mappingIn(extent) && lastByteIn(old) + 1 === firstByteIn(extent);
    if (!isNext || isSpaced(old) || words[record + RECORD.time] !== time) return false;
    words[record + RECORD.extent] = extentOf(firstByteIn(old), lastByteIn(extent), mappingIn(old));
    return true;
  }

  private makeRoom(slot: number): number {
    const { shadow, access } = this;
    const { words } = shadow;
    const list = words[slot + access.kind];
    const capacity = words[list + LIST.capacity];
    const hasOld = capacity >= THINNED_FROM.old && words[list + LIST.records + RECORD.time] < access.horizon;
    if (access.kind === KIND.write ? capacity >= THINNED_FROM.writes : hasOld || capacity >= THINNED_FROM.any) {
      this.thinning ??= new Thinning(shadow, this.launches, access);
      this.thinning.thin(slot);
      if (words[list + LIST.count] <= capacity / 2) return list;
    }
    return shadow.grow(slot, access.kind);
  }
}
