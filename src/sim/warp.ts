import { alignUp } from '../isa/align.ts';
import { InputError } from '../isa/source.ts';
import { type Block, describeHostWork } from './block.ts';
import { CONTROL, contextBytes } from './engine/control.ts';
import { Fault } from './findings.ts';
import { Frame } from './frame.ts';
import type { HostRole } from './launch.ts';
import { firstLanes, formatLanes, lanesOf, type Mask } from './masks.ts';
import { FOREIGN_ID, MAX_VARIABLE_BYTES, type Region } from './memory/addresses.ts';
import type { Arena } from './memory/arena.ts';
import { type Bounds, BoundsTable } from './memory/bounds-table.ts';
import { type Call, Part, type Path, type Position, pathAt, stackOf } from './paths.ts';
import type { Reconvergence } from './reconvergence/model.ts';
import { FRAME_FIRST_LOCAL, type Routine } from './routine.ts';
import type { Agent } from './scheduler.ts';

const MAX_CALL_DEPTH = 2000;
const MAX_STACK_BYTES = 2 ** 30;
const FRAME_OVERHEAD = 1024;
/** Enough for any atomic access. */
const LOCAL_ALIGN = 8;

/** The lanes of one warp: where each is in the code, and their registers and private memory. */
export class Warp implements Agent {
  /** The lanes that it began with, and those that have not exited. */
  readonly lanes: Mask;
  live: Mask;
  /** None is empty between turns. */
  parts: Part[] = [];
  readonly privateTable: BoundsTable<Region & Bounds>;
  /** The address of its special registers; 0 until its first turn. */
  context = 0;
  /** What `clock` reads. It follows the instructions and sleeps, and ignores the timing model. */
  clock = 0;
  /** Whether the scheduler holds it, and whether its last turn ended in a spin. */
  offered = false;
  spinning = false;
  /** Set by a native that must wait. It is called again once its runtime clears this and offers the warp. */
  suspended = false;
  readonly hostRole?: HostRole;
  private tracers = 0;
  private readonly frames = new Map<Routine, Frame[]>();
  private nextLocalId = 1;
  private stackBytes = 0;

  constructor(
    readonly block: Block,
    readonly index: number,
    readonly reconvergence: Reconvergence,
    private readonly arena: Arena,
  ) {
    const { gpu, threadsPerBlock, request } = block.launch;
    this.hostRole = request.host?.role;
    const { lanes } = gpu.device;
    this.lanes = firstLanes(Math.min(lanes, threadsPerBlock - index * lanes));
    this.live = this.lanes;
    this.privateTable = new BoundsTable(arena);
  }

  get name(): string {
    const { name } = this.block.launch;
    return this.hostRole ? name : `${name}.b${this.block.index}.w${this.index}`;
  }

  get paths(): readonly Path[] {
    const { parts } = this;
    return parts.length === 1 ? parts[0].paths : parts.flatMap((part) => part.paths);
  }

  /** Whether observers hear of each of its instructions, which is slow. */
  get traced(): boolean {
    return this.tracers > 0;
  }

  get runnable(): boolean {
    if (this.suspended) return false;
    const { parts } = this;
    for (let i = 0; i < parts.length; i++) if (this.reconvergence.nextPath(parts[i])) return true;
    return this.context === 0;
  }

  /** "warp 1 in block 0", or "lanes 0-3 of warp 1 in block 0". */
  describe(lanes?: Mask): string {
    if (this.hostRole) return describeHostWork(this.block.launch);
    const warp = `warp ${this.index} in ${this.block.describe()}`;
    return lanes === undefined ? warp : `${formatLanes(lanes)} of ${warp}`;
  }

  /** These two take effect at once, so only an observer of this warp's own turn may call them. */
  startTracing(): void {
    this.tracers++;
    this.arena.u32[CONTROL.traced / 4] = 1;
    // An observer may have begun to watch accesses just now.
    this.arena.u32[CONTROL.reportAccesses / 4] = 1;
  }

  stopTracing(): void {
    this.arena.u32[CONTROL.traced / 4] = Number(--this.tracers > 0);
  }

  localsOf({ address, routine }: Frame): (Region & Bounds)[] {
    const first = this.arena.u32[(address + FRAME_FIRST_LOCAL) / 4];
    return this.privateTable.entries.slice(first, first + routine.fn.locals.length) as (Region & Bounds)[];
  }

  /** Puts off taking memory until the warp runs, so that warps that finish in one turn reuse each other's. */
  start(): Call {
    const { arena, block } = this;
    const { launch } = block;
    const { lanes } = launch.gpu.device;
    this.context = arena.allocate(contextBytes(lanes));
    launch.specialRegisters.write(arena.u32, this.context / 4, this);
    const running = lanesOf(this.lanes);
    const call = this.enter(launch.routine, running);
    for (const [i, register] of launch.routine.fn.parameters.entries()) {
      call.frame.fill(register, launch.arguments[i], running);
    }
    this.parts = [new Part([pathAt(this.lanes, call, 0)])];
    return call;
  }

