/*
 * A program that iterates launches the same kernel on the same grid again and again, and those launches mostly take the
 * same time. So once two in a row agree, the next goes untimed, and each further agreement doubles the gap. Long ones
 * need no second to agree, and their gap grows eightfold. An untimed launch takes the cycles of the last timed one, in
 * proportion to its instructions. If those differ, timing resumes.
 */
import type { LaunchView } from '../../sim/index.ts';
import type { ProfileSnapshot } from '../profile.ts';

/** What one launch cost when it had the device to itself. */
export interface Measurement {
  readonly cycles: number;
  /** The sum of its warps' clocks, which follow their instructions. */
  readonly clocks: number;
  readonly waitCounts: Readonly<Record<string, number>>;
  readonly profile: ProfileSnapshot;
}

/** A launch costs `weight` times the measurement. */
export interface Estimate {
  readonly measurement: Measurement;
  readonly weight: number;
}

interface Series {
  latest: Estimate;
  gap: number;
  /** How many more launches go untimed. */
  left: number;
}

const TOLERANCE = 0.02;
const MAX_GAP = 127;
/** A million warp instructions. */
const LONG_LAUNCH_CLOCKS = 4e6;

const agree = (a: number, b: number): boolean => Math.abs(a - b) <= TOLERANCE * b;

const total = ({ measurement, weight }: Estimate, name: 'cycles' | 'clocks'): number => measurement[name] * weight;

const shapeOf = ({ request: { kernel, grid, block }, sharedBytes }: LaunchView): string =>
  [kernel, grid, block, sharedBytes].join(' ');

export class LikeLaunches {
  private readonly series = new Map<string, Series>();
  private readonly estimates = new WeakMap<LaunchView, Estimate>();

  private readonly cold = new WeakSet<LaunchView>();

  /** Whether a launch that is starting goes untimed. */
  skips(launch: LaunchView): boolean {
    const series = this.series.get(shapeOf(launch));
    return series !== undefined && series.left-- > 0;
  }

  /** @param weight is above 1 if only a part of it was timed. */
  addTimed(launch: LaunchView, measurement: Measurement, weight = 1): void {
    const series = this.series.get(shapeOf(launch));
    const latest = { measurement, weight };
    const isSteady =
      series && (['cycles', 'clocks'] as const).every((name) => agree(total(latest, name), total(series.latest, name)));
    const isLong = total(latest, 'clocks') >= LONG_LAUNCH_CLOCKS;
    const skipsMore = series ? isSteady : isLong;
    const period = (isLong ? 8 : 2) * ((series?.gap ?? 0) + 1);
    const gap = skipsMore ? Math.min(period - 1, MAX_GAP) : 0;
    this.series.set(shapeOf(launch), { latest, gap, left: gap });
    this.estimates.set(launch, latest);
    if (!series && !isLong) this.cold.add(launch);
  }

  /** For one of a run's first launches, which count as cold. */
  addEarly(launch: LaunchView, measurement: Measurement): void {
    this.estimates.set(launch, { measurement, weight: 1 });
    this.cold.add(launch);
  }

  addUntimed(launch: LaunchView, clocks: number): Estimate {
    const series = this.series.get(shapeOf(launch)) as Series;
    const { measurement } = series.latest;
    if (!agree(clocks, total(series.latest, 'clocks'))) series.gap = series.left = 0;
    const estimate = { measurement, weight: clocks / measurement.clocks };
    this.estimates.set(launch, estimate);
    return estimate;
  }

  /** The first launch of a shape finds the caches cold. It stands for its repeats only if a second would take long to simulate. */
  standsForRepeats(launch: LaunchView, mayBeRough: boolean): boolean {
    return this.estimates.has(launch) && (mayBeRough || !this.cold.has(launch));
  }

  /** Of a launch that has ended. */
  estimateOf(launch: LaunchView): Estimate | undefined {
    return this.estimates.get(launch);
  }
}
