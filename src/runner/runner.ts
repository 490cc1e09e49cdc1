/*
 * Assembles a machine, its checkers and its runtimes for one run of a prepared scenario, and drives it.
 *
 * `advance` is the only way in which a run moves. It returns between two turns with the reason why, and the caller may
 * then look through `view`, go on, or `interrupt`. The scheduler never hears of a pause, so a run makes the same choices
 * however it is cut up. `simulate` and `complete` are loops around `advance`.
 */
import { attachChecks, type Checks } from '../check/index.ts';
import { roleOfFunction } from '../cuda/explain-roles.ts';
import { describeAgents } from '../hang/progress/activity.ts';
import { ProgressMeter } from '../hang/progress/meter.ts';
import { Watchdog } from '../hang/watchdog.ts';
import type { NamedArray } from '../scenario/data/contents.ts';
import {
  Machine,
  type MachineView,
  type Observer,
  RoundRobinScheduler,
  type RunState,
  seededScheduler,
} from '../sim/index.ts';
import type { Finding, Note } from '../support/findings.ts';
import { type InterruptCause, interruption } from './interruption.ts';
import { ignoredSettings } from './judge/ignored.ts';
import { judge, type RunOutcome } from './judge/judge.ts';
import { sourcesOf } from './judge/sources.ts';
import type { PlannedLaunch } from './launch/plan.ts';
import { type RunOptions, withDefaults } from './options.ts';
import { Pacer } from './pacer.ts';
import { attachTiming } from './plugins.ts';
import type { Prepared } from './prepare.ts';
import { RankRun } from './rank-run.ts';
import { Recorder } from './recording/recorder.ts';
import { ReplayScheduler } from './replay-scheduler.ts';
import type { Result, RunResult } from './result.ts';
import type { Attachment, Contribution, JobContext } from './runtimes/runtime.ts';
import { trustedFindings, withStaleValues } from './stale-values.ts';

/** Runs a scenario with no real threads, and frees its memory for the next run. */
export function simulate(prepared: Prepared, options: Partial<RunOptions> = {}): RunResult {
  const runner = new Runner(prepared, { ...options, host: 'simulated' });
  try {
    return runner.simulate();
  } finally {
    runner.dispose();
  }
}

/** One run of a prepared scenario on a fresh machine. Call `dispose` at last. */
export class Runner {
  readonly options: RunOptions;
  readonly machine: Machine;
  private readonly ranks: readonly RankRun[];
  /** Those that belong to no one rank. */
  private readonly shared: readonly Attachment[];
  private readonly attachments: readonly Attachment[];
  private readonly recorder?: Recorder;
  private readonly checks: Checks;
  private readonly ignored: readonly string[];
  /** Under `keepGoing`, the faults that have ended warps, by kind, lines and variable. */
  private readonly faults = new Set<string>();
  private meter?: ProgressMeter;
  /** While `draining`, the launches have ended and the host agents finish their work. */
  private phase: 'new' | 'running' | 'draining' | 'finished' | 'stopped' = 'new';

  constructor(
    readonly prepared: Prepared,
    options: Partial<RunOptions> = {},
  ) {
    this.ignored = ignoredSettings(prepared, options);
    const { schedule, ranks } = prepared.scenario.spec;
    const chosen = options.scheduler ?? (schedule && new ReplayScheduler(schedule));
    this.options = withDefaults(chosen ? { ...options, scheduler: chosen, host: 'simulated' } : options);
    const { seed, scheduler = seededScheduler(seed), maxSteps, maxIdleSteps } = this.options;
    const sharedMemory = prepared.runtimes.some((runtime) => runtime.usesThreads?.(this.options, prepared));
    const survives = this.options.keepGoing ? (fault: Finding): boolean => this.survive(fault) : undefined;
    this.machine = new Machine({ scheduler, sharedMemory, survives, screensFrom: this.options.screensFrom });
    const isRegular = scheduler instanceof RoundRobinScheduler;
    this.machine.supervisor = new Watchdog(this.machine, {
      maxSteps,
      maxIdleSteps,
      isRegular,
      roleOf: roleOfFunction,
    });
    // Observers attach before there is a process, so that they see every allocation.
    this.checks = attachChecks(this.machine, this.options.checks);
    const job: JobContext = { prepared, options: this.options, machine: this.machine };
    const observers = this.options.timing ? [attachTiming(job)] : [];
    this.ranks = Array.from({ length: ranks }, (_, rank) => new RankRun(job, rank));
    this.shared = [...prepared.runtimes.flatMap((runtime) => runtime.attachJob?.(job) ?? []), ...observers];
    this.attachments = [...this.ranks.flatMap(({ attachments }) => attachments), ...this.shared];
    if (this.options.record) this.recorder = this.attachRecorder();
  }

