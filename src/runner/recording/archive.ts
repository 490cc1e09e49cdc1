import { displayName } from '../../isa/program.ts';
import {
  type BlockView,
  comparePositions,
  type Device,
  type Position,
  positionsTo,
  stackOf,
  type Waiter,
  type WarpSplit,
  type WarpView,
} from '../../sim/index.ts';
import { formatLanes, lanesOf, type Mask } from '../../support/masks.ts';
import type { Panel } from '../../support/panel.ts';
import { Catalogue } from './catalogue.ts';
import { type Changes, type FollowedRegion, type MemoryFollower, noteChange, type PendingTouch } from './memory.ts';
import type { Suspect } from './parties.ts';
import type {
  LaneGroup,
  LaneState,
  Moment,
  RecordedSite,
  RecordedVariable,
  RecordedWarp,
  Recording,
  Touch,
} from './recording.ts';
import { formatValue } from './values.ts';
import type { FollowedVariable, Holding } from './variables.ts';

/** A moment in the simulator's own terms, which are cheap. Most of a long run's are dropped in this form. */
export interface PendingMoment {
  readonly track: Track;
  readonly time: number;
  readonly running: WarpSplit;
  readonly waiting: readonly WarpSplit[];
  readonly writes: Holding[];
  readonly touches: PendingTouch[];
  changes?: Changes;
  instructions: number;
  sync?: Moment['sync'];
  endsRound?: boolean;
  skipped?: number;
  panels?: readonly Panel[];
}

/** What is known of one warp. */
export class Track {
  readonly about: RecordedWarp;
  readonly lanes: number;
  readonly block: BlockView;
  readonly fate: Waiter[] = [];
  readonly holdings = new Map<FollowedVariable, Holding>();
  /** What the moments that were dropped assigned. The next that is kept takes it over. */
  private readonly missed = new Map<FollowedVariable, Holding>();
  private skipped = 0;
  private latest?: PendingMoment;

  constructor(warp: WarpView) {
    const { block, index } = warp;
    const { kernelName: kernel, index: launch } = block.launch;
    this.lanes = lanesOf(warp.lanes).length;
    this.about = {
      name: warp.describe(),
      index,
      block: block.describe(),
      kernel,
      launch: launch + 1,
      rank: warp.process.rank,
    };
    this.block = block;
  }

  begin(running: WarpSplit, waiting: readonly WarpSplit[], time: number): PendingMoment {
    this.latest = { track: this, time, running, waiting, writes: [], touches: [], instructions: 0 };
    return this.latest;
  }

  /** Whether these lanes made the latest moment, so that what they have just assigned belongs to it. */
  isAfter(lanes: Mask): boolean {
    return !!this.latest && (this.latest.running.lanes & lanes) !== 0n;
  }

  write(holding: Holding): void {
    this.holdings.set(holding.variable, holding);
    if (this.latest) this.latest.writes.push(holding);
    else this.missed.set(holding.variable, holding);
  }

  drop(draft: PendingMoment): void {
    for (const holding of draft.writes) this.missed.set(holding.variable, holding);
    this.skipped++;
    if (this.latest === draft) this.latest = undefined;
  }

  keep(draft: PendingMoment): void {
    draft.writes.unshift(...this.missed.values());
    if (this.skipped > 0) draft.skipped = this.skipped;
    this.missed.clear();
    this.skipped = 0;
  }
}

/** Turns the moments that are kept into plain data. */
export class Archive {
  private readonly kept: PendingMoment[] = [];
  private omitted = 0;
  private readonly warps = new Map<Track | undefined, number>();
  private readonly sites = new Catalogue<RecordedSite>();
  private readonly divisions = new Catalogue<readonly LaneGroup[]>();
  private readonly variables = new Catalogue<RecordedVariable>();
  private readonly panels = new Catalogue<readonly Panel[]>();

  private readonly touches = new Catalogue<Touch>();
  private readonly regions = new Map<FollowedRegion, number>();
  /** What the moments that were dropped changed. A block's shared memory is filed under the block, and goes with it. */
  private readonly missed = new WeakMap<object, Changes>();

  constructor(
    private readonly device: Device,
    private readonly memory: MemoryFollower,
  ) {}

  settle(draft: PendingMoment, isKept: boolean): void {
    const { track } = draft;
    for (const [region, values] of draft.changes ?? []) {
      const key = region.owner.block ? track.block : this;
      const missed = this.missed.get(key) ?? new Map();
      this.missed.set(key, missed);
      for (const [index, value] of values) noteChange(missed, region, index, value);
    }
    if (isKept) {
      draft.changes = new Map([this, track.block].flatMap((key) => [...(this.missed.get(key) ?? [])]));
      for (const key of [this, track.block]) this.missed.delete(key);
      track.keep(draft);
      this.kept.push(draft);
    } else {
      track.drop(draft);
      this.omitted++;
    }
  }

