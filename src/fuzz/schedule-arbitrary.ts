import fc from 'fast-check';
import { ReplayScheduler } from '../runner/replay-scheduler.ts';
import { writeSchedule } from '../scenario/format/schedule.ts';
import type { Scheduler } from '../sim/index.ts';
import { DEFAULT_SCHEDULE, type Schedule } from '../support/schedule.ts';
import { planOf, schedulerFor } from './aim.ts';
import type { Baseline } from './baseline.ts';
import { EMPTY_CORPUS } from './search/corpus.ts';
import { ScheduleRecorder } from './search/recorder.ts';
import type { SearchScheduler } from './search/scheduler.ts';
import { shrinkSchedule } from './shrink/schedule.ts';
import { defaultSearcher, type SearchSettings, searcher } from './trials.ts';

/** fast-check takes the first candidate that still fails and asks again, so the later ones are seldom reached. */
const MAX_CANDIDATES = 500;

/** One of the search's schedules, by its number, or a list of turns that one was shrunk to. 0 is the default rule. */
export class DrawnSchedule {
  private recorder?: ScheduleRecorder;
  private recorded?: Schedule;

  constructor(private readonly source: number | Schedule) {}

  /** For a number, the turns of its latest run. */
  get turns(): Schedule {
    if (typeof this.source !== 'number') return this.source;
    this.recorded ??= this.recorder?.finish();
    return this.recorded ?? DEFAULT_SCHEDULE;
  }

  /** @param baseline says where to aim. A generated program has none. */
  scheduler(settings: SearchSettings, baseline?: Baseline): Scheduler {
    const { source } = this;
    if (typeof source !== 'number') return new ReplayScheduler(source);
    this.recorded = undefined;
    const drawn = (): SearchScheduler =>
      baseline
        ? schedulerFor(settings, source, baseline, EMPTY_CORPUS, planOf(settings, source, EMPTY_CORPUS)).scheduler
        : searcher(settings, source);
    this.recorder = new ScheduleRecorder(source === 0 ? defaultSearcher() : drawn());
    return this.recorder;
  }

  /** The value of a scenario's `schedule` key that replays it. */
  toString(): string {
    return JSON.stringify(writeSchedule(this.turns));
  }
}

class ScheduleArbitrary extends fc.Arbitrary<DrawnSchedule> {
  generate(random: fc.Random): fc.Value<DrawnSchedule> {
    return new fc.Value(new DrawnSchedule(random.nextInt(0, 2 ** 31 - 1)), undefined);
  }

  canShrinkWithoutContext(value: unknown): value is DrawnSchedule {
    return value instanceof DrawnSchedule;
  }

  /** The candidates are those that the shrinker would try if none of them failed. */
  shrink({ turns }: DrawnSchedule): fc.Stream<fc.Value<DrawnSchedule>> {
    const candidates: fc.Value<DrawnSchedule>[] = [];
    shrinkSchedule(turns, {
      get isSpent() {
        return candidates.length >= MAX_CANDIDATES;
      },
      stillFails(schedule) {
        candidates.push(new fc.Value(new DrawnSchedule(schedule), undefined));
        return false;
      },
    });
    return fc.Stream.of(...candidates);
  }
}

/** The search's schedules, aimed ones included. One that fails shrinks to the few turns that matter. */
export const schedules = (): fc.Arbitrary<DrawnSchedule> => new ScheduleArbitrary();
