import type { Instruction } from '../../../isa/analysis/layout.ts';
import type { InstructionOf } from '../../../isa/instructions.ts';
import type { Operand } from '../../../isa/operands.ts';
import { InputError } from '../../../support/errors.ts';
import { readClock } from '../../device/delays.ts';
import { narrowAddress } from '../../memory/addresses.ts';
import type { Arena } from '../../memory/arena.ts';
import type { HostCode } from '../../process/host-code.ts';
import type { CodeCache } from './code-cache.ts';
import { HOST } from './control.ts';
import type { ScalarOptions } from './executor.ts';
import { HostMemoryUnit, ONLY_LANE } from './memory-unit.ts';
import type { HostFrame, HostPosition } from './stack.ts';

export const CLOCKS_PER_NANOSECOND = 2;
/** The host's clock moves only when it is read or slept on, so that what a program prints does not depend on how it is run. */
const CLOCKS_PER_READING = 10_000 * CLOCKS_PER_NANOSECOND;

/** Carries out one instruction at a time, on the rows of its frame. Control flow is the executor's. */
export class Interpreter {
  readonly memory: HostMemoryUnit;

  constructor(
    private readonly arena: Arena,
    private readonly cache: CodeCache,
    private readonly options: ScalarOptions,
  ) {
    this.memory = new HostMemoryUnit(arena, options.events, options.model, options.isProbe === true);
  }

  private get agent(): HostCode {
    return this.memory.agent;
  }

  compute(frame: HostFrame, { opcode, dest, args }: InstructionOf<'compute'>): void {
    if (opcode === 'cast.generic.private') {
      frame.row(dest).set(0, frame.genericAddress(frame.low(args[0], 0), frame.plan.localOf(args[0])));
      return;
    }
    const [a, b, c] = [this.place(frame, args[0], 0), this.place(frame, args[1], 1), this.place(frame, args[2], 2)];
    this.cache.compute(opcode)(this.place(frame, dest, 0), a, b, c);
  }

  /** Any instruction that goes on to the next. */
  perform(position: HostPosition, instruction: Instruction): void {
    const { agent } = this;
    const { frame } = position.call;
    switch (instruction.kind) {
      case 'symbol':
        frame.row(instruction.dest).set(0, frame.routine.image.addressOf(instruction.name));
        break;
      case 'local':
        frame.row(instruction.dest).setWords(0, narrowAddress(instruction.index + 1));
        break;
      case 'special':
        frame.row(instruction.dest).setWords(0, agent.special(instruction.name));
        break;
      case 'clock':
        agent.clock += CLOCKS_PER_READING;
        frame.row(instruction.dest).set(0, BigInt(readClock(agent, position)));
        break;
      case 'load':
      case 'store':
        this.transfer(position, instruction);
        break;
      case 'atomic':
        this.atomic(position, instruction);
        break;
      case 'copy':
      case 'fill':
        this.memory.moveBytes(position, instruction);
        break;
      case 'fence':
        this.fence(position, instruction);
        break;
      case 'native':
        this.callNative(position, instruction);
        break;
      default:
        throw new InputError(
          `host code cannot use the GPU's \`${instruction.kind}\` instruction`,
          instruction.location,
        );
    }
  }

  /** The physical address of an operand's value. */
  private place(frame: HostFrame, operand: Operand | undefined, index: number): number {
    if (operand === undefined) return 0;
    if (operand.kind === 'register') return frame.address + frame.routine.rowOf(operand);
    this.arena.u64[HOST.immediates / 8 + index] = operand.bits;
    return HOST.immediates + 8 * index;
  }

  private transfer(position: HostPosition, instruction: InstructionOf<'load' | 'store'>): void {
    const { frame } = position.call;
    const { size } = instruction;
    let physical = this.memory.translate(position, instruction);
    const { u8, u32 } = this.arena;
    for (const operand of instruction.kind === 'load' ? instruction.dests : instruction.values) {
      const row = this.place(frame, operand, 0);
      if (instruction.kind === 'store') for (let i = 0; i < size; i++) u8[physical + i] = u8[row + i];
      else {
        u32[row / 4] = 0;
        for (let i = 0; i < size; i++) u8[row + i] = u8[physical + i];
      }
      physical += size;
    }
  }

  private atomic(position: HostPosition, instruction: InstructionOf<'atomic'>): void {
    const { frame } = position.call;
    const { dest, args } = instruction;
    const physical = this.memory.translate(position, instruction);
    const operands = [this.place(frame, args[0], 0), this.place(frame, args[1], 1)] as const;
    this.cache.atomic(instruction)(this.place(frame, dest, 0), physical, ...operands);
    if (!this.memory.wasPublished) return;
    for (const observer of this.options.events.atomicEnd) observer.atomicEnd(this.agent, position, ONLY_LANE);
  }

  private fence(position: HostPosition, { atomic }: InstructionOf<'fence'>): void {
    const { events, model } = this.options;
    this.memory.ranges.closeAll();
    for (const observer of events.fence) observer.fence(this.agent, ONLY_LANE, atomic, position);
    model.fence(this.agent, ONLY_LANE, atomic);
  }

  private callNative(position: HostPosition, { name, args, dests, location }: InstructionOf<'native'>): void {
    const { agent } = this;
    const { frame } = position.call;
    const native = this.options.findNative(name);
    if (!native) throw new InputError(`there is no native function called ${name}`, location);
    this.memory.ranges.closeAll();
    agent.process.memory.swap?.letGo();
    const results = native({ agent, position, lane: 0, args: args.map((arg) => frame.row(arg).get(0)) }) ?? [];
    if (agent.suspended) return;
    if (results.length < dests.length) throw new InputError(`${name} gives too few results`, location);
    for (const [i, dest] of dests.entries()) frame.row(dest).set(0, results[i]);
  }
}