  finish(
    findings: readonly (PendingMoment | undefined)[],
    parties: readonly Suspect[],
    trackOf: (warp: WarpView) => Track | undefined,
  ): Recording {
    const tracks = [...new Set(this.kept.map(({ track }) => track))];
    for (const [index, track] of tracks.entries()) this.warps.set(track, index);
    for (const region of this.memory.globals) this.region(region);
    const indices = new Map<PendingMoment | undefined, number>(this.kept.map((draft, index) => [draft, index]));
    return {
      warpSize: this.device.lanes,
      reconvergence: this.device.reconvergence,
      lanes: Math.max(0, ...tracks.map(({ lanes }) => lanes)),
      warps: tracks.map((track) => this.warp(track)),
      moments: this.kept.map((draft) => this.moment(draft)),
      omitted: this.omitted,
      findingMoments: findings.map((draft) => indices.get(draft) ?? null),
      hang: parties.map(({ position, warp, ...party }) => ({
        ...party,
        ...(position && { site: this.site(position) }),
        ...(warp && { warp: this.warps.get(trackOf(warp)) }),
      })),
      sites: this.sites.values,
      divisions: this.divisions.values,
      variables: this.variables.values,
      regions: [...this.regions.keys()].map((region) => this.memory.describe(region)),
      touches: this.touches.values,
      panels: this.panels.values,
    };
  }

  private warp({ about, fate }: Track): RecordedWarp {
    const groups = fate.map(({ position, lanes, reason }) =>
      this.group({ ...position, lanes }, reason === 'spin' ? 'running' : reason),
    );
    return groups.length > 0 ? { ...about, fate: groups } : about;
  }

  private moment({ track, running, waiting, writes, touches, changes, panels, ...rest }: PendingMoment): Moment {
    const groups = [
      this.group(running, 'running'),
      ...merged(waiting).map((split) => this.group(split, split.wait?.kind ?? 'parked')),
    ];
    const latest = new Map(writes.map((holding) => [this.variables.add(holding.variable.about), holding]));
    return {
      ...rest,
      warp: this.warps.get(track) as number,
      division: this.divisions.add(groups),
      ...(latest.size > 0 && {
        writes: [...latest].map(([variable, holding]) => [variable, formatHolding(holding, track)] as const),
      }),
      ...(touches.length > 0 && { touches: touches.map((touch) => this.touch(touch)) }),
      ...(changes?.size && {
        changes: Array.from(changes, ([region, values]) => [
          this.region(region),
          [...values.keys()],
          Array.from(values.values(), (value) => region.format(value)),
        ]),
      }),
      ...(panels?.length && { panels: this.panels.add(panels) }),
    };
  }

  private touch({ region, indices, ...rest }: PendingTouch): number {
    return this.touches.add({
      ...rest,
      region: this.region(region),
      indices: Array.from(indices, (index) => index ?? null),
    });
  }

  private region(region: FollowedRegion): number {
    if (!this.regions.has(region)) this.regions.set(region, this.regions.size);
    return this.regions.get(region) as number;
  }

  private group(split: WarpSplit, state: LaneState): LaneGroup {
    return { state, lanes: lanesOf(split.lanes), who: formatLanes(split.lanes), site: this.site(split) };
  }

  private site(position: Position): number {
    return this.sites.add({
      stack: stackOf(position).map(({ file, line, library }) => ({ file, line, ...(library && { library }) })),
      functions: positionsTo(position).map(({ call }) => displayName(call.frame.routine.fn)),
    });
  }
}

/** By lane, and empty where it has no value yet. If all are equal, there is just one. */
function formatHolding({ variable, values }: Holding, { lanes, block }: Track): string[] {
  const texts = Array.from({ length: lanes }, (_, lane) => formatValue(values[lane] ?? '', variable, block.launch));
  return texts.every((text) => text === texts[0]) ? [texts[0]] : texts;
}

/** Earliest first, with one split for each place. */
function merged(splits: readonly WarpSplit[]): WarpSplit[] {
  const places: WarpSplit[] = [];
  for (const split of splits.toSorted(comparePositions)) {
    const last = places.at(-1);
    if (last && comparePositions(last, split) === 0 && last.wait?.kind === split.wait?.kind) {
      places[places.length - 1] = { ...last, lanes: last.lanes | split.lanes };
    } else {
      places.push(split);
    }
  }
  return places;
}
