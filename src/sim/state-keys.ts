import type { Instruction } from '../isa/analysis/layout.ts';
import type { Register } from '../isa/operands.ts';
import { type DeviceFunction, instructionsOf, isHostSymbol, type Program } from '../isa/program.ts';
import { Digest } from '../support/digest.ts';
import { lanesOf } from '../support/masks.ts';
import type { Block } from './device/block.ts';
import type { Gpu } from './device/gpu.ts';
import { owedBlocks } from './device/progress.ts';
import type { CodeAgent } from './engine/code-agent.ts';
import type { Frame } from './engine/frame.ts';
import type { Routine } from './engine/routine.ts';
import { type ConvergenceGroup, instructionAt, type Position, positionsTo, type WarpSplit } from './engine/splits.ts';
import { isWarp } from './events/views.ts';
import type { Machine } from './machine.ts';
import type { Arena } from './memory/arena.ts';
import type { Process } from './process/process.ts';

/*
 * The one account of what a state is, for hashing it and for putting it back. Search, the livelock detector and the
 * hang proof all use it. A key is equal for states that have the same possible futures. It leaves out what only steers
 * the default schedule, where things lie in the arena, dead registers, and all that observers know.
 */

/** How many of a live register's low bits are part of the state. */
export type RegisterBits = (routine: Routine, register: Register) => number;

const ALL_BITS: RegisterBits = (_, { width }) => width;

/** A convergence group between turns. Its private memory is not included. */
export interface GroupState {
  readonly splits: readonly WarpSplit[];
  readonly ahead: ConvergenceGroup['ahead'];
  readonly registers: ReadonlyMap<Frame, Uint32Array>;
}

const liveRegisters = new WeakMap<Instruction, readonly Register[]>();
const clockReaders = new WeakMap<Program, readonly DeviceFunction[]>();

/** The whole state, between turns. There is none if a host agent cannot give its own. */
export function machineKey(machine: Machine): string | undefined {
  const world = sharedStateKey(machine);
  return world && world + machine.codeAgents.map(agentKey).join('');
}

/** All that one agent's turn can depend on or change, but for a code agent's own state. */
export function sharedStateKey(machine: Machine): string | undefined {
  const digest = new Digest();
  for (const host of machine.hostAgents) {
    const key = host.stateKey?.();
    if (key === undefined) return undefined;
    digest.text(key);
  }
  machine.memoryModel.digest(digest);
  for (const process of machine.processes) addProcess(digest, process);
  return digest.toString();
}

/** Where its lanes are, how they are grouped, and their registers and private memory. */
export function agentKey(agent: CodeAgent): string {
  const digest = new Digest();
  const { arena, image } = agent.process;
  digest.mask(agent.live);
  digest.word(Number(agent.suspended));
  if (readsClock(image.program, agent)) digest.word(agent.clock);
  const groups = agent.groups.length > 1 ? agent.groups.toSorted((a, b) => Number(a.lanes - b.lanes)) : agent.groups;
  for (const group of groups) digestGroup(digest, group);
  for (const local of agent.stack.privateTable.entries) {
    if (!local) continue;
    digest.text(local.name);
    const stride = local.laneStride ?? 0;
    for (const lane of lanesOf(agent.live)) digest.memory(arena.u32, local.start + lane * stride, local.size);
  }
  return digest.toString();
}

export function digestGroup(digest: Digest, { splits, ahead }: ConvergenceGroup, bitsOf = ALL_BITS): void {
  digest.word(splits.length);
  digest.word(ahead.length);
  for (const lanes of ahead) digest.mask(lanes);
  for (const split of splits) addSplit(digest, split, bitsOf);
}

export function saveGroup({ u32 }: Arena, { splits, ahead }: ConvergenceGroup): GroupState {
  const registers = new Map<Frame, Uint32Array>();
  for (const { call } of splits.flatMap(positionsTo)) {
    const { address, routine } = call.frame;
    if (!registers.has(call.frame))
      registers.set(call.frame, u32.slice(address / 4, (address + routine.frameBytes) / 4));
  }
  return { splits: [...splits], ahead, registers };
}

