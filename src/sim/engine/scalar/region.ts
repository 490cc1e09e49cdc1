/*
 * Compiles a region, which is a whole host function or one of its loops, to structured WebAssembly.
 *
 * Registers are locals and calls are real calls. The code can be entered only at its top, and it never ends a turn by
 * itself. Wherever it cannot go on (fuel is short, the instruction is a rare one, the loop is left) it *stops*: it spills
 * its live registers to its frame and returns a negative budget, and so does each caller. The interpreter then goes on
 * from the innermost frame. This is deoptimisation as in Hölzle, Chambers and Ungar (1992).
 *
 * A small callee may be inlined. It still has its own frame, so it stops in the same way.
 *
 * Fuel is tested only on entry, at latches and after calls, against the most that can be spent before the next test.
 */
import { type Instruction, nextPcs } from '../../../isa/analysis/layout.ts';
import { definedBy, usedBy } from '../../../isa/analysis/liveness.ts';
import { accessesMemory, endsBlock } from '../../../isa/effects.ts';
import type { InstructionOf } from '../../../isa/instructions.ts';
import { OPCODES, type Opcode } from '../../../isa/opcodes.ts';
import type { Operand, Register } from '../../../isa/operands.ts';
import type { DeviceFunction } from '../../../isa/program.ts';
import { FUNCTION_WINDOW, narrowAddress, wideAddress } from '../../memory/addresses.ts';
import { readControl, writeControl } from '../control.ts';
import type { Image } from '../image.ts';
import type { Routine } from '../routine.ts';
import {
  access,
  type Code,
  call,
  type FunctionScope,
  i32,
  i64,
  type Label,
  ModuleBuilder,
  op,
  returnWith,
  select,
  UNREACHABLE,
  type WasmLocal,
} from '../wasm.ts';
import { Accesses, bytesOf } from './accesses.ts';
import { Addresses } from './addresses.ts';
import { CALLBACK_TYPES, FUEL_SHIFT, HEADER, HOST, MAX_VALUES, NO_FUNCTION, REGION_TYPE } from './control.ts';
import { exponential, isExponential } from './exponentials.ts';
import { type Body, bodiesOf } from './inlining.ts';
import { emitMiss, MAX_PLAIN_BYTES, MISS_TYPE, shapeOf } from './misses.ts';
import { importMath, lowerScalar, typeOf } from './opcodes.ts';
import { FramePlan, type Span } from './plan.ts';
import { rangeKey } from './ranges.ts';
import { Registers } from './registers.ts';
import { SteadyAccesses } from './steady-accesses.ts';
import { CLOSE_TYPE, emitClose, fitsWindow, takeWindow } from './windows.ts';

interface Imports {
  readonly math: ReadonlyMap<Opcode, number>;
  readonly perform: number;
  readonly miss: number;
  readonly closeWindows: number;
}

/** What a body has from the function or the call that it is emitted in. */
interface Setting {
  readonly frame: Code;
  /** See `SteadyAccesses`. */
  readonly varying?: ReadonlySet<number>;
  /** Leaves the body once it has stopped. */
  unwind(): Code;
}

export const functionIndexOf = ({ image, fn }: Routine): number => Number(BigInt.asUintN(32, image.addressOf(fn.name)));

/** A function's slot in the table of compiled code is the low word of its address. */
export const slotCountOf = (image: Image): number =>
  1 + Number(BigInt.asUintN(32, image.addressOf((image.program.functions.at(-1) as DeviceFunction).name)));

const UNWIND = returnWith(i64(-1n));

/** Returns to the caller without having begun. */
export const declineCall = (frame: Code, budget: Code, unwind = UNWIND): Code => [
  access('i32.store', HEADER.function, frame, i32(NO_FUNCTION)),
  writeControl(HOST.stopFrame, frame),
  writeControl(HOST.stopBudget, budget, 'i64'),
  unwind,
];

