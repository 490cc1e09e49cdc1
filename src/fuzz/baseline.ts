import type { Prepared } from '../runner/prepare.ts';
import { everyBuffer, type RankBuffer } from '../runner/ranks.ts';
import { ReplayScheduler } from '../runner/replay-scheduler.ts';
import type { Result } from '../runner/result.ts';
import { Runner } from '../runner/runner.ts';
import type { Finding } from '../support/findings.ts';
import type { Schedule } from '../support/schedule.ts';
import { ConflictObserver } from './search/conflicts.ts';
import { ScheduleRecorder } from './search/recorder.ts';
import { Stretches } from './search/stretches.ts';
import { defaultSearcher, type Extent, runOptions, type SearchSettings } from './trials.ts';

/** In compiled kernels, roughly. */
const INSTRUCTIONS_PER_CHOICE_POINT = 4;

/** A scenario's first run, which the others are measured against. It follows the stored schedule, or the default rule. */
export class Baseline {
  readonly schedule: Schedule;
  readonly result: Result;
  readonly extent: Extent;
  /** Where its threads conflicted. */
  readonly sites: ReadonlySet<number>;
  private readonly buffers: ReadonlyMap<RankBuffer, Uint8Array>;

  constructor(
    private readonly prepared: Prepared,
    settings: SearchSettings,
  ) {
    const stored = prepared.scenario.spec.schedule;
    const recorder = new ScheduleRecorder(defaultSearcher());
    const run = new Runner(prepared, {
      ...runOptions(settings),
      scheduler: stored ? new ReplayScheduler(stored) : recorder,
    });
    try {
      let turns = 0;
      run.observe({ turnEnd: () => void turns++ });
      const conflicts = new ConflictObserver();
      run.observe(conflicts);
      const stretches = new Stretches();
      run.observe(stretches);
      this.result = run.simulate();
      this.sites = conflicts.sites;
      this.schedule = stored ?? recorder.finish();
      this.extent = {
        turns,
        choicePoints: run.view.steps / INSTRUCTIONS_PER_CHOICE_POINT,
        stretches: stretches.lengths,
      };
      const unchecked = prepared.expected.length > 0 ? [] : everyBuffer(prepared);
      this.buffers = new Map(unchecked.map((held) => [held, run.bytes(held.buffer, held.rank).slice()]));
    } finally {
      run.dispose();
    }
  }

  /** Adds a warning for each result that the scenario says nothing of, and that is not the first run's. */
  compare(run: Runner, result: Result): Result {
    if (result.verdict !== 'ok' || this.result.verdict !== 'ok') return result;
    const findings = [...this.buffers].flatMap(([{ buffer, rank, label }, first]) => {
      const offset = firstDifference(run.bytes(buffer, rank), first);
      const { name } = buffer;
      return offset < 0
        ? []
        : this.warn(`What ends up in ${label}`, `Two runs differ at byte ${offset}.`, 'buffers', name);
    });
    const { spec, file } = this.prepared.scenario;
    if (spec.expect.stdout === undefined && sortedLines(result.stdout) !== sortedLines(this.result.stdout)) {
      findings.push(this.warn('The output', 'Two runs print different lines.', 'launch'));
    }
    if (findings.length === 0) return result;
    const sources = { ...result.sources, [file]: this.prepared.source(file) ?? '' };
    return { ...result, findings: [...result.findings, ...findings], sources };
  }

  private warn(what: string, text: string, ...keys: string[]): Finding {
    return {
      kind: 'wrong-result',
      severity: 'warning',
      message: `${what} depends on the schedule.`,
      notes: [{ text, stack: [this.prepared.scenario.place.at(...keys).location] }],
      hint: 'If that is a mistake, say under `expect` what is right, and search again for a reproducer.',
    };
  }
}

const sortedLines = (text: string): string => text.split('\n').sort().join('\n');

function firstDifference(one: Uint8Array, other: Uint8Array): number {
  for (let offset = 0; offset < one.length; offset++) if (one[offset] !== other[offset]) return offset;
  return -1;
}
