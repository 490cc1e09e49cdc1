import { alignUp } from '../../support/align.ts';
import { InputError } from '../../support/errors.ts';
import { Fault } from '../../support/findings.ts';
import { FOREIGN_ID, MAX_VARIABLE_BYTES, type Region } from '../memory/addresses.ts';
import type { Arena } from '../memory/arena.ts';
import { type Bounds, BoundsTable } from '../memory/bounds-table.ts';
import type { CodeAgent } from './code-agent.ts';
import { Frame } from './frame.ts';
import { FRAME_FIRST_LOCAL, type Routine } from './routine.ts';
import { type Call, type Position, stackOf } from './splits.ts';

const MAX_CALL_DEPTH = 2000;
const MAX_STACK_BYTES = 2 ** 30;
const FRAME_OVERHEAD = 1024;
/** Enough for any atomic access. */
const LOCAL_ALIGN = 8;

/** One agent's frames: one for each function that it has called, at each depth of recursion. They last until it ends. */
export class CallFrames {
  /** The locals of all frames. */
  readonly privateTable: BoundsTable<Region & Bounds>;
  private readonly arena: Arena;
  private readonly frames = new Map<Routine, Frame[]>();
  private nextLocalId = 1;
  private bytes = 0;

  constructor(private readonly owner: CodeAgent) {
    this.arena = owner.process.arena;
    this.privateTable = new BoundsTable(this.arena);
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

  localsOf({ address, routine }: Frame): (Region & Bounds)[] {
    const first = this.arena.u32[(address + FRAME_FIRST_LOCAL) / 4];
    return this.privateTable.entries.slice(first, first + routine.fn.locals.length) as (Region & Bounds)[];
  }

  release(): void {
    for (const frames of this.frames.values()) {
      for (const { address, bytes } of frames) this.arena.release(address, bytes);
    }
    this.owner.process.machine.stackBytes -= this.bytes;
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
    const { machine } = this.owner.process;
    const cost = FRAME_OVERHEAD + 2 * bytes - routine.frameBytes;
    this.bytes += cost;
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
      notes: [
        { text: `It happens here, in ${this.owner.describe()}.`, stack: site ? stackOf(site) : [routine.fn.location] },
      ],
    });
  }
}
