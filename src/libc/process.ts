import { CudaContext } from '../cuda/api/context.ts';
import { explainHang, type Wait } from '../cuda/explain.ts';
import { DataEnvironment } from '../openmp/host/environment.ts';
import { type Allocation, type Gpu, type HostAgent, type Launch, type NativeCall, Streams } from '../sim/index.ts';
import { Digest } from '../support/digest.ts';
import type { Finding } from '../support/findings.ts';
import { type Blocking, HostCall, type HostFunction, type HostResult } from './call.ts';
import { Heap } from './host/heap.ts';
import type { Stdio } from './io/stdio.ts';

export interface Invocation {
  readonly args: readonly string[];
  readonly stdio: Stdio;
  /** A symbol as the source spells it. */
  demangle(symbol: string): string;
  /** Whether any of the real disk can be seen. */
  readonly hasDisk: boolean;
}

/**
 * What the runtimes keep for one run of a program's host code. It takes no turns itself: it is
 * among the machine's host threads so that its state is part of the machine's.
 */
export class Process implements HostAgent {
  readonly name: string;
  readonly streams: Streams;
  readonly heap = new Heap();
  readonly cuda: CudaContext;
  readonly openmp: DataEnvironment;
  /** What the program gave to `exit`, or returned from `main`. */
  status?: number;
  stackStandIn?: Allocation;
  wait?: Wait & { readonly rest: Blocking };
  private readonly history = new Digest();
  private readonly reported = new Set<string>();

  constructor(
    readonly gpu: Gpu,
    readonly invocation: Invocation,
  ) {
    this.name = `r${gpu.rank}.process`;
    this.streams = new Streams(gpu);
    this.cuda = new CudaContext(gpu, this.streams);
    this.openmp = new DataEnvironment(gpu);
    const launchEnd = (launch: Launch): void => this.streams.launchEnd(launch);
    gpu.machine.observe({ watchesHost: true, launchEnd, hang: (hang) => explainHang(this, hang, this.wait) });
    gpu.machine.hostAgents.push(this);
  }

  /** Starts a call, or goes on with the one that was waiting. */
  serve(name: string, fn: HostFunction, { warp, position, args }: NativeCall): HostResult {
    if (this.wait) return this.proceed(this.wait.call, this.wait.rest);
    this.history.text(name);
    for (const bits of args) this.history.mask(bits);
    const call = new HostCall(this, name, warp, position);
    const outcome = fn(call, ...args);
    return typeof outcome === 'object' ? this.proceed(call, outcome) : outcome;
  }

  /** For what a call takes from memory and keeps outside it. */
  remember(bytes: Uint8Array): void {
    for (const byte of bytes) this.history.word(byte);
  }

  reportOnce(finding: Finding): void {
    const key = JSON.stringify([finding.kind, finding.notes[0].stack]);
    if (!this.reported.has(key)) this.gpu.machine.report(finding);
    this.reported.add(key);
  }

  waitingOn(): readonly number[] {
    return [];
  }

  stateKey(): string {
    return `${this.history} ${this.wait?.work.serial} ${[...this.streams.pending].map(({ serial }) => serial)}`;
  }

  describeWait(): string | undefined {
    return this.status === undefined ? undefined : 'The program has ended without waiting for the device.';
  }

  private proceed(call: HostCall, rest: Blocking): HostResult {
    const { warp } = call;
    for (let work = this.wait?.work; ; ) {
      if (work) this.streams.precede(work.token, warp);
      this.wait = undefined;
      const { done, value } = rest.next();
      if (done) return value;
      work = value;
      if (work.isDone) continue;
      this.wait = { call, work, rest };
      warp.suspended = true;
      work.onDone.push(() => {
        warp.suspended = false;
        this.gpu.machine.offer(warp);
      });
      return undefined;
    }
  }
}
