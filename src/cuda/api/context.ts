// The state behind the runtime API that all its parts share: for the process, each device, each thread and each stream.

import type { DeviceFunction } from '../../isa/program.ts';
import type { Dim3, Gpu, HostThread, Process, Stream, Work } from '../../sim/index.ts';
import type { CallStack, Finding } from '../../support/findings.ts';
import type { CaptureMode, CapturePoint } from '../capture.ts';
import { tooFewDevices, UNCHECKED_LAUNCH_HINT } from '../messages.ts';
import type { ValueOf } from '../table/c-types.ts';
import type { CACHE_PREFERENCE } from '../types/common.ts';
import type { ErrorName } from '../types/errors.ts';
import { Handles } from './handles.ts';

export class CudaStream {
  /** Set while its work goes into a graph. */
  capture?: CapturePoint;
  priority = 0;
  /** Their bytes, by name. They change only speed, so they are kept just to be read back. */
  readonly attributes = new Map<string, number[]>();

  constructor(readonly queue: Stream) {}
}

/** What a device keeps for one kernel. */
export interface KernelState {
  isLoaded?: boolean;
  maxDynamicShared?: number;
  carveout?: number;
  allowsLargeClusters?: boolean;
}

export const DEFAULT_LIMITS = {
  cudaLimitStackSize: 1024,
  cudaLimitPrintfFifoSize: 8_650_752,
  cudaLimitMallocHeapSize: 8 * 2 ** 20,
  cudaLimitDevRuntimeSyncDepth: 2,
  cudaLimitDevRuntimePendingLaunchCount: 2048,
  cudaLimitMaxL2FetchGranularity: 64,
  cudaLimitPersistingL2CacheSize: 9_830_400,
};

/** What `cudaDeviceReset` forgets. */
export class DeviceState {
  readonly limits = { ...DEFAULT_LIMITS };
  readonly kernels = new Map<DeviceFunction, KernelState>();
  readonly peers = new Set<number>();
  lastLoad?: Work;
  flags = 0;
  cachePreference: ValueOf<typeof CACHE_PREFERENCE> = 'cudaFuncCachePreferNone';

  constructor(readonly gpu: Gpu) {
    this.applyLimits();
  }

  kernel(fn: DeviceFunction): KernelState {
    if (!this.kernels.has(fn)) this.kernels.set(fn, {});
    return this.kernels.get(fn) as KernelState;
  }

  /** AMD's runtime grows the heap as it is needed. */
  applyLimits(): void {
    const { gpu, limits } = this;
    gpu.limits.stackBytes = limits.cudaLimitStackSize;
    if (gpu.device.target === 'nvptx64') gpu.limits.heapBytes = limits.cudaLimitMallocHeapSize;
  }
}

/** What stands between `<<<` and `>>>`. */
export interface Configuration {
  readonly grid: Dim3;
  readonly block: Dim3;
  readonly sharedBytes: number;
  readonly stream: bigint;
  readonly stack: CallStack;
}

export class ThreadState {
  lastError: ErrorName = 'cudaSuccess';
  device = 0;
  captureMode: CaptureMode = 'cudaStreamCaptureModeGlobal';
  /** `cudaStreamPerThread`, by device. */
  readonly ownStreams: CudaStream[] = [];
  /** Those that a kernel's stub has yet to ask for. */
  readonly configurations: Configuration[] = [];
  /** The `<<<…>>>` whose stub is about to launch. */
  launchSite?: CallStack;
  /** The busy flags that it has polled for the built-in streams of its current device. */
  readonly busyFlags = new Set<bigint>();
}

const placeOf = ({ notes }: Finding): string => JSON.stringify(notes.map(({ stack }) => stack));

export class CudaContext {
  readonly streams = new Handles<CudaStream>('a stream');
  /** The last call that named a device beyond those that there are, and the last that asked how many there are. */
  missingDevice?: { readonly ordinal: number; readonly stack: CallStack };
  deviceQuery?: CallStack;
  private readonly devices: DeviceState[] = [];
  private readonly defaultStreams: CudaStream[] = [];
  private readonly threads = new WeakMap<HostThread, ThreadState>();
  /** Launches that failed, once for each place. Each is an error only if its thread never asks for the last error. */
  private readonly failures = new Map<string, { readonly finding: Finding; unaware?: object }>();
  /** Other calls that failed and whose status was dropped. Each is forgotten when its thread asks for the last error. */
  private readonly ignored = new Map<string, { readonly finding: Finding; readonly unaware: object }>();

  constructor(private readonly process: Process) {}

  device(gpu: Gpu): DeviceState {
    this.devices[gpu.index] ??= new DeviceState(gpu);
    return this.devices[gpu.index];
  }

  resetDevice(gpu: Gpu): void {
    for (const peer of this.device(gpu).peers) gpu.memory.setPeerAccess(peer, false);
    gpu.hasUsedHeap = false;
    this.devices[gpu.index] = new DeviceState(gpu);
  }

  defaultStream(gpu: Gpu): CudaStream {
    this.defaultStreams[gpu.index] ??= new CudaStream(this.process.streams.defaultOf(gpu));
    return this.defaultStreams[gpu.index];
  }

  thread(thread: HostThread): ThreadState {
    if (!this.threads.has(thread)) this.threads.set(thread, new ThreadState());
    return this.threads.get(thread) as ThreadState;
  }

  /** @param launcher stands for the thread that can ask for the error. */
  addFailedLaunch(finding: Finding, launcher: object): void {
    const key = placeOf(finding);
    this.failures.set(key, { finding: this.failures.get(key)?.finding ?? finding, unaware: launcher });
  }

  addIgnoredFailure(finding: Finding, caller: object): void {
    this.ignored.set(placeOf(finding), { finding, unaware: caller });
  }

  noticeFailedLaunches(launcher: object): void {
    for (const [key, { unaware }] of this.ignored) if (unaware === launcher) this.ignored.delete(key);
    for (const failure of this.failures.values()) if (failure.unaware === launcher) failure.unaware = undefined;
  }

  /** A program that fails after it found too few devices may only need more of them. */
  withDeviceHint(finding: Finding): Finding {
    const { missingDevice, deviceQuery } = this;
    const hasLaunched = this.process.machine.stats.warpInstructions > 0;
    const isFailure = finding.kind === 'wrong-result' || finding.kind === 'trap';
    const stack = missingDevice?.stack ?? (isFailure && !hasLaunched ? deviceQuery : undefined);
    if (!stack || finding.severity !== 'error') return finding;
    const { text, hint } = tooFewDevices(this.process.gpus.length, missingDevice?.ordinal);
    return {
      ...finding,
      notes: [...finding.notes, { text, stack }],
      hint: finding.hint ? `${finding.hint} ${hint}` : hint,
    };
  }

  get failedLaunches(): Finding[] {
    const launches = [...this.failures.values()].map(
      ({ finding, unaware }): Finding =>
        unaware ? { ...finding, hint: UNCHECKED_LAUNCH_HINT } : { ...finding, severity: 'warning' },
    );
    return [...launches, ...Array.from(this.ignored.values(), ({ finding }) => finding)];
  }
}
