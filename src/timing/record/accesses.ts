import type { InstructionOf } from '../../isa/instructions.ts';
import { type Access, type Allocation, MAX_LANES } from '../../sim/index.ts';
import { MOVE_BYTES, VECTOR_BYTES } from '../backend/actions.ts';
import type { AccessSite } from '../backend/plan.ts';
import type { CostTable } from '../costs/table.ts';
import { AWAITS, FIRES, PLACE, PLACE_MASK, SWAP_LANE_BITS, SWAP_WORDS, VALUE_SHIFT } from '../trace.ts';
import { Footprint } from './footprint.ts';
import type { TraceWriter } from './writer.ts';

/** One side of a `copy` or `fill`. The simulator reports lanes of different lengths apart, and the hardware runs them together. */
interface BulkMove {
  readonly access: Access;
  readonly site: AccessSite;
  readonly writer?: TraceWriter;
  readonly lanes: number[];
  readonly addresses: Uint32Array;
  readonly lengths: number[];
}

const MOST_PASSES = 2 ** (31 - VALUE_SHIFT) - 1;

/** Counts the sectors and bank conflicts of accesses, and describes each in its slot of the trace. */
export class AccessRecorder {
  moves: BulkMove[] = [];
  private readonly footprint = new Footprint();
  private readonly scratch = new Uint32Array(MAX_LANES);

  /** @param pinned are the allocations that are in the host's memory. */
  constructor(
    private readonly costs: CostTable,
    private readonly pinned: ReadonlySet<Allocation>,
  ) {}

  /** Without a writer, the access is counted and not timed. */
  record(access: Access, site: AccessSite, writer: TraceWriter | undefined): void {
    const { instruction, lanes, addresses, bytes } = access;
    if (instruction.kind === 'copy' || instruction.kind === 'fill') this.gather(access, site, writer);
    else if (bytes <= VECTOR_BYTES) this.request(access, site, writer, lanes, addresses, site.mergedBytes ?? bytes);
    else
      this.split(
        { access, site, writer, lanes: [...lanes], addresses, lengths: Array(MAX_LANES).fill(bytes) },
        VECTOR_BYTES,
      );
  }

  /** Must follow the last lane of a `copy` or `fill` before its warp goes on. */
  finishMoves(): void {
    for (const move of this.moves) this.split(move, MOVE_BYTES);
    this.moves = [];
  }

  private gather(access: Access, site: AccessSite, writer: TraceWriter | undefined): void {
    const { pc, writes, space, bytes } = access;
    let move = this.moves.find(
      ({ access: first }) => first.pc === pc && first.writes === writes && first.space === space,
    );
    if (!move) {
      const slot = site.slot + Number(access.instruction.kind === 'copy' && writes);
      move = { access, site: { ...site, slot }, writer, lanes: [], addresses: new Uint32Array(MAX_LANES), lengths: [] };
      this.moves.push(move);
    }
    for (const lane of access.lanes) {
      move.lanes.push(lane);
      move.addresses[lane] = access.addresses[lane];
      move.lengths[lane] = bytes;
    }
  }

  private split({ access, site, writer, lanes, addresses, lengths }: BulkMove, piece: number): void {
    let active = lanes;
    for (let done = 0; active.length > 0; active = active.filter((lane) => lengths[lane] > done)) {
      for (const lane of active) this.scratch[lane] = addresses[lane] + done;
      const bytes = Math.min(piece, Math.max(...active.map((lane) => lengths[lane])) - done);
      this.request(access, site, writer, active, this.scratch, bytes);
      done += bytes;
    }
  }

