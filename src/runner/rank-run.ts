import type { NamedArray } from '../scenario/data/contents.ts';
import { ELEMENTS } from '../scenario/data/elements.ts';
import { type Allocation, Gpu, type Launch, type LaunchRequest, parameterLayout } from '../sim/index.ts';
import type { Finding } from '../support/findings.ts';
import { passArguments } from './launch/abi.ts';
import { parameterList } from './launch/parameter-list.ts';
import type { PlannedLaunch } from './launch/plan.ts';
import type { Attachment, JobContext } from './runtimes/runtime.ts';

/** One rank's part of a run: a device with the scenario's data, which makes the launches at its own pace. */
export class RankRun {
  readonly gpu: Gpu;
  readonly attachments: readonly Attachment[];
  private readonly allocations = new Map<string, Allocation>();
  private requests?: Iterator<LaunchRequest, void>;
  private current?: LaunchRequest;

  constructor(
    private readonly job: JobContext,
    rank: number,
  ) {
    const { prepared, options, machine } = job;
    const gpu = new Gpu(machine, prepared.device, prepared.program, rank, prepared.scenario.spec.ranks);
    this.gpu = gpu;
    const [buffers, globals] = [prepared.contents, prepared.globals].map((regions) =>
      regions.filter(({ ranks }) => ranks.includes(rank)),
    );
    for (const { name, size, type } of prepared.buffers.values()) {
      const unwrittenFrom = buffers.find((buffer) => buffer.name === name)?.unwrittenFrom;
      this.allocations.set(name, gpu.memory.allocate({ name, size, elementSize: ELEMENTS[type].size, unwrittenFrom }));
    }
    for (const region of [...buffers, ...globals]) region.write(this.bytes(region));
    this.attachments = prepared.runtimes.flatMap(
      (runtime) => runtime.attach?.({ prepared, options, machine, gpu }) ?? [],
    );
  }

  bytes(region: NamedArray): Uint8Array {
    return this.gpu.memory.bytes(this.allocation(region));
  }

  /** @param report is given what is wrong with each launch's arguments, which is the same on every rank. */
  begin(shared: readonly Attachment[], report: (launch: PlannedLaunch, findings: readonly Finding[]) => void): void {
    this.requests = this.plan([...this.attachments, ...shared], report);
    this.launchNext();
  }

  /** A runtime may make launches of its own. */
  launchEnded({ request }: Launch): void {
    if (request === this.current) this.launchNext();
  }

  private launchNext(): void {
    this.current = this.requests?.next().value ?? undefined;
    if (this.current) this.gpu.launch(this.current);
  }

  private *plan(parts: readonly Attachment[], report: Parameters<RankRun['begin']>[1]): Generator<LaunchRequest, void> {
    for (const launch of this.job.prepared.launches) {
      const list = parameterList(launch.args, launch.sizes, (buffer) => this.allocation(buffer).address);
      const { values, findings } = passArguments(launch, list);
      report(launch, findings);
      if (!values) return this.job.machine.stop();
      const { kernel, grid, block, dynamicShared } = launch;
      const request: LaunchRequest = {
        kernel: kernel.name,
        grid,
        block,
        dynamicShared,
        parameters: pack(launch, values),
      };
      for (let round = 0; round < launch.repeat; round++) {
        yield parts.reduce((amended, part) => part.launching?.(amended) ?? amended, request);
      }
    }
  }

  private allocation({ name, symbol }: NamedArray): Allocation {
    const allocation = symbol === undefined ? this.allocations.get(name) : this.gpu.variable(symbol);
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
