import { definedBy } from '../isa/analysis/liveness.ts';
import { displayName } from '../isa/program.ts';
import {
  type Allocation,
  type AllocationRequest,
  type BlockingCall,
  describeAddress,
  type HostThread,
  instructionAt,
  type Located,
  liveAt,
  type Position,
  type Process,
  rangeAccess,
  SMALLER_SIZE,
  type Stream,
  type Submission,
  splitAt,
  type Work,
} from '../sim/index.ts';
import { InputError } from '../support/errors.ts';
import { type CallStack, Fault, type Finding, type FindingKind, type Note } from '../support/findings.ts';
import { inlineChain, type SourceLocation } from '../support/source.ts';
import { LibcState } from './process.ts';

const ENCODER = new TextEncoder();
const DECODER = new TextDecoder();

export const offsetOf = (address: bigint): number => Number(BigInt.asUintN(32, address));
export const encode = (text: string): Uint8Array => ENCODER.encode(text);
const decode = (bytes: Uint8Array): string => DECODER.decode(bytes);
/** Little-endian, of up to 16 bytes. */
export const bytesOf = (value: bigint | number, size = 8): Uint8Array =>
  new Uint8Array(BigInt64Array.of(BigInt(value), BigInt(value) >> 64n).buffer, 0, size);

/** One block must fit in the arena whole, beside what cannot be swapped out. */
export const MAX_ALLOCATION_BYTES = 3.5 * 2 ** 30;

/** A request past this fails on a real machine too. */
export const HOPELESS_BYTES = 2n ** 40n;

const blockNames = new WeakMap<CallStack, string>();

/** One call from host code to a function of ours. Its accesses to memory are checked as the caller's own are. */
export class HostCall implements BlockingCall {
  readonly process: Process;
  /** Where reports say that it was made. */
  site?: CallStack;

  constructor(
    readonly thread: HostThread,
    public name: string,
    readonly position: Position,
  ) {
    this.process = thread.process;
  }

  get libc(): LibcState {
    return this.process.stateOf(LibcState);
  }

  /** Queues work on a stream, on the caller's behalf. By default it is a marker. */
  enqueue(stream: Stream, work: Partial<Submission> = {}): Work {
    return this.process.streams.enqueue(stream, { name: this.name, from: this.thread, stack: this.stack, ...work });
  }

  get stack(): CallStack {
    this.site ??= this.thread.hostStack.stackAt(this.position);
    return this.site;
  }

  /** The innermost of the user's lines. */
  get location(): SourceLocation | undefined {
    return this.stack.find(({ library }) => !library);
  }

  /** Whether the function's caller looks at what it returns. */
  get isResultUsed(): boolean {
    const { site } = this.position.call;
    if (!site) return true;
    const live = liveAt(splitAt(this.thread.lanes, site.call, site.pc + 1));
    return definedBy(instructionAt(site)).some((result) => live.some(({ id }) => id === result.id));
  }

  /** For a call that a library makes on the program's behalf: takes the name of the function that the program called. */
  nameAfterCaller(): void {
    for (let { call } = this.position; call.site && call.frame.routine.fn.location.library; call = call.site.call) {
      this.name = displayName(call.frame.routine.fn);
      if (inlineChain(instructionAt(call.site).location).some(({ library }) => !library)) return;
    }
  }

  /** Checks and publishes an access, and gives the bytes in place. The view lasts until the next allocation. */
  view(address: bigint, size: number, writes: boolean): Uint8Array {
    if (size === 0) return new Uint8Array();
    const start = this.access(address, size, writes);
    return this.process.arena.u8.subarray(start, start + size);
  }

  read(address: bigint, size: number): Uint8Array {
    return this.view(address, size, false).slice();
  }

  write(address: bigint, bytes: Uint8Array): void {
    if (bytes.length > 0) this.process.arena.u8.set(bytes, this.access(address, bytes.length, true));
  }

  load(address: bigint, size = 8): bigint {
    return this.view(address, size, false).reduceRight((high, byte) => (high << 8n) | BigInt(byte), 0n);
  }

  store(address: bigint, value: bigint | number, size = 8): void {
    this.write(address, bytesOf(value, size));
  }

  /** The bytes of a C string, without the terminator. */
  string(address: bigint, limit = Infinity): Uint8Array {
    if (limit === 0) return new Uint8Array();
    const { u8 } = this.process.arena;
    const start = this.resolve(address, 1, false).physical;
    const terminator = u8.subarray(start, start + limit).indexOf(0);
    const length = terminator < 0 ? limit : terminator;
    return this.read(address, Math.min(length + 1, limit)).subarray(0, length);
  }

  text(address: bigint): string {
    return decode(this.string(address));
  }

  /** The name of the variable or element that a pointer is stored in. */
  describe(address: bigint): string {
    return describeAddress(this.thread, 0, this.resolve(address, 8, false).physical, 8);
  }

  /** Throws the fault that an access would meet. */
  resolve(address: bigint, bytes: number, writes: boolean): Located {
    const { thread: agent, position } = this;
    const intent = { agent, position, space: 'generic', bytes, align: 1, writes } as const;
    return agent.memory.locate(intent, Number(address >> 32n), offsetOf(address));
  }

  /** Without a name, a block is known by the line that asked for it. */
  allocate(request: Omit<AllocationRequest, 'name'>, name?: string): Allocation {
    const { stack } = this;
    if (request.size > MAX_ALLOCATION_BYTES) {
      const limit = `the ${MAX_ALLOCATION_BYTES / 2 ** 30} GiB that the simulator can give one block`;
      this.refuse(`the host asks for ${request.size} bytes, which is more than ${limit}`, SMALLER_SIZE);
    }
    const known = name ?? blockNames.get(stack) ?? `the block from line ${this.location?.line}`;
    if (name === undefined) blockNames.set(stack, known);
    try {
      return this.process.memory.allocate({
        name: known,
        isAnonymous: name === undefined,
        allocatedAt: stack,
        isSwappable: true,
        ...request,
      });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return this.refuse(`with these ${request.size} bytes, ${error.message}`, SMALLER_SIZE);
    }
  }

  finding(kind: FindingKind, message: string, hint?: string, more: readonly Note[] = []): Finding {
    const notes = [{ text: `${this.thread.subject} makes the call here.`, stack: this.stack }, ...more];
    return { kind, severity: 'error', message, notes, hint };
  }

  fail(...finding: Parameters<HostCall['finding']>): never {
    throw new Fault(this.finding(...finding));
  }

  warn(...finding: Parameters<HostCall['finding']>): void {
    this.libc.reportOnce({ ...this.finding(...finding), severity: 'warning' });
  }

  refuse(message: string, hint?: string): never {
    throw new InputError(message, this.location, hint);
  }

  private access(address: bigint, bytes: number, writes: boolean): number {
    const { physical, isShared } = this.resolve(address, bytes, writes);
    const { thread, position } = this;
    if (!isShared || thread.events.memoryAccess.length === 0) return physical;
    const access = rangeAccess(thread, position, physical, bytes, writes, this.stack[0]);
    for (const observer of thread.events.memoryAccess) observer.memoryAccess(access);
    return physical;
  }
}

/** Where an allocation came from, for a finding. */
export function historyOf(allocation: Allocation | undefined): Note[] {
  const { freedAt, allocatedAt } = allocation ?? {};
  return [
    ...(freedAt ? [{ text: 'It was freed here.', stack: freedAt }] : []),
    ...(allocatedAt ? [{ text: 'It was allocated here.', stack: allocatedAt }] : []),
  ];
}
