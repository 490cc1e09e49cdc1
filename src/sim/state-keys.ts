import type { Instruction } from '../isa/analysis/layout.ts';
import type { Register } from '../isa/operands.ts';
import { instructionsOf, type Program } from '../isa/program.ts';
import { Digest } from '../support/digest.ts';
import { lanesOf } from '../support/masks.ts';
import type { Block } from './device/block.ts';
import type { Gpu } from './device/gpu.ts';
import { owedBlocks } from './device/progress.ts';
import type { CodeAgent } from './engine/code-agent.ts';
import { instructionAt, type Position, positionsTo, type WarpSplit } from './engine/splits.ts';
import type { Machine } from './machine.ts';
import type { Process } from './process/process.ts';

/*
 * A key is equal for states that have the same possible futures. It leaves out what only steers the
 * default schedule, where things lie in the arena, dead registers, and all that observers know.
 */

const liveRegisters = new WeakMap<Instruction, readonly Register[]>();
const clockReaders = new WeakMap<Program, boolean>();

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
  if (readsClock(image.program)) digest.word(agent.clock);
  for (const group of agent.groups.length > 1
    ? agent.groups.toSorted((a, b) => Number(a.lanes - b.lanes))
    : agent.groups) {
    digest.word(group.splits.length);
    digest.word(group.ahead.length);
    for (const lanes of group.ahead) digest.mask(lanes);
    for (const split of group.splits) addSplit(digest, split);
  }
  for (const local of agent.stack.privateTable.entries) {
    if (!local) continue;
    digest.text(local.name);
    const stride = local.laneStride ?? 0;
    for (const lane of lanesOf(agent.live)) digest.memory(arena.u32, local.start + lane * stride, local.size);
  }
  return digest.toString();
}

function addProcess(digest: Digest, process: Process): void {
  for (const allocation of process.memory.table.entries) {
    if (allocation) digest.memory(process.arena.u32, allocation.start, allocation.freedAt ? 0 : allocation.size);
  }
  process.digest(digest);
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

function addBlock(digest: Digest, { launch, index, multiprocessor, warps, sharedStart, barriers }: Block): void {
  for (const word of [launch.index, index, multiprocessor, barriers.length]) digest.word(word);
  for (const { live } of warps) digest.word(Number(live !== 0n));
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

function addSplit(digest: Digest, split: WarpSplit): void {
  const lanes = lanesOf(split.lanes);
  digest.mask(split.lanes);
  digest.word(2 * split.call.depth + Number(split.wait !== undefined));
  for (const position of positionsTo(split)) {
    const { frame } = position.call;
    digest.text(frame.routine.fn.name);
    digest.word(position.pc);
    for (const register of liveAt(position)) {
      const row = frame.row(register);
      for (const lane of lanes) {
        digest.word(row.low(lane));
        if (register.width === 64) digest.word(row.high(lane));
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

function readsClock(program: Program): boolean {
  const reads =
    clockReaders.get(program) ??
    program.functions.some(({ blocks }) => blocks.flatMap(instructionsOf).some(({ kind }) => kind === 'clock'));
  clockReaders.set(program, reads);
  return reads;
}
