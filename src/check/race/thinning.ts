/*
 * Keeps a line's lists short. Where threads synchronise only by launches, whole barriers and whole warp syncs, four
 * accesses to a byte stand in for all of their kind in a launch: the latest, and the latest by another thread, by another
 * warp and by another block. Whatever races with one of the rest races with one of these witnesses too. Once a word has
 * witnesses in two blocks it is saturated, and the launch's further accesses of that kind need no record.
 *
 * Flags and partial syncs can order the witnesses and leave out the rest. A kernel that has them therefore loses only
 * its threads' repeated accesses, for as long as the budget lasts.
 */
import { type LaunchState, type LaunchTable, MAX_LANES, SCOPE } from '../../sim/index.ts';
import type { CurrentAccess } from './current.ts';
import {
  cellsTouched,
  firstByteIn,
  firstLaneAt,
  grainOf,
  hasOneLanePerByte,
  LINE,
  lastByteIn,
  RECORD,
  TAG,
  wordsTouched,
} from './records.ts';
import { KIND, LIST, SHORT_LIST, type Shadow, SLOT } from './shadow.ts';

/** The budget, in records: for a list of reads, for another list, and for all long lists together. */
const MAX_RECORDS = { reads: 1024, others: 128, all: 2 ** 20 };
const HASH_BITS = 11;

export class Thinning {
  /** By cell: the thread of the latest access, and the distance from it of the farthest witness. */
  private readonly serials = new Int32Array(LINE.bytes);
  private readonly lanes = new Int32Array(LINE.bytes);
  private readonly distances = new Int32Array(LINE.bytes);
  /** Bit sets of the cells that have a witness, and of those that need no more. */
  private readonly covered = new Int32Array(LINE.bytes / 32);
  private readonly complete = new Int32Array(LINE.bytes / 32);
  /** A cell has 2 ** cellShift bytes. No record starts or ends inside one. */
  private cellShift = 0;
  private settled = new Uint8Array(64);
  private readonly recordByHash = new Int32Array(2 ** HASH_BITS);

  constructor(
    private readonly shadow: Shadow,
    private readonly launches: LaunchTable,
    private readonly access: CurrentAccess,
  ) {}

  /** Makes room in the list to which the current access is about to be added, if it can. */
  thin(slot: number): void {
    const { shadow, access } = this;
    const list = shadow.words[slot + access.kind];
    if (access.ordersSelectively) {
      this.dropRepeats(list);
      const capacity = shadow.words[list + LIST.capacity];
      if (shadow.words[list + LIST.count] <= capacity / 2) return;
      const most = access.kind === KIND.read ? MAX_RECORDS.reads : MAX_RECORDS.others;
      this.keepWitnesses(
        slot,
        list,
        capacity < SHORT_LIST || (capacity < most && shadow.longRecords < MAX_RECORDS.all),
      );
    } else {
      this.keepWitnesses(slot, list, false);
    }
  }

  /** Of the records that differ only in time, the latest stays. */
  private dropRepeats(list: number): void {
    const { words } = this.shadow;
    const { recordByHash } = this;
    const start = list + LIST.records;
    const end = start + words[list + LIST.count] * RECORD.words;
    for (let at = end - RECORD.words; at >= start; at -= RECORD.words) {
      const [serial, tag, extent] = [words[at + RECORD.serial], words[at + RECORD.tag], words[at + RECORD.extent]];
      const hash = Math.imul(Math.imul(serial, 0x2c1b3c6d) ^ extent ^ (tag << 13), 0x9e3779b1) >>> (32 - HASH_BITS);
      const later = recordByHash[hash];
      const isRepeat =
        later > at &&
        later < end &&
        words[later + RECORD.time] !== 0 &&
        words[later + RECORD.serial] === serial &&
        words[later + RECORD.tag] === tag &&
        words[later + RECORD.extent] === extent;
      if (isRepeat) words[at + RECORD.time] = 0;
      else recordByHash[hash] = at;
    }
    this.shadow.compact(list);
  }

  /**
   * Makes one pass for each launch and kind of access, newest first.
   * @param sparesOwn keeps all of the current launch's records.
   */
  private keepWitnesses(slot: number, list: number, sparesOwn: boolean): void {
    const { words } = this.shadow;
    const { access } = this;
    const own = access.warp.block.launch;
    const count = words[list + LIST.count];
    const start = list + LIST.records;
    if (this.settled.length < count) this.settled = new Uint8Array(count);
    this.settled.fill(0, 0, count);
    this.cellShift = cellShiftOf(words, start, count);
    for (let index = count - 1; index >= 0; index--) {
      if (this.settled[index]) continue;
      const serial = words[start + index * RECORD.words + RECORD.serial];
      const flags = words[start + index * RECORD.words + RECORD.tag] & TAG.flags;
      const launch = own.has(serial) ? own : this.launches.owning(serial);
      this.pass(start, index, launch, flags, launch === own ? sparesOwn : access.ordersSelectively);
      if (launch === own && flags === (access.tag & TAG.flags) && access.saturationKey !== 0) this.saturate(slot);
    }
    this.shadow.compact(list);
  }

