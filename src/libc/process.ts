import { HostThread, type NativeCall, type Process, type RuntimeState } from '../sim/index.ts';
import { Digest } from '../support/digest.ts';
import type { CallStack, Finding } from '../support/findings.ts';
import { HostCall } from './call.ts';
import type { Stdio } from './io/stdio.ts';
import type { DeclaredFunction } from './signature.ts';

/** How a program was started. */
export interface Invocation {
  readonly args: readonly string[];
  readonly stdio: Stdio;
  /** A symbol as the source spells it. */
  demangle(symbol: string): string;
}

/** What the C library keeps for one run of a program's host code. */
export class LibcState implements RuntimeState {
  /** Set before the program starts. */
  invocation!: Invocation;
  /** What the program gave to `exit`, or returned from `main`. */
  status?: number;
  /** Where the program itself called `exit`. */
  exitedAt?: CallStack;
  /** It starts empty, and has what the program sets. */
  readonly environment = new Map<string, string>();
  /** The address of each value that `getenv` has given out. */
  readonly environmentStrings = new Map<string, bigint>();
  /** Counts the calls whose results follow from neither memory nor their arguments, such as reads of files. */
  inputsRead = 0;
  /** The runtimes' state follows from the calls that were made, so these stand for it. */
  private readonly history = new Digest();
  private readonly reported = new Set<string>();

  constructor(private readonly process: Process) {}

  /** The live threads that the program started, and its main one. Those that run a stream's callbacks are the driver's. */
  get ownThreads(): HostThread[] {
    return [...this.process.hostCode].filter(
      (agent) => agent instanceof HostThread && agent.request.stream === undefined,
    ) as HostThread[];
  }

  /** Starts a call, or goes on with the one that was waiting. */
  serve(name: string, fn: DeclaredFunction, { agent, position, args }: NativeCall): bigint | undefined {
    const thread = agent as HostThread;
    if (thread.blocked) return thread.resumeBlocking();
    this.history.word(thread.number);
    this.history.text(name);
    for (const bits of args) this.history.mask(bits);
    const call = new HostCall(thread, name, position);
    const outcome = fn.invoke(call, args);
    return typeof outcome === 'object' ? thread.runBlocking(call, outcome) : outcome;
  }

  /** For what a call takes from memory and keeps outside it. */
  remember(bytes: Uint8Array): void {
    for (const byte of bytes) this.history.word(byte);
  }

  reportOnce(finding: Finding): void {
    const key = JSON.stringify([finding.kind, finding.notes[0].stack]);
    if (!this.reported.has(key)) this.process.machine.report(finding);
    this.reported.add(key);
  }

  digest(digest: Digest): void {
    digest.text(this.history.toString());
  }
}
