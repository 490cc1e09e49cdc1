import type { Instruction } from '../../isa/analysis/layout.ts';
import { definedBy } from '../../isa/analysis/liveness.ts';
import { isMarkedRead } from '../../isa/analysis/polling.ts';
import {
  type Access,
  type AgentView,
  type Call,
  type HostObserver,
  isWarp,
  type LaunchView,
  type Machine,
  type Position,
} from '../../sim/index.ts';
import type { RoleOf } from '../roles.ts';

/** Bytes of the device's that the host, or a copy, has read or written. */
export interface Transfer {
  readonly agent: AgentView;
  readonly position: Position;
  readonly address: number;
  readonly bytes: number;
}

/** What warps of the running launch have seen of a word that they access atomically. */
interface SharedWord {
  readonly first: AgentView;
  readonly value: number;
  isShared: boolean;
  isUsed: boolean;
  hasChanged: boolean;
}

const MAX_TRANSFERS = 256;

/** Watches rounds of a host loop for whatever could make the next one differ from them. */
export class RoundWatch implements HostObserver {
  readonly watchesHost = true;
  readonly launches: LaunchView[] = [];
  readonly reads: Transfer[] = [];
  readonly writes: Transfer[] = [];
  /** The host has read input or the clock, or there is more than can be followed. */
  isOpen = false;
  /** A warp has used the value of a word that another changed in the same launch, or read the clock. */
  dependsOnSchedule = false;
  private readonly words = new Map<number, SharedWord>();

  constructor(
    private readonly machine: Machine,
    private readonly roleOf: RoleOf,
    readonly watchesWarps: boolean,
  ) {
    machine.observe(this);
  }

  close(): void {
    this.machine.unobserve(this);
  }

  watches(agent: AgentView): boolean {
    return this.watchesWarps || !isWarp(agent);
  }

  needsAccesses(): boolean {
    return true;
  }

  needsRun(): boolean {
    return true;
  }

  memorySwapOut(): undefined {
    this.isOpen = true;
  }

  launchStart(launch: LaunchView): void {
    this.launches.push(launch);
  }

  launchEnd(): void {
    const { u32 } = this.machine.arena;
    for (const [word, { value, isShared, isUsed, hasChanged }] of this.words)
      this.dependsOnSchedule ||= isShared && isUsed && (hasChanged || u32[word] !== value);
    this.words.clear();
  }

  basicBlockStart(agent: AgentView, call: Call, _start: number, end: number): void {
    const last = call.frame.routine.code[end - 1];
    const isUnknown = last.kind === 'clock' || (last.kind === 'native' && !this.roleOf(last.name));
    if (isWarp(agent)) this.dependsOnSchedule ||= isUnknown;
    else this.isOpen ||= isUnknown;
  }

  memoryAccess(access: Access<AgentView>): void {
    const { agent, call, pc, instruction, lanes, addresses, bytes, reads, writes, space } = access;
    if (space === 'private') return;
    if (!isWarp(agent)) {
      const transfer = { agent, position: { call, pc }, address: addresses[lanes[0]], bytes };
      if (reads) this.reads.push(transfer);
      if (writes) this.writes.push(transfer);
      this.isOpen ||= this.reads.length + this.writes.length > MAX_TRANSFERS;
      if (this.isOpen) this.reads.length = this.writes.length = 0;
    } else if (
      isMarkedRead(instruction) ||
      (instruction.kind === 'store' && (instruction.atomic || instruction.volatile))
    ) {
      for (const lane of lanes) this.noteShared(agent, addresses[lane] >>> 2, isResultUsed(instruction, access));
    }
  }

  private noteShared(agent: AgentView, word: number, isUsed: boolean): void {
    const value = this.machine.arena.u32[word];
    const seen = this.words.get(word) ?? { first: agent, value, isShared: false, isUsed, hasChanged: false };
    this.words.set(word, seen);
    seen.isShared ||= seen.first !== agent;
    seen.isUsed ||= isUsed;
    seen.hasChanged ||= seen.value !== value;
  }
}

const isResultUsed = (instruction: Instruction, { call, pc }: Position): boolean =>
  definedBy(instruction).some((result) => call.frame.routine.lastUseOf(result) > pc);