  get view(): MachineView {
    return this.machine;
  }

  /** Goes up if the run has got on with its work since it was last asked. It is a guess, and proves nothing. */
  measureProgress(): number {
    this.meter ??= new ProgressMeter(this.machine);
    return this.meter.measure();
  }

  /** What the host and each group of warps is doing, with those that are running first. */
  describeAgents(): Note[] {
    return describeAgents(this.machine);
  }

  /** Call it before the run advances. Every launch then runs, even one that repeats another, and no memory is swapped. */
  observe(observer: Observer): void {
    this.machine.observe(observer);
    this.machine.observe({ needsRun: () => true, pinsMemory: () => true });
  }

  /** Runs for about `steps` steps, or until the run ends or must wait for a real thread. */
  advance(steps = Infinity): RunState {
    if (this.phase === 'finished' || this.phase === 'stopped') return this.phase;
    if (this.phase === 'new') this.begin();
    let state = this.phase === 'running' ? this.machine.run(steps) : this.machine.drain(steps);
    if (state === 'finished' && this.phase === 'running') {
      this.phase = 'draining';
      for (const attachment of this.attachments) attachment.draining?.();
      state = this.machine.drain(steps);
    }
    if (state === 'finished' || state === 'stopped') this.phase = state;
    return state;
  }

  /** Ends the run as `inconclusive`, with a finding that has `notes` and then says where every agent is. */
  interrupt(cause: InterruptCause, notes: readonly Note[] = []): void {
    if (this.phase === 'finished' || this.phase === 'stopped') return;
    this.machine.report(interruption(cause, [...notes, ...this.describeAgents()]));
    this.phase = 'stopped';
  }

  /** Runs to the end with no real threads, and judges the outcome. */
  simulate(): RunResult {
    const pacer = this.options.timeout === undefined ? undefined : new Pacer(this.options.timeout);
    for (;;) {
      const state = this.advance(pacer?.steps);
      if (state === 'waiting') throw new Error('a run with real host threads needs `complete`');
      if (state !== 'paused') return this.finish();
      pacer?.lap(this);
    }
  }

  /**
   * The same, between starting and stopping whatever threads the runtimes use.
   * @param onPause is called many times a second, and may interrupt the run.
   */
  async complete(onPause?: (steps: number) => void): Promise<RunResult> {
    try {
      for (const attachment of this.attachments) await attachment.start?.();
      const pacer = new Pacer(this.options.timeout, onPause);
      for (;;) {
        const state = this.advance(pacer.steps);
        if (state === 'finished' || state === 'stopped') return this.finish();
        for (const attachment of this.attachments) await attachment.interlude?.(state);
        pacer.lap(this, state);
      }
    } finally {
      await Promise.all(this.attachments.map((attachment) => attachment.stop?.()));
    }
  }

  /** Judges a run that has ended. Call it once. */
  finish(): RunResult {
    const completed = this.phase === 'finished' && this.faults.size === 0;
    this.recorder?.stop();
    const parts: Contribution[] = [
      { findings: this.checks.consolidate(trustedFindings(this.machine)), stats: this.counts() },
      ...this.attachments.flatMap((attachment) => attachment.finish?.(completed) ?? []),
      ...this.ranks.map(({ io }) => io.finish()),
    ];
    const amend = (finding: Finding): Finding => this.attachments.reduce((so, one) => one.amend?.(so) ?? so, finding);
    const explain = (findings: readonly Finding[]): readonly Finding[] =>
      withStaleValues(findings.map(amend), this.machine);
    const result = judge(this.prepared, this.options, { ...this.outcome(completed, parts), explain });
    if (!this.recorder) return result;
    const recording = this.recorder.finish(result.findings);
    const sources = sourcesOf(this.prepared, [{ notes: recording.sites.map(({ stack }) => ({ text: '', stack })) }]);
    return { ...result, recording, sources: { ...result.sources, ...sources } };
  }

