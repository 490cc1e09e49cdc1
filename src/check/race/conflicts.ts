import {
  type Access,
  type AgentView,
  describeAddress,
  describeOffset,
  type ReportingMachine,
} from '../../sim/index.ts';
import type { FindingSet, PendingFinding } from '../finding-set.ts';
import type { Site, Sites } from '../sites.ts';
import { type LaunchStates, threadNumber } from './actors.ts';
import { knows } from './clock.ts';
import { type Earlier, follows, type Touch } from './history.ts';
import { type Excuse, type Gap, type Party, raceDraft } from './report.ts';
import { roleOf } from './roles.ts';
import { CELL, isAtomic, isWrite, KIND, laneIn, type Page, reachIn, siteIn } from './shadow.ts';
import { storesAlongside, writesSameValue } from './values.ts';
import { allObserved, REACH, within } from './view.ts';

interface Known {
  readonly draft: PendingFinding;
  /** The index of the later access's threads. */
  readonly side: number;
}

/** Decides what two unordered accesses amount to: nothing, a warning or a race. */
export class Conflicts {
  /** The instruction that is being checked, unless it is the host's or a call to `free`. */
  private access?: Access<AgentView>;
  private readonly polledCells = new Set<number>();
  /** For each finding, which of its two accesses it names first. */
  private readonly leaders = new Map<PendingFinding, Party>();
  private readonly known = new Map<Excuse | undefined, Map<number, Known>>();

  constructor(
    private readonly machine: ReportingMachine,
    private readonly findingSet: FindingSet,
    private readonly sites: Sites,
    private readonly grids: LaunchStates,
  ) {}

  begin(access: Access<AgentView> | undefined): void {
    this.access = access;
  }

  judge(touch: Touch, lane: number, earlier: Earlier, page: Page, address: number): void {
    if (
      earlier.kind === KIND.atomicWrite &&
      !isAtomic(touch.kind) &&
      this.wasSeen(touch, lane, earlier, page, address)
    ) {
      return;
    }
    const excuse = this.excuse(touch, lane, earlier, page, address);
    const known = this.known.get(excuse) ?? new Map<number, Known>();
    const pair = (touch.site * 8 + touch.kind) * 2 ** 26 + siteIn(earlier.tag) * 8 + earlier.kind;
    const { draft, side } = known.get(pair) ?? this.file(touch, lane, earlier, address, excuse);
    if (!known.has(pair)) this.known.set(excuse, known.set(pair, { draft, side }));
    draft.threadSets[side].add(touch.actor.serial, lane);
    draft.threadSets[1 - side].add(earlier.serial, laneIn(earlier.tag));
  }

  /**
   * An atomic write comes before whatever follows a read of it, fence or no fence: the thread that
   * takes the last ticket may reset the counter with a plain store.
   */
  private wasSeen(touch: Touch, lane: number, write: Earlier, page: Page, address: number): boolean {
    const cell = page.cellAt(address);
    return page.planes.some((plane, index) => {
      if (!plane || !isAtomic(index)) return false;
      const { [CELL.time]: time, [CELL.serial]: serial, [CELL.tag]: tag } = plane.subarray(cell);
      if (time < write.time + Number(index !== KIND.atomicWrite)) return false;
      return follows(touch, lane, serial, tag, time) && roleOf(this.sites.withId(siteIn(tag))).usesResult;
    });
  }

  private excuse(touch: Touch, lane: number, earlier: Earlier, page: Page, address: number): Excuse | undefined {
    const { actor } = touch;
    const isSameWarp = earlier.serial === actor.serial;
    const { access } = this;
    const isSameStore = access && isSameWarp && earlier.kind === KIND.write && siteIn(earlier.tag) === touch.site;
    // Not even lockstep orders two lanes of one store.
    const twin = isSameStore && storesAlongside(access, laneIn(earlier.tag), lane) ? laneIn(earlier.tag) : undefined;
    if (isSameWarp && actor.lockstep && twin === undefined) return 'lockstep';
    if (!roleOf(this.sites.withId(touch.site)).frees && this.isPolled(touch, earlier, address)) return 'polled';
    if (touch.kind === KIND.write && earlier.kind === KIND.write) {
      if (twin !== undefined && this.isLostUpdate(touch, page, address)) return undefined;
      // A handover that lacks its acquire is a race even when the values happen to agree.
      if (actor.hasViews && !isSameWarp && gapBetween(touch, lane, earlier)) return undefined;
      return access && writesSameValue(access, lane, twin, address, 1 << page.shift) ? 'sameValue' : undefined;
    }
    return isSameWarp && !isWrite(earlier.kind) && earlier.time < actor.met ? 'exchanged' : undefined;
  }

