import { addressWidth, type Scope, type Space } from '../../../isa/instructions.ts';
import { immediate, int32, type Operand, type Register } from '../../../isa/operands.ts';
import { bitsOf, constantScalar, limbWidths, type Scalar, scalarsOf, spaceOf } from '../layout.ts';
import { type FunctionDefinition, type Instruction, sameType, type Type, type Value } from '../syntax/tree.ts';
import { type ModuleLowering, resolveAlias, variableSpace } from '../unit.ts';
import { malformed, Unsupported, unsupported } from '../unsupported.ts';
import { variableNamed } from '../variables.ts';
import type { ControlFlow } from './body.ts';
import { castAddress } from './casts.ts';
import type { LlvmBuilder } from './emitter.ts';
import type { Spaces } from './spaces.ts';

/** A pointer, kept apart from its constant offset so that an access can absorb it. */
export interface Address {
  /** Where it really points, whatever its type says. */
  readonly space: Space;
  readonly base:
    | Operand
    | { readonly kind: 'symbol'; readonly name: string }
    | { readonly kind: 'local'; readonly index: number }
    /** A block of launch values that AMD's runtime would lay out. `read` gives the field at `offset` plus a variable `shift`. */
    | {
        readonly kind: 'packet';
        readonly shift?: Operand;
        readonly read: (offset: number, size: number, shift?: Operand) => Operand;
      };
  readonly offset: number;
  /** Of an atomic access through it, where the compiler has dropped the access's own. */
  readonly scope?: Scope;
}

/** What an instruction yields: an address if it is one pointer, or else its scalars in order. */
export type Lowered = Address | readonly Scalar[];

export const isAddress = (lowered: Lowered): lowered is Address => 'space' in lowered;

/** The registers of a phi or of a promoted alloca. They alone are assigned more than once. */
export interface RegisterSlot {
  readonly type: Type;
  readonly registers: readonly Register[];
  /** Set if it holds one pointer. */
  readonly space?: Space;
}

export interface FunctionAnalyses {
  readonly body: ControlFlow;
  readonly promoted: ReadonlyMap<string, Instruction>;
  readonly spaces: Spaces;
}

/** The state of lowering one function: chiefly, what each of its values has become. */
export class FunctionLowering {
  /** The generic address of a variadic function's extra arguments. */
  variadicArguments?: Operand;
  /** Whether the call that was just lowered threw, if it can. */
  status?: Operand;
  /** Where an exception leaves the function. */
  throwingBlock?: number;
  /** The type information that the function's handlers name. */
  readonly caughtTypes: string[] = [];
  /** The multiplications of the current block that an addition may fuse with. */
  readonly products = new Map<string, Instruction>();
  private readonly values = new Map<string, { type: Type; lowered: Lowered }>();
  private readonly slots = new Map<Instruction, RegisterSlot>();

  constructor(
    readonly unit: ModuleLowering,
    readonly fn: FunctionDefinition,
    readonly code: LlvmBuilder,
    readonly analyses: FunctionAnalyses,
    private readonly evaluate: (context: FunctionLowering, expression: Instruction) => Lowered,
  ) {}

  define(name: string, type: Type, lowered: Lowered): void {
    if (this.values.has(name)) malformed(`%${name} is defined twice`);
    this.values.set(name, { type, lowered });
    const parts = isAddress(lowered) ? (lowered.offset === 0 ? [lowered.base] : []) : lowered.flat();
    const source = this.unit.debug.variableName(this.fn.debugVariables.get(name));
    if (source && parts.length === 1 && parts[0].kind === 'register') this.code.nameRegister(parts[0], source);
  }

  /** What a value has become, if it has been lowered. Asking emits nothing. */
  known(name: string): { type: Type; lowered: Lowered } | undefined {
    return this.values.get(name);
  }

  /** The source's name for a parameter or an alloca. Clang's own names for values are the next best thing. */
  sourceName(name: string): string | undefined {
    const described = this.unit.debug.variableName(this.fn.debugVariables.get(name));
    return described ?? (/^\d/.test(name) ? undefined : name.replace(/\.(addr|coerce)\w*$/, ''));
  }

