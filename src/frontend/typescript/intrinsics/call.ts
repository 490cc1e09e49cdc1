import type * as ast from '@babel/types';
import { type Atomicity, ORDERINGS, type Ordering, SCOPES } from '../../../isa/instructions.ts';
import type { Operand } from '../../../isa/operands.ts';
import type { InputError } from '../../../support/errors.ts';
import { convert, toScalar, truthOf } from '../convert.ts';
import type { StructuredBuilder } from '../emitter.ts';
import { evaluateAll, reference } from '../expressions.ts';
import { inMemory } from '../places.ts';
import type { LoweringContext } from '../scope.ts';
import { type DeviceScalarType, type DeviceType, decayed, isScalarType, type PointerType } from '../types.ts';
import {
  type DeviceValue,
  describe,
  type MemoryPlace,
  type Reference,
  type ScalarValue,
  scalar,
  UNDEFINED,
} from '../values.ts';

/** An intrinsic that gives no result returns nothing. */
export type Intrinsic = (call: IntrinsicCall) => Reference | undefined;
export type Intrinsics = Readonly<Record<string, Intrinsic>>;

/** A call to an intrinsic, which takes its arguments from here in order. */
export class IntrinsicCall {
  readonly code: StructuredBuilder;
  private readonly nodes: ast.Node[];
  private evaluated?: DeviceValue[];

  constructor(
    readonly context: LoweringContext,
    private readonly name: string,
    readonly node: ast.CallExpression,
    readonly typeArguments: readonly DeviceType[],
  ) {
    this.code = context.code;
    this.nodes = [...node.arguments];
  }

  lower(intrinsic: Intrinsic): Reference {
    const result = intrinsic(this) ?? UNDEFINED;
    if (this.hasMore) throw this.error('was given too many arguments');
    return result;
  }

  error(problem: string, hint = 'docs/device-typescript.md lists the intrinsics and their arguments.'): InputError {
    return this.code.error(`${this.name} ${problem}`, hint);
  }

  private get values(): DeviceValue[] {
    this.evaluated ??= evaluateAll(this.context, this.nodes);
    return this.evaluated;
  }

  get hasMore(): boolean {
    return this.values.some(({ kind }) => kind !== 'undefined');
  }

  /** Only the first argument can be a place. */
  place(): MemoryPlace {
    const node = this.nodes.shift();
    const place = node && inMemory(this.context, reference(this.context, node));
    if (place) return place;
    throw this.error('needs a place in memory', 'Pass p[0], a field, or a variable made by sharedVariable or its kin.');
  }

  optional(): DeviceValue | undefined {
    const value = this.values.shift();
    return value?.kind === 'undefined' ? undefined : value;
  }

  value(): DeviceValue {
    const value = this.optional();
    if (!value) throw this.error('needs more arguments');
    return value;
  }

  rest(): DeviceValue[] {
    return this.values.splice(0);
  }

  scalar(): ScalarValue {
    return toScalar(this.context, this.value());
  }

  operand(type: DeviceScalarType, otherwise?: Operand): Operand {
    if (!otherwise) return convert(this.context, this.value(), type).operand;
    const value = this.optional();
    return value ? convert(this.context, value, type).operand : otherwise;
  }

  condition(): Operand {
    return truthOf(this.context, this.value()).operand;
  }

  pointer(): ScalarValue<PointerType> {
    const value = this.scalar();
    if (value.type.kind === 'pointer') return scalar(value.type, value.operand);
    throw this.error(`needs a pointer, not ${describe(value)}`, 'Take an address with addressOf.');
  }

  text(otherwise?: string): string {
    const value = this.optional();
    const text = value ? value.kind === 'string' && value.text : otherwise;
    if (typeof text !== 'string') throw this.error('needs a string literal');
    return text;
  }

  choice<Option extends string>(options: readonly Option[], otherwise: Option): Option {
    const text = this.text(otherwise);
    const option = options.find((option) => option === text);
    if (!option) throw this.error(`does not take '${text}'`, `Choose from ${options.join(', ')}.`);
    return option;
  }

  atomicity(ordering: Ordering = 'relaxed'): Atomicity {
    return { ordering: this.choice(ORDERINGS, ordering), scope: this.choice(SCOPES, 'device') };
  }

  type(): DeviceType {
    const [type] = this.typeArguments;
    if (!type || type.kind === 'open') throw this.error('needs a sized type argument', `Write ${this.name}<u32>(…).`);
    return type;
  }

  scalarType(): DeviceScalarType {
    const type = decayed(this.type());
    if (!isScalarType(type)) throw this.error('needs a number, pointer or function type');
    return type;
  }
}