  private request(
    access: Access,
    site: AccessSite,
    writer: TraceWriter | undefined,
    lanes: readonly number[],
    addresses: Uint32Array,
    bytes: number,
  ): void {
    const { footprint } = this;
    const { instruction, space } = access;
    const isAtomic = instruction.kind === 'atomic';
    if (space === 'shared') {
      const passes = footprint.passes(lanes, addresses, bytes, !isAtomic || site.combines);
      if (!isAtomic) site.line.bankConflicts += footprint.conflicts;
      if (writer && site.swaps) addPasses(writer, site, PLACE.swapLoop, this.swapRivals(access));
      else if (writer) addPasses(writer, site, isInOwnBlock(access) ? PLACE.shared : PLACE.cluster, passes);
    } else if (space === 'private') {
      if (writer) addPasses(writer, site, PLACE.private, this.privatePasses(access, lanes, bytes));
    } else if (
      (instruction.kind === 'copy' && access.reads ? instruction.sourceSpace : instruction.space) === 'constant'
    ) {
      const passes =
        footprint.coalesce(lanes, addresses, 1) === 1 ? 1 : new Set(lanes.map((lane) => addresses[lane])).size;
      if (writer) addPasses(writer, site, PLACE.constant, passes);
    } else {
      // A wide access is aligned, so any part of it names its sector.
      const sectors = footprint.coalesce(lanes, addresses, site.mergedBytes ? 1 : bytes);
      if (!isAtomic) {
        site.line.globalRequests++;
        site.line.globalSectors += sectors;
      }
      if (!writer) return;
      if (this.pinned.size > 0 && this.isPinned(addresses[lanes[0]])) addPasses(writer, site, PLACE.host, sectors);
      else this.addLines(writer, site, isAtomic, lanes, addresses, bytes, sectors);
    }
  }

  private addLines(
    writer: TraceWriter,
    site: AccessSite,
    isAtomic: boolean,
    lanes: readonly number[],
    addresses: Uint32Array,
    bytes: number,
    sectors: number,
  ): void {
    const { footprint } = this;
    const { lines, lineCount, rivals } = footprint;
    // Lanes that each have a sector to themselves share no word.
    const banked =
      lineCount === 1 && bytes <= 4 ? 1 : footprint.passes(lanes, addresses, bytes, sectors !== lanes.length);
    const passes = Math.max(banked, Math.ceil(lineCount / this.costs.l1.linesPerCycle));
    if (isAtomic) footprint.countRivals(lanes, addresses);
    const count = isAtomic ? 2 * lineCount : lineCount;
    writer.extendRequest(site.slot, passes, count);
    const { words } = writer.trace;
    for (let line = 0, at = writer.trace.tail - count; line < lineCount; line++) {
      words[at++] = lines[line];
      if (isAtomic) words[at++] = site.combines ? 1 : rivals[line];
    }
  }

  private swapRivals({ agent: { block }, lanes, addresses, bytes }: Access): number {
    const word = block.index + ((Math.min(...lanes.map((lane) => addresses[lane])) - block.sharedStart) >> 2);
    this.footprint.coalesce(lanes, addresses, bytes);
    return ((word % SWAP_WORDS) << SWAP_LANE_BITS) | this.footprint.countRivals(lanes, addresses);
  }

  /** The hardware interleaves the lanes' words, so a lane keeps to its own bank and each offset is a line. */
  private privatePasses({ call, instruction }: Access, lanes: readonly number[], bytes: number): number {
    const words = Math.ceil(bytes / 4);
    if (instruction.kind === 'copy' || instruction.kind === 'fill') return words;
    const pointers = call.frame.row((instruction as InstructionOf<'load'>).address);
    const { scratch, footprint } = this;
    for (let i = 0; i < lanes.length; i++) scratch[lanes[i]] = pointers.low(lanes[i]) << 5;
    footprint.coalesce(lanes, scratch, 1);
    return words * Math.ceil(footprint.lineCount / this.costs.l1.linesPerCycle);
  }

  private isPinned(address: number): boolean {
    for (const { start, size } of this.pinned) if (address >= start && address < start + size) return true;
    return false;
  }
}

function isInOwnBlock({ agent: { block }, lanes, addresses }: Access): boolean {
  const offset = addresses[lanes[0]] - block.sharedStart;
  return offset >= 0 && offset < block.launch.sharedFootprint;
}

/** Of an access that goes to several spaces at once, the part in global memory is timed. */
function addPasses(writer: TraceWriter, { slot }: AccessSite, place: number, passes: number): void {
  const { words } = writer.trace;
  const at = writer.slotAt(slot);
  if ((words[at] & PLACE_MASK) === PLACE.global) return;
  const total = Math.min((words[at] >>> VALUE_SHIFT) + passes, MOST_PASSES);
  words[at] = (total << VALUE_SHIFT) | (words[at] & (AWAITS | FIRES)) | place;
}
