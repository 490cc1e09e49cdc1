/*
 * A host thread's stack. It is a chain of segments, each of two equal halves: frames in the first, and each frame's
 * locals at the same offset in the second. A frame's place also gives the allocation ids of its locals, so compiled code
 * makes a call by moving one pointer, and a pointer to a local is an ordinary one that any thread or copy can follow.
 */
import type { Instruction } from '../../../isa/analysis/layout.ts';
import { type CallStack, Fault } from '../../../support/findings.ts';
import { narrowAddress, OFFSET_BITS, wideAddress } from '../../memory/addresses.ts';
import type { Arena } from '../../memory/arena.ts';
import type { Allocation } from '../../memory/global.ts';
import type { HostMemory, StackSegment } from '../../process/host-memory.ts';
import { Frame } from '../frame.ts';
import type { Routine } from '../routine.ts';
import { type Call, instructionAt, type Position, stackOf } from '../splits.ts';
import { STRAY_BYTES } from './addresses.ts';
import { HEADER, HOST, ID_SHIFT } from './control.ts';
import { ANY_LOCAL, FramePlan } from './plan.ts';

/** Linux's default. A frame counts for the least that it could take there, so no recursion that fits natively overflows. */
const NATIVE_STACK_BYTES = 8 * 2 ** 20;

export class HostFrame extends Frame {
  readonly plan: FramePlan;
  readonly firstId: number;
  readonly allocations: readonly Allocation[];

  /** @param base is the physical address of its header. */
  constructor(
    arena: Arena,
    routine: Routine,
    readonly segment: StackSegment,
    readonly base: number,
  ) {
    super(arena, routine, 0, base + HEADER.bytes, routine.frameBytes);
    this.plan = FramePlan.of(routine);
    this.firstId = segment.firstId + ((base - segment.start) >>> ID_SHIFT);
    this.allocations = routine.fn.locals.map(({ name, size }, i): Allocation => {
      const id = this.firstId + i;
      const start = base + segment.bytes + this.plan.localOffsets[i];
      return { name, size, residence: 'host', isLocal: true, id, address: wideAddress(id), start };
    });
  }

  /** @param local is the index of the one that the private address was derived from, if that is known. */
  genericAddress(bits: number, local = ANY_LOCAL): bigint {
    if (bits === 0) return 0n;
    const number = local === ANY_LOCAL ? (bits + STRAY_BYTES) >>> OFFSET_BITS : local + 1;
    return BigInt.asUintN(64, wideAddress(this.firstId + number - 1) + BigInt((bits - narrowAddress(number)) | 0));
  }
}

/** A node of the calling-context tree (Ammons, Ball and Larus, 1997), which lets all allocations by one path share a stack. */
interface CallingContext {
  stack?: CallStack;
  readonly callees: Map<Instruction, CallingContext>;
}

/** Under deep recursion, calls whose innermost callers agree share the trace of the first, to keep the tree small. */
const MAX_CONTEXT_DEPTH = 32;
const DEEP_CALLERS = 12;

function contextAfter({ callees }: CallingContext, instruction: Instruction): CallingContext {
  const context = callees.get(instruction) ?? { callees: new Map() };
  callees.set(instruction, context);
  return context;
}

export interface StackedCall extends Call {
  readonly frame: HostFrame;
  /** Of this call and those that led to it. */
  readonly nativeBytes: number;
  /** Found when a stack trace is first wanted. */
  context?: CallingContext;
}

export interface HostPosition extends Position {
  readonly call: StackedCall;
}

export const callerOf = ({ site }: StackedCall): StackedCall | undefined => site?.call as StackedCall | undefined;

export class HostStack {
  /** The innermost call whose locals are in the process's memory. */
  top?: StackedCall;
  private readonly contexts: Record<'outermost' | 'deep', CallingContext> = {
    outermost: { callees: new Map() },
    deep: { callees: new Map() },
  };
  private readonly segments: StackSegment[] = [];
  /** The last frame that was at each address. */
  private readonly frames = new Map<number, HostFrame>();

