import type { VariableBinding } from '../../../isa/bindings.ts';
import type { FunctionHeader } from '../../../isa/builder.ts';
import {
  type Addressed,
  type BodyInstruction,
  definedRegisters,
  type Operation,
  type Transition,
} from '../../../isa/instructions.ts';
import { int32, type Operand, type Register, type Width } from '../../../isa/operands.ts';
import type { DeviceFunction } from '../../../isa/program.ts';
import { callFunction } from '../calls.ts';
import { toScalar } from '../convert.ts';
import { StructuredBuilder } from '../emitter.ts';
import { type FunctionType, OPEN, pointerTo, U32, U64, VOID } from '../types.ts';
import { type DeviceValue, literal, scalar } from '../values.ts';
import type { Intrinsic, Intrinsics } from './call.ts';

const WORDS = pointerTo(U64);
const ENTRY: FunctionType = { kind: 'function', parameters: [WORDS], result: VOID };
const MAX_WORDS = 64;

/** The access to one word of an array, of which a 32-bit value takes the low half. */
function wordAt(address: Operand, index: number, { width }: Operand): Omit<Addressed, 'space'> & { align: number } {
  const size = width === 64 ? 8 : 4;
  return { address, offset: index * 8, size, align: size };
}

/** Replaces each register of the enclosing function with a copy, loaded on entry. */
class OutlinedEmitter extends StructuredBuilder {
  readonly copies = new Map<Register, Register>();
  private readonly own = new Set<Register>();
  readonly words = this.register(64);

  constructor(private readonly outer: StructuredBuilder) {
    super(outer.location);
  }

  override register(width: Width, name?: string): Register {
    const register = super.register(width);
    this.own.add(register);
    if (name !== undefined) this.nameRegister(register, name);
    return register;
  }

  override nameRegister(register: Register, name: string): void {
    if (this.own.has(register)) super.nameRegister(register, name);
  }

  override nameOf(register: Register): string | undefined {
    return this.own.has(register) ? super.nameOf(register) : this.outer.nameOf(register);
  }

  override holdersOf(register: Register): readonly Omit<VariableBinding, 'value'>[] {
    return this.own.has(register) ? super.holdersOf(register) : this.outer.holdersOf(register);
  }

  /** A value of the enclosing function is known here only once the code has asked for a copy. */
  override bind(binding: VariableBinding): void {
    const { value } = binding;
    const isForeign = typeof value === 'object' && value.kind === 'register' && !this.own.has(value);
    super.bind(isForeign ? { ...binding, value: this.copies.get(value) } : binding);
  }

  override emit(operation: Operation): void {
    const foreign = definedRegisters(operation).find((register) => !this.own.has(register));
    if (foreign) {
      const message = `${this.nameOf(foreign) ?? 'this'} cannot be assigned here, since other threads have only a copy`;
      throw this.error(message, 'Keep it in shared or global memory.');
    }
    super.emit(this.localize(operation));
  }

  override terminate(transition: Transition): void {
    super.terminate(this.localize(transition));
  }

  override finish(header: FunctionHeader): DeviceFunction {
    const fn = super.finish(header);
    const [entry, ...others] = fn.blocks;
    const { location } = header;
    const loads = [...this.copies.values()].map(
      (copy, i): BodyInstruction => ({
        kind: 'load',
        dests: [copy],
        space: 'generic',
        ...wordAt(this.words, i, copy),
        location,
      }),
    );
    return { ...fn, blocks: [{ ...entry, instructions: [...loads, ...entry.instructions] }, ...others] };
  }

  private localize<Step extends Operation | Transition>(step: Step): Step {
    const replace = (field: unknown): unknown => {
      if (Array.isArray(field)) return field.map(replace);
      const register = field as Register | undefined;
      if (register?.kind !== 'register' || this.own.has(register)) return field;
      const copy = this.copies.get(register) ?? this.register(register.width, this.nameOf(register));
      if (!this.copies.has(register))
        for (const holder of this.holdersOf(register)) this.bind({ ...holder, value: copy });
      this.copies.set(register, copy);
      return copy;
    };
    return Object.fromEntries(Object.entries(step).map(([key, field]) => [key, replace(field)])) as Step;
  }
}

const outline: Intrinsic = (call) => {
  const { code, context } = call;
  const { symbols, scope } = context;
  const body = call.value();
  if (body.kind !== 'function') throw call.error('needs a function');
  const inner = new OutlinedEmitter(code);
  const name = symbols.addOutlined((symbol) => {
    inner.location = { ...code.location, inlinedAt: undefined };
    callFunction(
      { symbols, scope, code: inner, frame: { caller: context.frame, result: OPEN, returns: [] } },
      body,
      [],
    );
    inner.terminate({ kind: 'return', values: [] });
    return inner.finish({ ...symbol, parameters: [inner.words], results: [], location: inner.location });
  });
  const count = Math.max(inner.copies.size, 1);
  const index = code.local({ name: 'captures', size: count * 8, align: 8 });
  const words = code.define(32, (dest) => ({ kind: 'local', dest, index }));
  for (const [i, register] of [...inner.copies.keys()].entries()) {
    code.emit({ kind: 'store', values: [register], space: 'private', ...wordAt(words, i, register) });
  }
  const fields: [string, DeviceValue][] = [
    [
      'entry',
      scalar(
        ENTRY,
        code.define(64, (dest) => ({ kind: 'symbol', dest, name })),
      ),
    ],
    ['words', scalar(pointerTo(U64, 'private'), words)],
    ['count', literal(BigInt(count))],
  ];
  return { kind: 'object', fields: new Map(fields) };
};

/** A call has a fixed number of arguments, so there is one for each count. */
const callWithWords: Intrinsic = (call) => {
  const { code, context } = call;
  const [callee, words, count] = [call.operand(pointerTo(VOID)), call.operand(WORDS), call.operand(U32)];
  const args = call.rest().map((value) => toScalar(context, value).operand);
  const after = code.newBlock();
  for (let passed = 0; passed <= MAX_WORDS; passed++) {
    const [enough, more] = [code.newBlock(), code.newBlock()];
    code.branch(code.apply('eq.i32', count, int32(passed)), enough, more);
    code.enter(enough);
    code.emit({ kind: 'call', callee, dests: [], args: [...args] });
    code.jump(after);
    code.enter(more);
    if (passed === MAX_WORDS) break;
    args.push(
      code.define(64, (dest) => ({ kind: 'load', dests: [dest], space: 'generic', ...wordAt(words, passed, dest) })),
    );
  }
  code.terminate({ kind: 'trap', message: `a function is called with more than ${MAX_WORDS} words` });
  code.enter(after);
};

export const THUNKS: Intrinsics = { outline, callWithWords };
