import { displayName } from '../../isa/program.ts';
import {
  comparePositions,
  type Device,
  type Position,
  positionsTo,
  stackOf,
  type Waiter,
  type WarpSplit,
  type WarpView,
} from '../../sim/index.ts';
import { formatLanes, lanesOf } from '../../support/masks.ts';
import type { Panel } from '../../support/panel.ts';
import { Catalogue } from './catalogue.ts';
import type { Suspect } from './parties.ts';
import type {
  LaneGroup,
  LaneState,
  Moment,
  RecordedSite,
  RecordedVariable,
  RecordedWarp,
  Recording,
} from './recording.ts';
import { formatHolding, type Holding, type SourceVariable } from './variables.ts';

/** A moment in the simulator's own terms, which are cheap. Most of a long run's are dropped in this form. */
export interface PendingMoment {
  readonly track: Track;
  readonly time: number;
  readonly running: WarpSplit;
  readonly waiting: readonly WarpSplit[];
  readonly writes: Holding[];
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
  readonly fate: Waiter[] = [];
  readonly holdings = new Map<SourceVariable, Holding>();
  /** What the moments that were dropped assigned. The next that is kept takes it over. */
  private readonly missed = new Map<SourceVariable, Holding>();
  private skipped = 0;
  private latest?: PendingMoment;

  constructor(warp: WarpView) {
    const { block, index } = warp;
    const { kernelName: kernel, index: launch } = block.launch;
    this.lanes = lanesOf(warp.lanes).length;
    this.about = { name: warp.describe(), index, block: block.describe(), kernel, launch: launch + 1 };
  }

  begin(running: WarpSplit, waiting: readonly WarpSplit[], time: number): PendingMoment {
    this.latest = { track: this, time, running, waiting, writes: [], instructions: 0 };
    return this.latest;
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

  constructor(private readonly device: Device) {}

  settle(draft: PendingMoment, isKept: boolean): void {
    if (isKept) {
      draft.track.keep(draft);
      this.kept.push(draft);
    } else {
      draft.track.drop(draft);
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
      panels: this.panels.values,
    };
  }

  private warp({ about, fate }: Track): RecordedWarp {
    const groups = fate.map(({ position, lanes, reason }) =>
      this.group({ ...position, lanes }, reason === 'spin' ? 'running' : reason),
    );
    return groups.length > 0 ? { ...about, fate: groups } : about;
  }

  private moment({ track, running, waiting, writes, panels, ...rest }: PendingMoment): Moment {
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
        writes: [...latest].map(([variable, holding]) => [variable, formatHolding(holding, track.lanes)] as const),
      }),
      ...(panels?.length && { panels: this.panels.add(panels) }),
    };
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