  /** Begins a call. The caller passes the arguments. */
  enter(routine: Routine, lanes: readonly number[], site?: Position): Call {
    let outer = site?.call;
    while (outer && outer.frame.routine !== routine) outer = outer.site?.call;
    const recursion = outer ? outer.frame.recursion + 1 : 0;
    const depth = site ? site.call.depth + 1 : 0;
    if (depth > MAX_CALL_DEPTH) this.overflow(`calls nest more than ${MAX_CALL_DEPTH} deep`, routine, site);
    const frame = this.frames.get(routine)?.[recursion] ?? this.addFrame(routine, recursion, site);
    for (const register of routine.unsetRegisters) frame.fill(register, 0n, lanes);
    return { frame, site, depth };
  }

  /** Takes a path out of whichever part has it. */
  remove(path: Path): void {
    const part = this.parts.find(({ paths }) => paths.includes(path)) as Part;
    part.remove(path);
    if (part.paths.length === 0) this.drop(part);
  }

  drop(part: Part): void {
    this.parts = this.parts.filter((other) => other !== part);
  }

  /** Ends the wait of some paths. They wait for each other at joins from now on. */
  resume(paths: readonly Path[], running?: Part): void {
    if (this.parts.length === 1 && this.parts[0].paths.length === 1 && paths.length === 1) {
      this.parts[0].paths[0] = pathAt(paths[0].lanes, paths[0].call, paths[0].pc + 1);
      return;
    }
    const holds = (part: Part): boolean => paths.some((path) => part.paths.includes(path));
    const part = running && holds(running) ? running : (this.parts.find(holds) as Part);
    for (const path of paths) {
      part.add(pathAt(path.lanes, path.call, path.pc + 1));
      this.remove(path);
    }
  }

  /** Lets the lanes at a barrier go on. `votes` is the sum over every warp that took part. */
  leaveBarrier(votes: number): void {
    const { paths } = this;
    const only = paths[0];
    if (paths.length === 1 && only.wait?.kind === 'barrier' && !only.wait.step.dest) {
      this.parts[0].paths[0] = pathAt(only.lanes, only.call, only.pc + 1);
    } else {
      this.leaveWithVotes(votes);
    }
  }

  private leaveWithVotes(votes: number): void {
    const waiting = this.paths.filter(({ wait }) => wait?.kind === 'barrier');
    for (const { wait, call, lanes } of waiting) {
      if (wait?.kind !== 'barrier' || !wait.step.dest) continue;
      const { mode, dest } = wait.step;
      const result = mode === 'count' ? votes : Number(votes > 0 === (mode === 'or'));
      call.frame.fill(dest, BigInt(result), lanesOf(lanes));
    }
    this.resume(waiting);
  }

  /** The sum of the votes of its lanes at a barrier. */
  get votes(): number {
    let votes = 0;
    for (const { paths } of this.parts) for (const { wait } of paths) if (wait?.kind === 'barrier') votes += wait.votes;
    return votes;
  }

  release(): void {
    for (const frames of this.frames.values())
      for (const { address, bytes } of frames) this.arena.release(address, bytes);
    this.block.launch.gpu.machine.stackBytes -= this.stackBytes;
    this.arena.release(this.context, contextBytes(this.block.launch.gpu.device.lanes));
    this.privateTable.release();
  }

  private addFrame(routine: Routine, recursion: number, site?: Position): Frame {
    const { locals } = routine.fn;
    if (this.nextLocalId + locals.length > FOREIGN_ID) {
      this.overflow(`it has ${FOREIGN_ID} or more variables in private memory`, routine, site);
    }
    const strides = locals.map(({ name, size }) => {
      if (size > MAX_VARIABLE_BYTES) this.overflow(`${name} is larger than ${MAX_VARIABLE_BYTES} bytes`, routine, site);
      return alignUp(size, LOCAL_ALIGN);
    });
    const bytes = strides.reduce((total, stride) => total + stride * routine.lanes, routine.frameBytes);
    this.claimStack(bytes, routine);
    const frame = new Frame(this.arena, routine, recursion, this.arena.allocate(bytes), bytes);
    this.arena.u32[(frame.address + FRAME_FIRST_LOCAL) / 4] = this.nextLocalId;
    let start = frame.address + routine.frameBytes;
    locals.forEach((local, i) => {
      this.privateTable.set(this.nextLocalId++, { ...local, start, laneStride: strides[i] });
      start += strides[i] * routine.lanes;
    });
    this.frames.set(routine, [...(this.frames.get(routine) ?? []), frame]);
    return frame;
  }

  /** Counts what the simulator keeps about a frame, and its private variables again for the checks' shadow of them. */
  private claimStack(bytes: number, routine: Routine): void {
    const { machine } = this.block.launch.gpu;
    const cost = FRAME_OVERHEAD + 2 * bytes - routine.frameBytes;
    this.stackBytes += cost;
    machine.stackBytes += cost;
    if (machine.stackBytes <= MAX_STACK_BYTES) return;
    throw new InputError(
      `the stacks of the resident threads pass the limit of ${MAX_STACK_BYTES / 2 ** 30} GiB`,
      routine.fn.location,
      'Launch fewer blocks, or keep fewer resident, as with device: { base: h100, multiprocessors: 8 }.',
    );
  }

  private overflow(reason: string, routine: Routine, site?: Position): never {
    throw new Fault({
      kind: 'trap',
      severity: 'error',
      message: `A thread's stack overflows: ${reason}.`,
      notes: [{ text: `It happens here, in ${this.describe()}.`, stack: site ? stackOf(site) : [routine.fn.location] }],
    });
  }
}