/** A module that exports `run`, for the loop that ends at the pc `latch`, or else for the whole function. */
export function compileRegion(
  routine: Routine,
  latch: number | undefined,
  sharedMemory: boolean,
  isOftenCalled: (callee: Routine) => boolean,
): WebAssembly.Module {
  const { code } = routine;
  const span =
    latch === undefined ? { start: 0, end: code.length } : { start: nextPcs(code[latch], latch)[0], end: latch + 1 };
  const module = new ModuleBuilder();
  const bodies = bodiesOf(routine, span, isOftenCalled);
  const opcodes = bodies
    .flatMap((body) => body.routine.code.slice(body.span.start, body.span.end))
    .flatMap((at) => (at.kind === 'compute' ? at.opcode : []));
  const perform = module.import('perform', CALLBACK_TYPES.perform);
  const translate = module.import('translate', CALLBACK_TYPES.translate);
  const math = importMath(module, opcodes);
  const miss = module.define(MISS_TYPE, (scope) => emitMiss(scope, translate));
  const closeWindows = module.define(CLOSE_TYPE, emitClose);
  module.define(
    REGION_TYPE,
    (scope) => {
      const setting = { frame: scope.parameters[0].get, unwind: () => UNWIND };
      const region = new Region(module, scope, bodies[0], { math, perform, miss, closeWindows }, setting);
      return latch === undefined ? region.emitFunction() : region.emitLoop();
    },
    'run',
  );
  return module.compile(sharedMemory);
}

class Region {
  private readonly routine: Routine;
  private readonly plan: FramePlan;
  private readonly span: Span;
  private readonly code: readonly Instruction[];
  private readonly frame: Code;
  private readonly budget: WasmLocal;
  private readonly registers: Registers;
  private readonly addresses: Addresses;
  private readonly accesses: Accesses;
  private readonly findTable: Code;
  private readonly steady: SteadyAccesses;
  /** By root, size and source line. */
  private readonly windows = new Map<string, number>();
  /** The latch of each loop, by the pc of its top. */
  private readonly latches = new Map<number, number>();
  /** The blocks that can be branched to from the one being emitted, by pc. */
  private readonly labels = new Map<number, Label>();
  /** By pc: the most choice points that can be passed before fuel is next tested. */
  private readonly fuelNeeded: Int32Array;
  /** What has been emitted and not yet charged to the budget. */
  private unpaid = 0n;
  private giveResults = (values: readonly Operand[]): Code => [this.writeValues(values), returnWith(this.budget.get)];

  constructor(
    private readonly module: ModuleBuilder,
    private readonly scope: FunctionScope,
    private readonly body: Body,
    private readonly imports: Imports,
    private readonly setting: Setting,
  ) {
    const { routine, span } = body;
    const plan = FramePlan.of(routine);
    this.routine = routine;
    this.plan = plan;
    this.span = span;
    this.code = routine.code;
    this.frame = setting.frame;
    this.budget = scope.parameters[1];
    const own = this.code.slice(span.start, span.end);
    this.registers = new Registers(scope, this.routine, own, this.frame);
    this.addresses = new Addresses(scope, plan, this.registers, this.frame);
    this.accesses = new Accesses(scope, this.registers, this.addresses);
    this.findTable = own.some(accessesMemory) ? this.addresses.findTable() : [];
    this.steady = new SteadyAccesses(this.code, setting.varying);
    this.fuelNeeded = new Int32Array(this.code.length);
    for (let pc = span.end - 1; pc >= span.start; pc--) {
      const instruction = this.code[pc];
      if (instruction.kind === 'latch') this.latches.set(instruction.target, pc);
      else if (instruction.kind !== 'call') {
        const onward = nextPcs(instruction, pc).map((next) => this.fuelNeeded[next]);
        this.fuelNeeded[pc] = plan.choicePoints[pc] + Math.max(0, ...onward);
      }
    }
  }

  emitFunction(takeArguments = this.readValues(this.routine.fn.parameters)): Code {
    const { scope, frame, addresses } = this;
    const decline = (): Code => declineCall(frame, this.budget.get, this.setting.unwind());
    const overflows = op('i32.gt_u', op('i32.add', frame, i32(this.plan.stride)), readControl(HOST.stackLimit));
    return [
      scope.rarely(overflows, decline),
      scope.rarely(this.lacksFuel(0), decline),
      takeArguments,
      this.findTable,
      addresses.findLocals(),
      addresses.mapLocals(),
      this.sequence(this.span),
      UNREACHABLE,
    ];
  }

