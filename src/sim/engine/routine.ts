import { type Instruction, layOut } from '../../isa/analysis/layout.ts';
import { definedBy, Liveness, type LiveRange } from '../../isa/analysis/liveness.ts';
import { isPollingLoop } from '../../isa/analysis/polling.ts';
import { Provenance, type Root } from '../../isa/analysis/provenance.ts';
import { effectsOf, endsBlock, isChoicePoint } from '../../isa/effects.ts';
import type { InstructionOf } from '../../isa/instructions.ts';
import { type Operand, type Register, type Width, widthsOf } from '../../isa/operands.ts';
import { type DeviceFunction, displayName, isHostSymbol } from '../../isa/program.ts';
import { alignUp } from '../../support/align.ts';
import { InputError } from '../../support/errors.ts';
import { rowBytes } from './control.ts';
import type { Image } from './image.ts';
import type { BarrierWait } from './splits.ts';

/** A frame's header. Its rows of registers follow, then its links to its callees' frames, then its locals. */
export enum FRAME {
  /** The private id of its first local. */
  firstLocal = 0,
  /** If it has locals, a mask of the lanes that are in the call. */
  lanes = 8,
  headerBytes = 32,
}
/** Before each local's bytes is the address of its frame. */
export const LOCAL_HEADER_BYTES = 8;

/** The rows of a routine's parameters follow from their widths, so a caller needs to know no more. */
export function parameterRows(parameters: readonly Operand[], lanes: number): number[] {
  let next: number = FRAME.headerBytes;
  return parameters.map(({ width }) => {
    next += bytesOfRow(width, lanes);
    return next - bytesOfRow(width, lanes);
  });
}

const bytesOfRow = (width: Width, lanes: number): number => (rowBytes(lanes) * width) / 32;

function plainBarrier(instruction: Instruction): BarrierWait | undefined {
  if (instruction.kind !== 'barrier' || instruction.mode !== 'sync') return undefined;
  const { id, threads } = instruction;
  const isPlain = id.kind === 'immediate' && threads.kind === 'immediate' && threads.bits === 0n;
  return isPlain ? { kind: 'barrier', instruction, id: Number(id.bits), threads: 0, votes: 0 } : undefined;
}

let nextSite = 1;
const SITE_NUMBERS = 2 ** 30;

/** The most cases that a WebAssembly branch table may have. */
const MAX_BASIC_BLOCKS = 65_000;

/**
 * A function laid out for one warp width. Its code is cut into basic blocks, which also start at each choice point
 * and after each wait: lanes enter one only at its first instruction, and then do all of it.
 * Each register has a row in the frame, with a slot for every lane.
 */
export class Routine {
  readonly code: readonly Instruction[];
  readonly liveness: Liveness;
  /** The first pc of each basic block, and then the code's length. */
  readonly basicBlockStarts: number[] = [];
  readonly frameBytes: number;
  /** Registers that may be read before they are written. They start as zero. */
  readonly unsetRegisters: readonly Register[];
  /** The names of the functions that it calls directly, if it is device code. */
  readonly callees: readonly string[];
  /** Added to a pc, it numbers the instruction among those of all routines. */
  readonly firstSite = nextSite;
  /** Whether its parameters' rows hold the arguments until it ends. */
  readonly keepsParameters: boolean;
  private readonly basicBlockOfPc: number[] = [];
  private readonly ranges: Map<number, LiveRange>;
  private readonly rows: Int32Array;
  private readonly provenance?: Provenance;
  /** By the pc of a direct call. */
  private readonly calleeRoutines: Routine[];
  private readonly plainBarriers: readonly (BarrierWait | undefined)[];
  private readonly links = new Map<number, number>();
  private readonly linkable: (boolean | undefined)[];

  constructor(
    readonly fn: DeviceFunction,
    readonly image: Image,
  ) {
    const code = layOut(fn);
    this.code = code;
    nextSite = 1 + ((nextSite + code.length) % SITE_NUMBERS);
    this.liveness = new Liveness(code);
    this.calleeRoutines = new Array(code.length);
    this.linkable = new Array(code.length);
    this.plainBarriers = code.map(plainBarrier);
    this.findBasicBlocks();
    const parameterIds = new Set(fn.parameters.map(({ id }) => id));
    this.unsetRegisters = [...this.liveness.before(0).values()].filter(({ id }) => !parameterIds.has(id));
    this.keepsParameters = fn.kernel !== undefined && !code.flatMap(definedBy).some(({ id }) => parameterIds.has(id));
    this.provenance = isHostSymbol(fn) ? undefined : new Provenance(fn, code);
    this.ranges = this.liveness.ranges();
    this.rows = new Int32Array(fn.registerCount);
    const rowsEnd = this.assignRows(this.occupiedRanges());
    const callees = new Set<string>();
    code.forEach((instruction, pc) => {
      if (instruction.kind !== 'call' || typeof instruction.callee !== 'string' || isHostSymbol(fn)) return;
      callees.add(instruction.callee);
      this.links.set(pc, rowsEnd + 4 * this.links.size);
    });
    this.callees = [...callees];
    this.frameBytes = alignUp(rowsEnd + 4 * this.links.size, 16);
  }

