import type { Space } from '../../isa/instructions.ts';
import type { Register } from '../../isa/operands.ts';
import { PIPES } from '../costs/table.ts';
import { type LineCounters, STALL } from '../profile.ts';
import { type Action, endsSchedule, isScoreboarded } from './actions.ts';
import type { InstructionSchedule, IssuedInstruction } from './schedule.ts';
import { isInstruction, type MachineInstruction, type Source } from './select.ts';

/*
 * As on the hardware, the back end has already waited out every fixed latency, and a warp keeps a small
 * scoreboard for the rest. The low entries serve within a region, and the next carry results out of it.
 */
const LOCAL_ENTRIES = 20;
const CARRIED_ENTRIES = 8;
const STORES_ENTRY = LOCAL_ENTRIES + CARRIED_ENTRIES;
export const BARRIER_ENTRY = STORES_ENTRY + 1;
export const SCOREBOARD_ENTRIES = BARRIER_ENTRY + 1;
const EVERY_ENTRY = 2 ** SCOREBOARD_ENTRIES - 1;

/** The entry under which a register that is still on its way from memory leaves its region. */
export const carriedEntry = (ordinal: number): number => LOCAL_ENTRIES + (ordinal % CARRIED_ENTRIES);

/** Warps take turns at a scheduler in bundles of about this many slots. Smaller ones are slower to simulate. */
const BUNDLE_SLOTS = 16;

export enum UNIT {
  none = 0,
  load = 1,
  store = 2,
  atomic = 3,
  shuffle = 4,
  fence = 5,
  async = 6,
}
/** AMD's two counters of outstanding accesses, `vmcnt` and `lgkmcnt`. A generic access counts against both. */
export enum COUNTER {
  vector = 1,
  local = 2,
}

const COUNTERS_OF: Readonly<Record<Space, number>> = {
  global: COUNTER.vector,
  private: COUNTER.vector,
  shared: COUNTER.local,
  constant: COUNTER.local,
  generic: COUNTER.vector | COUNTER.local,
};

/** Instructions that issue together once the scoreboard lets them. Only the first may be other than arithmetic. */
export class Bundle {
  /** Masks of scoreboard entries. */
  waits = 0;
  sets = 0;
  readonly unit: number;
  readonly counters: number;
  readonly action?: Action;
  /** Where the trace describes its access, if it has one. */
  accessSlot = -1;
  slots = 0;
  /** From its start to that of the next, for a warp that is alone. */
  cycles = 0;
  /** The cycles for which it holds each of `PIPES`. */
  readonly busy = PIPES.map(() => 0);
  next?: Bundle = undefined;
  executions = 0;
  contention = 0;
  private readonly parts: { line: LineCounters; slots: number; cycles: number; reason: number }[] = [];

  constructor(
    readonly line: LineCounters,
    action?: Action,
  ) {
    this.action = action;
    this.unit = action && action.kind in UNIT ? UNIT[action.kind as keyof typeof UNIT] : UNIT.none;
    this.counters = action?.space ? COUNTERS_OF[action.space] : COUNTER.local;
  }

  append({ instruction, cost }: IssuedInstruction, cycles: number, line: LineCounters): void {
    const branches = instruction.action?.kind === 'branch' || instruction.action?.kind === 'call';
    this.slots += cost.slots;
    this.cycles += cycles;
    if (cost.pipe) this.busy[PIPES.indexOf(cost.pipe)] += cost.busy ?? 0;
    this.parts.push({ line, slots: cost.slots, cycles, reason: branches ? STALL.branch : STALL.dependency });
  }

  /** Charges what it has cost so far to its lines. */
  settle(): void {
    const { executions, contention } = this;
    for (const { line, slots, cycles, reason } of this.parts) {
      line.stalls[STALL.issue] += executions * slots;
      line.stalls[reason] += executions * (cycles - slots);
      line.stalls[STALL.contention] += (contention * slots) / this.slots;
    }
    this.executions = this.contention = 0;
  }
}

/** What bundling needs to know of the routine. */
export interface Surroundings {
  lineAt(pc: number): LineCounters;
  /** Undefined for a register that is never pending. */
  entryOf(register: Register): number | undefined;
  accessSlotOf(instruction: MachineInstruction): number;
}

export function bundle({ issues, cycles }: InstructionSchedule, surroundings: Surroundings): Bundle[] {
  const bundles: Bundle[] = [];
  /** Of the results that nothing has waited for yet. */
  const entries = new Map<Source, number>();
  const bit = (entry: number | undefined): number => (entry === undefined ? 0 : 1 << entry);
  const maskOf = (source: Source): number =>
    bit(isInstruction(source) ? entries.get(source) : surroundings.entryOf(source));
  /** Entries that have been waited for since they were last set. */
  let settled = 0;

  issues.forEach((issue, index) => {
    const { instruction } = issue;
    const { action, inputs, guards, outputs } = instruction;
    const needs = [...inputs, ...guards].reduce((mask, source) => mask | maskOf(source), implicitWaits(action));
    const waits = needs & ~settled;
    const line = surroundings.lineAt(instruction.pc);
    let open = bundles.at(-1);
    if (!open || waits !== 0 || (action && !endsSchedule(action)) || open.slots >= BUNDLE_SLOTS) {
      const fresh = new Bundle(line, action);
      if (open) open.next = fresh;
      bundles.push(fresh);
      open = fresh;
      open.waits = waits;
    }
    settled |= waits;
    for (const [source, entry] of entries) if (waits & bit(entry)) entries.delete(source);
    if (action && isScoreboarded(action)) {
      entries.set(instruction, freeEntry([...entries.values()]));
      open.sets = outputs.reduce((mask, register) => mask | maskOf(register), maskOf(instruction));
    }
    if (action?.kind === 'store' || action?.kind === 'atomic') open.sets |= bit(STORES_ENTRY);
    if (action?.space) open.accessSlot = surroundings.accessSlotOf(instruction);
    if (action && !endsSchedule(action)) settled &= ~open.sets;
    open.append(issue, (issues[index + 1]?.cycle ?? cycles) - issue.cycle, line);
  });
  return bundles;
}

/** With none free, a result shares the entry of the one before, which is likely to be needed at about the same time. */
function freeEntry(taken: readonly number[]): number {
  for (let entry = 0; entry < LOCAL_ENTRIES; entry++) if (!taken.includes(entry)) return entry;
  return taken[taken.length - 1];
}

/** Arithmetic goes on past a barrier while it opens. Anything else waits for it. */
function implicitWaits(action: Action | undefined): number {
  if (!action) return 0;
  return action.kind === 'fence' ? EVERY_ENTRY : 1 << BARRIER_ENTRY;
}