  emitLoop(): Code {
    const { start } = this.span;
    return [
      this.scope.rarely(this.lacksFuel(start), () => this.leave(start)),
      this.registers.enterLoop(this.liveAt(start)),
      this.findTable,
      this.addresses.findLocals(),
      this.sequence(this.span),
      UNREACHABLE,
    ];
  }

  /** Blocks and whole loops in a row. Each can branch to those after it. @param top is the label of the loop that this is the body of. */
  private sequence({ start, end }: Span, top?: Label): Code {
    const { scope } = this;
    const items: (Span & { isLoop: boolean })[] = [];
    for (let pc = start; pc < end; pc = items[items.length - 1].end) {
      const latch = pc === start && top !== undefined ? undefined : this.latches.get(pc);
      let last = latch ?? pc;
      while (!endsBlock(this.code[last])) last++;
      items.push({ start: pc, end: last + 1, isLoop: latch !== undefined });
    }
    return scope.switch(i32(0), items.length, (i, labelOf) => {
      if (i === 0)
        for (let later = 1; later < items.length; later++) this.labels.set(items[later].start, labelOf(later));
      const item = items[i];
      if (item.isLoop) return scope.loop((again) => this.sequence(item, again));
      return this.code[item.start].kind === 'latch' ? this.latch(item.start, top as Label) : this.block(item);
    });
  }

  private block({ start, end }: Span): Code {
    const parts: Code[] = [];
    this.unpaid = 0n;
    for (let pc = start; pc < end; pc++) {
      const before = this.unpaid;
      this.unpaid += 1n - (BigInt(this.plan.choicePoints[pc]) << FUEL_SHIFT);
      const part = this.instruction(this.code[pc], pc);
      if (part === undefined) {
        this.unpaid = before;
        return [parts, this.pay(), this.stop(pc)];
      }
      parts.push(part);
    }
    return parts;
  }

  private latch(pc: number, top: Label): Code {
    if (this.plan.polls(pc)) return this.stop(pc);
    const [target] = nextPcs(this.code[pc], pc);
    this.unpaid = -1n << FUEL_SHIFT;
    return [this.scope.rarely(this.lacksFuel(target, 1), () => this.stop(pc)), this.pay(), this.scope.br(top)];
  }

  /** Gives nothing for one that is left to the interpreter. */
  private instruction(instruction: Instruction, pc: number): Code | undefined {
    const { registers, scope } = this;
    switch (instruction.kind) {
      case 'compute':
        return this.compute(instruction);
      case 'symbol': {
        const address = this.routine.image.addressOf(instruction.name);
        return registers.set(instruction.dest, instruction.dest.width === 64 ? i64(address) : i32(Number(address)));
      }
      case 'local':
        return registers.set(instruction.dest, i32(narrowAddress(instruction.index + 1)));
      case 'load':
      case 'store':
        if (
          instruction.volatile ||
          instruction.atomic ||
          instruction.align > 1 ||
          bytesOf(instruction) > MAX_PLAIN_BYTES
        )
          return this.whole(instruction, pc);
        return this.plain(instruction, pc);
      case 'atomic':
      case 'copy':
      case 'fill':
        return this.whole(instruction, pc);
      case 'fence':
      case 'clock':
        return this.perform(pc);
      case 'special':
        return [this.perform(pc), this.findTable];
      case 'native':
        return [
          this.pay(),
          registers.spill(this.liveAt(pc)),
          this.markFrame(pc),
          scope.rarely(call(this.imports.perform, this.frame), () => this.leave(pc + 1)),
          registers.reload(instruction.dests),
          this.findTable,
        ];
      case 'call':
        return this.call(instruction, pc);
      case 'jump':
        return [this.pay(), this.jump(instruction.target)];
      case 'branch':
        return [
          this.pay(),
          scope.if(registers.get(instruction.condition), () => this.jump(instruction.ifTrue)),
          this.jump(instruction.ifFalse),
        ];
      case 'return':
        if (instruction.values.length > MAX_VALUES) return undefined;
        return [
          this.pay(),
          this.addresses.unmapLocals(call(this.imports.closeWindows)),
          this.giveResults(instruction.values),
        ];
      default:
        return undefined;
    }
  }

