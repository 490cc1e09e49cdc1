import type { Stdio } from '../rpc/libc/stdio.ts';
import type { Finding } from '../sim/findings.ts';
import type { Gpu } from '../sim/gpu.ts';
import type { HostThread } from '../sim/host-thread.ts';
import type { Launch } from '../sim/launch.ts';
import type { Allocation } from '../sim/memory/global.ts';
import type { NativeCall } from '../sim/natives.ts';
import { Digest } from '../sim/state/digest.ts';
import { type Blocking, Call, type HostFunction, type Result } from './call.ts';
import { Context } from './cuda/context.ts';
import { explainHang, type Wait } from './explain.ts';
import { Heap } from './libc/heap.ts';
import { DataEnvironment } from './openmp/environment.ts';
import { Streams } from './streams.ts';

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
export class Process implements HostThread {
  readonly name: string;
  readonly streams: Streams;
  readonly heap = new Heap();
  readonly cuda: Context;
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
    this.cuda = new Context(gpu, this.streams);
    this.openmp = new DataEnvironment(gpu);
    const launchEnd = (launch: Launch): void => this.streams.launchEnd(launch);
    gpu.machine.observe({ watchesHost: true, launchEnd, hang: (hang) => explainHang(this, hang, this.wait) });
    gpu.machine.hostThreads.push(this);
  }

  /** Starts a call, or goes on with the one that was waiting. */
  serve(name: string, fn: HostFunction, { warp, position, args }: NativeCall): Result {
    if (this.wait) return this.proceed(this.wait.call, this.wait.rest);
    this.history.text(name);
    for (const bits of args) this.history.mask(bits);
    const call = new Call(this, name, warp, position);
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

  private proceed(call: Call, rest: Blocking): Result {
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