export function restoreGroup({ u32 }: Arena, group: ConvergenceGroup, { splits, ahead, registers }: GroupState): void {
  group.splits = [...splits];
  group.ahead = ahead;
  for (const [frame, rows] of registers) u32.set(rows, frame.address / 4);
}

function addProcess(digest: Digest, process: Process): void {
  for (const allocation of process.memory.table.entries) {
    if (allocation) digest.memory(process.arena.u32, allocation.start, allocation.freedAt ? 0 : allocation.size);
  }
  process.digest(digest);
  // Another agent's turn wakes these.
  for (const agent of process.hostCode) if (agent.suspended) digest.text(agent.name + agentKey(agent));
  for (const gpu of process.gpus) addGpu(digest, gpu);
}

function addGpu(digest: Digest, gpu: Gpu): void {
  for (const { index, startedBlocks, skipped } of gpu.launches) {
    for (const word of [index, startedBlocks, skipped.length, ...skipped]) digest.word(word);
  }
  const owed = owedBlocks(gpu);
  for (const block of [...gpu.residentBlocks].sort((a, b) => a.launch.index - b.launch.index || a.index - b.index)) {
    digest.word(Number(owed.has(block)));
    addBlock(digest, block);
  }
}

function addBlock(digest: Digest, block: Block): void {
  const { launch, index, multiprocessor, warps, sharedStart, barriers } = block;
  block.digestPipelines(digest);
  for (const word of [launch.index, index, multiprocessor, barriers.length]) digest.word(word);
  // Weak memory's part of the state depends on which lanes are left to read a stale value.
  for (const { live } of warps) digest.mask(live);
  digest.memory(launch.gpu.process.arena.u32, sharedStart, launch.sharedFootprint);
  for (const { wait, passed, votes, waiting } of barriers.toSorted((a, b) => a.wait.id - b.wait.id)) {
    for (const word of [wait.id, wait.threads, passed, votes, waiting.length]) digest.word(word);
    // The turn that opens the barrier moves these warps too.
    for (const warp of waiting.toSorted((a, b) => a.index - b.index)) {
      digest.word(warp.index);
      digest.text(agentKey(warp));
    }
  }
}

function addSplit(digest: Digest, split: WarpSplit, bitsOf: RegisterBits): void {
  const lanes = lanesOf(split.lanes);
  digest.mask(split.lanes);
  digest.word(2 * split.call.depth + Number(split.wait !== undefined));
  for (const position of positionsTo(split)) {
    const { frame } = position.call;
    digest.text(frame.routine.fn.name);
    digest.word(position.pc);
    for (const register of liveAt(position)) {
      const bits = Math.min(bitsOf(frame.routine, register), register.width);
      if (bits === 0) continue;
      const row = frame.row(register);
      for (const lane of lanes) {
        digest.word(row.low(lane) << Math.max(0, 32 - bits));
        if (bits > 32) digest.word(row.high(lane) << (64 - bits));
      }
    }
  }
}

export function liveAt(position: Position): readonly Register[] {
  const instruction = instructionAt(position);
  const live = liveRegisters.get(instruction) ?? [...position.call.frame.routine.liveness.before(position.pc).values()];
  liveRegisters.set(instruction, live);
  return live;
}

/** Whether any code on the agent's side of the bus does. */
function readsClock(program: Program, agent: CodeAgent): boolean {
  const readers =
    clockReaders.get(program) ??
    program.functions.filter(({ blocks }) => blocks.flatMap(instructionsOf).some(({ kind }) => kind === 'clock'));
  clockReaders.set(program, readers);
  return readers.some((fn) => isHostSymbol(fn) !== isWarp(agent));
}
