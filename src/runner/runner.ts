import { attachChecks, type Checks } from '../check/index.ts';
import { Watchdog } from '../hang/watchdog.ts';
import type { NamedArray } from '../scenario/data/contents.ts';
import { Machine, RoundRobinScheduler, type RunState, seededScheduler } from '../sim/index.ts';
import { ignoredSettings } from './judge/ignored.ts';
import { judge } from './judge/judge.ts';
import { sourcesOf } from './judge/sources.ts';
import type { PlannedLaunch } from './launch/plan.ts';
import { type RunOptions, withDefaults } from './options.ts';
import { attachTiming } from './plugins.ts';
import type { Prepared } from './prepare.ts';
import { RankRun } from './rank-run.ts';
import { Recorder } from './recording/recorder.ts';
import { ReplayScheduler } from './replay-scheduler.ts';
import type { Result, RunResult } from './result.ts';
import type { Attachment, Contribution, Interruption, JobContext } from './runtimes/runtime.ts';

/** How often `complete` reports progress. */
const STEPS_BETWEEN_PAUSES = 1_000_000;

/** Runs a scenario with no real threads, and frees its memory for the next run. */
export function simulate(prepared: Prepared, options: Partial<RunOptions> = {}): RunResult {
  const run = new Runner(prepared, { ...options, host: 'simulated' });
  try {
    return run.simulate();
  } finally {
    run.dispose();
  }
}

/** One run of a prepared scenario on a fresh machine. Call `simulate` or `complete` once, and `dispose` at last. */
export class Runner implements JobContext {
  readonly options: RunOptions;
  readonly machine: Machine;
  private readonly ranks: readonly RankRun[];
  /** Those that belong to no one rank. */
  private readonly shared: readonly Attachment[];
  private readonly attachments: readonly Attachment[];
  private readonly recorder?: Recorder;
  private readonly checks: Checks;
  private readonly ignored: readonly string[];

  constructor(
    readonly prepared: Prepared,
    options: Partial<RunOptions> = {},
  ) {
    this.ignored = ignoredSettings(prepared, options);
    const { schedule } = prepared.scenario.spec;
    const chosen = options.scheduler ?? (schedule && new ReplayScheduler(schedule));
    this.options = withDefaults(chosen ? { ...options, scheduler: chosen, host: 'simulated' } : options);
    const { seed, scheduler = seededScheduler(seed), maxSteps } = this.options;
    const sharedMemory = prepared.runtimes.some((runtime) => runtime.usesThreads?.(this.options, prepared));
    this.machine = new Machine({ scheduler, sharedMemory });
    this.machine.supervisor = new Watchdog(this.machine, maxSteps, scheduler instanceof RoundRobinScheduler);
    // Observers attach before there is a process, so that they see every allocation.
    this.checks = attachChecks(this.machine, this.options.checks);
    const observers = this.options.timing ? [attachTiming(this.machine)] : [];
    this.ranks = Array.from({ length: prepared.scenario.spec.ranks }, (_, rank) => new RankRun(this, rank));
    this.shared = [...prepared.runtimes.flatMap((runtime) => runtime.attachJob?.(this) ?? []), ...observers];
    this.attachments = [...this.ranks.flatMap(({ attachments }) => attachments), ...this.shared];
    if (!this.options.record) return;
    this.recorder = new Recorder(this.machine, prepared, {
      panels: (block) =>
        this.ranks[block.launch.gpu.process.rank].attachments.flatMap(
          (attachment) => attachment.inspect?.(block) ?? [],
        ),
      nonWarpWaiters: (hang) => this.attachments.flatMap((attachment) => attachment.nonWarpWaiters?.(hang) ?? []),
    });
    this.machine.observe(this.recorder);
  }

  /** Runs to the end with no real threads, and judges the outcome. */
  simulate(): RunResult {
    const { value, done } = this.launchAll(Infinity).next();
    if (!done) throw new Error('a run with real host threads needs `complete`');
    return this.finish(value);
  }

  /** The same, between starting and stopping whatever threads the runtimes use. */
  async complete(onProgress?: (steps: number) => void): Promise<RunResult> {
    try {
      for (const attachment of this.attachments) await attachment.start?.();
      const slices = this.launchAll(STEPS_BETWEEN_PAUSES);
      for (;;) {
        const { value, done } = slices.next();
        if (done) return this.finish(value);
        if (value === 'paused') onProgress?.(this.machine.steps);
        for (const attachment of this.attachments) await attachment.interlude?.(value);
      }
    } finally {
      await Promise.all(this.attachments.map((attachment) => attachment.stop?.()));
    }
  }

  /** Device memory may not be read after this. */
  dispose(): void {
    this.machine.dispose();
  }

  /** A view of device memory, which lasts until the machine next runs. */
  bytes(region: NamedArray, rank = 0): Uint8Array {
    return this.ranks[rank].bytes(region);
  }

  /** Yields whenever the machine must be run again, and returns whether every launch ran to its end. */
  private *launchAll(steps: number): Generator<Interruption, boolean> {
    const { machine, ranks } = this;
    const reported = new Set<PlannedLaunch>();
    for (const rank of ranks) {
      rank.begin(this.shared, (launch, findings) => {
        if (!reported.has(launch)) for (const finding of findings) machine.report(finding);
        reported.add(launch);
      });
    }
    if (!(yield* untilSettled(() => machine.run(steps)))) return false;
    for (const attachment of this.attachments) attachment.draining?.();
    return yield* untilSettled(() => this.machine.drain(steps));
  }

  private finish(completed: boolean): RunResult {
    this.recorder?.stop();
    const result = this.judge(completed);
    if (!this.recorder) return result;
    const recording = this.recorder.finish(result.findings);
    const sources = sourcesOf(this.prepared, [{ notes: recording.sites.map(({ stack }) => ({ text: '', stack })) }]);
    return { ...result, recording, sources: { ...result.sources, ...sources } };
  }

  private judge(completed: boolean): Result {
    const attached = this.attachments.flatMap((attachment) => attachment.finish?.(completed) ?? []);
    const parts: Contribution[] = [
      { findings: this.checks.consolidate(this.machine.findings), stats: { ...this.machine.stats } },
      ...attached,
    ];
    return judge(this.prepared, this.options, {
      completed,
      ignored: this.ignored,
      findings: parts.flatMap(({ findings = [] }) => findings),
      stdout: parts.map(({ stdout = '' }) => stdout).join(''),
      stderr: parts.map(({ stderr = '' }) => stderr).join(''),
      exit: parts.find(({ exit }) => exit !== undefined)?.exit ?? 0,
      stats: totals(parts),
      profile: parts.flatMap(({ profile = [] }) => profile),
      bytes: (region, rank) => this.bytes(region, rank),
    });
  }
}

function* untilSettled(advance: () => RunState): Generator<Interruption, boolean> {
  for (;;) {
    const state = advance();
    if (state === 'finished' || state === 'stopped') return state === 'finished';
    yield state;
  }
}

function totals(parts: readonly Contribution[]): Record<string, number> {
  const stats: Record<string, number> = {};
  for (const [name, value] of parts.flatMap((part) => Object.entries(part.stats ?? {})))
    stats[name] = (stats[name] ?? 0) + value;
  return stats;
}
