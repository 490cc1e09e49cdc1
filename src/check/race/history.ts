import { type LaunchTable, SCOPE } from '../../sim/index.ts';
import type { CurrentAccess } from './current.ts';
import type { Locks } from './locks.ts';
import {
  consecutiveLanes,
  type Epoch,
  endOfLaneAt,
  extentOf,
  firstByteIn,
  firstLaneAt,
  hasOneLanePerByte,
  isAtomic,
  isUniform,
  isWrite,
  LINE,
  lastByteIn,
  lastLaneAt,
  MAPPING,
  mappingIn,
  RECORD,
  scopeIn,
  TAG,
  uniformLanes,
  wordsTouched,
} from './records.ts';
import { KIND, LIST, Shadow, SLOT } from './shadow.ts';
import { Thinning } from './thinning.ts';

/** A lane of the current access and an earlier access both touch some bytes, and nothing orders them. */
export type OnConflict = (lane: number, earlier: Epoch, address: number, bytes: number) => void;

/** How the lanes of an access stand to those of a record, where they overlap. */
enum ORDER {
  all = 0,
  some = 1,
  none = 2,
}

/** A full list is thinned if it has this many records, or a few of which some are from before the horizon. */
enum THINNED_FROM {
  any = 16,
  old = 4,
}

/** Checks each access against the records of its lines, and adds it to them. This is the hot path. */
export class History {
  readonly shadow = new Shadow();
  private readonly thinning: Thinning;

  constructor(
    private readonly access: CurrentAccess,
    private readonly launches: LaunchTable,
    private readonly locks: Locks,
    private readonly onConflict: OnConflict,
  ) {
    this.thinning = new Thinning(this.shadow, launches, access);
  }

  /** Neighbouring lanes, each of which touches `bytes` at `stride` past the one before. */
  visitLanes(firstLane: number, count: number, address: number, stride: number, bytes: number): void {
    const shift = 31 - Math.clz32(bytes);
    if (stride === 0 || count === 1) {
      this.visit(address, bytes, uniformLanes(firstLane, firstLane + count - 1));
    } else if (stride === 1 << shift && stride === bytes && shift <= MAPPING.maxShift) {
      const firstByte = (address - this.access.sharedStart) & LINE.lastByte;
      this.visit(address, count * bytes, consecutiveLanes(firstLane, firstByte, shift));
    } else {
      for (let i = 0; i < count; i++)
        this.visit(address + i * stride, bytes, uniformLanes(firstLane + i, firstLane + i));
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
      for (let kind = 0; kind < KIND.count; kind++) this.check(this.slotOf(line), kind, line, extent, false);
    }
  }

