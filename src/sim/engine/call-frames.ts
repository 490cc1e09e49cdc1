import { alignUp } from '../../support/align.ts';
import { InputError } from '../../support/errors.ts';
import { Fault } from '../../support/findings.ts';
import { lanesOf } from '../../support/masks.ts';
import { counted } from '../../support/text.ts';
import { type AgentView, isWarp } from '../events/views.ts';
import { FOREIGN_ID, MAX_VARIABLE_BYTES } from '../memory/addresses.ts';
import type { Arena } from '../memory/arena.ts';
import { BoundsTable } from '../memory/bounds-table.ts';
import { Frame, type PrivateVariable } from './frame.ts';
import { FRAME, LOCAL_HEADER_BYTES, type Routine } from './routine.ts';
import { type Call, ConvergenceGroup, type Position, positionsTo, splitAt, stackOf, type WarpSplit } from './splits.ts';

const MAX_CALL_DEPTH = 2000;
const MAX_STACK_BYTES = 2 ** 30;
const FRAME_OVERHEAD = 1024;
/** Enough for any atomic access. */
const LOCAL_ALIGN = 8;
/** What a call takes of a real thread's stack beside its locals. */
const RETURN_ADDRESS_BYTES = 8;
const MAX_IDLE_STACKS = 64;

/** The frames of all of a machine's warps. Those of a warp that has ended go to the next that runs the same kernel. */
export class Stacks {
  /** For agents that have not started. */
  readonly empty: CallFrames;
  /** What all frames take. */
  bytes = 0;
  private readonly idle = new Map<Routine, CallFrames[]>();
  private recentKernel?: Routine;
  private recentIdle: CallFrames[] = [];

  constructor(readonly arena: Arena) {
    this.empty = new CallFrames(this);
  }

  acquire(kernel: Routine): CallFrames {
    return this.idleFor(kernel).pop() ?? new CallFrames(this);
  }

  release(stack: CallFrames): void {
    const idle = stack.kernel && this.idleFor(stack.kernel);
    if (!idle) return;
    if (idle.length < MAX_IDLE_STACKS) idle.push(stack.cleared());
    else stack.free();
  }

  private idleFor(kernel: Routine): CallFrames[] {
    if (kernel !== this.recentKernel) {
      this.recentKernel = kernel;
      this.recentIdle = this.idle.get(kernel) ?? [];
      this.idle.set(kernel, this.recentIdle);
    }
    return this.recentIdle;
  }
}

/** One warp's frames: one for each function that it has called, at each depth of recursion. */
export class CallFrames {
  /** The locals of all frames. */
  readonly privateTable: BoundsTable<PrivateVariable>;
  /** The arguments that the outermost frame's parameters still hold in every lane, if they do. */
  private arguments?: readonly bigint[];
  /** The lanes that its warp began with. */
  lanes: readonly number[] = [];
  /** How its warp began. The next one most likely begins alike, and then allocates nothing. */
  private start?: WarpSplit;
  private readonly group = new ConvergenceGroup();
  private groups: ConvergenceGroup[] = [this.group];
  /** In the order in which they were made. */
  private readonly all: Frame[] = [];
  private readonly byRoutine = new Map<Routine, Frame[]>();
  private nextLocalId = 1;

  constructor(private readonly stacks: Stacks) {
    this.privateTable = new BoundsTable(stacks.arena);
  }

  get kernel(): Routine | undefined {
    return this.start?.call.frame.routine;
  }

  /** The kernel's own call, once a warp has begun. */
  get outermost(): Call {
    return (this.start as WarpSplit).call;
  }

  /** Puts all of a warp's lanes at the top of the kernel, and returns its groups. */
  begin(agent: AgentView, kernel: Routine, args: readonly bigint[]): ConvergenceGroup[] {
    const { group } = this;
    if (this.start?.lanes !== agent.lanes) {
      const call = this.start?.call ?? { frame: this.addFrame(agent, kernel, 0), site: undefined, depth: 0 };
      this.start = splitAt(agent.lanes, call, 0);
      this.lanes = lanesOf(agent.lanes);
    }
    const { frame } = this.start.call;
    frame.enter(this.lanes);
    if (args !== this.arguments) this.pass(frame, args);
    group.restart(this.start);
    if (this.groups.length !== 1 || this.groups[0] !== group) this.groups = [group];
    return this.groups;
  }

  /** Begins a call. The caller passes the arguments. */
  enter(agent: AgentView, routine: Routine, lanes: readonly number[], site: Position): Call {
    let outer: Call | undefined = site.call;
    while (outer && outer.frame.routine !== routine) outer = outer.site?.call;
    const recursion = outer ? outer.frame.recursion + 1 : 0;
    const depth = site.call.depth + 1;
    if (depth > MAX_CALL_DEPTH) throw overflow(agent, `calls nest more than ${MAX_CALL_DEPTH} deep`, routine, site);
    const frame = this.byRoutine.get(routine)?.[recursion] ?? this.addFrame(agent, routine, recursion, site);
    frame.enter(lanes);
    return { frame, site, depth };
  }

  localsOf(frame: Frame): readonly PrivateVariable[] {
    return frame.locals;
  }