  /** @param who begins a sentence about its owner. */
  constructor(
    private readonly memory: HostMemory,
    private readonly who: () => string,
  ) {}

  /** Makes the record of a call, in a new segment if it does not fit in its caller's. */
  push(routine: Routine, site?: HostPosition): StackedCall {
    const { stride, nativeBytes } = FramePlan.of(routine);
    const caller = site?.call.frame;
    const total = nativeBytes + (site?.call.nativeBytes ?? 0);
    let [segment, base] = [caller?.segment, caller ? caller.base + caller.plan.stride : 0];
    if (!segment || base + stride > segment.start + segment.bytes) {
      if (site && total > NATIVE_STACK_BYTES) throw this.overflow(site);
      segment = this.segmentAfter(segment, stride);
      base = segment.start;
    }
    let frame = this.frames.get(base);
    if (frame?.routine !== routine) {
      frame = new HostFrame(this.memory.arena, routine, segment, base);
      this.frames.set(base, frame);
    }
    return { frame, site, depth: site ? site.call.depth + 1 : 0, nativeBytes: total };
  }

  /** Makes the locals of `call` and of its callers the ones that exist. */
  install(call: StackedCall | undefined): void {
    let [old, wanted] = [this.top, call];
    const added: HostFrame[] = [];
    while (old !== wanted) {
      if (old && old.depth >= (wanted?.depth ?? 0)) {
        for (const local of old.frame.allocations) this.memory.removeLocal(local);
        old = callerOf(old);
      } else if (wanted) {
        if (wanted.frame.allocations.length > 0) added.push(wanted.frame);
        wanted = callerOf(wanted);
      }
    }
    for (const { allocations } of added) for (const local of allocations) this.memory.addLocal(local);
    this.top = call;
  }

  /** As `stackOf`, which `malloc` cannot afford. */
  stackAt(position: Position): CallStack {
    const call = position.call as StackedCall;
    const context = contextAfter(
      call.depth > MAX_CONTEXT_DEPTH ? this.deepContext(call) : this.contextOf(call),
      instructionAt(position),
    );
    context.stack ??= stackOf(position);
    return context.stack;
  }

  /** Tells compiled code about the segment that it is to run in. */
  bind({ start, bytes, firstId }: StackSegment): void {
    const { u32 } = this.memory.arena;
    u32[HOST.stackLimit / 4] = start + bytes;
    u32[HOST.dataOffset / 4] = bytes;
    u32[HOST.idBias / 4] = firstId - (start >>> ID_SHIFT);
  }

  release(): void {
    this.install(undefined);
    for (const segment of this.segments) this.memory.releaseSegment(segment);
  }

  private contextOf(call: StackedCall): CallingContext {
    const { site } = call;
    call.context ??= site
      ? contextAfter(this.contextOf(site.call as StackedCall), instructionAt(site))
      : this.contexts.outermost;
    return call.context;
  }

  /** Tells calls apart by their innermost callers alone. */
  private deepContext(call: Call): CallingContext {
    let context = this.contexts.deep;
    for (let { site } = call; site && call.depth - site.call.depth <= DEEP_CALLERS; site = site.call.site) {
      context = contextAfter(context, instructionAt(site));
    }
    return context;
  }

  private segmentAfter(current: StackSegment | undefined, bytes: number): StackSegment {
    const { segments } = this;
    for (let i = current ? segments.lastIndexOf(current) + 1 : 0; i < segments.length; i++) {
      if (segments[i].bytes >= bytes) return segments[i];
    }
    segments.push(this.memory.takeSegment(bytes));
    return segments[segments.length - 1];
  }

  private overflow(site: Position): Fault {
    const { depth } = site.call;
    return new Fault({
      kind: 'trap',
      severity: 'error',
      message: `${this.who()} overflows its stack of ${NATIVE_STACK_BYTES / 2 ** 20} MiB: calls nest ${depth} deep.`,
      notes: [{ text: 'It happens here.', stack: stackOf(site) }],
      hint: 'Check that the recursion ends.',
    });
  }
}