  get lanes(): number {
    return this.image.lanes;
  }

  get basicBlockCount(): number {
    return this.basicBlockStarts.length - 1;
  }

  basicBlockAt(pc: number): number {
    return this.basicBlockOfPc[pc];
  }

  /** The row's byte offset in the frame. It holds the register only where that is live. */
  rowOf(register: Register): number {
    return this.rows[register.id];
  }

  lastUseOf(register: Register): number {
    return this.ranges.get(register.id)?.end ?? -1;
  }

  /** The pointer that an access's address was derived from, or with `operand` 1 a copy's source, if that is known. */
  rootAt(pc: number, operand = 0): Root | undefined {
    return this.provenance?.rootsAt(pc)[operand];
  }

  lastingRootOf(pointer: Operand): Root | undefined {
    return this.provenance?.lastingRootOf(pointer);
  }

  /** For a direct call. */
  calleeAt(pc: number): Routine {
    this.calleeRoutines[pc] ??= this.image.routine((this.code[pc] as InstructionOf<'call'>).callee as string);
    return this.calleeRoutines[pc];
  }

  /** The offset in the frame of the word that holds the address of the callee's frame, or 0. */
  linkOf(pc: number): number {
    return this.links.get(pc) as number;
  }

  /** Whether generated code may make a call by itself: the types agree, and the caller's frame determines the callee's. */
  canLink(pc: number): boolean {
    this.linkable[pc] ??= this.links.has(pc) && this.fits(pc);
    return this.linkable[pc];
  }

  /** The wait at `pc`, if that is a barrier for the whole block that always has the same number, and has no result. */
  plainBarrierAt(pc: number): BarrierWait | undefined {
    return this.plainBarriers[pc];
  }

  polls(latchPc: number): boolean {
    return isPollingLoop(this.code, latchPc, this.image.pollingFunctions);
  }

  private fits(pc: number): boolean {
    const { args, dests } = this.code[pc] as InstructionOf<'call'>;
    const callee = this.calleeAt(pc);
    const { parameters, results, name } = callee.fn;
    const typesAgree =
      widthsOf(args) === widthsOf(parameters) && widthsOf(dests) === results.slice(0, dests.length).join();
    return typesAgree && (callee === this || !this.image.mayRecurse(name));
  }

  /** A register keeps its row while it is live, and for as long as some access is checked against it. */
  private occupiedRanges(): LiveRange[] {
    const { code, fn, provenance } = this;
    const ranges = new Map<number, LiveRange>();
    const extend = (register: Register, start: number, end: number): void => {
      const known = ranges.get(register.id) ?? { start, end };
      ranges.set(register.id, { register, start: Math.min(start, known.start), end: Math.max(end, known.end) });
    };
    for (const register of fn.parameters) extend(register, -1, this.keepsParameters ? code.length : -1);
    for (const { register, start, end } of this.ranges.values()) extend(register, start, end);
    for (const register of provenance?.lasting.values() ?? []) extend(register, code.length, code.length);
    for (const pc of code.keys()) {
      for (const root of provenance?.rootsAt(pc) ?? []) if (root?.kind === 'register') extend(root, pc, pc);
    }
    return [...ranges.values()];
  }

  private findBasicBlocks(): void {
    this.code.forEach((instruction, pc, code) => {
      const previous = code[pc - 1];
      if (pc === 0 || isChoicePoint(instruction) || endsBlock(previous) || effectsOf(previous).waitsFor)
        this.basicBlockStarts.push(pc);
      this.basicBlockOfPc.push(this.basicBlockStarts.length - 1);
    });
    if (this.basicBlockStarts.push(this.code.length) > MAX_BASIC_BLOCKS) {
      throw new InputError(
        `${displayName(this.fn)} has more than ${MAX_BASIC_BLOCKS} branches and accesses`,
        this.fn.location,
      );
    }
  }

  /** Linear scan. Rows of different widths are never mixed, since lanes elsewhere in the code keep their slots. */
  private assignRows(ranges: LiveRange[]): number {
    const ending = ranges.toSorted((a, b) => b.end - a.end);
    const free = { 32: [] as number[], 64: [] as number[] };
    let bytes: number = FRAME.headerBytes;
    for (const { register, start } of ranges.sort((a, b) => a.start - b.start)) {
      while (ending[ending.length - 1].end < start) {
        const dead = (ending.pop() as LiveRange).register;
        free[dead.width].push(this.rows[dead.id]);
      }
      const reused = free[register.width].pop();
      this.rows[register.id] = reused ?? bytes;
      if (reused === undefined) bytes += bytesOfRow(register.width, this.lanes);
    }
    return bytes;
  }
}

/** A device routine and all that it calls directly or through others. */
export function reachableFrom(root: Routine): Routine[] {
  const reached = new Set([root]);
  for (const { callees, image } of reached) for (const callee of callees) reached.add(image.routine(callee));
  return [...reached];
}