  private compute({ opcode, dest, args }: InstructionOf<'compute'>): Code {
    const { registers } = this;
    if (opcode === 'cast.generic.private') return registers.set(dest, this.addresses.genericOfPrivate(args[0]));
    const own = registers.typeOf(dest);
    if (opcode.startsWith('mov.')) return registers.set(dest, registers.get(args[0], own), own);
    if (opcode.startsWith('select.')) {
      return registers.set(
        dest,
        select(registers.get(args[0]), registers.get(args[1], own), registers.get(args[2], own)),
        own,
      );
    }
    const { result, operands } = OPCODES[opcode];
    const values = args.map((arg, i) => registers.get(arg, typeOf(operands[i])));
    const general = lowerScalar(opcode, values, this.imports.math);
    return registers.set(
      dest,
      isExponential(opcode) ? exponential(this.scope, opcode, values[0], general) : general,
      typeOf(result),
    );
  }

  private plain(instruction: InstructionOf<'load' | 'store'>, pc: number): Code {
    const bytes = bytesOf(instruction);
    const window = this.windowOf(instruction, pc);
    const miss = (address: Code): Code =>
      call(this.imports.miss, address, shapeOf(bytes, window), i32(rangeKey(instruction)), this.frame, this.header(pc));
    return window === undefined
      ? this.accesses.plain(instruction, miss)
      : this.accesses.windowed(instruction, window, miss);
  }

  private windowOf(instruction: InstructionOf<'load' | 'store'>, pc: number): number | undefined {
    const bytes = bytesOf(instruction);
    const root =
      instruction.space === 'private'
        ? this.localInLoop(instruction.address, pc)
        : this.steady.rootOf(instruction.address, pc);
    if (root === undefined || !fitsWindow(bytes)) return undefined;
    const key = `${root} ${bytes} ${rangeKey(instruction)}`;
    const window = this.windows.get(key) ?? takeWindow(bytes, instruction.kind === 'store');
    this.windows.set(key, window);
    return window;
  }

  /** Only a local that escapes is in the table. A window on one lasts no longer than its call, so it takes a loop to pay. */
  private localInLoop(pointer: Operand, pc: number): string | undefined {
    const local = this.plan.localOf(pointer);
    return this.plan.escaping.has(local) && this.steady.isInOwnLoop(pc) ? `local ${local}` : undefined;
  }

  private whole(instruction: InstructionOf<'load' | 'store' | 'atomic' | 'copy' | 'fill'>, pc: number): Code {
    return this.accesses.whole(instruction, () => this.perform(pc));
  }

  /** For an instruction that cannot end the turn. */
  private perform(pc: number): Code {
    const { registers, scope } = this;
    return [
      registers.spill(usedBy(this.code[pc])),
      this.markFrame(pc),
      scope.rarely(call(this.imports.perform, this.frame), () => UNREACHABLE),
      registers.reload(definedBy(this.code[pc])),
    ];
  }

