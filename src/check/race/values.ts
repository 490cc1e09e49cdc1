// All that the race checker reads of registers and memory.

import type { InstructionOf } from '../../isa/instructions.ts';
import type { Access, AgentView, ArenaView, Row } from '../../sim/index.ts';

export enum OUTCOME {
  changed = 0,
  unchanged = 1,
  /** Of a compare-and-swap. */
  failed = 2,
}

/** What the atomic update that is under way did in each lane. */
export class AtomicOutcomes {
  /** Set if its operand alone says so, which saves a look at each lane. */
  alwaysChange = false;
  /** The two words that each lane of a compare-and-swap expects. */
  private readonly expected: number[] = [];
  private instruction!: InstructionOf<'atomic'>;
  private old!: Row;
  private arena!: ArenaView;

  /** Before the update, whose result may overwrite its operands. */
  begin({ call, lanes }: Access<AgentView>, instruction: InstructionOf<'atomic'>): void {
    const { operation, args, size } = instruction;
    const [operand] = args;
    this.instruction = instruction;
    this.alwaysChange =
      (operation === 'add' || operation === 'sub') && operand.kind === 'immediate' && operand.bits !== 0n;
    if (operation !== 'cas') return;
    const row = call.frame.row(operand);
    for (const lane of lanes) {
      this.expected[2 * lane] = size < 4 ? row.low(lane) % 2 ** (8 * size) : row.low(lane);
      this.expected[2 * lane + 1] = row.high(lane);
    }
  }

  end({ agent, call }: Access<AgentView>): void {
    this.old = call.frame.row(this.instruction.dest);
    this.arena = agent.process.arena;
  }

  foundZero(lane: number): boolean {
    return (this.old.low(lane) | this.old.high(lane)) === 0;
  }

  /** If lanes share a word, all that found its final value count as having left it unchanged, and the rest as not. */
  of(lane: number, address: number): OUTCOME {
    const { operation, size } = this.instruction;
    const [low, high] = [this.old.low(lane), this.old.high(lane)];
    if (operation === 'cas' && (low !== this.expected[2 * lane] || high !== this.expected[2 * lane + 1]))
      return OUTCOME.failed;
    const { u8, u32, view } = this.arena;
    const now = size >= 4 ? u32[address >>> 2] : size === 2 ? view.getUint16(address, true) : u8[address];
    return now === low && (size < 8 || u32[(address >>> 2) + 1] === high) ? OUTCOME.unchanged : OUTCOME.changed;
  }
}

/** Whether the lane `other` comes before `lane` in this very store, and has the same address. */
export function storesAlongside({ lanes, addresses }: Access<AgentView>, other: number, lane: number): boolean {
  return other < lane && addresses[other] === addresses[lane] && lanes.includes(other);
}

/** Whether every lane stores the same value at the same address, as in `*changed = true`. */
export function storesOneValue({ instruction, call, lanes, stride }: Access<AgentView>): boolean {
  if (instruction.kind !== 'store' || stride !== 0 || lanes.length === 1) return false;
  return instruction.values.every((value) => {
    const row = call.frame.row(value);
    const [low, high] = [row.low(lanes[0]), row.high(lanes[0])];
    return lanes.every((lane) => row.low(lane) === low && row.high(lane) === high);
  });
}

/** Compares part of a write with what memory holds, or with what the lane `twin` is about to put there. */
export function writesSameValue(
  access: Access<AgentView>,
  lane: number,
  twin: number | undefined,
  address: number,
  bytes: number,
): boolean {
  const { u8 } = access.agent.process.arena;
  // The host's library calls and loops report a range with no source.
  if (access.instruction.kind === 'copy' && access.sources === undefined) return false;
  if (access.sources && twin === undefined) {
    const distance = access.sources[lane] - access.addresses[lane];
    for (let at = address; at < address + bytes; at++) if (u8[at] !== u8[at + distance]) return false;
    return true;
  }
  for (let at = address; at < address + bytes; at++) {
    const previous = twin === undefined ? u8[at] : byteWritten(access, twin, at, u8);
    if (byteWritten(access, lane, at, u8) !== previous) return false;
  }
  return true;
}

function byteWritten(
  { instruction, call, addresses, sources }: Access<AgentView>,
  lane: number,
  address: number,
  u8: Uint8Array,
): number {
  const offset = address - addresses[lane];
  if (instruction.kind === 'fill') return call.frame.low(instruction.value, lane) & 0xff;
  if (instruction.kind !== 'store') return u8[(sources as ArrayLike<number>)[lane] + offset];
  const row = call.frame.row(instruction.values[Math.floor(offset / instruction.size)]);
  const byte = offset % instruction.size;
  return ((byte < 4 ? row.low(lane) : row.high(lane)) >>> (8 * (byte % 4))) & 0xff;
}