  /** Lanes that do `count += 1` together all write the same value, and lockstep does not make that right. */
  private isLostUpdate({ actor, site }: Touch, page: Page, address: number): boolean {
    const { instruction } = this.access as Access;
    const read = page.planes[KIND.read]?.subarray(page.cellAt(address));
    if (!read || read[CELL.serial] !== actor.serial || instruction.kind !== 'store') return false;
    const isSameLine = this.sites.withId(siteIn(read[CELL.tag]))?.lines === this.sites.withId(site)?.lines;
    return (
      isSameLine &&
      instruction.values[0].kind === 'register' &&
      read[CELL.time] >= Math.max(actor.floor, actor.team.lastBarrier)
    );
  }

  /** Whether either access polls the cell, or both are fit for a flag and something else has polled it. */
  private isPolled(touch: Touch, earlier: Earlier, address: number): boolean {
    const [one, other] = [this.sites.withId(touch.site), this.sites.withId(siteIn(earlier.tag))];
    if (roleOf(one).polls || roleOf(other).polls) {
      this.polledCells.add(address);
      return true;
    }
    const signals = (site: Site | undefined, kind: number): boolean => isAtomic(kind) || roleOf(site).isVolatile;
    return this.polledCells.has(address) && signals(one, touch.kind) && signals(other, earlier.kind);
  }

  private file(touch: Touch, lane: number, earlier: Earlier, address: number, excuse: Excuse | undefined): Known {
    const { actor } = touch;
    const party = (kind: number, site: number, reach: number, serial: number): Party => {
      const grid = this.grids.owning(serial);
      return { kind, site: this.sites.withId(site), reach, serial, grid };
    };
    const later = party(touch.kind, touch.site, touch.reach, actor.serial);
    const first = party(earlier.kind, siteIn(earlier.tag), reachIn(earlier.tag), earlier.serial);
    const lines = [later.site?.lines, first.site?.lines].sort().join(' ');
    const draft = this.findingSet.file(`race ${lines} ${excuse ?? ''}`, () => {
      const distance = this.grids.distance(actor, earlier.serial);
      const gap = gapBetween(touch, lane, earlier);
      const race = { later, first, place: this.nameOf(lane, address), distance, excuse, gap };
      const draft = { ...raceDraft(race), yieldsTo: excuse && `race ${lines} ` };
      this.leaders.set(draft, later);
      return draft;
    });
    const leader = this.leaders.get(draft) as Party;
    const isOneLine = later.site?.lines === first.site?.lines;
    const leads = isOneLine ? isWrite(leader.kind) === isWrite(later.kind) : leader.site?.lines === later.site?.lines;
    return { draft, side: Number(!leads) };
  }

  private nameOf(lane: number, address: number): string {
    if (this.access) return describeAddress(this.access.agent, lane, address, this.access.bytes);
    const allocation = this.machine.processes
      .flatMap(({ memory }) => memory.table.entries)
      .find((entry) => entry && !entry.freedAt && address >= entry.start && address < entry.start + entry.size);
    return allocation ? describeOffset(allocation, address - allocation.start, 1) : 'memory that has been freed';
  }
}

function gapBetween(touch: Touch, lane: number, { serial, tag, time }: Earlier): Gap | undefined {
  const { actor } = touch;
  if (follows(touch, lane, serial, tag, time)) return 'lock';
  if (actor.isTeammate(serial) && time < actor.team.lastBarrier) return 'barrier';
  const observed = within(allObserved(actor.view(lane)), REACH.system);
  return knows(observed, threadNumber(serial, laneIn(tag)), time) ? 'acquire' : undefined;
}