  lower(written: Value): Lowered {
    const value = resolveAlias(this.unit.module, written);
    switch (value.kind) {
      case 'local': {
        const known = this.values.get(value.name) ?? malformed(`%${value.name} is not defined before this use`);
        return sameType(known.type, value.type) ? known.lowered : malformed(`%${value.name} has another type`);
      }
      case 'global':
        return this.symbol(value.name);
      case 'bits':
        return [constantScalar(bitsOf(value.type), value.bits)];
      case 'zero':
        return scalarsOf(value.type).map((scalar) => constantScalar(bitsOf(scalar), 0));
      case 'aggregate':
        return value.members.flatMap((member) => this.scalars(member));
      case 'string':
        return [...value.bytes].map((byte) => [int32(byte)]);
      case 'expression':
        return this.evaluate(this, value.instruction);
      case 'asm':
        return malformed('inline assembly is used as a value');
    }
  }

  scalars(value: Value): readonly Scalar[] {
    const lowered = this.lower(value);
    return isAddress(lowered) ? [[this.materialise(lowered, spaceOf(value.type))]] : lowered;
  }

  /** A value that fits one register. */
  operand(value: Value): Operand {
    const operands = this.scalars(value).flat();
    return operands.length === 1 ? operands[0] : malformed('expected a scalar of at most 64 bits');
  }

  address(value: Value): Address {
    const lowered = this.lower(value);
    return isAddress(lowered) ? lowered : { space: spaceOf(value.type), base: lowered[0][0], offset: 0 };
  }

  /** A pointer's value as an address in `space`. */
  pointer(value: Value, space: Space): Operand {
    return this.materialise(this.address(value), space);
  }

  materialise(address: Address, space = address.space): Operand {
    const base = this.base(address);
    const sum = this.code.apply(`add.i${base.width}`, base, immediate(base.width, address.offset));
    return castAddress(this.code, sum, address.space, space);
  }

  base({ space, base }: Address): Operand {
    if (base.kind === 'packet') return unsupported('a use of the dispatch packet other than reading a field');
    if (base.kind !== 'symbol' && base.kind !== 'local') return base;
    const key = base.kind === 'symbol' ? `@${base.name}` : `%${base.index}`;
    return this.code.once(key, () => this.code.define(addressWidth(space), (dest) => ({ ...base, dest })));
  }

  newLocal(name: string, size: number, align: number): Address {
    return { space: 'private', base: { kind: 'local', index: this.code.local({ name, size, align }) }, offset: 0 };
  }

  /** New registers for a value of the type. */
  registers(type: Type): Register[][] {
    return scalarsOf(type).map((scalar) => limbWidths(bitsOf(scalar)).map((width) => this.code.register(width)));
  }

  slot(owner: Instruction): RegisterSlot {
    const slot = this.slots.get(owner) ?? this.newSlot(owner);
    this.slots.set(owner, slot);
    return slot;
  }

  /** A value in the form that a slot holds it. */
  operandsFor(slot: RegisterSlot, value: Value): Operand[] {
    return slot.space ? [this.pointer(value, slot.space)] : this.scalars(value).flat();
  }

  /** The value that a slot's registers, or copies of them, hold. */
  contentsOf({ type, space }: RegisterSlot, operands: readonly Operand[]): Lowered {
    if (space) return { space, base: operands[0], offset: 0 };
    const rest = [...operands];
    return scalarsOf(type).map((scalar) => rest.splice(0, limbWidths(bitsOf(scalar)).length));
  }

  private newSlot(owner: Instruction): RegisterSlot {
    const { spaces } = this.analyses;
    const type = owner.elementType ?? owner.type;
    const isPhi = owner.opcode === 'phi';
    const space = type.kind !== 'pointer' ? undefined : isPhi ? spaces.result(owner) : spaces.contents(owner, type);
    const registers = space ? [this.code.register(addressWidth(space))] : this.registers(type).flat();
    const name = isPhi ? undefined : this.sourceName(owner.result ?? '0');
    if (name && registers.length === 1) this.code.nameRegister(registers[0], name);
    return { type, registers, space };
  }

  private symbol(name: string): Address {
    const { module } = this.unit;
    const lowered = variableNamed(this.unit, name);
    if (lowered instanceof Unsupported) throw lowered;
    const variable = module.variables.get(name);
    if (!variable && !module.functions.has(name) && !module.declarations.has(name))
      malformed(`@${name} is not declared`);
    return { space: variable ? variableSpace(variable) : 'generic', base: { kind: 'symbol', name }, offset: 0 };
  }
}
