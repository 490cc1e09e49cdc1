import { type LaunchTable, SCOPE, type WarpState } from '../../sim/index.ts';
import type { CurrentAccess } from './current.ts';
import type { Locks } from './locks.ts';
import {
  areInterleaved,
  type Epoch,
  epochAt,
  extentOf,
  firstByteIn,
  firstLaneAt,
  grainOf,
  haveSameLanes,
  isAtomic,
  isSpaced,
  isUniform,
  LINE,
  lastByteIn,
  lastLaneAt,
  mappingIn,
  RECORD,
  scopeIn,
  TAG,
  wordsTouched,
} from './records.ts';
import { LIST, type Shadow } from './shadow.ts';

/** A lane of the current access and an earlier access both touch some bytes, and nothing orders them. */
export type OnConflict = (lane: number, earlier: Epoch, address: number, bytes: number) => void;

/** Of the pairs of lanes in which an access and a record overlap, how many are ordered. */
enum ORDERED {
  all = 0,
  some = 1,
  none = 2,
}

/** What a plain write does to the records that happen before it. Whatever races with one of them races with it too. */
export enum REPLACE {
  nothing = 0,
  covered = 1,
  /** The same, but the place of one may be left open for the write's own record. */
  inPlace = 2,
}

/** So often, all the lanes of a store of one value are compared, for the report to name them. Then one stands for all. */
const STORES_COMPARED_IN_FULL = 256;

/** Sets one line of the current access against a list of records. */
export class Comparison {
  /** The atomic update that was compared last, and its first lane. */
  private update: { warp: WarpState; tag: number; time: number; address: number; lane: number } | undefined = undefined;
  /** By tag, how often a store of one value has been compared. */
  private readonly oneValueStores = new Map<number, number>();

  constructor(
    private readonly shadow: Shadow,
    private readonly access: CurrentAccess,
    private readonly launches: LaunchTable,
    private readonly locks: Locks,
    private readonly onConflict: OnConflict,
  ) {}

  /** Gives the place that it has left open, or 0. */
  check(list: number, line: number, extent: number, touched: number, replace: REPLACE): number {
    const { words } = this.shadow;
    if ((words[list + LIST.touched] & touched) === 0) return 0;
    const { warp, tag, horizon, barrier } = this.access;
    const first = firstByteIn(extent);
    const last = lastByteIn(extent);
    const start = list + LIST.records;
    let overlapping = 0;
    let dropped = 0;
    /** A record of another warp with which every lane conflicted. Its like would add only a name to the report. */
    let typical = 0;
    /** The tag of a record for whose conflicts the access's lanes have been named. */
    let named = -1;
    for (let at = start + (words[list + LIST.count] - 1) * RECORD.words; at >= start; at -= RECORD.words) {
      const other = words[at + RECORD.extent];
      if ((other & LINE.lastByte) > last || ((other >> LINE.bits) & LINE.lastByte) < first) continue;
      if (isSpaced(other) && (areInterleaved(other, extent) || (wordsTouched(other) & touched) === 0)) continue;
      overlapping++;
      const time = words[at + RECORD.time];
      const serial = words[at + RECORD.serial];
      const isOrdered =
        time < horizon ||
        (serial === warp.serial && haveSameLanes(extent, other)) ||
        warp.plainlyFollows(serial, time, barrier);
      if (!isOrdered) {
        const both = tag & words[at + RECORD.tag];
        if ((both & TAG.read) !== 0 || (isAtomic(both) && this.isMorallyStrong(at))) continue;
        if (typical !== 0 && this.isLike(typical, at)) continue;
        const ordered = this.checkLanes(at, line, extent, named === words[at + RECORD.tag]);
        if (ordered === ORDERED.none && isUniform(extent) && this.access.standsForOtherLanes)
          named = words[at + RECORD.tag];
        if (ordered === ORDERED.none && serial !== warp.serial && !warp.hasKnowledge) typical = at;
        if (ordered !== ORDERED.all) continue;
      }
      if (replace !== REPLACE.nothing && this.cut(at, extent)) dropped = at;
    }
    if (dropped === 0) return 0;
    // Only records that share bytes need to be in order.
    if (replace === REPLACE.inPlace && overlapping === 1) return dropped;
    this.shadow.compact(list);
    return 0;
  }

  /** For the lanes of one write that all have the same address. */
  checkAmongLanes(line: number, extent: number): void {
    const { warp, time, tag, sharedStart } = this.access;
    const first = firstByteIn(extent);
    const second = firstLaneAt(extent, first) + 1;
    if (this.access.storesOneValue) this.oneValueStores.set(tag, (this.oneValueStores.get(tag) ?? 0) + 1);
    const last = this.oneLaneStandsForAll ? second : lastLaneAt(extent, first);
    for (let lane = second; lane <= last; lane++) {
      const earlier = { serial: warp.serial, lane: lane - 1, time, tag, index: Infinity };
      this.onConflict(lane, earlier, sharedStart + line * LINE.bytes + first, lastByteIn(extent) - first + 1);
    }
  }

  private get oneLaneStandsForAll(): boolean {
    const { storesOneValue, tag, warp } = this.access;
    return storesOneValue && !warp.hasKnowledge && (this.oneValueStores.get(tag) ?? 0) > STORES_COMPARED_IN_FULL;
  }