  /** Gives a function that drops the frames which have been added since. */
  mark(): () => void {
    const { length } = this.all;
    return () => {
      if (this.all.length === length) return;
      while (this.all.length > length) this.dropFrame();
      for (const frame of this.all) frame.unlink();
    };
  }

  /** Makes it as good as new for another warp. */
  cleared(): this {
    if (this.nextLocalId > 1) for (const frame of this.all) frame.clearLocals();
    return this;
  }

  /** Its table keeps its entries, for reports. */
  free(): void {
    for (const frame of this.all) this.releaseFrame(frame);
    this.privateTable.release();
  }

  private pass(frame: Frame, args: readonly bigint[]): void {
    const { fn, lanes, keepsParameters } = frame.routine;
    for (let i = 0; i < fn.parameters.length; i++) frame.fillRow(fn.parameters[i], args[i], lanes);
    this.arguments = keepsParameters ? args : undefined;
  }

  private addFrame(agent: AgentView, routine: Routine, recursion: number, site?: Position): Frame {
    const { arena } = this.stacks;
    const { locals } = routine.fn;
    if (this.nextLocalId + locals.length > FOREIGN_ID)
      throw overflow(agent, `it has ${FOREIGN_ID} or more variables in private memory`, routine, site);
    if (site && recursion > 0) checkStackLimit(agent, routine, site);
    const strides = locals.map(({ name, size }) => {
      if (size > MAX_VARIABLE_BYTES)
        throw overflow(agent, `${name} is larger than ${MAX_VARIABLE_BYTES} bytes`, routine, site);
      return size <= 4 ? size : alignUp(size, LOCAL_ALIGN);
    });
    const extents = strides.map((stride) => LOCAL_HEADER_BYTES + alignUp(stride * routine.lanes, LOCAL_ALIGN));
    const bytes = extents.reduce((total, extent) => total + extent, routine.frameBytes);
    this.claim(costOf(routine, bytes), routine);
    const frame = new Frame(arena, routine, recursion, arena.allocate(bytes), bytes);
    arena.u32[(frame.address + FRAME.firstLocal) / 4] = this.nextLocalId;
    let header = frame.address + routine.frameBytes;
    for (const [i, local] of locals.entries()) {
      const variable = { ...local, start: header + LOCAL_HEADER_BYTES, laneStride: strides[i], frame };
      arena.u32[header / 4] = frame.address;
      this.privateTable.set(this.nextLocalId++, variable);
      frame.locals.push(variable);
      header += extents[i];
    }
    const frames = this.byRoutine.get(routine) ?? [];
    this.byRoutine.set(routine, frames);
    frames.push(frame);
    this.all.push(frame);
    return frame;
  }

  private dropFrame(): void {
    const frame = this.all.pop() as Frame;
    this.byRoutine.get(frame.routine)?.pop();
    for (const _ of frame.locals) this.privateTable.revoke(--this.nextLocalId);
    this.privateTable.entries.length = Math.min(this.privateTable.entries.length, this.nextLocalId);
    this.releaseFrame(frame);
  }

  private releaseFrame({ routine, address, bytes }: Frame): void {
    this.stacks.arena.release(address, bytes);
    this.stacks.bytes -= costOf(routine, bytes);
  }

  private claim(bytes: number, routine: Routine): void {
    this.stacks.bytes += bytes;
    if (this.stacks.bytes <= MAX_STACK_BYTES) return;
    throw new InputError(
      `the stacks of the resident threads pass the limit of ${MAX_STACK_BYTES / 2 ** 30} GiB`,
      routine.fn.location,
      'Launch fewer blocks, or keep fewer resident, as with device: { base: h100, multiprocessors: 8 }.',
    );
  }
}

/** Counts what the simulator keeps about a frame, and its private variables again for the checks' shadow of them. */
const costOf = (routine: Routine, bytes: number): number => FRAME_OVERHEAD + 2 * bytes - routine.frameBytes;

const stackBytesOf = ({ fn }: Routine): number =>
  fn.locals.reduce((bytes, { size }) => bytes + size, RETURN_ADDRESS_BYTES);

/** A driver sizes the stack for the kernel's own frame, but cannot for recursion, which must fit in the device's limit. */
function checkStackLimit(agent: AgentView, routine: Routine, site: Position): void {
  const limit = isWarp(agent) ? agent.launch.gpu.limits.stackBytes : Infinity;
  if (limit === Infinity) return;
  const callers = positionsTo(site).slice(1);
  if (callers.reduce((bytes, { call }) => bytes + stackBytesOf(call.frame.routine), stackBytesOf(routine)) <= limit)
    return;
  const hint = 'Raise the limit with cudaDeviceSetLimit(cudaLimitStackSize, bytes), or recurse less deeply.';
  throw overflow(
    agent,
    `its recursive calls need more than the limit of ${counted(limit, 'byte')}`,
    routine,
    site,
    hint,
  );
}

function overflow(agent: AgentView, reason: string, routine: Routine, site?: Position, hint?: string): Fault {
  const stack = site ? stackOf(site) : [routine.fn.location];
  return new Fault({
    kind: 'trap',
    severity: 'error',
    message: `A thread's stack overflows: ${reason}.`,
    notes: [{ text: `It happens here, in ${agent.describe()}.`, stack, threads: agent.identify() }],
    ...(hint && { hint }),
  });
}
