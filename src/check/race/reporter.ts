import { type ReportingMachine, SCOPE } from '../../sim/index.ts';
import type { Finding, FindingKind } from '../../support/findings.ts';
import type { FindingSet, PendingFinding } from '../finding-set.ts';
import type { Site } from '../sites.ts';
import type { ThreadSet } from '../thread-set.ts';
import type { BenignReason } from './classifier.ts';
import { type Conflict, gapIn } from './conflict.ts';
import { describeRace, threadSetFor } from './messages.ts';
import { type Place, placeOf } from './places.ts';
import type { Prechecks } from './prechecks.ts';
import { originOf, type Race, type RaceSide, rankOf } from './race.ts';
import { isAtomic, isWrite } from './records.ts';
import { isFreeing } from './roles.ts';
import { StreamLog } from './streams.ts';

/** Where the conflicts between two sites were last filed. */
interface Route {
  readonly race: PendingRace;
  /** The indices of the later access's threads, and of the earlier's. */
  readonly sides: readonly [number, number];
  readonly place: Place;
  /** How many variables the two sites have been seen to meet in. */
  readonly searches: number;
}

/** The last conflict that was taken through `addWarps`. */
interface Filed {
  readonly conflict: Conflict;
  /** Of the later access. */
  readonly serial: number;
  readonly tag: number;
  readonly reason: BenignReason | undefined;
  readonly route: Route;
}

/** Past this many, the conflicts between two sites all go to one finding, whatever their variable. */
const MAX_SEARCHES = 256;

/** Merges conflicts into one finding for each pair of source lines and each variable. */
export class RaceReporter {
  readonly streams = new StreamLog();
  /** By benign reason, the later access's tag and the earlier's. */
  private readonly routes = new Map<BenignReason | undefined, Map<number, Map<number, Route>>>();
  /** The lines that race between two warps of a block. */
  private readonly blockLines = new Set<string>();
  private last: Filed | undefined = undefined;

  constructor(
    private readonly machine: ReportingMachine,
    private readonly findingSet: FindingSet,
    private readonly prechecks: Prechecks,
  ) {}

  /** @param precheck is the load, if that is the reason. */
  add(conflict: Conflict, reason: BenignReason | undefined, precheck: Site | undefined): void {
    const { finder, lane, earlier } = conflict;
    const { warp, tag } = finder.access;
    if (!this.last || this.last.reason !== reason || !differsOnlyInLanes(conflict, this.last))
      this.last = { conflict, serial: warp.serial, tag, reason, route: this.addWarps(conflict, reason, precheck) };
    const { race, sides } = this.last.route;
    race.threadSets[sides[0]].add(warp.serial, lane);
    race.threadSets[sides[1]].add(earlier.serial, earlier.lane);
  }

  /** All of a conflict that does not depend on its lanes. */
  private addWarps(conflict: Conflict, reason: BenignReason | undefined, precheck: Site | undefined): Route {
    const { finder, earlier, site, earlierSite } = conflict;
    const { warp, tag, sharedStart } = finder.access;
    const routes = mapIn(mapIn(this.routes, reason), tag);
    const at = conflict.address - sharedStart;
    let route = routes.get(earlier.tag);
    if (!route || ((at < route.place.start || at >= route.place.end) && route.searches < MAX_SEARCHES)) {
      route = { ...this.file(conflict, reason, precheck), searches: (route?.searches ?? 0) + 1 };
      routes.set(earlier.tag, route);
    }
    const { race, sides } = route;
    const distance = finder.order.launches.distance(warp, earlier.serial);
    if (distance > race.shown.distance && sides[0] !== sides[1])
      race.show(this.raceOf(conflict, placeOf(this.machine, conflict)), sides[0]);
    if (distance === SCOPE.block && !reason) for (const lines of race.racing) this.blockLines.add(lines);
    race.followsWrite ||= isWrite(earlier.tag);
    race.hasManyWriters ||= site === earlierSite && isWrite(tag) && isWrite(earlier.tag) && !isAtomic(tag);
    return route;
  }

  private file(
    conflict: Conflict,
    reason: BenignReason | undefined,
    precheck: Site | undefined,
  ): Omit<Route, 'searches'> {
    const { site, earlierSite } = conflict;
    const place = placeOf(this.machine, conflict);
    const errorKey = `race ${[site?.lines, earlierSite?.lines].sort().join(' ')} ${place.memory?.name}`;
    const key = reason ? `${errorKey} ${reason} ${this.prechecks.placeOf(precheck) ?? ''}` : errorKey;
    const race = this.findingSet.file(key, () => {
      const { prechecks, blockLines } = this;
      const status = (): BenignReason | 'harmless' | undefined => {
        if (!precheck) return reason;
        return prechecks.isVerified(precheck) ? 'harmless' : prechecks.isConfirmed(precheck) ? reason : undefined;
      };
      return new PendingRace(this.raceOf(conflict, place), status, reason && errorKey, blockLines);
    });
    return { race, sides: race.sidesOf(conflict), place };
  }