  /** Takes an extent out of a record as far as one record can say, and tells whether nothing is left. */
  private cut(record: number, extent: number): boolean {
    const { words } = this.shadow;
    const other = words[record + RECORD.extent];
    const coversStart = firstByteIn(other) >= firstByteIn(extent);
    const coversEnd = lastByteIn(other) <= lastByteIn(extent);
    if (isSpaced(extent) ? other === extent : coversStart && coversEnd) {
      words[record + RECORD.time] = 0;
      return true;
    }
    if (isSpaced(extent) || isSpaced(other) || coversStart === coversEnd) return false;
    words[record + RECORD.extent] = coversStart
      ? extentOf(lastByteIn(extent) + 1, lastByteIn(other), mappingIn(other))
      : extentOf(firstByteIn(other), firstByteIn(extent) - 1, mappingIn(other));
    return false;
  }

  /** Whether the scopes of the current atomic and of an earlier one both hold both threads. The term is PTX's. */
  private isMorallyStrong(record: number): boolean {
    const scope = Math.min(scopeIn(this.access.tag), scopeIn(this.shadow.words[record + RECORD.tag]));
    return scope === SCOPE.system || scope >= this.distanceTo(record);
  }

  /** Whether a record of another warp has the site and the bytes of a model, and is no farther away. */
  private isLike(model: number, record: number): boolean {
    const { words } = this.shadow;
    const [one, other] = [words[model + RECORD.extent], words[record + RECORD.extent]];
    const hasSameBytes = isSpaced(one)
      ? one === other
      : firstByteIn(one) === firstByteIn(other) && lastByteIn(one) === lastByteIn(other);
    return (
      hasSameBytes &&
      words[model + RECORD.serial] !== words[record + RECORD.serial] &&
      words[model + RECORD.tag] === words[record + RECORD.tag] &&
      this.distanceTo(model) >= this.distanceTo(record)
    );
  }

  private distanceTo(record: number): number {
    return this.launches.distance(this.access.warp, this.shadow.words[record + RECORD.serial]);
  }

  /** Sets each lane of the access against each lane of a record that shares bytes with it. */
  private checkLanes(record: number, line: number, extent: number, areNamed: boolean): ORDERED {
    const { words } = this.shadow;
    const { warp, barrier, sharedStart, holdsLock } = this.access;
    const serial = words[record + RECORD.serial];
    const time = words[record + RECORD.time];
    const other = words[record + RECORD.extent];
    const start = Math.max(firstByteIn(extent), firstByteIn(other));
    const end = Math.min(lastByteIn(extent), lastByteIn(other)) + 1;
    const step = isUniform(extent) && isUniform(other) ? end - start : Math.min(grainOf(extent), grainOf(other));
    const mayBeUnguarded =
      holdsLock && !isAtomic(words[record + RECORD.tag]) && this.locks.wasAnyUnguarded(serial, time);
    const isOneStep = step === end - start;
    let hasOrdered = false;
    let hasConflict = false;
    for (let byte = start; byte < end; byte += step) {
      const address = sharedStart + line * LINE.bytes + byte;
      const firstLane = firstLaneAt(extent, byte);
      const namingLane = this.namingLaneAt(address, firstLane);
      const lastOtherLane = lastLaneAt(other, byte);
      /** That of a lane which follows all of the record's. Another that knows the same does too. */
      let enough: object | undefined;
      for (let lane = firstLane, lastLane = lastLaneAt(extent, byte); lane <= lastLane; lane++) {
        if (warp.knowledge(lane) === enough) continue;
        let followsAll = true;
        for (let otherLane = firstLaneAt(other, byte); otherLane <= lastOtherLane; otherLane++) {
          const follows = warp.follows(lane, serial, otherLane, time, barrier);
          if (follows && !(mayBeUnguarded && this.locks.isUnguarded(warp, lane, epochAt(words, record, otherLane)))) {
            hasOrdered = true;
            continue;
          }
          hasConflict = true;
          followsAll = false;
          this.onConflict(lane, epochAt(words, record, otherLane), address, step);
          if (isOneStep && this.oneLaneStandsForAll) return serial === warp.serial ? ORDERED.some : ORDERED.none;
          // One lane has named all of the record's.
          if (lane !== namingLane) break;
        }
        if (areNamed && !followsAll && this.access.standsForOtherLanes) return ORDERED.some;
        if (followsAll && serial !== warp.serial && (!mayBeUnguarded || warp.lockstep)) enough = warp.knowledge(lane);
      }
    }
    if (!hasConflict) return ORDERED.all;
    return hasOrdered ? ORDERED.some : ORDERED.none;
  }

  /** The first of the access's lanes at an address. Those of an atomic update come one at a time. */
  private namingLaneAt(address: number, firstLane: number): number {
    const { warp, tag, time } = this.access;
    if (!isAtomic(tag)) return firstLane;
    const { update } = this;
    if (update?.warp === warp && update.tag === tag && update.time === time && update.address === address)
      return update.lane;
    this.update = { warp, tag, time, address, lane: firstLane };
    return firstLane;
  }
}