  private call(instruction: InstructionOf<'call'>, pc: number): Code | undefined {
    const { callee, args, dests } = instruction;
    const { scope, registers, budget, routine } = this;
    if (Math.max(args.length, dests.length) > MAX_VALUES) return undefined;
    const known = typeof callee === 'string' ? routine.calleeAt(pc) : undefined;
    if (known && (args.length < known.fn.parameters.length || dests.length > known.fn.results.length)) return undefined;
    // The call's own step is charged when it returns, since the interpreter may have to make it after all.
    this.unpaid--;
    const parts = [this.pay()];
    let index = known ? i32(functionIndexOf(known)) : [];
    if (typeof callee !== 'string') {
      const offset = op('i64.sub', registers.get(callee), i64(wideAddress(FUNCTION_WINDOW)));
      const count = i64(BigInt(slotCountOf(routine.image)));
      parts.push(scope.rarely(op('i64.ge_u', offset, count), () => this.stop(pc)));
      index = op('i32.wrap_i64', offset);
    }
    const calleeFrame = op('i32.add', this.frame, i32(this.plan.stride));
    const inlined = this.body.inlined.get(pc);
    this.unpaid = 1n;
    if (inlined) return [parts, this.markFrame(pc), this.inline(instruction, pc, inlined, calleeFrame), this.findTable];
    return [
      parts,
      this.writeValues(args),
      this.markFrame(pc),
      budget.set(this.module.callIndirect(REGION_TYPE, index, calleeFrame, budget.get)),
      scope.rarely(this.lacksFuel(pc + 1), () => [
        registers.spill(this.liveAt(pc)),
        scope.if(op('i64.lt_s', budget.get, i64(0n)), () => this.setting.unwind()),
        this.readValues(dests),
        registers.spill(dests),
        this.leaveAfterCall(pc),
      ]),
      this.readValues(dests),
      this.findTable,
    ];
  }

  private inline({ args, dests }: InstructionOf<'call'>, pc: number, body: Body, frame: Code): Code {
    const { scope, registers } = this;
    const { fn, unsetRegisters } = body.routine;
    const emit = (returned: Label, stopped: Label): Code => {
      const varying = this.steady.varyingOf(fn.parameters, args, pc);
      const callee = new Region(this.module, scope, body, this.imports, {
        frame,
        varying,
        unwind: () => scope.br(stopped),
      });
      callee.giveResults = (values) => [registers.take(dests, callee.registers, values), scope.br(returned)];
      return callee.emitFunction([
        callee.registers.clear(unsetRegisters),
        callee.registers.take(fn.parameters, registers, args),
      ]);
    };
    return [
      scope.block((returned) => [
        scope.block((stopped) => emit(returned, stopped)),
        registers.spill(this.liveAt(pc)),
        this.setting.unwind(),
      ]),
      scope.rarely(this.lacksFuel(pc + 1), () => [registers.spill(this.liveAt(pc + 1)), this.leaveAfterCall(pc)]),
    ];
  }

  private leaveAfterCall(pc: number): Code {
    return [this.budget.set(op('i64.add', this.budget.get, i64(1n))), this.leave(pc + 1)];
  }

  private writeValues(values: readonly Operand[]): Code {
    return values.map((value, i) => {
      const bits = this.registers.get(value);
      return writeControl(HOST.values + 8 * i, value.width === 64 ? bits : op('i64.extend_i32_u', bits), 'i64');
    });
  }

  private readValues(registers: readonly Register[]): Code {
    return registers.map((register, i) => this.registers.load(register, HOST.values + 8 * i, i32(0)));
  }

  /** A pc without a label is outside the region, or in the middle of a loop. */
  private jump(pc: number): Code {
    const label = this.labels.get(pc);
    return label === undefined ? this.stop(pc) : this.scope.br(label);
  }

  private pay(): Code {
    const { budget, unpaid } = this;
    this.unpaid = 0n;
    return unpaid === 0n ? [] : budget.set(op('i64.add', budget.get, i64(unpaid)));
  }

  private lacksFuel(pc: number, more = 0): Code {
    return op('i64.lt_s', this.budget.get, i64(BigInt(this.fuelNeeded[pc] + more) << FUEL_SHIFT));
  }

  private stop(pc: number): Code {
    return [this.registers.spill(this.liveAt(pc)), this.leave(pc)];
  }

  /** Stops, with the registers already in their rows. */
  private leave(pc: number): Code {
    return [
      this.markFrame(pc),
      writeControl(HOST.stopFrame, this.frame),
      writeControl(HOST.stopBudget, this.budget.get, 'i64'),
      this.setting.unwind(),
    ];
  }

  private liveAt(pc: number): Iterable<Register> {
    return this.routine.liveness.before(pc).values();
  }

  private header(pc: number): Code {
    return i64(wideAddress(functionIndexOf(this.routine), pc));
  }

  private markFrame(pc: number): Code {
    return access('i64.store', HEADER.pc, this.frame, this.header(pc));
  }
}