  /** The remembered accesses of a kind to one byte of the current access's space, since a time, newest first. */
  epochsAt(kind: KIND, address: number, since: number, most = Infinity): Epoch[] {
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
      const mapping = mappingIn(extent);
      for (let lane = lastLaneAt(mapping, byte); lane >= firstLaneAt(mapping, byte); lane--) {
        epochs.push(this.epochAt(index, lane));
      }
    }
    return epochs;
  }

  private epochAt(index: number, lane: number): Epoch {
    const { words } = this.shadow;
    const [serial, time, tag] = [words[index + RECORD.serial], words[index + RECORD.time], words[index + RECORD.tag]];
    return { serial, lane, time, tag, index };
  }

  private slotOf(line: number): number {
    const { sharedSlot } = this.access;
    return sharedSlot !== 0 ? sharedSlot + line * SLOT.words : this.shadow.slotOf(line);
  }

  private visit(address: number, length: number, firstMapping: number): void {
    const { access, shadow } = this;
    const offset = address - access.sharedStart;
    let line = offset >>> LINE.bits;
    let first = offset & LINE.lastByte;
    let mapping = firstMapping;
    for (let end = first + length; ; end -= LINE.bytes) {
      const last = end < LINE.bytes ? end - 1 : LINE.lastByte;
      const slot = this.slotOf(line);
      const touched = wordsTouched(first, last);
      const { words } = shadow;
      const key = words[slot + SLOT.saturationKey];
      if (key === 0 || key !== access.saturationKey || (touched & ~words[slot + SLOT.saturated]) !== 0) {
        this.visitLine(slot, line, extentOf(first, last, mapping), touched);
      }
      if (end <= LINE.bytes) return;
      line++;
      first = 0;
      if (!isUniform(mapping)) mapping += LINE.bytes * MAPPING.originUnit;
    }
  }

  private visitLine(slot: number, line: number, extent: number, touched: number): void {
    const { access } = this;
    const { kind, horizon } = access;
    const { words } = this.shadow;
    if (words[slot + SLOT.saturationKey] !== access.saturationKey) words[slot + SLOT.saturationKey] = 0;
    if (kind === KIND.write) {
      if (!hasOneLanePerByte(mappingIn(extent))) this.conflictAmongLanes(line, extent);
      for (let other = 0; other < KIND.count; other++) this.overwrite(slot, other, line, extent, touched);
    } else {
      if (words[slot + SLOT.latest + KIND.write] >= horizon) this.check(slot, KIND.write, line, extent, false);
      if (kind === KIND.atomic) this.checkAtomic(slot, line, extent);
      else if (words[slot + SLOT.latest + KIND.atomic] >= horizon) this.check(slot, KIND.atomic, line, extent, false);
    }
    this.append(slot, extent, touched);
  }

  private checkAtomic(slot: number, line: number, extent: number): void {
    const { words } = this.shadow;
    const { tag, horizon, scopeKey } = this.access;
    if (isWrite(tag)) {
      if (scopeIn(tag) === SCOPE.thread) this.conflictAmongLanes(line, extent);
      if (words[slot + SLOT.latest + KIND.read] >= horizon) this.check(slot, KIND.read, line, extent, false);
    }
    if (words[slot + SLOT.latest + KIND.atomic] < horizon) return;
    const isSameScope = scopeKey !== 0 && words[words[slot + KIND.atomic] + LIST.scopeKey] === scopeKey;
    if (!isSameScope) this.check(slot, KIND.atomic, line, extent, false);
  }

  /** A plain write replaces the records that happen before it: whatever races with one of them races with it too. */
  private overwrite(slot: number, kind: KIND, line: number, extent: number, touched: number): void {
    const { words } = this.shadow;
    const { horizon, sharedSlot } = this.access;
    const list = words[slot + kind];
    if (list === 0) return;
    if (words[slot + SLOT.latest + kind] < horizon) {
      if (sharedSlot !== 0) return;
      const isAligned = ((firstByteIn(extent) | (lastByteIn(extent) + 1)) & 3) === 0;
      if (isAligned && (words[list + LIST.touched] & ~touched) === 0) {
        words[list + LIST.count] = 0;
        return;
      }
    }
    // The atomics stay, since they say who has seen which of them.
    this.check(slot, kind, line, extent, kind !== KIND.atomic);
  }

  private check(slot: number, kind: KIND, line: number, extent: number, replaces: boolean): void {
    const { words } = this.shadow;
    const { warp, tag, horizon, barrier, holdsLock } = this.access;
    const list = words[slot + kind];
    const first = firstByteIn(extent);
    const last = lastByteIn(extent);
    if (list === 0 || (words[list + LIST.touched] & wordsTouched(first, last)) === 0) return;
    const mapping = mappingIn(extent);
    const start = list + LIST.records;
    let hasDropped = false;
    /** A record of another warp with which every lane conflicted. Its like would add only a name to the report. */
    let typical = 0;
    for (let at = start + (words[list + LIST.count] - 1) * RECORD.words; at >= start; at -= RECORD.words) {
      const other = words[at + RECORD.extent];
      if (firstByteIn(other) > last || lastByteIn(other) < first) continue;
      const time = words[at + RECORD.time];
      const serial = words[at + RECORD.serial];
      const isOrdered =
        time < horizon ||
        (serial === warp.serial && mappingIn(other) === mapping && hasOneLanePerByte(mapping)) ||
        warp.plainlyFollows(serial, time, barrier);
      if (!isOrdered) {
        const otherTag = words[at + RECORD.tag];
        if ((tag & otherTag & TAG.read) !== 0 || (isAtomic(tag & otherTag) && this.isMorallyStrong(otherTag, serial)))
          continue;
        if (typical !== 0 && words[typical + RECORD.serial] !== serial && this.isLike(typical, at)) continue;
        const order = this.checkLanes(at, line, extent, holdsLock);
        if (order === ORDER.none && serial !== warp.serial) typical = at;
        if (order !== ORDER.all) continue;
      }
      if (!replaces) continue;
      if (firstByteIn(other) >= first && lastByteIn(other) <= last) {
        words[at + RECORD.time] = 0;
        hasDropped = true;
      } else if (firstByteIn(other) >= first) {
        words[at + RECORD.extent] = extentOf(last + 1, lastByteIn(other), mappingIn(other));
      } else if (lastByteIn(other) <= last) {
        words[at + RECORD.extent] = extentOf(firstByteIn(other), first - 1, mappingIn(other));
      }
    }
    if (hasDropped) this.shadow.compact(list);
  }

  /** Whether the scopes of the current atomic and of an earlier one both hold both threads. The term is PTX's. */
  private isMorallyStrong(otherTag: number, serial: number): boolean {
    const scope = Math.min(scopeIn(this.access.tag), scopeIn(otherTag));
    return scope === SCOPE.system || scope >= this.launches.distance(this.access.warp, serial);
  }

  /** Whether a record has the site and the bytes of another, and is no farther from the current access. */
  private isLike(model: number, record: number): boolean {
    const { words } = this.shadow;
    const { warp } = this.access;
    return (
      words[model + RECORD.tag] === words[record + RECORD.tag] &&
      (words[model + RECORD.extent] ^ words[record + RECORD.extent]) % (1 << MAPPING.shift) === 0 &&
      this.launches.distance(warp, words[model + RECORD.serial]) >=
        this.launches.distance(warp, words[record + RECORD.serial])
    );
  }

  /** Sets each lane of the access against each lane of a record that shares bytes with it. */
  private checkLanes(record: number, line: number, extent: number, holdsLock: boolean): ORDER {
    const { words } = this.shadow;
    const { warp, barrier, sharedStart } = this.access;
    const [serial, time, other] = [
      words[record + RECORD.serial],
      words[record + RECORD.time],
      words[record + RECORD.extent],
    ];
    const [mine, theirs] = [mappingIn(extent), mappingIn(other)];
    const end = Math.min(lastByteIn(extent), lastByteIn(other));
    let hasOrdered = false;
    let hasConflict = false;
    for (let byte = Math.max(firstByteIn(extent), firstByteIn(other)); byte <= end; ) {
      const next = Math.min(end, endOfLaneAt(mine, byte), endOfLaneAt(theirs, byte)) + 1;
      const [firstLane, lastOtherLane] = [firstLaneAt(mine, byte), lastLaneAt(theirs, byte)];
      for (let lane = firstLane, lastLane = lastLaneAt(mine, byte); lane <= lastLane; lane++) {
        for (let otherLane = firstLaneAt(theirs, byte); otherLane <= lastOtherLane; otherLane++) {
          const follows = warp.follows(lane, serial, otherLane, time, barrier);
          if (follows && !(holdsLock && this.locks.isUnguarded(warp, lane, this.epochAt(record, otherLane)))) {
            hasOrdered = true;
            continue;
          }
          hasConflict = true;
          this.onConflict(lane, this.epochAt(record, otherLane), sharedStart + line * LINE.bytes + byte, next - byte);
          // The first lane has named all of the record's.
          if (lane !== firstLane) break;
        }
      }
      byte = next;
    }
    if (!hasConflict) return ORDER.all;
    return hasOrdered ? ORDER.some : ORDER.none;
  }

  /** The lanes of one write that all have the same address. */
  private conflictAmongLanes(line: number, extent: number): void {
    const { warp, time, tag, sharedStart } = this.access;
    const [mapping, first] = [mappingIn(extent), firstByteIn(extent)];
    for (let lane = firstLaneAt(mapping, first) + 1; lane <= lastLaneAt(mapping, first); lane++) {
      const earlier = { serial: warp.serial, lane: lane - 1, time, tag, index: Infinity };
      this.onConflict(lane, earlier, sharedStart + line * LINE.bytes + first, lastByteIn(extent) - first + 1);
    }
  }

  private append(slot: number, extent: number, touched: number): void {
    const { access } = this;
    const { kind, time, tag } = access;
    const { serial } = access.warp;
    let { words } = this.shadow;
    let list = words[slot + kind];
    const isPast = words[slot + SLOT.latest + kind] < access.horizon;
    words[slot + SLOT.latest + kind] = time;
    // Only its block can reach shared memory, so what came before the barrier can race with nothing more.
    let count = isPast && access.sharedSlot !== 0 ? 0 : words[list + LIST.count];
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
    const at = list + LIST.records + count * RECORD.words;
    words[at + RECORD.time] = time;
    words[at + RECORD.serial] = serial;
    words[at + RECORD.tag] = tag;
    words[at + RECORD.extent] = extent;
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
    if (!isNext || words[record + RECORD.time] !== time) return false;
    words[record + RECORD.extent] = extentOf(firstByteIn(old), lastByteIn(extent), mappingIn(old));
    return true;
  }

  private makeRoom(slot: number): number {
    const { shadow, access } = this;
    const { words } = shadow;
    const list = words[slot + access.kind];
    const capacity = words[list + LIST.capacity];
    const hasOld = capacity >= THINNED_FROM.old && words[list + LIST.records + RECORD.time] < access.horizon;
    if (hasOld || capacity >= THINNED_FROM.any) {
      this.thinning.thin(slot);
      if (words[list + LIST.count] <= capacity / 2) return list;
    }
    return shadow.grow(slot, access.kind);
  }
}