  private raceOf(conflict: Conflict, { text, memory }: Place): Race {
    const { finder, site, earlierSite } = conflict;
    const { launches } = finder.order;
    const { warp, tag } = finder.access;
    const { serial, tag: earlierTag } = conflict.earlier;
    const later: RaceSide = { tag, site, serial: warp.serial, launch: warp.block.launch };
    const earlier: RaceSide = { tag: earlierTag, site: earlierSite, serial, launch: launches.owning(serial) };
    const [one, other] = [originOf(earlier.launch), originOf(later.launch)];
    const streams =
      one && other && rankOf(earlier.launch) === rankOf(later.launch) ? this.streams.explain(one, other) : undefined;
    return {
      later,
      earlier,
      place: text,
      memory,
      distance: launches.distance(warp, serial),
      gap: gapIn(conflict),
      streams,
    };
  }
}

/** A finding shows its pair of threads that are farthest apart, since the fix for those is the one that is needed. */
class PendingRace implements PendingFinding {
  readonly racing: readonly string[];
  readonly foretells?: FindingKind;
  threadSets: ThreadSet[];
  hasManyWriters = false;
  followsWrite = false;
  /** The first pair, whose later access has the threads with index 0, and the index for the pair that is shown. */
  private readonly first: Race;
  private laterSide = 0;

  constructor(
    public shown: Race,
    private readonly status: () => BenignReason | 'harmless' | undefined,
    readonly yieldsTo: string | undefined,
    private readonly blockLines: ReadonlySet<string>,
  ) {
    const sides = [shown.later, shown.earlier];
    this.first = shown;
    this.racing = sides.flatMap(({ site }) => site?.lines ?? []);
    this.foretells = isFreeing(shown.later.site) ? 'out-of-bounds' : undefined;
    this.threadSets = sides.map((side) => threadSetFor(side, shown));
  }

  get isWithdrawn(): boolean {
    return this.status() === 'harmless';
  }

  sidesOf({ site, finder, earlier: { tag: earlierTag } }: Conflict): [number, number] {
    const { later, earlier } = this.first;
    if (later.site?.lines !== earlier.site?.lines) return later.site?.lines === site?.lines ? [0, 1] : [1, 0];
    const sideOf = (tag: number): number => Number(isWrite(tag) !== isWrite(later.tag));
    const side = sideOf(finder.access.tag);
    return [side, isWrite(later.tag) === isWrite(earlier.tag) ? 1 - side : sideOf(earlierTag)];
  }

  show(race: Race, laterSide: number): void {
    this.shown = race;
    this.laterSide = laterSide;
    this.threadSets = this.threadSets.map((old, side) =>
      threadSetFor(side === laterSide ? race.later : race.earlier, race).addWarpsOf(old),
    );
  }

  write(): Finding {
    const status = this.status();
    const { shown, threadSets, laterSide, hasManyWriters, followsWrite } = this;
    const finding = describeRace(shown, [threadSets[laterSide], threadSets[1 - laterSide]], {
      benign: status === 'harmless' ? 'precheck' : status,
      hasManyWriters,
      needsBarrier: this.racing.some((lines) => this.blockLines.has(lines)),
    });
    return { ...finding, followsWrite };
  }
}

/** Whether a conflict is between the same two warps and instructions as one that was filed, and in the same variable. */
function differsOnlyInLanes({ finder, earlier, address }: Conflict, { conflict, serial, tag, route }: Filed): boolean {
  const { access } = finder;
  if (finder !== conflict.finder || access.warp.serial !== serial || access.tag !== tag) return false;
  if (earlier.serial !== conflict.earlier.serial || earlier.tag !== conflict.earlier.tag) return false;
  const at = address - access.sharedStart;
  return address === conflict.address || (at >= route.place.start && at < route.place.end);
}

function mapIn<Key, InnerKey, Value>(maps: Map<Key, Map<InnerKey, Value>>, key: Key): Map<InnerKey, Value> {
  let map = maps.get(key);
  if (!map) {
    map = new Map();
    maps.set(key, map);
  }
  return map;
}
