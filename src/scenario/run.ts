import { Gpu } from '../sim/gpu.ts';
import { type LaunchRequest, parameterLayout } from '../sim/launch.ts';
import { Machine, type RunState } from '../sim/machine.ts';
import type { Allocation } from '../sim/memory/global.ts';
import { ReplayScheduler } from '../sim/schedulers/replay.ts';
import { seededScheduler } from '../sim/schedulers/seeded.ts';
import type { Region } from './data/contents.ts';
import { ELEMENTS } from './data/elements.ts';
import { judge } from './judge.ts';
import { passArguments } from './launch/abi.ts';
import { parameterList } from './launch/parameter-list.ts';
import type { PlannedLaunch } from './launch/plan.ts';
import { type RunOptions, withDefaults } from './options.ts';
import { attachObservers } from './plugins.ts';
import type { Prepared } from './prepare.ts';
import type { Result } from './result.ts';
import type { Attachment, Contribution, Interruption, RunContext } from './runtime.ts';

/** How often `complete` reports progress. */
const STEPS_BETWEEN_PAUSES = 1_000_000;

/** Runs a scenario with no real threads, and frees its memory for the next run. */
export function simulate(prepared: Prepared, options: Partial<RunOptions> = {}): Result {
  const run = new Run(prepared, { ...options, host: 'simulated' });
  try {
    return run.simulate();
  } finally {
    run.dispose();
  }
}

/** One run of a prepared scenario on a fresh machine. Call `simulate` or `complete` once, and `dispose` at last. */
export class Run implements RunContext {
  readonly options: RunOptions;
  readonly machine: Machine;
  readonly gpu: Gpu;
  private readonly allocations = new Map<string, Allocation>();
  private readonly attachments: readonly Attachment[];

  constructor(
    readonly prepared: Prepared,
    options: Partial<RunOptions> = {},
  ) {
    const { schedule } = prepared.scenario.spec;
    const chosen = options.scheduler ?? (schedule && new ReplayScheduler(schedule));
    this.options = withDefaults(chosen ? { ...options, scheduler: chosen, host: 'simulated' } : options);
    const { seed, scheduler = seededScheduler(seed), maxSteps } = this.options;
    const sharedMemory = prepared.runtimes.some((runtime) => runtime.usesThreads?.(this.options, prepared));
    this.machine = new Machine({ scheduler, maxSteps, sharedMemory });
    const observers = attachObservers(this);
    this.gpu = new Gpu(this.machine, prepared.device, prepared.program);
    for (const { name, size, type, unwrittenFrom } of prepared.buffers.values()) {
      this.allocations.set(
        name,
        this.gpu.memory.allocate({ name, size, elementSize: ELEMENTS[type].size, unwrittenFrom }),
      );
    }
    for (const region of [...prepared.buffers.values(), ...prepared.globals]) region.write(this.bytes(region));
    this.attachments = [...prepared.runtimes.flatMap((runtime) => runtime.attach?.(this) ?? []), ...observers];
  }

  /** Runs to the end with no real threads, and judges the outcome. */
  simulate(): Result {
    const { value, done } = this.launchAll(Infinity).next();
    if (!done) throw new Error('a run with real host threads needs `complete`');
    return this.finish(value);
  }

  /** The same, between starting and stopping whatever threads the runtimes use. */
  async complete(onProgress?: (steps: number) => void): Promise<Result> {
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

  allocation({ name, symbol }: Region): Allocation {
    const allocation = symbol === undefined ? this.allocations.get(name) : this.gpu.variable(symbol);
    if (!allocation) throw new Error(`${name} is not part of this scenario`);
    return allocation;
  }

  /** A view of device memory, which lasts until the machine next runs. */
  bytes(region: Region): Uint8Array {
    return this.gpu.memory.bytes(this.allocation(region));
  }

  /** Yields whenever the machine must be run again, and returns whether every launch ran to its end. */
  private *launchAll(steps: number): Generator<Interruption, boolean> {
    for (const launch of this.prepared.launches) {
      const request = this.requestFor(launch);
      if (!request) return false;
      for (let round = 0; round < launch.repeat; round++) {
        this.gpu.launch(this.attachments.reduce((amended, part) => part.launching?.(amended) ?? amended, request));
        if (!(yield* untilSettled(() => this.machine.run(steps)))) return false;
      }
    }
    for (const attachment of this.attachments) attachment.draining?.();
    return yield* untilSettled(() => this.machine.drain(steps));
  }

  private requestFor(launch: PlannedLaunch): LaunchRequest | undefined {
    const list = parameterList(launch.args, launch.sizes, (buffer) => this.allocation(buffer).address);
    const { values, findings } = passArguments(launch, list);
    for (const finding of findings) this.machine.report(finding);
    const { kernel, grid, block, dynamicShared } = launch;
    return values && { kernel: kernel.name, grid, block, dynamicShared, parameters: pack(launch, values) };
  }

  private finish(completed: boolean): Result {
    const attached = this.attachments.flatMap((attachment) => attachment.finish?.(completed) ?? []);
    const parts: Contribution[] = [{ findings: this.machine.findings, stats: { ...this.machine.stats } }, ...attached];
    return judge(this.prepared, this.options, {
      completed,
      findings: parts.flatMap(({ findings = [] }) => findings),
      stdout: parts.map(({ stdout = '' }) => stdout).join(''),
      stderr: parts.map(({ stderr = '' }) => stderr).join(''),
      exit: parts.find(({ exit }) => exit !== undefined)?.exit ?? 0,
      stats: totals(parts),
      bytes: (region) => this.bytes(region),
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

function pack({ parameters }: PlannedLaunch, values: readonly Uint8Array[]): Uint8Array {
  const { offsets, size } = parameterLayout({ parameters });
  const packed = new Uint8Array(size);
  for (const [index, value] of values.entries()) packed.set(value, offsets[index]);
  return packed;
}

function totals(parts: readonly Contribution[]): Record<string, number> {
  const stats: Record<string, number> = {};
  for (const [name, value] of parts.flatMap((part) => Object.entries(part.stats ?? {})))
    stats[name] = (stats[name] ?? 0) + value;
  return stats;
}