  /** Settles the launch's records with these flags, and drops those of earlier launches that they cover. */
  private pass(start: number, newest: number, launch: LaunchState, flags: number, keepsAll: boolean): void {
    const { words } = this.shadow;
    const { settled, covered } = this;
    for (let i = 0; i < covered.length; i++) covered[i] = this.complete[i] = 0;
    for (let index = newest; index >= 0; index--) {
      const at = start + index * RECORD.words;
      if (settled[index] || (words[at + RECORD.tag] & TAG.flags) !== flags) continue;
      const serial = words[at + RECORD.serial];
      const extent = words[at + RECORD.extent];
      const isOwn = launch.has(serial);
      const isNeeded = isOwn
        ? this.addWitness(serial, extent, launch) || keepsAll
        : !this.includes(covered, extent) || !launch.follows(serial, words[at + RECORD.time]);
      if (!isNeeded) words[at + RECORD.time] = 0;
      if (isOwn || !isNeeded) settled[index] = 1;
    }
  }

  /** Whether the record is a witness for any of its cells. */
  private addWitness(serial: number, extent: number, { serialsPerBlock }: LaunchState): boolean {
    const { serials, lanes, distances, covered, complete, cellShift } = this;
    if (this.includes(complete, extent)) return false;
    const ownDistance = hasOneLanePerByte(extent) ? SCOPE.thread : SCOPE.warp;
    const enough = this.access.sharedSlot !== 0 ? SCOPE.block : SCOPE.device;
    let isWitness = false;
    for (let cell = firstByteIn(extent) >> cellShift, last = lastByteIn(extent) >> cellShift; cell <= last; cell++) {
      const lane = firstLaneAt(extent, cell << cellShift);
      if (lane === MAX_LANES) continue;
      if ((covered[cell >> 5] & (1 << cell)) === 0) {
        covered[cell >> 5] |= 1 << cell;
        serials[cell] = serial;
        lanes[cell] = lane;
        distances[cell] = ownDistance;
        isWitness = true;
        continue;
      }
      const apart = serials[cell] ^ serial;
      let distance: number = apart < serialsPerBlock ? SCOPE.block : SCOPE.device;
      if (apart === 0) distance = lanes[cell] === lane ? ownDistance : SCOPE.warp;
      if (distance <= distances[cell]) continue;
      distances[cell] = distance;
      if (distance >= enough) complete[cell >> 5] |= 1 << cell;
      isWitness = true;
    }
    return isWitness;
  }

  private includes(cells: Int32Array, extent: number): boolean {
    const { cellShift } = this;
    if (cellShift === 2) return (wordsTouched(extent) & ~cells[0]) === 0;
    for (let word = 0; word < 4 >> cellShift; word++) {
      if ((cellsTouched(extent, cellShift, (32 * word) << cellShift) & ~cells[word]) !== 0) return false;
    }
    return true;
  }

  /** Accesses to saturated words are not even checked, so the line must have nothing that they could conflict with. */
  private saturate(slot: number): void {
    const { words } = this.shadow;
    const { kind, scopeKey, saturationKey } = this.access;
    for (let other = 0; other < KIND.count; other++) {
      const isHarmless =
        other === kind && (kind === KIND.read || words[words[slot + kind] + LIST.scopeKey] === scopeKey);
      if (!isHarmless && !this.isPast(slot, other)) return;
    }
    let saturated = this.complete[0];
    if (this.cellShift < 2) {
      saturated = 0;
      for (let word = 0; word < 32; word++) {
        if (this.includes(this.complete, (4 * word) | ((4 * word + 3) << LINE.bits))) saturated |= 1 << word;
      }
    }
    const earlier = words[slot + SLOT.saturationKey] === saturationKey ? words[slot + SLOT.saturated] : 0;
    words[slot + SLOT.saturated] = earlier | saturated;
    words[slot + SLOT.saturationKey] = saturationKey;
  }

  /** Whether all of a list happens before every access that has the current saturation key. */
  private isPast(slot: number, kind: KIND): boolean {
    const { words } = this.shadow;
    const { sharedSlot, barrier, warp } = this.access;
    const { launch } = warp.block;
    if (words[slot + SLOT.latest + kind] < (sharedSlot !== 0 ? barrier : launch.horizon)) return true;
    const start = words[slot + kind] + LIST.records;
    for (let at = start + (words[start - LIST.records] - 1) * RECORD.words; at >= start; at -= RECORD.words) {
      if (!launch.follows(words[at + RECORD.serial], words[at + RECORD.time])) return false;
    }
    return true;
  }
}

/** At most 2. */
function cellShiftOf(words: Int32Array, start: number, count: number): number {
  let edges = 4;
  for (let index = 0; index < count; index++) edges |= grainOf(words[start + index * RECORD.words + RECORD.extent]);
  return 31 - Math.clz32(edges & -edges);
}