  /** The findings and counts that an interrupt would report now. The run can go on afterwards. */
  snapshot(cause: InterruptCause): Result {
    const findings = [...this.checks.consolidate(this.machine.findings), interruption(cause, this.describeAgents())];
    const outcome = this.outcome(false, [{ findings, stats: this.counts() }]);
    return judge(this.prepared, this.options, { ...outcome, isSnapshot: true });
  }

  /** A view of device memory, which lasts until the machine next runs. */
  bytes(region: NamedArray, rank = 0): Uint8Array {
    return this.ranks[rank].bytes(region);
  }

  /** For each rank, the files that the program wrote and that are only in memory, by their paths. */
  writtenFiles(): ReadonlyMap<string, Uint8Array>[] {
    return this.ranks.map(({ io }) => io.writtenFiles());
  }

  /** Device memory may not be read after this. */
  dispose(): void {
    this.machine.dispose();
  }

  private attachRecorder(): Recorder {
    const recorder = new Recorder(this.view, this.prepared, {
      panels: (block) =>
        [this.checks, ...this.ranks[block.launch.gpu.process.rank].attachments].flatMap(
          (source) => source.inspect?.(block) ?? [],
        ),
      nonWarpWaiters: (hang) => this.attachments.flatMap((attachment) => attachment.nonWarpWaiters?.(hang) ?? []),
    });
    this.observe(recorder);
    return recorder;
  }

  /** Launches that were repeated or postponed count as the earlier ones did. */
  private counts(): Record<string, number> {
    const counts: Record<string, number> = { ...this.machine.stats };
    const screenedBlocks = this.machine.screening?.blocks;
    if (screenedBlocks) counts.screenedBlocks = screenedBlocks;
    for (const [name, value] of Object.entries(this.ranks[0].process.repeats?.counts ?? {}))
      if (value > 0) counts[name] = (counts[name] ?? 0) + value;
    return counts;
  }

  private survive(fault: Finding): true {
    const lines = fault.notes[0]?.stack?.map(({ file, line }) => [file, line]);
    const key = JSON.stringify([fault.kind, lines, fault.notes.map(({ memory }) => memory?.name)]);
    if (!this.faults.has(key)) this.machine.report(fault);
    this.faults.add(key);
    return true;
  }

  private begin(): void {
    this.phase = 'running';
    const reported = new Set<PlannedLaunch>();
    for (const rank of this.ranks) {
      rank.begin(this.shared, (launch, findings) => {
        if (!reported.has(launch)) for (const finding of findings) this.machine.report(finding);
        reported.add(launch);
      });
    }
  }

  private outcome(completed: boolean, parts: readonly Contribution[]): RunOutcome {
    const stats: Record<string, number> = {};
    for (const [name, value] of parts.flatMap((part) => Object.entries(part.stats ?? {}))) {
      stats[name] = (stats[name] ?? 0) + value;
    }
    const failed = parts.find(({ exit }) => exit);
    return {
      completed,
      hasExited: this.faults.size === 0 && parts.filter(({ exit }) => exit !== undefined).length >= this.ranks.length,
      ignored: this.ignored,
      findings: parts.flatMap(({ findings = [] }) => findings),
      stdout: parts.map(({ stdout = '' }) => stdout).join(''),
      stderr: parts.map(({ stderr = '' }) => stderr).join(''),
      exit: failed?.exit ?? 0,
      exitedAt: failed?.exitedAt,
      stats,
      profile: parts.flatMap(({ profile = [] }) => profile),
      bytes: (region, rank) => this.bytes(region, rank),
    };
  }
}
