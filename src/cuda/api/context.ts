import { HOST_PREFIX } from '../../isa/program.ts';
import type { HostCall } from '../../libc/call.ts';
import type { Allocation, Process, Stream, Work } from '../../sim/index.ts';
import type { CallStack, Finding } from '../../support/findings.ts';

/** As in include/lanewise/runtime-errors.h. */
export const ERROR = {
  none: 0,
  invalidValue: 1,
  memoryAllocation: 2,
  invalidConfiguration: 9,
  invalidPitch: 12,
  invalidDirection: 21,
  invalidDeviceFunction: 98,
  invalidDevice: 101,
  invalidHandle: 400,
  notReady: 600,
  cooperativeLaunchTooLarge: 720,
} as const;

export interface Event {
  readonly isTimed: boolean;
  recorded?: Work;
}

/**
 * A handle is the address of a word that says whether work is pending. A query only reads that word,
 * so a host that polls for a kernel's end spins like any other agent, and its hang can be proved.
 */
class Handles<Value> {
  readonly entries = new Map<bigint, { readonly word: Allocation; readonly value: Value }>();

  constructor(private readonly noun: string) {}

  add(call: HostCall, value: Value): bigint {
    const word = call.allocate({ size: 4, residence: 'host' }, `the busy flag of ${this.noun}`);
    this.entries.set(word.address, { word, value });
    return word.address;
  }

  get(call: HostCall, handle: bigint): Value {
    const message = `${call.name} is given ${this.noun} that was never created, or has been destroyed.`;
    return this.entries.get(handle)?.value ?? call.fail('launch', message);
  }

  delete(call: HostCall, handle: bigint): Value {
    const value = this.get(call, handle);
    call.process.memory.free(call.process.memory.find(handle) as Allocation, call.stack);
    this.entries.delete(handle);
    return value;
  }
}

/** The state behind the CUDA and HIP runtime API. */
export class CudaContext {
  readonly streams = new Handles<Stream>('a stream');
  readonly events = new Handles<Event>('an event');
  /** What the allocating calls gave out, and `free` must not be given. */
  readonly allocations = new Set<Allocation>();
  /** What `<<<…>>>` has said, for stubs that have yet to ask. */
  readonly configurations: { readonly values: readonly bigint[]; readonly stack: CallStack }[] = [];
  /** The `<<<…>>>` whose stub is about to launch. */
  launchSite?: CallStack;
  /** The dynamic shared memory that each kernel has asked to be allowed. */
  readonly sharedLimits = new Map<string, number>();
  readonly limits = [1024n, 2n ** 20n, 2n ** 23n];
  /** What a pointer to the host's stack points to on the device. */
  stackStandIn?: Allocation;
  lastError: number = ERROR.none;
  /** Launches that failed. It is an error only if the program never asks. */
  private readonly failures: Finding[] = [];
  private noticed = 0;
  /** The streams with the handles 0, `cudaStreamLegacy` and `cudaStreamPerThread`. */
  readonly builtIn: readonly Stream[];

  constructor(process: Process) {
    const queues = process.streams;
    const perThread = queues.create(true);
    this.builtIn = [queues.default, queues.default, perThread];
    const words = process.variable(`${HOST_PREFIX}__lanewise_stream_is_busy`);
    queues.onChange = () => {
      const isBusy = queues.predecessorsOn(queues.default).some((work) => work?.isDone === false);
      const { u32 } = process.arena;
      if (words) u32.set([isBusy, isBusy, perThread.isBusy].map(Number), words.start / 4);
      for (const { word, value } of this.streams.entries.values()) u32[word.start / 4] = Number(value.isBusy);
      for (const { word, value } of this.events.entries.values()) {
        u32[word.start / 4] = Number(value.recorded?.isDone === false);
      }
    };
  }

  fail(error: number, failure?: Finding): number {
    this.lastError = error;
    if (failure) this.failures.push(failure);
    return error;
  }

  noticeFailures(): void {
    this.noticed = this.failures.length;
  }

  get failedLaunches(): Finding[] {
    const hint = 'The program never asks for the error: call cudaGetLastError after a launch.';
    return this.failures.map((failure, i) =>
      i < this.noticed ? { ...failure, severity: 'warning' } : { ...failure, hint },
    );
  }
}

export function streamOf(call: HostCall, handle: bigint): Stream {
  const cuda = cudaOf(call);
  return cuda.builtIn[Number(handle)] ?? cuda.streams.get(call, handle);
}

export const cudaOf = ({ process }: HostCall): CudaContext => process.stateOf(CudaContext);
