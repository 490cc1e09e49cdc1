import type { NamedArray } from '../scenario/data/contents.ts';
import { ELEMENTS } from '../scenario/data/elements.ts';
import {
  type Allocation,
  HostThread,
  type LaunchRequest,
  Process,
  parameterLayout,
  type Stream,
} from '../sim/index.ts';
import type { Finding } from '../support/findings.ts';
import { passArguments } from './launch/abi.ts';
import { parameterList } from './launch/parameter-list.ts';
import type { PlannedLaunch } from './launch/plan.ts';
import { ProcessIo } from './process-io.ts';
import type { Attachment, JobContext } from './runtimes/runtime.ts';

/** One rank's part of a run: a process with the scenario's data, which makes the launches at its own pace. */
export class RankRun {
  readonly process: Process;
  readonly io: ProcessIo;
  readonly attachments: readonly Attachment[];
  private readonly allocations = new Map<string, Allocation>();
  private requests?: Iterator<{ request: LaunchRequest; stream: number }, void>;
  private readonly streams: Stream[] = [];

  constructor(
    private readonly job: JobContext,
    rank: number,
  ) {
    const { prepared, machine } = job;
    const { device, program, scenario, measureRegisters: measure } = prepared;
    const { ranks, devices, moduleLoading, registers: stated } = scenario.spec;
    const registers = { stated, measure };
    const process = new Process(machine, device, program, rank, ranks, { devices, moduleLoading, registers });
    this.process = process;
    process.streams.mayHaveNonBlocking = prepared.runtimes.some(({ hasNonBlockingStreams }) => hasNonBlockingStreams);
    this.io = new ProcessIo(job);
    const [buffers, globals] = [prepared.contents, prepared.globals].map((regions) =>
      regions.filter(({ ranks }) => ranks.includes(rank)),
    );
    for (const { name, size, type } of prepared.buffers.values()) {
      const unwrittenFrom = buffers.find((buffer) => buffer.name === name)?.unwrittenFrom;
      this.allocations.set(
        name,
        process.memory.allocate({ name, size, elementSize: ELEMENTS[type].size, unwrittenFrom }),
      );
    }
    for (const region of [...buffers, ...globals]) region.write(this.bytes(region));
    this.attachments = prepared.runtimes.flatMap((runtime) => runtime.attach?.({ ...job, process, io: this.io }) ?? []);
  }

  bytes(region: NamedArray): Uint8Array {
    return this.process.memory.bytes(this.allocation(region));
  }

  /** @param report is given what is wrong with each launch's arguments, which is the same on every rank. */
  begin(shared: readonly Attachment[], report: (launch: PlannedLaunch, findings: readonly Finding[]) => void): void {
    const start = this.job.prepared.runtimes.find((runtime) => runtime.start)?.start;
    if (start) new HostThread(this.process, { routine: this.process.image.routine(start.name), args: [] }).spawn();
    this.requests = this.plan([...this.attachments, ...shared], report);
    this.launchNext();
  }

  /** The host waits for each launch on the default stream, so that a bad argument is reported when its launch is reached. */
  private launchNext(): void {
    const { streams } = this.process;
    for (let next = this.requests?.next().value; next; next = this.requests?.next().value) {
      const { request: launch, stream } = next;
      this.streams[stream] ??= stream === 0 ? streams.default : streams.create(true, undefined, `stream ${stream}`);
      const work = streams.enqueue(this.streams[stream], { name: launch.kernel, launch });
      if (stream !== 0) continue;
      work.whenOver(() => this.launchNext());
      return;
    }
  }

  private *plan(
    parts: readonly Attachment[],
    report: Parameters<RankRun['begin']>[1],
  ): Generator<{ request: LaunchRequest; stream: number }, void> {
    for (const launch of this.job.prepared.launches) {
      const list = parameterList(launch.args, launch.sizes, (buffer) => this.allocation(buffer).address);
      const { values, findings } = passArguments(launch, list);
      report(launch, findings);
      if (!values) return this.job.machine.stop();
      const { kernel, grid, block, cluster, dynamicShared } = launch;
      const request: LaunchRequest = {
        kernel: kernel.name,
        grid,
        block,
        cluster,
        dynamicShared,
        parameters: pack(launch, values),
      };
      for (let round = 0; round < launch.repeat; round++) {
        const amended = parts.reduce((last, part) => part.launching?.(last) ?? last, request);
        yield { request: amended, stream: launch.stream };
      }
    }
  }

  private allocation({ name, symbol }: NamedArray): Allocation {
    const allocation = symbol === undefined ? this.allocations.get(name) : this.process.variable(symbol);
    if (!allocation) throw new Error(`${name} is not part of this scenario`);
    return allocation;
  }
}

function pack({ parameters }: PlannedLaunch, values: readonly Uint8Array[]): Uint8Array {
  const { offsets, size } = parameterLayout({ parameters });
  const packed = new Uint8Array(size);
  for (const [index, value] of values.entries()) packed.set(value, offsets[index]);
  return packed;
}
