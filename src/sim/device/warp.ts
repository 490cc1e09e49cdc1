import { alignUp } from '../../support/align.ts';
import { InputError } from '../../support/errors.ts';
import { Fault } from '../../support/findings.ts';
import { firstLanes, formatLanes, lanesOf, type Mask } from '../../support/masks.ts';
import { CONTROL, contextBytes } from '../engine/control.ts';
import { Frame } from '../engine/frame.ts';
import { FRAME_FIRST_LOCAL, type Routine } from '../engine/routine.ts';
import { type Call, ConvergenceGroup, type Position, splitAt, stackOf, type WarpSplit } from '../engine/splits.ts';
import { FOREIGN_ID, MAX_VARIABLE_BYTES, type Region } from '../memory/addresses.ts';
import type { Arena } from '../memory/arena.ts';
import { type Bounds, BoundsTable } from '../memory/bounds-table.ts';
import type { Agent } from '../schedule/scheduler.ts';
import { type Block, describeHostWork } from './block.ts';
import type { HostRole } from './launch.ts';
import type { Reconvergence } from './reconvergence/model.ts';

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
  groups: ConvergenceGroup[] = [];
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

  get splits(): readonly WarpSplit[] {
    const { groups } = this;
    return groups.length === 1 ? groups[0].splits : groups.flatMap((group) => group.splits);
  }

  /** Whether observers hear of each of its instructions, which is slow. */
  get traced(): boolean {
    return this.tracers > 0;
  }

  get runnable(): boolean {
    if (this.suspended) return false;
    const { groups } = this;
    for (let i = 0; i < groups.length; i++) if (this.reconvergence.nextSplit(groups[i])) return true;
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
    this.groups = [new ConvergenceGroup([splitAt(this.lanes, call, 0)])];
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
  remove(split: WarpSplit): void {
    const group = this.groups.find(({ splits }) => splits.includes(split)) as ConvergenceGroup;
    group.remove(split);
    if (group.splits.length === 0) this.drop(group);
  }

  drop(group: ConvergenceGroup): void {
    this.groups = this.groups.filter((other) => other !== group);
  }

  /** Ends the wait of some paths. They wait for each other at joins from now on. */
  resume(splits: readonly WarpSplit[], running?: ConvergenceGroup): void {
    if (this.groups.length === 1 && this.groups[0].splits.length === 1 && splits.length === 1) {
      this.groups[0].splits[0] = splitAt(splits[0].lanes, splits[0].call, splits[0].pc + 1);
      return;
    }
    const holds = (group: ConvergenceGroup): boolean => splits.some((split) => group.splits.includes(split));
    const group = running && holds(running) ? running : (this.groups.find(holds) as ConvergenceGroup);
    for (const split of splits) {
      group.add(splitAt(split.lanes, split.call, split.pc + 1));
      this.remove(split);
    }
  }

  /** Lets the lanes at a barrier go on. `votes` is the sum over every warp that took part. */
  leaveBarrier(votes: number): void {
    const { splits } = this;
    const only = splits[0];
    if (splits.length === 1 && only.wait?.kind === 'barrier' && !only.wait.instruction.dest) {
      this.groups[0].splits[0] = splitAt(only.lanes, only.call, only.pc + 1);
    } else {
      this.leaveWithVotes(votes);
    }
  }

  private leaveWithVotes(votes: number): void {
    const waiting = this.splits.filter(({ wait }) => wait?.kind === 'barrier');
    for (const { wait, call, lanes } of waiting) {
      if (wait?.kind !== 'barrier' || !wait.instruction.dest) continue;
      const { mode, dest } = wait.instruction;
      const result = mode === 'count' ? votes : Number(votes > 0 === (mode === 'or'));
      call.frame.fill(dest, BigInt(result), lanesOf(lanes));
    }
    this.resume(waiting);
  }

  /** The sum of the votes of its lanes at a barrier. */
  get votes(): number {
    let votes = 0;
    for (const { splits } of this.groups)
      for (const { wait } of splits) if (wait?.kind === 'barrier') votes += wait.votes;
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
